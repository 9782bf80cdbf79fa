import { Option, type Command } from 'commander';
import type { Project } from '../catalog/project.ts';
import { suggest } from '../catalog/suggest.ts';
import { Freshness } from '../evidence/freshness.ts';
import { ProofError } from '../proof/error.ts';
import { lockProblems, UNPROVEN_FILE, writeUnproven } from '../proof/lock.ts';
import type { ProofStore } from '../proof/store.ts';
import type { FullProof } from '../proof/verdict.ts';
import { counted, printJson } from '../terminal.ts';
import { UsageError, findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Makes small changes to each claim's anchors, and replays the claim's own fixtures to see whether they notice.
A claim with no fixture, and every claim of another project, is held against the tests that name it.
Prints the changes that they miss, and stores the results for "report" and the site. An unproven claim is
not a finding, unless --locked is given; having nothing to run is one, and so is a killed canary.

Examples:
  dune-audit prove --audit battle-plans
  dune-audit prove --claim battle.tie     its survivors and the mutants left out, even if it is proven`;

interface ProveOptions extends Omit<ProjectOptions, 'audit'> {
  audit?: string[];
  claim?: string;
  quiet?: boolean;
  lock?: boolean;
  locked?: boolean;
}

/** The anchored claims that the options name. */
function chosenClaims({ claims, claimsByName, code, files }: Project, { audit, claim }: ProveOptions): string[] {
  if (claim !== undefined && !claimsByName.has(claim)) {
    const advice = suggest(claim, new Set(claimsByName.keys()), '"dune-audit report --audit SLUG" lists them.');
    throw new UsageError(`There is no claim "${claim}". ${advice}`);
  }
  const slugs = audit?.map((slug) => findAudit(slug, files));
  const tags = code.flatMap(({ anchors }) => anchors.flatMap((anchor) => anchor.claims));
  const anchored = new Set(tags.map((name) => claimsByName.get(name)));
  return claims
    .filter((each) => anchored.has(each) && !each.exempt && (!slugs || slugs.includes(each.audit)))
    .filter((each) => claim === undefined || claimsByName.get(claim) === each)
    .map(({ id }) => id);
}

/** Gives the reason instead, if the proof cannot be trusted. */
async function proofsOf(project: Project, store: ProofStore, ids: string[]): Promise<Map<string, FullProof> | string> {
  const stored = new Map(ids.map((id) => [id, store.proofOf(id)]));
  const due = ids.filter((id) => !stored.get(id));
  const [byTests, byFixtures] = [true, false].map((is) => due.filter((id) => store.isByTests(id) === is));
  try {
    const made = [
      ...(byFixtures.length > 0 ? await (await import('../proof/prove.ts')).prove(project, store, byFixtures) : []),
      ...(byTests.length > 0
        ? await (await import('../proof/tests/prove.ts')).proveByTests(project, store, byTests)
        : []),
    ];
    for (const [id, proof] of made) stored.set(id, proof);
  } catch (error) {
    if (error instanceof ProofError) return error.message;
    throw error;
  }
  const proofs = stored as Map<string, FullProof>;
  return [...proofs.values()].some(({ runs }) => runs > 0)
    ? proofs
    : 'No tests were run: no anchored claim here has a passing fixture or test that can be replayed.';
}

function unprovenIn({ claims }: Project, proofs: ReadonlyMap<string, FullProof>): string[] {
  const superseded = new Set(claims.flatMap(({ supersedes }) => supersedes));
  return claims
    .filter(({ id, exempt }) => !exempt && !superseded.has(id) && !proofs.get(id)?.holds)
    .map(({ id }) => id);
}

async function proveClaims(options: ProveOptions): Promise<void> {
  const root = findRoot(options.root);
  const project = await (await import('../catalog/project.ts')).loadProject(root);
  const freshness = await Freshness.of(root);
  const store = new (await import('../proof/store.ts')).ProofStore(project, freshness);
  const proofs = await proofsOf(project, store, chosenClaims(project, options));
  if (typeof proofs === 'string') {
    process.exitCode = 1;
    return options.json ? printJson({ ok: false, error: proofs, claims: [] }) : console.error(`error: ${proofs}`);
  }
  const claims = [...proofs].map(([id, proof]) => ({ id, ...proof }));
  if (options.lock) writeUnproven(root, unprovenIn(project, proofs));
  const problems = options.locked ? lockProblems(root, unprovenIn(project, proofs)) : [];
  if (problems.length > 0) process.exitCode = 1;
  if (options.json) return printJson({ ok: problems.length === 0, error: problems.join('\n') || null, claims });
  for (const problem of problems) console.error(`error: ${problem}`);
  const { formatProof } = await import('../proof/text.ts');
  const shown = options.quiet ? [] : claims.filter(({ holds }) => !holds || options.claim !== undefined);
  for (const proof of shown) console.log(`${formatProof(proof.id, proof, options.claim !== undefined)}\n`);
  const held = claims.filter(({ holds }) => holds);
  const byPatch = held.filter(({ patches }) => patches.length > 0).length;
  console.log(
    `The proof holds for ${held.length} of ${counted(claims.length, 'anchored claim')}${byPatch > 0 ? `, ${byPatch} of them by patch` : ''}.`,
  );
}

export function addProve(program: Command): void {
  program
    .command('prove')
    .description("break each claim's code, and see whether its fixtures or tests notice")
    .addOption(rootOption())
    .option('--audit <slug...>', "only these audits' claims")
    .option('--claim <id>', 'only this claim')
    .addOption(
      new Option('--locked', `fail unless the unproven claims are those of ${UNPROVEN_FILE}`).conflicts([
        'audit',
        'claim',
      ]),
    )
    .addOption(new Option('--lock', 'write that file').conflicts(['audit', 'claim', 'locked']))
    .option('-q, --quiet', 'print the count alone')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(proveClaims);
}
