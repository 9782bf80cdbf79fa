import {
  distinct,
  type CardId,
  type GameEvent,
  type Holding,
  type LeaderId,
  type Memory,
  type Rules,
  type Seat,
  type Table,
} from '../../../engine/core.ts';

export type When = Pick<Table, 'turn' | 'phase'>;
export type Pile = 'hand' | 'traitors';

/** Something that happened, when, and under which rule. */
export interface Occasion {
  when: When;
  text: string;
  claim: string;
}

export interface Belief {
  pile: Pile;
  /** Null for every other seat at once. */
  seat: Seat | null;
  /** `has` is one copy of one card. */
  kind: 'has' | 'one-of' | 'lacks';
  cards: readonly string[];
  words: string;
  learnt: Occasion;
  /** What has happened since that may have made it untrue. With none, it is certain. */
  doubts: Occasion[];
  /** It cannot change unseen. */
  fixed?: boolean;
}

interface Lot {
  card?: CardId;
  how?: string;
  /** The hand that it came from, and the doubt that this casts on that hand while the card is unseen. */
  from?: Seat;
  doubt?: Occasion;
}

function isCertain({ doubts }: Belief): boolean {
  return doubts.length === 0;
}

/** Keeps what the packs' clues say. It holds no beliefs about the seat's own cards, which are in its view. */
export class SeatMemory implements Memory {
  beliefs: Belief[] = [];
  readonly notes: Occasion[] = [];
  row: readonly CardId[] = [];
  lot: Lot | null = null;
  private readonly past = new Map<string, GameEvent[]>();
  private event!: GameEvent;

  constructor(
    readonly rules: Rules,
    readonly me: Seat,
    private when: When,
  ) {}

  begins(when: When): void {
    this.when = when;
    this.row = [];
    this.lot = null;
  }

  hears(event: GameEvent): void {
    this.event = event;
    const earlier = this.past.get(event.type);
    if (earlier) earlier.push(event);
    else this.past.set(event.type, [event]);
  }

  heard(type: string): readonly GameEvent[] {
    return this.past.get(type) ?? [];
  }

  get other(): Seat {
    return this.event.audience?.find((seat) => seat !== this.event.faction) ?? this.me;
  }

  note(text?: string): void {
    this.notes.push(this.occasion(text));
  }

  hand(seat: Seat): Holding {
    return this.holding('hand', seat);
  }

  traitors(seat: Seat): Holding {
    return this.holding('traitors', seat);
  }

  unheld(leaders: readonly LeaderId[], how: string, fixed = false): void {
    for (const leader of leaders) {
      this.forget(
        ({ pile, seat, kind, cards }) =>
          pile === 'traitors' && cards.includes(leader) && (seat === null || kind !== 'lacks'),
      );
      const words = this.rules.name(leader);
      const learnt = this.occasion(how);
      this.beliefs.push({
        pile: 'traitors',
        seat: null,
        kind: 'lacks',
        cards: [leader],
        words,
        learnt,
        doubts: [],
        fixed,
      });
    }
  }

  passes(from: Seat, to: Seat, card: CardId, how: string): void {
    this.hand(from).loses(card);
    this.hand(to).gains(card, how);
  }

  passesUnseen(from: Seat, to: Seat): void {
    if (this.me === from || this.me === to) return;
    this.hand(from).mayLose();
    this.hand(to).draws();
  }

  seesLot(card: CardId, how: string): void {
    const from = this.lot?.from;
    if (this.liftDoubt() && from) this.hand(from).loses(card);
    this.lot = { from, card, how: this.lot?.how ?? how };
  }

  lotFrom(seat: Seat): void {
    const doubt = this.occasion();
    for (const belief of this.about('hand', seat)) if (belief.kind !== 'lacks') belief.doubts.push(doubt);
    this.lot = { from: seat, doubt };
  }

  lotTo(seat: Seat | null): void {
    const { lot } = this;
    this.lot = null;
    if (seat === null) return;
    const hand = this.hand(seat);
    if (lot?.card) return hand.gains(lot.card, lot.how ?? '');
    hand.draws();
    const cards = lot ? [] : distinct(this.row);
    const words = `One of ${cards.map((card) => this.rules.name(card)).join(', ')}`;
    hand.hasOneOf(cards, words, 'Bought from the row that you saw');
  }

  lotBack(): void {
    this.liftDoubt();
    this.lotTo(this.lot?.from ?? null);
  }

  /** Gives whether the lot had cast one. */
  private liftDoubt(): boolean {
    const doubt = this.lot?.doubt;
    for (const belief of this.beliefs) belief.doubts = belief.doubts.filter((each) => each !== doubt);
    return doubt !== undefined;
  }

  private occasion(text = this.event.text): Occasion {
    return { when: this.when, text, claim: this.event.claim };
  }

  private about(pile: Pile, seat: Seat | null): Belief[] {
    return this.beliefs.filter((belief) => belief.pile === pile && belief.seat === seat);
  }

  private forget(wanted: (belief: Belief) => boolean): void {
    this.beliefs = this.beliefs.filter((belief) => !wanted(belief));
  }

  private holding(pile: Pile, seat: Seat): Holding {
    const held = (): Belief[] => this.about(pile, seat);
    const drop = (wanted: (belief: Belief) => boolean): void =>
      this.forget((belief) => belief.pile === pile && belief.seat === seat && wanted(belief));
    const doubt = (beliefs: readonly Belief[]): void => beliefs.forEach(({ doubts }) => doubts.push(this.occasion()));
    const add = (kind: Belief['kind'], cards: readonly string[], words: string, how: string, fixed = false): void => {
      // A card that is seen while its holder has one on offer may be that one.
      const offered = pile === 'hand' && kind !== 'lacks' && this.lot?.from === seat ? this.lot.doubt : undefined;
      const [learnt, doubts] = [this.occasion(how), offered ? [offered] : []];
      if (seat !== this.me) this.beliefs.push({ pile, seat, kind, cards, words, learnt, doubts, fixed });
    };
    const gains = (card: string, how: string, faceUp?: boolean): void => {
      drop(({ kind, cards }) => kind === 'lacks' && cards.includes(card));
      // There is one of each Traitor card.
      if (pile === 'traitors')
        this.forget((old) => old.pile === pile && old.cards[0] === card && (old.kind === 'has' || old.seat === null));
      add('has', [card], this.rules.name(card), how, faceUp);
    };
    /** Forgets one copy, a certain one if there is any. */
    const strike = (card: string): Belief | undefined => {
      const copies = held().filter(({ kind, cards }) => kind === 'has' && cards[0] === card);
      const copy = copies.find(isCertain) ?? copies[0];
      drop((belief) => belief === copy);
      return copy;
    };
    const has = (cards: readonly string[], how: string, faceUp?: boolean): void => {
      const before = cards.map(strike);
      cards.forEach((card, index) => gains(card, how, faceUp ?? before[index]?.fixed));
    };
    return {
      has,
      gains,
      hasOnly(cards, how) {
        drop(() => true);
        has(cards, how);
      },
      hasOneOf(cards, words, how) {
        if (cards.length > 1) add('one-of', cards, words, how);
        else has(cards, how);
      },
      lacks(cards, words, how) {
        drop((old) => old.cards.every((card) => cards.includes(card)));
        add('lacks', cards, words, how);
      },
      numbers(count) {
        const known = (belief: Belief): boolean => belief.kind === 'has' && isCertain(belief);
        if (held().filter(known).length === count) drop((belief) => !known(belief));
      },
      draws: () => {
        const deck = pile === 'traitors' && seat !== this.me ? this.about(pile, null) : [];
        doubt([...held(), ...deck].filter(({ kind, fixed }) => kind === 'lacks' && !fixed));
      },
      loses(...cards) {
        cards.forEach(strike);
        drop((old) => old.kind === 'one-of' && cards.some((card) => old.cards.includes(card)));
      },
      losesFaceUp() {
        drop(({ fixed }) => fixed === true);
        doubt(held().filter(({ kind }) => kind !== 'lacks'));
      },
      mayLose(faceUpToo = false) {
        const loose = held().filter(({ kind, fixed }) => kind !== 'lacks' && (faceUpToo || !fixed));
        for (const belief of loose) belief.fixed = false;
        doubt(loose);
      },
    };
  }
}
