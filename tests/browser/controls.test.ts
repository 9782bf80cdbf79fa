import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseFixture } from '../../tools/catalog/fixture.ts';
import { findChromium } from '../../tools/chromium.ts';
import { enterFixtures } from '../../tools/controls/browser.ts';
import { runControls } from '../../tools/controls/controls.ts';
import { stampFor, writeEntered } from '../../tools/controls/store.ts';
import { Freshness } from '../../tools/evidence/freshness.ts';
import { buildReport } from '../../tools/report/build.ts';
import { audit, claim, makeProject } from '../tools/project.ts';

const executablePath = findChromium();

const FILE = 'audits/rules/fixtures/ship.yaml';
const POSITION = 'position: { seats: [atreides, emperor], phase: shipment, atreides: { spice: 5 } }';
const SHIPMENT = `title: A shipment must be paid for
claims: [t.ship]
modes: [basic]
${POSITION}
steps:
  - atreides: { ship: { to: carthag, forces: 6 } }
    refused: shipment.cost
  - atreides: { ship: { to: carthag, forces: 3 } }
    expect: { atreides: { spice: 2 } }
`;
const DAMAGE = `title: A save with a debt does not load
claims: [t.save]
modes: [basic]
${POSITION}
steps:
  - damage: { note: A debt., set: { own.atreides.spice: -1 } }
    refused: bad-save
`;

/** Rewrites one of the table's files as it is bundled. */
function plant(file, ...edits) {
  const onLoad = ({ path }) => {
    let contents = readFileSync(path, 'utf8');
    for (const [from, to] of edits) {
      if (!contents.includes(from)) throw new Error(`${file} does not hold ${from}.`);
      contents = contents.replace(from, to);
    }
    return { contents, loader: 'default' };
  };
  return { name: 'fault', setup: (build) => build.onLoad({ filter: new RegExp(`${file}$`) }, onLoad) };
}

async function enterWith(fault) {
  let found;
  const { fixture } = parseFixture(FILE, SHIPMENT);
  await enterFixtures([{ fixture }], { executablePath, plugins: [fault], onEntered: (_job, runs) => (found = runs) });
  return found;
}

const newProject = () =>
  makeProject({
    'audits/rules/index.mdx': audit(claim('t.ship') + claim('t.save')),
    [FILE]: SHIPMENT,
    'audits/rules/fixtures/damage.yaml': DAMAGE,
  });

const cells = async ({ root }) => (await buildReport(root)).fixtures.map(({ runs }) => runs[0].controls).reverse();
const verdicts = async (project) => (await cells(project)).map(({ verdict }) => verdict);

test('without a browser, the facet is not run', async () => {
  const project = newProject();
  expect(await runControls(project.root, [FILE], { executablePath: undefined })).toMatchObject([
    { verdict: 'not-run' },
  ]);
  expect(await verdicts(project)).toEqual(['not-run', 'not-run']);
});

describe.skipIf(!executablePath)('Player controls', { timeout: 120_000 }, () => {
  test('a fixture that can be entered passes, until it changes; a damaged save is not applicable', async () => {
    const project = newProject();
    const { status, stdout } = project.cli('controls', '--json');
    expect(status).toBe(0);
    expect(JSON.parse(stdout).runs).toMatchObject([
      { reason: 'No control damages a save.' },
      { file: FILE, run: 'basic', reason: 'Steps at the table: 1 entered, 1 refused.' },
    ]);
    expect(await verdicts(project)).toEqual(['passed', 'not-applicable']);
    project.edit(FILE, 'must be', 'is');
    expect(await verdicts(project)).toEqual(['stale', 'not-applicable']);
  });

  test('a Basic run is spared only where the Advanced one passed with the same moves', async () => {
    const { fixture } = parseFixture(FILE, SHIPMENT.replace('[basic]', '[basic, advanced]'));
    const verdictsWith = async (plugins) => {
      let found;
      await enterFixtures([{ fixture }], { executablePath, plugins, onEntered: (_job, runs) => (found = runs) });
      return found.map(({ verdict }) => verdict);
    };
    expect(await verdictsWith([])).toEqual(['not-applicable', 'passed']);
    const fault = plant('ActionForm.tsx', ['disabled={!draft.complete}', 'disabled']);
    expect(await verdictsWith([fault])).toEqual(['failed', 'failed']);
  });

  test("a missing control turns the run's cell red, and names the step", async () => {
    const project = newProject();
    const runs = await enterWith(plant('PromptPanel.tsx', ['=> !obstacleTo(acting.view, one))', '=> false)']));
    writeEntered(project.root, FILE, { ...stampFor(project.root, await Freshness.of(project.root), FILE), runs });
    const [cell] = await cells(project);
    expect(cell.verdict).toBe('failed');
    expect(cell.reason).toMatch(/^Step 2 \(Atreides: Ship.*button for "ship" is absent\.$/);
  });

  test.each([
    ['a disabled button', plant('ActionForm.tsx', ['disabled={!draft.complete}', 'disabled']), /^Step 2.*is disabled/],
    ['a hidden field', plant('prompt.css', ['.dt-stepper {', '.dt-stepper { visibility: hidden;']), /^Step 2.*hidden/],
    [
      'a form that sends something else',
      plant('ActionForm.tsx', ['answers: draft.answers', 'answers: { ...draft.answers, forces: 1 }']),
      /^Step 2.*game then differs/,
    ],
    [
      'a refused value that is taken with no reason shown',
      plant('controls.tsx', ['max={legal.at(-1)}', 'max={20}'], ['value={value as number}', '']),
      /^Step 1.*reason for refusing it is not shown/,
    ],
  ])('%s fails', async (_name, fault, reason) => {
    expect(await enterWith(fault)).toEqual([{ verdict: 'failed', reason: expect.stringMatching(reason) }]);
  });
});
