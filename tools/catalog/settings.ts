import { z } from 'zod';
import type { Problem } from '../report/types.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

/** audits/project.yaml. */
export interface ParsedSettings {
  title?: string;
  problems: Problem[];
}

const settingsSchema = z.strictObject({ title: z.string().trim().min(1).optional() });

export function parseSettings(file: string, text: string): ParsedSettings {
  const problems: Problem[] = [];
  const yaml = parseYaml(file, text, problems);
  if (!yaml) return { problems };
  const written = { ...yaml, file, code: 'invalid-project', name: 'the project', data: yaml.data ?? {} };
  return { ...validate(settingsSchema, written, problems), problems };
}
