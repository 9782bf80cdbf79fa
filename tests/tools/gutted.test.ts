import { expect, test, vi } from 'vitest';
import { loadProject } from '../../tools/catalog/project.ts';
import { Freshness } from '../../tools/evidence/freshness.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { LONG_RUN } from '../../tools/long-run.ts';
import { prove } from '../../tools/proof/prove.ts';
import { ProofStore } from '../../tools/proof/store.ts';

const AUDITS = ['revival', ...(LONG_RUN ? ['battle', 'placement-cancellation', 'terror'] : [])];

/** The same play, with nothing expected of it. */
const gutted = (steps) =>
  steps.filter((step) => step.refused === undefined).map((step) => ({ ...step, expect: undefined }));

test('with their expectations taken out, no claim of an audit is proven', async () => {
  const whole = await loadProject(PACKAGE_ROOT);
  const ids = whole.claims.filter(({ audit }) => AUDITS.includes(audit)).map(({ id }) => id);
  const fixtures = whole.fixtures.map(({ fixture, ...rest }) => {
    // The fixtures of other claims stay whole, so that their kills are there to be borrowed.
    if (!fixture.claims.some((name) => ids.includes(whole.claimsByName.get(name).id))) return { fixture, ...rest };
    const branches = fixture.branches?.map((branch) => ({ ...branch, steps: gutted(branch.steps) }));
    return { fixture: { ...fixture, steps: gutted(fixture.steps), branches }, ...rest };
  });
  const project = { ...whole, fixtures };
  const store = new ProofStore(project, await Freshness.of(PACKAGE_ROOT));
  vi.spyOn(store, 'keepProof').mockReturnValue();

  const proofs = [...(await prove(project, store, ids))];
  expect(proofs.filter(([, { holds, killed }]) => holds || killed > 0).map(([id]) => id)).toEqual([]);
  for (const fate of ['blocked', 'borrowed']) expect(proofs.some(([, proof]) => proof[fate] > 0)).toBe(true);
});
