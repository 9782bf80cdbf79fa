// The one way into the file: transactions, shared flushes, waiting for the lock, and checkpoints.
import type Database from 'libsql';
import { connect, isLocked, withoutWaiting, writing } from './database.ts';

/** How long a write waits for another connection's lock, and how often it tries. */
export const LOCK_WAIT_MS = 3000;
const RETRY_MS = 5;
/** A flush stops the whole process, so the next waits this many times as long, up to a limit, and gathers more jobs. */
const REST = { factor: 10, mostMs: 20 };
/** About a thousand pages of late games, which is when SQLite would checkpoint by itself. */
const WRITES_PER_CHECKPOINT = 100;

interface Job {
  work(): unknown;
  deadline: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class Writer {
  #jobs: Job[] = [];
  #cancel: (() => void) | undefined;
  #writes = 0;
  #restsUntil = 0;

  constructor(
    private readonly db: Database.Database,
    /** None for a database in memory. */
    private readonly file: string | undefined,
  ) {}

  /** All of `work` or none. Outside a queued job it is a transaction of its own, and blocks while it waits. */
  now<T>(work: () => T): T {
    const result = writing(this.db, work);
    this.#writes += 1;
    if (!this.db.inTransaction) this.#checkpointIfDue();
    return result;
  }

  /** Jobs that wait together share a transaction, so a slow disk makes groups larger, not queues longer. */
  queue<T>(work: () => T, deadline: number): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#jobs.push({ work, deadline, resolve, reject });
      if (this.#cancel) return;
      const rest = this.#restsUntil - performance.now();
      if (this.file && rest >= 1) return this.#flushIn(rest);
      const immediate = setImmediate(() => this.#flush());
      this.#cancel = () => clearImmediate(immediate);
    });
  }

  /** Gives waiting jobs a last try, and leaves every commit in the main file unless another connection is using it. */
  close(): void {
    this.#cancel?.();
    if (this.#jobs.length > 0) this.#flush(Infinity);
    this.#checkpoint();
    try {
      // This removes the log, and only the last connection can do it. libsql may not close in time to do it by itself.
      withoutWaiting(this.db, () => this.db.exec('PRAGMA journal_mode = DELETE'));
    } catch {
      // The log stays, and the next connection reads it.
    }
  }

  #flush(time = performance.now()): void {
    this.#cancel = undefined;
    const jobs = this.#jobs.splice(0);
    try {
      const answers = withoutWaiting(this.db, () => writing(this.db, () => jobs.map((job) => this.#run(job))));
      const now = performance.now();
      this.#restsUntil = now + Math.min((now - time) * REST.factor, REST.mostMs);
      for (const answer of answers) answer();
      this.#checkpointIfDue();
    } catch (error) {
      for (const job of jobs) {
        if (isLocked(error) && time < job.deadline) this.#jobs.push(job);
        else job.reject(error);
      }
      if (this.#jobs.length > 0) this.#flushIn(RETRY_MS);
    }
  }

  #flushIn(milliseconds: number): void {
    const timer = setTimeout(() => this.#flush(), milliseconds);
    this.#cancel = () => clearTimeout(timer);
  }

  /** Gives the job's answer, to be sent once the group is on the disk. */
  #run(job: Job): () => void {
    try {
      const result = job.work();
      return () => job.resolve(result);
    } catch (error) {
      if (!this.db.inTransaction) throw error;
      return () => job.reject(error);
    }
  }

  #checkpointIfDue(): void {
    if (this.#writes >= WRITES_PER_CHECKPOINT) this.#checkpoint();
  }

  /**
   * SQLite before 3.51.3 can lose commits if one connection restarts the log while another begins a checkpoint. So this
   * connection holds the write lock while a second one checkpoints, and automatic checkpoints are off.
   */
  #checkpoint(): void {
    const { db, file } = this;
    if (!file) return;
    const copyLog = (): void => {
      const second = connect(file);
      try {
        second.exec('PRAGMA wal_checkpoint(PASSIVE)');
      } finally {
        second.close();
      }
    };
    try {
      withoutWaiting(db, () => writing(db, copyLog));
      this.#writes = 0;
    } catch {
      // The commits are safe in the log, and the next write tries again.
    }
  }
}
