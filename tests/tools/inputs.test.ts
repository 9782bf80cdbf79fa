import { expect, test } from 'vitest';
import { inputsOf } from '../../tools/evidence/inputs.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';

const inputs = (file) => inputsOf(PACKAGE_ROOT, file, ['audits', 'docs', 'engine', 'site', 'tests', 'tools']);

test('a server test depends on the entry that it bundles, and a table test on the audits that it reads', () => {
  expect(inputs('tests/server/processes/kills.test.ts')).toEqual(expect.arrayContaining(['site', 'tests/server']));
  expect(inputs('tests/server/guards.test.ts')).not.toContain('audits');
  expect(inputs('tests/table/survey.test.ts')).toContain('audits');
});
