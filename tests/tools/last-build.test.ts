import { expect, test } from 'vitest';
import { isBuilt, noteBuild, stampSources } from '../../tools/scripts/last-build.ts';
import { makeProject } from './project.ts';

test.each(['engine/a.ts', 'audits/a/index.mdx', 'tests/a.test.ts', 'site/dist/index.html'])(
  'the last build is served at once, until %s changes',
  (file) => {
    const { root, write } = makeProject({ 'site/dist/index.html': 'built' });
    expect(isBuilt(root, '/')).toBe(false);
    noteBuild(root, '/', stampSources(root));
    expect([isBuilt(root, '/'), isBuilt(root, '/other')]).toEqual([true, false]);
    write(file, 'changed');
    expect(isBuilt(root, '/')).toBe(false);
  },
);
