import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { readText, readWritten } from '../files.ts';
import type { Problem } from '../report/types.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

const file = 'audits/project.yaml';
const projectSchema = z.strictObject({ title: z.string().trim().min(1).optional() });

function writtenTitle(root: string, problems: Problem[]): string | undefined {
  const yaml = existsSync(join(root, file)) && parseYaml(file, readWritten(join(root, file)), problems);
  if (!yaml) return undefined;
  const written = { ...yaml, file, code: 'invalid-project', name: 'the project', data: yaml.data ?? {} };
  return validate(projectSchema, written, problems)?.title;
}

function packageName(root: string): string | undefined {
  try {
    const { name } = JSON.parse(readText(join(root, 'package.json'))) as { name?: unknown };
    return (typeof name === 'string' && name.trim()) || undefined;
  } catch {
    return undefined;
  }
}

/** From audits/project.yaml, or else package.json, or else the folder. Faults in the first are added to `problems`. */
export function projectTitle(root: string, problems: Problem[]): string {
  return writtenTitle(root, problems) ?? packageName(root) ?? basename(root);
}
