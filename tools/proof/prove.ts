import type { Project } from '../catalog/project.ts';
import { runJobs, threadsFor } from '../pool.ts';
import { startProgress } from '../progress.ts';
import type { CodeChange } from '../report/types.ts';
import { buildEngine, traced } from '../trace/build.ts';
import { addEntered, allOf, type TracedBuild } from '../trace/tracer.ts';
import { describeEdit, type Edit } from './diff.ts';
import { editOf, patchEdits } from './edits.ts';
import { ProofError } from './error.ts';
import type { Bench, Job, TracedResult } from './jobs.ts';
import { findMutants, parseSources, type Mutant, type Source } from './mutants.ts';
import { instrument } from './schemata.ts';
import type { ProofStore } from './store.ts';
import { judgeProof, type FullProof } from './verdict.ts';

/** The mutants that the same claims share, or one claim's patches. */
interface Batch {
  claims: string[];
  mutants: Mutant[];
  patches: { file: string; edit: Edit }[];
  result?: TracedResult;
}

type Texts = Map<string, string>;

const RUNNER = `import './engine/dune.ts';
  export { play } from './engine/staging/play.ts';
  export { runsOf } from './engine/staging/runs.ts';`;
const JOBS_PER_THREAD = 40;
/** A mutant that recurses without end must run out of stack before it fills the heap. */
const SHALLOW_STACK = { stackSizeMb: 0.5 };

function shareOut(store: ProofStore, mutants: readonly Mutant[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const mutant of mutants) {
    const claims = [...new Set([...mutant.tags].map((tag) => store.idOf(tag)))].sort();
    const batch: Batch = batches.get(claims.join()) ?? { claims, mutants: [], patches: [] };
    batch.mutants.push(mutant);
    batches.set(claims.join(), batch);
  }
  return [...batches.values()];
}

function patchBatch(store: ProofStore, texts: Texts, id: string): Batch | undefined {
  const patches = patchEdits(store.patchesOf(id), (file) => texts.get(file) ?? '');
  return patches.length > 0 ? { claims: [id], mutants: [], patches } : undefined;
}

function changesOf({ mutants, patches }: Batch, texts: Texts): CodeChange[] {
  const edits = mutants.map((mutant) => ({ file: mutant.file, edit: editOf(mutant) }));
  return [...edits, ...patches].map(({ file, edit }) => describeEdit(file, texts.get(file) ?? '', edit));
}

/** One build with every mutant behind its switch, and a job for each batch. A patch needs a build of its own. */
async function compile(
  { engine }: ProofStore,
  sources: Source[],
  batches: Batch[],
): Promise<{ build: TracedBuild; mutantsOf(batch: Batch): Promise<Job['mutants']> }> {
  const all = batches.flatMap(({ mutants }) => mutants);
  const parsed = new Map(sources.map((source) => [source.file, source]));
  const textsWith = (mutants: Mutant[]): Texts =>
    new Map(
      engine.sources.map((each) => {
        const source = parsed.get(each.file);
        const own = mutants.filter(({ file }) => file === each.file);
        return [each.file, traced(each, source && instrument(source, own)).toString()];
      }),
    );
  const buildOf = async (texts: Texts): Promise<TracedBuild> =>
    (await buildEngine(engine, RUNNER, ({ file }) => texts.get(file) ?? '')).build;
  let plain: Texts | undefined;
  const patchedScript = async ({ file, edit }: Batch['patches'][number]): Promise<string> => {
    const text = parsed.get(file)?.tree.text ?? '';
    const [patched] = parseSources(new Map([[file, text.slice(0, edit.start) + edit.text + text.slice(edit.end)]]));
    // The patched file needs no probes, since the proof depends on all of it.
    const texts = new Map((plain ??= textsWith([]))).set(file, instrument(patched, []).toString());
    return buildOf(texts).then(
      ({ script }) => script,
      () => '',
    );
  };
  return {
    build: await buildOf(textsWith(all)),
    mutantsOf: async ({ mutants, patches }) => [
      ...mutants.map(({ id, lingers }) => ({ id, lingers })),
      ...(await Promise.all(patches.map(patchedScript))).map((script) => ({ id: Infinity, lingers: true, script })),
    ],
  };
}

async function settle(
  project: Project,
  store: ProofStore,
  sources: Source[],
  batchesOf: ReadonlyMap<string, Batch[]>,
): Promise<void> {
  const batches = [...new Set([...batchesOf.values()].flat())];
  const progress = startProgress('Proved', batches.length);
  try {
    const { build, mutantsOf } = await compile(store, sources, batches);
    const fixtures = project.fixtures.flatMap(({ file, fixture }) => (fixture ? [[file, fixture] as const] : []));
    const workerData: Bench = { ...build, fixtures: Object.fromEntries(fixtures) };
    const pool = { entry: 'tools/proof/worker.ts', workerData, threads: threadsFor(batches.length, JOBS_PER_THREAD) };
    const messageOf = async (batch: Batch): Promise<Job> => ({
      claims: batch.claims.map((id) => store.witness(id)),
      wanted: batch.claims.filter((id) => batchesOf.get(id)?.includes(batch)),
      mutants: await mutantsOf(batch),
    });
    await runJobs(
      { ...pool, messageOf, isBrief: true, resourceLimits: SHALLOW_STACK },
      batches,
      (result: TracedResult, batch) => {
        if (!result.canarySurvived) {
          throw new ProofError(
            `The canary, a mutant that changes nothing, was killed by the fixtures of ${batch.claims.join(', ')}. ` +
              'They do not end the same on every play, so their kills mean nothing.',
          );
        }
        batch.result = result;
        progress.advance();
      },
    );
  } finally {
    progress.stop();
  }
}

function conclude(store: ProofStore, texts: Texts, id: string, batches: Required<Batch>[]): FullProof {
  const mutants = batches
    .flatMap((batch) =>
      changesOf(batch, texts).map((change, at) => ({
        ...change,
        fate: batch.result.fates[id][at],
        sharers: batch.claims.length,
      })),
    )
    .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
  const results = batches.map(({ result }) => result);
  const proof = judgeProof({
    mutants,
    byPatch: batches[0].patches.length > 0,
    runs: results[0].runs[id],
  });
  const entered = results.map((each) => each.entered).reduce(addEntered, new Uint8Array(store.engine.size));
  const reach = { entered, packs: allOf(results.map(({ packs }) => packs)) };
  const peers = [...new Set(batches.flatMap(({ claims }) => claims))];
  store.keepProof(
    id,
    peers,
    proof,
    reach,
    mutants.map(({ file }) => file),
  );
  return proof;
}

/** Works out and stores the proofs of these claims, by their fixtures. */
export async function prove(
  project: Project,
  store: ProofStore,
  ids: readonly string[],
): Promise<Map<string, FullProof>> {
  const { parts } = store.engine;
  if (parts instanceof Error) throw new ProofError(`The engine does not load. ${parts.message}`);
  const texts = new Map([...store.sources].flatMap(([file, { text }]) => (file.endsWith('.ts') ? [[file, text]] : [])));
  const sources = parseSources(texts);
  const shared = shareOut(store, findMutants(sources));
  const batchesOf = new Map(
    ids.map((id) => {
      const patched = patchBatch(store, texts, id);
      const own = patched ? [patched] : shared.filter(({ claims }) => claims.includes(id));
      // With nothing to mutate, an empty batch still finds out whether its fixtures pass.
      return [id, own.length > 0 ? own : [{ claims: [id], mutants: [], patches: [] }]];
    }),
  );
  await settle(project, store, sources, batchesOf);
  return new Map([...batchesOf].map(([id, batches]) => [id, conclude(store, texts, id, batches as Required<Batch>[])]));
}
