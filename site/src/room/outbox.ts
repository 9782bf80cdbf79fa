import type { Done } from '../../../tools/server/protocol.ts';
import type { BodyOf, Reply, RequestFailure } from './api.ts';

export type Command = 'seats' | 'actions' | 'orders' | 'talk' | 'deals';
type Unnumbered<Body> = Body extends unknown ? Omit<Body, 'request'> : never;
export type Content<Verb extends Command> = Unnumbered<BodyOf<Verb>>;

interface Letter {
  verb: Command;
  body: object;
  /** Two letters with one subject are a double click. */
  subject: string;
  settle(reply: Reply<Done>): void;
}

interface Courier {
  deliver(verb: Command, body: object): Promise<Reply<Done>>;
  /** A request got no verdict, and waits for `flush`. */
  stalled(why?: RequestFailure): void;
}

const NO_VERDICT: readonly RequestFailure['code'][] = ['unreachable', 'busy'];

/** `crypto.randomUUID` is missing on a plain-HTTP address, such as a home network's. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Sends what the player asks for, in order and one at a time. It has no timer: a request that got no verdict is sent
 * again, under the same id, when the server is next heard from.
 */
export class Outbox {
  readonly #courier: Courier;
  readonly #letters: Letter[] = [];
  #sending = false;
  #held = false;

  constructor(courier: Courier) {
    this.#courier = courier;
  }

  get waiting(): number {
    return this.#letters.length;
  }

  /** Gives the server's verdict, however long that takes, or null at once if the same thing is already on its way. */
  send(verb: Command, content: object, subject = JSON.stringify(content)): Promise<Reply<Done> | null> {
    if (this.#letters.some((letter) => letter.verb === verb && letter.subject === subject))
      return Promise.resolve(null);
    return new Promise((settle) => {
      this.#letters.push({ verb, body: { ...content, request: randomId() }, subject, settle });
      if (this.#held) this.#courier.stalled();
      else void this.flush();
    });
  }

  /** Sends nothing until `flush`: the server may come back with an older room. */
  hold(): void {
    this.#held = true;
  }

  /** Gives up the actions that are not on their way. */
  withdrawActions(reply: RequestFailure): void {
    for (const letter of this.#letters.slice(this.#sending ? 1 : 0).filter(({ verb }) => verb === 'actions')) {
      this.#letters.splice(this.#letters.indexOf(letter), 1);
      letter.settle(reply);
    }
  }

  /** @rule auto.reads-never-write */
  async flush(): Promise<void> {
    this.#held = false;
    if (this.#sending) return;
    this.#sending = true;
    let why: RequestFailure | undefined;
    while (this.#letters.length > 0) {
      const [{ verb, body }] = this.#letters;
      const reply = await this.#courier.deliver(verb, body);
      why = !reply.ok && NO_VERDICT.includes(reply.code) ? reply : undefined;
      if (why) break;
      this.#letters.shift()?.settle(reply);
    }
    this.#sending = false;
    if (this.#letters.length > 0) this.#courier.stalled(why);
  }
}
