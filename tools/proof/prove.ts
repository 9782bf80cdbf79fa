import { join } from 'node:path';
import { findPatch } from '../catalog/patch-place.ts';
import type { Project } from '../catalog/project.ts';
import { PACKAGE_ROOT, readText, relativePath } from '../files.ts';
import type { CodeChange, Proof } from '../report/types.ts';
import { describeEdit, type Edit } from './diff.ts';
import type { Job, JobResult } from './jobs.ts';
import { findMutants, parseSources, type Mutant, type Source } from './mutants.ts';
import { runJobs } from './pool.ts';
import { instrument, openBundler } from './schemata.ts';
import type { ProofStore } from './store.ts';
import { judgeProof } from './verdict.ts';

/** A proof that cannot be trusted, or cannot be run. */
export class ProofError extends Error {}

/** The mutants that the same claims share, or one claim's patches. */
interface Batch {
  claims: string[];
  mutants: Mutant[];
  patches: { file: string; edit: Edit }[];
  result?: JobResult;
}

type Texts = Map<string, string>;
export type OnProgress = (done: number, total: number) => void;

function engineTexts({ root, files }: Project): Texts {
  const engine = `${relativePath(root, join(PACKAGE_ROOT, 'engine'))}/`;
  const wanted = files.filter((file) => file.startsWith(engine) && file.endsWith('.ts'));
  return new Map(wanted.map((file) => [file, readText(join(root, file))]));
}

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
  const patches = store.patchesOf(id).map(({ file, find, replace, place }) => {
    const found = findPatch(texts.get(file) ?? '', find);
    if (found.length !== 1)
      throw new ProofError(`${place.file}:${place.line}: This patch does not apply. Run "dune-audit check".`);
    return { file, edit: { ...found[0], text: replace.trim() } };
  });
  return patches.length > 0 ? { claims: [id], mutants: [], patches } : undefined;
}

function changesOf({ mutants, patches }: Batch, texts: Texts): CodeChange[] {
  const edits = mutants.map(({ file, target, text }) => ({
    file,
    edit: { start: target.getStart(), end: target.end, text },
  }));
  return [...edits, ...patches].map(({ file, edit }) => describeEdit(file, texts.get(file) ?? '', edit));
}

async function compile(
  project: Project,
  store: ProofStore,
  sources: Source[],
  due: Batch[],
): Promise<{ script: string; tasks: { batch: Batch; job: Job }[] }> {
  const mutants = due.flatMap((batch) => batch.mutants);
  const instrumented = (all: Source[], chosen: Mutant[]): Texts =>
    new Map(
      all.map((source) => [
        source.file,
        instrument(
          source,
          chosen.filter(({ file }) => file === source.file),
        ),
      ]),
    );
  const bundler = await openBundler(project.root);
  try {
    const script = await bundler.bundle(instrumented(sources, mutants)).catch((error: Error) => {
      throw new ProofError(`The engine does not compile. ${error.message}`);
    });
    const plain = due.some(({ patches }) => patches.length > 0) ? instrumented(sources, []) : [];
    const tasks = [];
    for (const batch of due) {
      const job: Job = {
        claims: batch.claims.map((id) => store.witness(id)),
        mutants: batch.mutants.map(({ id, lingers }) => ({ id, lingers })),
      };
      for (const { file, edit } of batch.patches) {
        const text = sources.find((source) => source.file === file)?.tree.text ?? '';
        const patched = parseSources(new Map([[file, text.slice(0, edit.start) + edit.text + text.slice(edit.end)]]));
        const own = await bundler.bundle(new Map([...plain, ...instrumented(patched, [])])).catch(() => '');
        job.mutants.push({ id: Infinity, lingers: true, script: own });
      }
      tasks.push({ batch, job });
    }
    return { script, tasks };
  } finally {
    await bundler.close();
  }
}

async function settle(
  project: Project,
  store: ProofStore,
  sources: Source[],
  batches: Batch[],
  onProgress: OnProgress,
): Promise<void> {
  for (const batch of batches) batch.result = store.resultOf(batch.claims, batch.patches);
  const due = batches.filter(({ result }) => !result);
  if (due.length === 0) return;
  const { script, tasks } = await compile(project, store, sources, due);
  const fixtures = Object.fromEntries(
    project.fixtures.flatMap(({ file, fixture }) => (fixture ? [[file, fixture]] : [])),
  );
  let done = 0;
  await runJobs({ script, fixtures, home: join(PACKAGE_ROOT, 'package.json') }, tasks, ({ batch }, result) => {
    if (!result.canarySurvived) {
      throw new ProofError(
        `The canary, a mutant that changes nothing, was killed by the fixtures of ${batch.claims.join(', ')}. ` +
          'They do not end the same on every play, so their kills mean nothing.',
      );
    }
    store.keepResult(batch.claims, batch.patches, (batch.result = result));
    onProgress(++done, due.length);
  });
}

/** Works out and stores the proofs of these claims, replaying only what has no current result. */
export async function prove(
  project: Project,
  store: ProofStore,
  ids: readonly string[],
  onProgress: OnProgress,
): Promise<Map<string, Proof>> {
  const texts = engineTexts(project);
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
  await settle(project, store, sources, [...new Set([...batchesOf.values()].flat())], onProgress);
  const proofs = new Map<string, Proof>();
  for (const [id, batches] of batchesOf) {
    const settled = batches as Required<Batch>[];
    const proof = judgeProof({
      mutants: settled
        .flatMap((batch) =>
          changesOf(batch, texts).map((change, index) => ({ ...change, fate: batch.result.fates[index] })),
        )
        .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1)),
      byPatch: settled[0].patches.length > 0,
      ownKill: settled.some(({ result }) => result.killers.includes(id)),
      runs: settled[0].result.runs[id],
    });
    store.keepProof(id, [...new Set(batches.flatMap(({ claims }) => claims))], proof);
    proofs.set(id, proof);
  }
  return proofs;
}
