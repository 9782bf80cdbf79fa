import { join } from 'node:path';
import type { Patch } from '../../catalog/patches.ts';
import type { Project } from '../../catalog/project.ts';
import { PROJECT_CODE, PROJECT_TESTS } from '../../evidence/foreign/inputs.ts';
import { helpersOf, runnerOf } from '../../evidence/foreign/runner.ts';
import { ENGINE_CODE, isOurs, type Freshness } from '../../evidence/freshness.ts';
import { readResult } from '../../evidence/results.ts';
import { testsWithClaims } from '../../evidence/selection.ts';
import { PACKAGE_ROOT, hashOf, readCache, writeCache } from '../../files.ts';
import type { Stamp } from '../../snapshot.ts';
import type { FullProof } from '../verdict.ts';

const CODE = ['tools/proof', 'tools/anchors', 'tools/evidence'];
/** They poll real servers, which takes minutes over all mutants, and some start those from the files on disk. */
const SERVER_TESTS = 'tests/server/';

interface StoredProof {
  /** The claims whose tests bear on it, itself included. */
  peers: string[];
  key: string;
  inputs: Stamp;
  proof: FullProof;
}

/** Stored proofs by ordinary tests, and whether they still hold. */
export class TestProofStore {
  /** By test file: the claims that it names, or that it spells out if it computes them. */
  private readonly named = new Map<string, Set<string>>();

  constructor(
    private readonly project: Project,
    private readonly freshness: Freshness,
    private readonly patchesOf: (id: string) => Patch[],
  ) {
    const { root, code, claimsByName } = project;
    const runnable = new Set(testsWithClaims(project).filter((file) => runnerOf(project, file)));
    for (const scanned of code.filter(({ file }) => runnable.has(file))) {
      if (isOurs(root) && scanned.file.startsWith(SERVER_TESTS)) continue;
      const names = [scanned, ...(isOurs(root) ? [] : helpersOf(project, scanned))].flatMap(
        ({ tests, computedClaims = [] }) => [
          ...tests.flatMap(({ claims }) => claims),
          ...computedClaims.map(({ id }) => id),
        ],
      );
      // An id that is put together as the file runs is known only from its last run.
      const stored = scanned.computedClaims && readResult(root, scanned.file);
      names.push(...(stored?.tests ?? []).flatMap(({ claims }) => claims ?? []));
      this.named.set(scanned.file, new Set(names.flatMap((name) => claimsByName.get(name)?.id ?? [])));
    }
  }

  claimsIn(file: string): Set<string> {
    return this.named.get(file) ?? new Set();
  }

  filesOf(id: string): string[] {
    return [...this.named].flatMap(([file, claims]) => (claims.has(id) ? file : []));
  }

  /** Hashes every input, so that a file edited during the run leaves its proofs stale. */
  begin(): void {
    this.freshness.stamp([...CODE.map((path) => join(PACKAGE_ROOT, path)), PROJECT_CODE, PROJECT_TESTS]);
  }

  proofOf(id: string): FullProof | null {
    const stored = readCache<StoredProof>(this.project.root, `proof/tests/${id}.json`);
    if (!stored || stored.key !== this.key(stored.peers, id) || this.freshness.changed(stored.inputs)) return null;
    return stored.proof;
  }

  /** `used` are the files that were mutated, and those that its tests import. */
  keepProof(id: string, peers: string[], proof: FullProof, used: readonly string[]): void {
    const files = peers.flatMap((peer) => this.filesOf(peer));
    const wide = isOurs(this.project.root) ? [ENGINE_CODE, 'package-lock.json'] : [PROJECT_CODE];
    const inputs = this.freshness.stamp([...wide, ...files, ...used, ...this.patchesOf(id).map(({ file }) => file)]);
    const stored: StoredProof = { peers, key: this.key(peers, id), inputs, proof };
    writeCache(this.project.root, `proof/tests/${id}.json`, stored);
  }

  private isNamed(id: string, name: string): boolean {
    return this.project.claimsByName.get(name)?.id === id;
  }

  private key(peers: readonly string[], id: string): string {
    const { code, claimsByName } = this.project;
    const anchors = code.flatMap((file) => file.anchors);
    const evidence = peers.map((peer) => [
      peer,
      claimsByName.get(peer)?.aliases,
      this.filesOf(peer),
      anchors
        .filter(({ claims }) => claims.some((name) => this.isNamed(peer, name)))
        .map((each) => [each.key, each.claims]),
    ]);
    const patches = this.patchesOf(id).map(({ file, find, replace }) => [file, find, replace]);
    const prover = CODE.map((path) => this.freshness.hash(join(PACKAGE_ROOT, path)));
    return hashOf(JSON.stringify([prover, evidence, patches]));
  }
}
