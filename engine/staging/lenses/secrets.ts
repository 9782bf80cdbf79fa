import {
  allyOf,
  Cards,
  distinct,
  leaderOf,
  playable,
  secret,
  spiceCards,
  traitorCards,
  without,
  type CardId,
} from '../../board/index.ts';
import { engine } from '../../dune.ts';
import { slicesIn, type Action, type Hidden, type Own, type Rules, type Seat, type State } from '../../kernel/index.ts';
import { difference } from './difference.ts';

// Who knows what. It is stated here, apart from `view`, so that the Privacy lens can hold the one against the other.

/** A game that differs from the real one in a single secret. */
export interface Variation {
  /** In words, such as "the hand of atreides". */
  what: string;
  /** The names under which an event may declare that it discloses this. */
  names: readonly string[];
  knownTo: readonly Seat[];
  state: State;
  /** Set where the secret is the choice being made. */
  action?: Action;
}

/** The position to vary. What the move itself plays is left with its actor, so that the move stays legal. */
export interface Subject {
  rules: Rules;
  state: State;
  actor: Seat | null;
  inUse: readonly unknown[];
}

/** More than any one price. */
const WINDFALL = 40;
/** The card that opens the most doors, and one that opens none for anybody in Bidding. */
const KARAMA = 'karama';
const INERT = 'shield';

export function withOwn(state: State, seat: Seat, changes: Partial<Own>): State {
  const own = { ...state.own };
  own[seat] = { ...own[seat], ...changes };
  return { ...state, own };
}

function withHidden(state: State, changes: Partial<Hidden>): State {
  return { ...state, hidden: { ...state.hidden, ...changes } };
}

/** Each item replaced by the kind that follows it. */
function shifted(items: readonly string[], kinds: readonly string[]): string[] {
  return items.map((item) => kinds[(kinds.indexOf(item) + 1) % kinds.length]);
}

function cardKinds(rules: Rules): CardId[] {
  return rules.all(Cards).map(({ id }) => id);
}

function* hands({ rules, state, inUse }: Subject, seat: Seat): Generator<Variation> {
  const own = state.own[seat];
  const free = playable(own).filter((card) => !inUse.includes(card));
  const kept = without(own.hand, free);
  const holding = (cards: CardId[], ...names: string[]): Variation => ({
    what: `the hand of ${seat}`,
    names: [secret.hand(seat), ...names],
    knownTo: [seat],
    state: withOwn(state, seat, { hand: [...kept, ...cards] }),
  });
  const lacked = without(cardKinds(rules), own.hand);
  if (free.length > 0)
    yield holding(distinct(free.includes(KARAMA) ? lacked : [KARAMA, ...lacked]).slice(0, free.length));
  if (state.table.phase === 'bidding') {
    if (free.some((card) => card !== INERT)) yield holding(free.map(() => INERT));
    return;
  }
  yield holding(lacked, secret.handSize(seat));
  if (free.length > 0) yield holding([], secret.handSize(seat));
}

function* purses({ rules, state }: Subject, seat: Seat): Generator<Variation> {
  const { spice, aid, escrow } = state.own[seat];
  for (const other of spice > escrow.spice ? [escrow.spice, spice + WINDFALL] : [spice + WINDFALL]) {
    const changed = withOwn(state, seat, { spice: other });
    yield { what: `the spice of ${seat}`, names: [secret.spice(seat)], knownTo: [seat], state: changed };
  }
  const ally = allyOf({ rules, table: state.table }, seat);
  if (ally === null || !['bidding', 'shipment'].includes(state.table.phase)) return;
  const changed = withOwn(state, seat, { aid: aid + WINDFALL });
  yield { what: `the spice set aside for ${seat}`, names: [secret.aid(seat)], knownTo: [seat, ally], state: changed };
}

/** Every card that it has not shown is taken away, and it is given all the others. */
function* traitors({ rules, state, inUse }: Subject, seat: Seat): Generator<Variation> {
  const shown = state.table.players[seat].shownTraitors;
  const unseen = state.own[seat].traitors.filter((leader) => !shown.includes(leader) && !inUse.includes(leader));
  const dealt = state.own[seat].traitors;
  // At set-up the cards not kept go back, and a deck of another size would take other dice to shuffle.
  const asMany = (): string[] => {
    const spare = unseen.filter((leader) => !JSON.stringify(state.stack).includes(`"${leader}"`));
    return [...without(dealt, spare), ...without(traitorCards(rules), dealt).slice(0, spare.length)];
  };
  const others = state.table.phase === 'setup' ? asMany() : without(traitorCards(rules), unseen);
  const changed = withOwn(state, seat, { traitors: others });
  yield { what: `the traitors of ${seat}`, names: [secret.traitors(seat)], knownTo: [seat], state: changed };
}

/** The table can count a faction's leaders. What it cannot tell is which of them is captive or buried. */
function* leaders({ rules, state, inUse }: Subject, holder: Seat): Generator<Variation> {
  const { table, own, stack } = state;
  // A leader with a skill is shown to the table, wherever it goes.
  let inSight: string | undefined;
  const idle = (leader: string): boolean =>
    !inUse.includes(leader) && !(inSight ??= JSON.stringify([stack, table.packs.skills])).includes(`"${leader}"`);
  for (const zone of ['leaders', 'buried'] as const) {
    for (const leader of own[holder][zone]) {
      const { faction, aside } = leaderOf({ rules, table }, leader);
      if (aside || (zone === 'leaders' && faction === holder) || !idle(leader)) continue;
      const twin = own[faction].leaders.find(
        (other) =>
          leaderOf({ rules, table }, other).faction === faction &&
          table.fought[other] === table.fought[leader] &&
          idle(other),
      );
      if (!twin) continue;
      const atHome = withOwn(state, faction, {
        leaders: own[faction].leaders.map((id) => (id === twin ? leader : id)),
      });
      yield {
        what: `which leader of ${faction} is ${zone === 'buried' ? 'buried' : 'captive'}`,
        names: [secret.leaders(faction), secret.leaders(holder)],
        knownTo: [holder, faction],
        state: withOwn(atHome, holder, { [zone]: own[holder][zone].map((id) => (id === leader ? twin : id)) }),
      };
    }
  }
}

function* piles({ rules, state }: Subject): Generator<Variation> {
  const { treacheryDeck, treacheryDiscards, row, spiceDeck, traitorDeck } = state.hidden;
  const cards = cardKinds(rules);
  const covered = treacheryDiscards.slice(0, -1);
  const changes: [what: string, name: string, size: number, changes: Partial<Hidden>][] = [
    [
      'the Treachery deck',
      secret.treacheryDeck,
      treacheryDeck.length,
      { treacheryDeck: shifted(treacheryDeck, cards) },
    ],
    // A covered discard comes to light only by being shuffled into the deck.
    [
      'the covered discards',
      secret.treacheryDeck,
      covered.length,
      { treacheryDiscards: [...shifted(covered, cards), ...treacheryDiscards.slice(-1)] },
    ],
    ['the auction row', secret.row, row.length, { row: shifted(row, cards) }],
    [
      'the Spice deck',
      secret.spiceDeck,
      spiceDeck.length,
      { spiceDeck: shifted(spiceDeck, distinct(spiceCards(engine.rulesFor(state.ruleset)))) },
    ],
    [
      'the Traitor deck',
      secret.traitorDeck,
      traitorDeck.length,
      { traitorDeck: shifted(traitorDeck, traitorCards(rules)) },
    ],
  ];
  for (const [what, name, size, pile] of changes) {
    if (size > 0) yield { what, names: [name], knownTo: [], state: withHidden(state, pile) };
  }
  const random = {
    ...state.random,
    key: state.random.key.map((word) => ~word >>> 0),
    counter: state.random.counter + 1,
  };
  yield { what: 'the random state', names: [secret.random], knownTo: [], state: { ...state, random } };
}

function* slices({ rules, state }: Subject, seat: Seat | null): Generator<Variation> {
  const { packs } = seat === null ? state.hidden : state.own[seat];
  for (const { id, vary } of slicesIn(rules, seat === null ? 'hidden' : { seat })) {
    if (!vary) continue;
    const changes = { packs: { ...packs, [id]: vary(packs[id], rules) } };
    if (!difference(packs, changes.packs)) continue;
    yield {
      what: seat === null ? `the hidden "${id}"` : `the "${id}" of ${seat}`,
      names: [secret.slice(id)],
      knownTo: seat === null ? [] : [seat],
      state: seat === null ? withHidden(state, changes) : withOwn(state, seat, changes),
    };
  }
}

/** What the seats hold and what lies face down, changed one secret at a time. Pieces are not conserved; escrow is. */
export function* heldSecrets(subject: Subject): Generator<Variation> {
  for (const seat of subject.rules.seats) {
    const held = seat === subject.actor ? subject : { ...subject, inUse: [] };
    for (const kind of [hands, purses, traitors, slices]) yield* kind(held, seat);
    yield* leaders(subject, seat);
  }
  yield* piles(subject);
  yield* slices(subject, null);
}
