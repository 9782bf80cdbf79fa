const PREFIX = 'dune-audit:game:';

/** Why a game was not stored. `changed` means that another tab has written or deleted it meanwhile. */
export type SaveFailure = 'full' | 'blocked' | 'changed';

export const SAVE_FAILURES: Readonly<Record<SaveFailure, string>> = {
  full: 'This browser’s storage is full.',
  blocked: 'This browser does not let the site store anything.',
  changed: 'This game has been played on or deleted in another tab.',
};

type Store = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** One game's place in storage. It writes only over what it last read or wrote there. */
export interface Slot {
  id: string;
  /** What it held when it was opened. */
  text: string | null;
  write(text: string): SaveFailure | undefined;
  /** Whether somebody else has written to it. */
  changed(): boolean;
}

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

/** How the keys of a game's half-filled forms and readers' places start. Each seat has its own. */
export function formsOf(id: string): string {
  return `dune-audit:forms:game:${id}:`;
}

/** How the keys of a game's private notes start. Each seat has its own. */
export function notesOf(id: string): string {
  return `dune-audit:notes:game:${id}:`;
}

function keysIn(store: Store, prefix: string): string[] {
  return Array.from({ length: store.length }, (_, index) => store.key(index) ?? '').filter((key) =>
    key.startsWith(prefix),
  );
}

/** When a game was begun. Its id starts with that, so that ids sort by age. */
export function begunAt(id: string): Date | undefined {
  return /^[\da-z]{8,9}-/.test(id) ? new Date(parseInt(id, 36)) : undefined;
}

/** The games in this browser, each under a key of its own, so that a new one never replaces an old one. */
export class GameStore {
  /** Merely naming `localStorage` throws where it is blocked, hence the function. */
  constructor(private readonly store: () => Store = () => localStorage) {}

  /** Newest first; undefined where storage is blocked. */
  ids(): string[] | undefined {
    return this.attempt((store) =>
      keysIn(store, PREFIX)
        .map((key) => key.slice(PREFIX.length))
        .sort()
        .reverse(),
    );
  }

  /** With no id, the place for a new game. */
  open(id = `${Date.now().toString(36)}-${randomHex(3)}`): Slot {
    const read = (): string | null | undefined => this.attempt((store) => store.getItem(PREFIX + id));
    let known = read() ?? null;
    const changed = (): boolean => {
      const held = read();
      return held !== undefined && held !== known;
    };
    const write = (text: string): SaveFailure | undefined => {
      if (changed()) return 'changed';
      try {
        if (text !== known) this.store().setItem(PREFIX + id, text);
        known = text;
        return undefined;
      } catch (error) {
        return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      }
    };
    return { id, text: known, write, changed };
  }

  remove(id: string): void {
    this.attempt((store) =>
      [PREFIX + id, ...keysIn(store, formsOf(id)), ...keysIn(store, notesOf(id))].forEach((key) =>
        store.removeItem(key),
      ),
    );
  }

  private attempt<T>(use: (store: Store) => T): T | undefined {
    try {
      return use(this.store());
    } catch {
      return undefined;
    }
  }
}

export const gameStore: GameStore = new GameStore();
