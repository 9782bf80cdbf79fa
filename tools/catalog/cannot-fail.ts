import type { Fixture } from '../../engine/staging/index.ts';
import type { Problem } from '../report/types.ts';
import type { Project } from './project.ts';

/**
 * The expectations that cannot fail. Only play shows some of them, and playing every fixture is too slow to follow each
 * edit to a rule. So a clean fixture is played again when it or the runner changes, and any other when the engine does.
 */
export async function cannotFailProblems({ reader, fixtures }: Project): Promise<Problem[]> {
  const byFile = new Map(fixtures.flatMap(({ file, fixture }) => (fixture ? [[file, fixture] as const] : [])));
  const findIn = (files: string[], name: string, engineCode: string): Promise<Problem[][]> =>
    reader.parse<Problem[]>(files, {
      name,
      code: [engineCode, 'tools/catalog', 'tools/playback'],
      async load() {
        const { cannotFailIn } = await import('../playback/cannot-fail.ts');
        return (file, text) => cannotFailIn(file, text, byFile.get(file) as Fixture);
      },
    });
  const files = [...byFile.keys()];
  const once = await findIn(files, 'expectations', 'engine/staging');
  const suspects = files.filter((_file, index) => once[index].length > 0);
  return (await findIn(suspects, 'findings', 'engine')).flat();
}
