import type { Project } from '../../catalog/project.ts';
import { isOurs } from '../../evidence/freshness.ts';
import type { EngineCode } from '../../trace/engine-code.ts';
import type { Session, Texts } from './trials.ts';
import type { VitestLane } from './ours.ts';
import { theirSession } from './theirs.ts';

/** Runs one test file at a time on these texts, under whichever runner it is written for. */
export class Lane {
  private vitest: VitestLane | undefined;

  constructor(
    private readonly project: Project,
    private readonly engine: EngineCode,
    private readonly texts: Texts,
    private readonly scratch: string,
  ) {}

  async session(file: string): Promise<Session> {
    const { project, engine, texts, scratch } = this;
    if (!isOurs(project.root)) return theirSession(project, texts, scratch, file);
    this.vitest ??= await (await import('./ours.ts')).VitestLane.open(project.root, engine, texts, scratch);
    return this.vitest.session(file);
  }

  /** A session that closes the lane with itself. */
  async only(file: string): Promise<Session> {
    const session = await this.session(file);
    return { ...session, close: () => session.close().finally(() => this.close()) };
  }

  async close(): Promise<void> {
    await this.vitest?.close();
  }
}
