// Kept running by dev.ts, so that its parsers are loaded already. It is sent the files just saved, and answers
// with the evidence that touches them once the report is written.
import { FIXTURE_FILE } from '../catalog/ids.ts';
import { loadProject } from '../catalog/project.ts';
import { bundleEngine, replay } from '../dev/replay.ts';
import { touching } from '../dev/touching.ts';
import { PACKAGE_ROOT, writeCache } from '../files.ts';
import { buildReport } from '../report/build.ts';
import { REPORT } from './steps.ts';

function complain(what: string): (error: Error) => never[] {
  return ({ message }) => {
    console.error(`${what}: ${message}`);
    return [];
  };
}

async function update(saved: string[]): Promise<string[]> {
  const first = saved.length > 0 ? touching(await loadProject(PACKAGE_ROOT), saved) : [];
  await replay(first.filter((file) => FIXTURE_FILE.test(file))).catch(complain('The fixtures were not played'));
  writeCache(PACKAGE_ROOT, REPORT, await buildReport(PACKAGE_ROOT));
  return first;
}

await Promise.all([import('../catalog/audit.ts'), import('../catalog/fixture.ts'), bundleEngine()]).catch(
  complain('The engine does not load'),
);
process.on('message', (saved: string[]) => {
  void update(saved)
    .catch(complain('The report was not updated'))
    .then((first) => process.send?.(first));
});
process.send?.([]);
