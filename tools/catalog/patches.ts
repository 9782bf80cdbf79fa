import * as z from 'zod';
import type { Place, Problem } from '../report/types.ts';
import type { Mention } from './ids.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

const patchSchema = z.strictObject({
  /** The claim that it breaks. */
  claim: z.string().meta({ spelling: 'id' }),
  /** A source file, from the root. */
  file: z.string().trim(),
  /** Code that stands once in that file. */
  find: z.string().trim().min(1),
  replace: z.string(),
});

const patchesSchema = z.array(patchSchema);

/** A small change that breaks a rule which no mutant can, and that the rule's tests must notice. */
export interface Patch extends z.infer<typeof patchSchema> {
  place: Place;
}

export interface ParsedPatches {
  patches: Patch[];
  claimMentions: Mention[];
  problems: Problem[];
}

export function parsePatches(file: string, text: string): ParsedPatches {
  const problems: Problem[] = [];
  const yaml = parseYaml(file, text, problems);
  const listed =
    yaml && validate(patchesSchema, { ...yaml, file, name: 'the patches', code: 'invalid-patch' }, problems);
  const patches = (listed ?? []).map((patch, index) => ({
    ...patch,
    place: { file, line: yaml?.lineOf([index]) ?? 1 },
  }));
  return { patches, claimMentions: patches.map(({ claim, place }) => ({ id: claim, ...place })), problems };
}
