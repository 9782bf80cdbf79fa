// Proof by ordinary tests, for a claim that has no fixture.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isTestPath } from '../../anchors/test-files.ts';
import { SCRIPT_FILE } from '../../catalog/ids.ts';
import type { Project } from '../../catalog/project.ts';
import { PROJECT_CODE, PROJECT_TESTS, filesOf, filesWithClaims } from '../../evidence/foreign/inputs.ts';
import { isOurs } from '../../evidence/freshness.ts';
import { readText } from '../../files.ts';
import { threadsFor } from '../../pool.ts';
import { startProgress } from '../../progress.ts';
import type { CodeChange, Fate } from '../../report/types.ts';
import { describeEdit } from '../diff.ts';
import { editOf, patchEdits } from '../edits.ts';
import { findMutants, parseSources } from '../mutants.ts';
import type { ProofStore } from '../store.ts';
import { judgeProof, type FullProof } from '../verdict.ts';
import { isMessage, isWording } from '../wording.ts';
import { Lane } from './lane.ts';
import { patched, textsWith } from './texts.ts';
import { NO_MUTANT, type Texts } from './trials.ts';
import { FileTrials, isOpen, type Candidate } from './try-file.ts';

type Change = Candidate & { change: CodeChange };

/** What the tests of one file have shown. */
interface Tried {
  passing: string[][];
  imported: string[];
}

function fateOf({ endings }: Candidate, id: string): Fate {
  const own = endings.get(id);
  if (own?.has('killed')) return 'killed';
  if (own?.has('crashed')) return 'crashed';
  if ([...endings.values()].some((each) => each.has('killed') || each.has('crashed'))) return 'borrowed';
  return endings.size > 0 ? 'survived' : 'unreached';
}

/** The mutants and patches of these claims, and the texts that hold the mutants. */
function plan(project: Project, store: ProofStore, ids: readonly string[], scratch: string): [Change[], Texts] {
  const { root } = project;
  const grouped = [PROJECT_CODE, PROJECT_TESTS].flatMap((name) => filesOf(name, project.files));
  const files = [...new Set([...grouped, ...(isOurs(root) ? [] : filesWithClaims(project.code))])].filter((file) =>
    SCRIPT_FILE.test(file),
  );
  const textOf = (file: string): string => readText(join(root, file));
  const mutable = files.filter((file) => !isTestPath(file));
  const sources = parseSources(new Map(mutable.map((file) => [file, textOf(file)])));
  const unpatched = ids.filter((id) => store.patchesOf(id).length === 0);
  const shared = findMutants(sources, isOurs(root) ? isWording : isMessage).flatMap((mutant) => {
    const claims = [...new Set([...mutant.tags].map((tag) => store.idOf(tag)))];
    const wanted = claims.filter((id) => unpatched.includes(id));
    return wanted.length > 0 ? { mutant, claims, wanted } : [];
  });
  const mutants = shared.map(({ mutant }) => mutant);
  const texts = textsWith(root, files, sources, mutants);
  const changes = shared.map(({ mutant, claims, wanted }): Change => {
    const change = describeEdit(mutant.file, mutant.target.getSourceFile().text, editOf(mutant));
    return { id: mutant.id, lingers: mutant.lingers, claims, wanted, endings: new Map(), change };
  });
  const patches = ids.flatMap((id) =>
    patchEdits(store.patchesOf(id), (file) => (files.includes(file) ? textOf(file) : '')).map(
      ({ file, edit }): Change => ({
        id: NO_MUTANT,
        lingers: true,
        claims: [id],
        wanted: [id],
        endings: new Map(),
        change: describeEdit(file, textOf(file), edit),
        open: (test) => new Lane(project, store.engine, patched(root, texts, file, edit), scratch).only(test),
      }),
    ),
  );
  return [[...changes, ...patches], texts];
}

async function tryFiles(
  { claimsByName }: Project,
  store: ProofStore,
  ids: readonly string[],
  changes: Change[],
  openLane: () => Lane,
): Promise<Map<string, Tried>> {
  const sharers = new Set([...ids, ...changes.flatMap(({ claims }) => claims.filter((id) => store.isByTests(id)))]);
  const names = new Map([...claimsByName].flatMap(([name, { id }]) => (sharers.has(id) ? [[name, id]] : [])));
  const testsOf = (claims: Iterable<string>): string[] => [...claims].flatMap((id) => store.tests.filesOf(id));
  const own = new Set(testsOf(ids));
  // Those of other claims come last, since they matter only for a mutant that has survived.
  const waiting = [...new Set([...own, ...testsOf(sharers)])];
  const tried = new Map<string, Tried>();
  const progress = startProgress('Tried the tests of', waiting.length);
  const keepBusy = async (): Promise<void> => {
    const lane = openLane();
    try {
      for (let file; (file = waiting.shift()); progress.advance()) {
        const named = store.tests.claimsIn(file);
        const bearing = changes.filter((change) => change.claims.some((id) => named.has(id)));
        if (!own.has(file) && !bearing.some(isOpen)) continue;
        const session = await lane.session(file);
        const trials = new FileTrials(file, session, names);
        const passing = await trials.run(bearing).finally(() => session.close());
        tried.set(file, { passing, imported: session.imported() });
      }
    } finally {
      waiting.length = 0;
      await lane.close();
    }
  };
  const lanes = Array.from({ length: threadsFor(waiting.length, 1) }, keepBusy);
  await Promise.allSettled(lanes);
  progress.stop();
  await Promise.all(lanes);
  return tried;
}

function conclude(store: ProofStore, id: string, changes: Change[], tried: Map<string, Tried>): FullProof {
  const own = changes.filter(({ wanted }) => wanted.includes(id));
  const mutants = own
    .map((each) => ({ ...each.change, fate: fateOf(each, id), sharers: each.claims.length }))
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const triedFor = (claim: string): Tried[] => store.tests.filesOf(claim).flatMap((file) => tried.get(file) ?? []);
  const runs = triedFor(id).flatMap(({ passing }) => passing.filter((claims) => claims.includes(id))).length;
  const proof = judgeProof({ mutants, byPatch: store.patchesOf(id).length > 0, runs });
  const peers = [...new Set([id, ...own.flatMap(({ claims }) => claims)])];
  const imported = peers.flatMap(triedFor).flatMap((each) => each.imported);
  store.tests.keepProof(id, peers, proof, [...mutants.map(({ file }) => file), ...imported]);
  return proof;
}

/** Works out and stores the proofs of these claims. */
export async function proveByTests(
  project: Project,
  store: ProofStore,
  ids: readonly string[],
): Promise<Map<string, FullProof>> {
  const { exitCode } = process;
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'dune-audit-')));
  if (isOurs(project.root)) Object.assign(process.env, { TEST: 'true', VITEST: 'true', NODE_ENV: 'test' });
  try {
    store.tests.begin();
    const [changes, texts] = plan(project, store, ids, scratch);
    const tried = await tryFiles(project, store, ids, changes, () => new Lane(project, store.engine, texts, scratch));
    return new Map(ids.map((id) => [id, conclude(store, id, changes, tried)]));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
    // Vitest takes a killed mutant for a failure.
    process.exitCode = exitCode;
  }
}
