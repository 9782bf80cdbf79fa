import * as z from 'zod';
import type { Problem, Source } from '../report/types.ts';
import type { Mention } from './ids.ts';
import { sourceSchema } from './schemas.ts';
import { validate, type Path } from './validate.ts';
import { parseYaml } from './yaml.ts';

export interface ParsedSources {
  sources: Source[];
  /** Faulty entries too, so that one mistake is not reported again at each citation. */
  ids: string[];
  sourceMentions: Mention[];
  packMentions: Mention[];
  problems: Problem[];
}

export function parseSources(file: string, text: string): ParsedSources {
  const parsed: ParsedSources = { sources: [], ids: [], sourceMentions: [], packMentions: [], problems: [] };
  const yaml = parseYaml(file, text, parsed.problems);
  if (!yaml) return parsed;
  const code = 'invalid-source';
  const whole = { file, code, name: 'the list of sources', data: yaml.data ?? {}, lineOf: yaml.lineOf };
  for (const [key, data] of Object.entries(validate(z.record(z.string(), z.unknown()), whole, parsed.problems) ?? {})) {
    const id = key.trim().toLowerCase();
    const lineOf = (path: Path): number => yaml.lineOf([key, ...path]);
    if (parsed.ids.includes(id)) {
      const [message, suggestion] = [`The source "${id}" is given twice.`, 'Keep one, or give it another id.'];
      parsed.problems.push({ file, line: lineOf([]), code: 'duplicate-id', message, suggestion });
      continue;
    }
    parsed.ids.push(id);
    const source = validate(sourceSchema, { file, code, name: `the source "${id}"`, data, lineOf }, parsed.problems);
    if (!source) continue;
    parsed.sources.push({ id, ...source });
    parsed.packMentions.push(...source.introduces.map((pack) => ({ id: pack, file, line: lineOf(['introduces']) })));
    for (const list of ['reportedBy', 'reports'] as const) {
      parsed.sourceMentions.push(
        ...source[list].map((other, index) => ({ id: other, file, line: lineOf([list, index]) })),
      );
    }
    if (source.read === 'reported' && source.reportedBy.every((other) => other === id)) {
      const message = `The source "${id}" is reported, but does not say by whom.`;
      const suggestion = 'Add "reportedBy", listing the other sources through which it is known.';
      parsed.problems.push({ file, line: lineOf(['read']), code, message, suggestion });
    }
  }
  return parsed;
}
