import { resolve } from 'node:path';
import type { Fixture } from '../../engine/staging/index.ts';
import { PACKAGE_ROOT, hashOf, listFiles } from '../files.ts';
import type { Lens } from '../report/vocabulary.ts';
import { Snapshot, type Stamp } from '../snapshot.ts';
import { EngineCode } from '../trace/engine-code.ts';
import { HARNESS, PROJECT_CODE, PROJECT_TESTS, filesOf } from './foreign/inputs.ts';
import type { FileResult } from './results.ts';

/** In a stamp, all of the engine's code, whatever its comments and spacing. */
export const ENGINE_CODE = "The engine's code";

export function withoutEngine({ [ENGINE_CODE]: _, ...stamp }: Stamp): Stamp {
  return stamp;
}

/** Whether the engine that is played is this project's own code. */
export function isOurs(root: string, engineRoot = PACKAGE_ROOT): boolean {
  return resolve(root) === resolve(engineRoot);
}

/** Names are turned into ids by the engine's own lists, so the same text can come to be read otherwise. */
export function hashOfFixture(fixture: Fixture | null): string {
  return hashOf(JSON.stringify(fixture));
}

/** A project's files and the engine as they now stand, to hold stored results against. */
export class Freshness extends Snapshot {
  private readonly groups = new Map<string, string>();

  private constructor(
    private readonly folder: string,
    readonly engine: EngineCode,
  ) {
    super(folder);
  }

  static async of(root: string, engineRoot = PACKAGE_ROOT): Promise<Freshness> {
    return new Freshness(root, await EngineCode.read(engineRoot));
  }

  override hash(path: string): string {
    if (path === ENGINE_CODE) return this.engine.id;
    if (path === HARNESS)
      return ['evidence', 'anchors'].map((name) => super.hash(resolve(PACKAGE_ROOT, 'tools', name))).join('');
    if (path !== PROJECT_CODE && path !== PROJECT_TESTS) return super.hash(path);
    const hash = this.groups.get(path) ?? hashOf(JSON.stringify(this.stamp(filesOf(path, listFiles(this.folder)))));
    this.groups.set(path, hash);
    return hash;
  }

  /** The first thing that has changed since a result was stored. For a fixture, give it as it is now read. */
  staleBy(stored: FileResult, fixture?: Fixture | null): string | undefined {
    const changed = this.changed(stored.inputs) ?? (stored.trace && this.engine.changed(stored.trace));
    if (changed || fixture === undefined) return changed;
    return stored.read === hashOfFixture(fixture) ? undefined : 'A name in it';
  }

  /** The same, for the code that only one lens entered. */
  lensStaleBy({ lensTraces }: FileResult, lens: Lens): string | undefined {
    return lensTraces?.[lens] && this.engine.changed(lensTraces[lens]);
  }
}
