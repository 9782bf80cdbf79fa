import { join } from 'node:path';
import type { Patch } from '../catalog/patches.ts';
import type { Project } from '../catalog/project.ts';
import { PACKAGE_ROOT, hashOf, readCache, writeCache } from '../files.ts';
import type { Proof } from '../report/types.ts';
import type { Snapshot } from '../snapshot.ts';
import type { JobResult, Witness } from './jobs.ts';

const CODE = ['engine', 'tools/proof', 'tools/anchors', 'tools/catalog', 'package-lock.json'];

interface StoredProof {
  /** The claims whose fixtures bear on it, itself included. */
  peers: string[];
  key: string;
  proof: Proof;
}

/** Stored proofs, and the hashes that say whether they still hold. Each has its own file, so simultaneous runs add up. */
export class ProofStore {
  private readonly code: string;
  private readonly fixtures = new Map<string, string[]>();
  private readonly hashes = new Map<string, string>();

  constructor(
    private readonly project: Project,
    snapshot: Snapshot,
  ) {
    this.code = CODE.map((path) => snapshot.hash(join(PACKAGE_ROOT, path))).join();
    for (const { file, fixture } of project.fixtures) {
      if (!fixture || fixture.recorded) continue;
      this.hashes.set(file, hashOf(JSON.stringify(fixture)));
      for (const id of new Set(fixture.claims.map((name) => this.idOf(name))))
        this.fixtures.set(id, [...(this.fixtures.get(id) ?? []), file]);
    }
  }

  idOf(name: string): string {
    return this.project.claimsByName.get(name)?.id ?? name;
  }

  witness(id: string): Witness {
    return { id, mode: this.project.claimsByName.get(id)?.mode ?? null, fixtures: this.fixtures.get(id) ?? [] };
  }

  patchesOf(id: string): Patch[] {
    return this.project.patches.flatMap(({ patches }) => patches).filter(({ claim }) => this.idOf(claim) === id);
  }

  /** Nothing if it has not been run on the code and the fixtures as they are. */
  proofOf(id: string): Proof | null {
    const stored = readCache<StoredProof>(this.project.root, `proof/claims/${id}.json`);
    return Array.isArray(stored?.peers) && stored.key === this.proofKey(id, stored.peers) ? stored.proof : null;
  }

  keepProof(id: string, peers: string[], proof: Proof): void {
    writeCache(this.project.root, `proof/claims/${id}.json`, { peers, key: this.proofKey(id, peers), proof });
  }

  /** `subject` says what is tried on these claims. */
  resultOf(claims: readonly string[], subject: unknown): JobResult | undefined {
    const stored = readCache<{ key: string; result: JobResult }>(this.project.root, this.jobName(claims, subject));
    return stored?.key === this.key(claims) ? stored.result : undefined;
  }

  keepResult(claims: readonly string[], subject: unknown, result: JobResult): void {
    writeCache(this.project.root, this.jobName(claims, subject), { key: this.key(claims), result });
  }

  private jobName(claims: readonly string[], subject: unknown): string {
    return `proof/jobs/${hashOf(JSON.stringify([claims, subject]))}.json`;
  }

  private proofKey(id: string, peers: readonly string[]): string {
    return hashOf(this.key(peers) + JSON.stringify(this.patchesOf(id)));
  }

  private key(claims: readonly string[]): string {
    const evidence = claims.map((id) => {
      const { mode, fixtures } = this.witness(id);
      return [id, this.project.claimsByName.get(id)?.aliases, mode, fixtures.map((file) => this.hashes.get(file))];
    });
    return hashOf(this.code + JSON.stringify(evidence));
  }
}
