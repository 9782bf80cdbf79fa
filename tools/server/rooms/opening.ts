// From a request for a room to the first question of its game.
import {
  choicesOf,
  engine,
  NO_ORDERS,
  readWholePreset,
  redeal,
  withFormerReadings,
  type Played,
  type Ruleset,
  type Setup,
  type State,
} from '../../../engine/internal.ts';
import type { Draft } from './draft.ts';
import { refusedByRules, RoomError } from './failure.ts';
import { emptyTally } from './logs.ts';
import { RECORD_FORMAT, type Contents, type RoomRecord } from './record.ts';
import { newSecret } from './secrets.ts';

function newGame(ruleset: Omit<Setup, 'seed'>): Extract<Played, { ok: true }> {
  const created = engine.createGame({ ...ruleset, seed: newSecret() });
  if (!created.ok) throw refusedByRules(created.refusal);
  return created;
}

function emptyRoom(ruleset: Ruleset, state: State | null): Contents {
  const record: RoomRecord = {
    format: RECORD_FORMAT,
    started: false,
    staged: state !== null,
    ruleset,
    host: 1,
    members: [],
    admitted: 0,
    places: ruleset.factions.map((seat) => ({
      seat,
      member: null,
      bot: null,
      orders: NO_ORDERS,
      wait: null,
      uses: null,
    })),
    lobbySince: null,
    clock: null,
    rematch: null,
    previous: null,
    progress: 0,
    deals: [],
    logs: { events: emptyTally(), talk: emptyTally() },
    history: { length: 0, turns: [] },
  };
  return { record, state, unsaved: [] };
}

/** The game that proves the ruleset sound is thrown away: the real one is dealt when everybody is ready. */
export function roomForRuleset(ruleset: Omit<Setup, 'seed'>): Contents {
  const read = readWholePreset(ruleset.preset);
  if (!read.ok) throw refusedByRules(read.refusal);
  return emptyRoom(newGame(ruleset).state.ruleset, null);
}

export function roomForSave(text: string): Contents {
  const loaded = engine.load(text);
  if (!loaded.ok) throw refusedByRules(loaded.refusal);
  if (engine.awaiting(loaded.state).length === 0) throw new RoomError('bad-request', 'That game is already over.');
  return emptyRoom(choicesOf(loaded.state.ruleset), redeal(loaded.state, newSecret()));
}

/**
 * Among two or more people every winner of an auction confirms, since a wait would otherwise hint at a Karama.
 * @rule auto.auction-payment
 */
export function rulesetFor({ ruleset, places }: RoomRecord): Ruleset {
  const people = places.filter(({ member }) => member !== null).length;
  return people < 2 ? ruleset : { ...ruleset, rulings: { ...ruleset.rulings, 'confirm-payment': 'always' } };
}

/** Brings a game that exists already under the rulings that its people call for. */
export function adoptRulings(draft: Draft): void {
  draft.state = { ...structuredClone(draft.game), ruleset: { ...draft.game.ruleset, ...rulesetFor(draft.record) } };
  draft.keepTurn();
  draft.keep({ rulings: draft.state.ruleset.rulings });
}

/** @rule auto.real-choices */
function everybodyIsReady({ places, members, host }: RoomRecord): boolean {
  if (places.some(({ member, bot }) => member === null && bot === null)) return false;
  const seated = places.flatMap(({ member }) => member ?? []);
  const awaited = seated.length > 0 ? seated : [host];
  return members.every(({ id, ready }) => ready || !awaited.includes(id));
}

export function startIfReady(draft: Draft): void {
  const { record } = draft;
  if (record.started || !everybodyIsReady(record)) return;
  record.started = true;
  if (record.staged) return adoptRulings(draft);
  const { state, events } = newGame(withFormerReadings(engine.rulesFor(rulesetFor(record))));
  draft.state = state;
  draft.log(events);
}
