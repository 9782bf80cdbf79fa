import { isTestPath } from '../anchors/test-files.ts';
import { isOurs } from '../evidence/freshness.ts';
import type { Problem } from '../report/types.ts';
import { SCRIPT_FILE } from './ids.ts';
import type { Project } from './project.ts';
import { suggest } from './suggest.ts';

/** Where a patch's `find` stands in a file. Spacing, quote style and trailing commas need not match. */
export function findPatch(source: string, find: string): { start: number; end: number }[] {
  const tokens = find.replace(/,(?=\s*[)\]}])/g, '').match(/\w+|\S/g) ?? [];
  const patterns = tokens.map((token, index) => {
    if (/\w/.test(token)) return `\\b${token}\\b`;
    if (/['"]/.test(token)) return `['"]`;
    return `${index > 0 && /[)\]}]/.test(token) ? '(?:,\\s*)?' : ''}\\${token}`;
  });
  const matches = source.matchAll(new RegExp(patterns.join('\\s*'), 'g'));
  return [...matches].map((match) => ({ start: match.index, end: match.index + match[0].length }));
}

/** Patches that no longer fit the code. */
export function stalePatches({ root, reader, files, fixtures, patches }: Project): Problem[] {
  return patches
    .flatMap((parsed) => parsed.patches)
    .flatMap(({ claim, file, find, place }) => {
      const problem = (message: string, suggestion: string): Problem => ({
        ...place,
        code: 'stale-patch',
        message,
        suggestion,
      });
      const isPlayed =
        isOurs(root) && fixtures.some(({ fixture }) => fixture?.claims.includes(claim) && !fixture.recorded);
      if (!isPlayed && (!SCRIPT_FILE.test(file) || isTestPath(file) || !files.includes(file)))
        return problem(
          `There is no source file "${file}".`,
          suggest(file, files, 'Give the path, from the root, of TypeScript or JavaScript that is no test.'),
        );
      if (isPlayed && (!/^engine\/.*\.ts$/.test(file) || !files.includes(file)))
        return problem(
          `There is no engine file "${file}".`,
          suggest(file, files, 'Give its path from the root, such as engine/dune.ts.'),
        );
      const { length } = findPatch(reader.read(file), find);
      if (length === 1) return [];
      return length === 0
        ? problem(`This patch no longer applies: ${file} does not hold its "find".`, 'Copy the code as it now stands.')
        : problem(`This patch's "find" stands ${length} times in ${file}.`, 'Take in more of the code around it.');
    });
}
