import { join } from 'node:path';
import type { Patch } from '../catalog/patches.ts';
import type { Project } from '../catalog/project.ts';
import { hashOfFixture, isOurs, type Freshness } from '../evidence/freshness.ts';
import { PACKAGE_ROOT, hashOf, readCache, writeCache } from '../files.ts';
import { type MutantReport } from '../report/types.ts';
import type { EngineCode, SourceFile } from '../trace/engine-code.ts';
import type { Reach, Trace } from '../trace/parts.ts';
import { placeOf, relocate } from './diff.ts';
import type { Witness } from './jobs.ts';
import { TestProofStore } from './tests/store.ts';
import { MOST_READERS, type FullProof } from './verdict.ts';

const CODE = ['tools/proof', 'tools/anchors', 'package-lock.json'];

interface StoredProof {
  /** The claims whose fixtures bear on it, itself included. */
  peers: string[];
  key: string;
  /** All that its runs entered, with any mutant, and the files that were mutated. */
  trace: Trace;
  proof: FullProof;
  /** For each of its changes, what finds its line again. */
  places: number[];
}

function changesIn({ survivors, patches, leftOut }: FullProof): MutantReport[] {
  return [...survivors, ...patches, ...leftOut];
}

function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}

/** Stored proofs, and whether they still hold. Each has its own file, so simultaneous runs add up. */
export class ProofStore {
  readonly engine: EngineCode;
  /** The files that can be mutated: none in another project, whose code no fixture plays. */
  readonly sources: ReadonlyMap<string, SourceFile>;
  readonly tests: TestProofStore;
  private readonly code: string;
  private readonly fixtures = new Map<string, string[]>();
  private readonly hashes = new Map<string, string>();
  private readonly patches = new Map<string, Patch[]>();
  private readonly anchored = new Map<string, SourceFile[]>();
  /** By the name of a helper or a constant: the files that declare it, and the tags of each anchor that reads it. */
  private readonly declared = new Map<string, SourceFile[]>();
  private readonly readers = new Map<string, string[][]>();

  constructor(
    private readonly project: Project,
    freshness: Freshness,
  ) {
    this.engine = freshness.engine;
    this.sources = new Map(
      isOurs(project.root, this.engine.root) ? this.engine.sources.map((source) => [source.file, source]) : [],
    );
    this.tests = new TestProofStore(project, freshness, (id) => this.patchesOf(id));
    this.code = CODE.map((path) => freshness.hash(join(PACKAGE_ROOT, path))).join();
    for (const { file, fixture } of project.fixtures) {
      if (!fixture || fixture.recorded) continue;
      this.hashes.set(file, hashOfFixture(fixture));
      for (const id of new Set(fixture.claims.map((name) => this.idOf(name)))) addTo(this.fixtures, id, file);
    }
    for (const patch of project.patches.flatMap(({ patches }) => patches))
      addTo(this.patches, this.idOf(patch.claim), patch);
    this.indexAnchors();
  }

  idOf(name: string): string {
    return this.project.claimsByName.get(name)?.id ?? name;
  }

  witness(id: string): Witness {
    return { id, mode: this.project.claimsByName.get(id)?.mode ?? null, fixtures: this.fixtures.get(id) ?? [] };
  }

  patchesOf(id: string): Patch[] {
    return this.patches.get(id) ?? [];
  }

  /** Whether it is left to ordinary tests: it has no fixture, or none that plays this project's code. */
  isByTests(id: string): boolean {
    return this.sources.size === 0 || !this.fixtures.has(id);
  }

  /** Nothing if it has not been run on the code and the fixtures or tests as they are. */
  proofOf(id: string): FullProof | null {
    if (this.isByTests(id)) return this.tests.proofOf(id);
    const stored = readCache<StoredProof>(this.project.root, `proof/${id}.json`);
    if (!stored || stored.key !== this.key(id, stored.peers) || this.engine.changed(stored.trace)) return null;
    const { proof, places } = stored;
    // A comment may have moved them.
    const changes = changesIn(proof);
    for (const [index, change] of changes.entries()) change.line = relocate(change, this.textOf(change), places[index]);
    return changes.every(({ line }) => line > 0) ? proof : null;
  }

  keepProof(
    id: string,
    peers: string[],
    proof: FullProof,
    { entered, packs }: Reach,
    mutated: readonly string[],
  ): void {
    const whole = new Set([...mutated, ...(this.anchored.get(id) ?? []).map(({ file }) => file)]);
    const places = changesIn(proof).map((change) => placeOf(change, this.textOf(change)));
    const trace = this.engine.traceOf({ entered, packs, whole });
    const stored: StoredProof = { peers, key: this.key(id, peers), trace, proof, places };
    writeCache(this.project.root, `proof/${id}.json`, stored);
  }

  private textOf({ file }: { file: string }): string {
    return this.sources.get(file)?.text ?? '';
  }

  private indexAnchors(): void {
    for (const source of this.sources.values()) {
      const { helpers, figures, anchors } = source.outline;
      for (const name of [...helpers, ...figures]) addTo(this.declared, name, source);
      for (const { reads, tags } of anchors) for (const name of reads) addTo(this.readers, name, tags);
      for (const id of new Set(anchors.flatMap(({ tags }) => tags.map((tag) => this.idOf(tag)))))
        addTo(this.anchored, id, source);
    }
  }

  private sharersOf(name: string): unknown[] {
    const [sources = [], readers = []] = [this.declared.get(name), this.readers.get(name)];
    const isCommon = readers.length > MOST_READERS && !sources.some(({ outline }) => outline.figures.includes(name));
    if (sources.length === 0 || isCommon) return [];
    return [readers, sources.map(({ file, outline }) => [file, outline.anchors.map(({ key, tags }) => [key, tags])])];
  }

  /** Tags are comments, and so in no trace, yet they decide which claims share a mutant. */
  private sharing(id: string): unknown[] {
    return (this.anchored.get(id) ?? []).flatMap(({ outline }) =>
      outline.anchors.map(({ key, tags, reads }) => [
        key,
        tags.map((tag) => this.idOf(tag)),
        reads.map((name) => this.sharersOf(name)),
      ]),
    );
  }

  private key(id: string, peers: readonly string[]): string {
    const evidence = peers.map((peer) => {
      const { mode, fixtures } = this.witness(peer);
      const aliases = this.project.claimsByName.get(peer)?.aliases;
      return [peer, aliases, mode, fixtures.map((file) => this.hashes.get(file))];
    });
    const patches = this.patchesOf(id).map(({ file, find, replace }) => [file, find, replace]);
    return hashOf(this.code + JSON.stringify([evidence, patches, this.sharing(id)]));
  }
}
