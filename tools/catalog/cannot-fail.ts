import type { Fixture } from '../../engine/staging/index.ts';
import { parseAll } from '../parse-cache.ts';
import type { Problem } from '../report/types.ts';
import type { Project } from './project.ts';

/** The expectations that cannot fail. Only play shows some of them, so a result is kept until the engine changes. */
export async function cannotFailProblems({ root, fixtures }: Project): Promise<Problem[]> {
  const byFile = new Map(fixtures.flatMap(({ file, fixture }) => (fixture ? [[file, fixture] as const] : [])));
  const found = await parseAll<Problem[]>(root, [...byFile.keys()], {
    name: 'expectations',
    code: ['engine', 'tools/catalog', 'tools/playback'],
    async load() {
      const { cannotFailIn } = await import('../playback/cannot-fail.ts');
      return (file, text) => cannotFailIn(file, text, byFile.get(file) as Fixture);
    },
  });
  return found.flat();
}
