import { findPatch } from '../catalog/patch-place.ts';
import type { Patch } from '../catalog/patches.ts';
import type { Edit } from './diff.ts';
import { ProofError } from './error.ts';
import type { Mutation } from './mutation.ts';

export function editOf({ target, end = target.end, text }: Mutation): Edit {
  return { start: target.getStart(), end, text };
}

export function patchEdits(
  patches: readonly Patch[],
  textOf: (file: string) => string,
): { file: string; edit: Edit }[] {
  return patches.map(({ file, find, replace, place }) => {
    const found = findPatch(textOf(file), find);
    if (found.length !== 1)
      throw new ProofError(`${place.file}:${place.line}: This patch does not apply. Run "dune-audit check".`);
    return { file, edit: { ...found[0], text: replace.trim() } };
  });
}
