import { setTimeout as pause } from 'node:timers/promises';

/** Work that follows changes. It waits for them to settle, never overlaps itself, and runs again if more come. */
export class Chore {
  private isDue = false;
  private running: Promise<void> | undefined;

  constructor(
    private readonly settleMs: number,
    private readonly work: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  request(): void {
    this.isDue = true;
    this.running ??= this.run();
  }

  /** Waits until it has caught up, but no longer than this. */
  async done(mostMs: number): Promise<void> {
    if (this.running) await Promise.race([this.running, pause(mostMs)]);
  }

  private async run(): Promise<void> {
    while (this.isDue) {
      this.isDue = false;
      await pause(this.settleMs);
      if (!this.isDue) await this.work().catch(this.onError);
    }
    this.running = undefined;
  }
}
