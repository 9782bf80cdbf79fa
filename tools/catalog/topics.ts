import type { Place, Problem } from '../report/types.ts';
import type { Mention } from './ids.ts';
import { topicsSchema } from './schemas.ts';
import { validate, type Path } from './validate.ts';
import { parseYaml } from './yaml.ts';

/** An entry of audits/topics.yaml. Its `id` is the topic's name. */
export interface Topic extends Mention {
  audits: Mention[];
  featured: boolean;
}

export interface ParsedTopics {
  topics: Topic[];
  problems: Problem[];
}

export function parseTopics(file: string, text: string): ParsedTopics {
  const problems: Problem[] = [];
  const yaml = parseYaml(file, text, problems);
  if (!yaml) return { topics: [], problems };
  const at = (...path: Path): Place => ({ file, line: yaml.lineOf(path) });
  const written = { ...yaml, file, code: 'invalid-topics', name: 'the list of topics', data: yaml.data ?? [] };
  const topics = (validate(topicsSchema, written, problems) ?? []).map(({ topic, audits, featured }, index) => ({
    id: topic,
    ...at(index, 'topic'),
    audits: audits.map((id, place) => ({ id, ...at(index, 'audits', place) })),
    featured,
  }));
  return { topics, problems };
}
