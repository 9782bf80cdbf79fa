import * as z from 'zod';
import { PiecesElsewhere, secret, without, type LeaderId } from '../../../board/index.ts';
import { vendetta } from '../../../factions/moritani/assassinate.ts';
import { MORITANI } from '../../../factions/moritani/sheet.ts';
import { spentDancers } from '../../../factions/tleilaxu/dancers/stock.ts';
import { TLEILAXU } from '../../../factions/tleilaxu/sheet.ts';
import {
  choice,
  defineFrame,
  defineOption,
  defineRuling,
  defineSlice,
  defineTask,
  done,
  illegal,
  openIf,
  passForm,
  reply,
  seatedSchema,
  shuffled,
  type Form,
  type FrameDef,
  type Game,
  type Message,
  type Next,
  type Own,
  type Part,
  type Ruling,
  type Seat,
  type Seated,
  type Sight,
  type Slice,
} from '../../../kernel/index.ts';
import { AfterSpoils } from '../../../phases/index.ts';
import { hasBattleEffect, hasStandingIn } from '../deck/skilled.ts';
import { aftermathEvents } from './events.ts';

const BATTLE = 'skills.rihani.battle';
const CARDS = 2;

const mustSwap: Ruling<'optional' | 'compulsory'> = defineRuling({
  id: 'rihani-swap',
  claim: 'q.rihani-swap',
  question: 'Must a Rihani Decipherer who has drawn two Traitor cards keep one?',
  readings: { optional: 'No: both may go back.', compulsory: 'Yes: to draw is to swap.' },
  default: () => 'optional',
});

/** The cards that a seat has drawn, until it keeps one or neither. */
const drawn: Slice<LeaderId[], Own> = defineSlice({
  id: 'rihani-draw',
  zone: { seats: 'all' },
  schema: z.array(z.string()).max(CARDS),
  initial: () => [],
  vary: (cards) => cards.toReversed(),
});

function shuffleIn(game: Game, cards: LeaderId[]): void {
  game.hidden.traitorDeck = shuffled(game.random, [...game.hidden.traitorDeck, ...cards]);
}

function show(game: Game, seat: Seat, message: Message): void {
  // What is in the deck depends on the cards that the others hold.
  const reveals = [secret.traitorDeck, secret.random, ...game.rules.seats.map(secret.traitors)];
  game.tellOnly([seat], seat, message, reveals);
}

/** @rule skills.rihani.standing */
function peek(game: Game, { seat }: Seated): void {
  const seen = shuffled(game.random, game.hidden.traitorDeck).slice(0, CARDS);
  if (seen.length === 0) return;
  game.tell(seat, aftermathEvents.traitorDeckSearched());
  show(game, seat, aftermathEvents.traitorsSeen({ cards: seen }));
  shuffleIn(game, []);
}

const Peek: FrameDef<Seated> = defineTask('rihani-peek', seatedSchema, peek);

/**
 * A card shown as a Face Dancer, or for an assassination, has been called as much as any other.
 * @rule skills.rihani.battle
 * @rule skills.rihani.tleilaxu
 */
function uncalled({ rules, own, table, seat }: Sight): LeaderId[] {
  const revealed = [
    ...table.players[seat].shownTraitors,
    ...(seat === TLEILAXU ? spentDancers.get(table) : []),
    ...(seat === MORITANI && rules.advanced ? vendetta.get(table).shown : []),
  ];
  return own.traitors.filter((leader) => !revealed.includes(leader));
}

interface Swap {
  keep: LeaderId;
  give: LeaderId;
}

const swapForm: Form<null, Swap> = {
  type: 'swap-traitor',
  label: 'Keep one, and give one up',
  claim: BATTLE,
  *fields(sight) {
    const outside = 'Only a card of your own that was never revealed can be given up.';
    const keep = yield* choice({
      name: 'keep',
      label: 'Keep',
      claim: BATTLE,
      of: 'leader',
      values: drawn.get(sight.own),
    });
    const give = yield* choice({
      name: 'give',
      label: 'Show and give up',
      claim: BATTLE,
      of: 'leader',
      values: uncalled(sight),
      outside,
    });
    return { keep, give };
  },
  summary: () => 'Everybody sees the card that is given up.',
};

/** @rule skills.rihani.battle */
function swap(game: Game, _data: Seated, seat: Seat, { keep, give }: Swap): Next {
  const own = game.own(seat);
  own.traitors = [...without(own.traitors, [give]), keep];
  shuffleIn(game, [
    give,
    ...drawn
      .get(own)
      .splice(0)
      .filter((card) => card !== keep),
  ]);
  game.tell(seat, aftermathEvents.traitorSwapped({ given: give }), [secret.traitors(seat)]);
  return done();
}

function keepNeither(game: Game, { seat }: Seated): Next {
  shuffleIn(game, drawn.get(game.own(seat)).splice(0));
  game.tell(seat, aftermathEvents.neitherTraitorKept());
  return done();
}

/** @rule q.rihani-swap */
function mayDecline(game: Game): null | undefined {
  return openIf(mustSwap.in(game) === 'optional');
}

const SwapTraitor: FrameDef<Seated> = defineFrame({
  kind: 'swap-traitor',
  schema: seatedSchema,
  steps: {
    choose: {
      claim: BATTLE,
      halts: true,
      title: ({ rules }, { seat }) => `${rules.name(seat)} to decide on the Traitor cards drawn.`,
      awaits: (_game, { seat }) => [seat],
      replies: [reply({ form: swapForm, run: swap }), { form: passForm, params: mayDecline, run: keepNeither }],
      close: () => done(),
    },
  },
});

const DrawTraitors: FrameDef<Seated> = defineOption({
  kind: 'draw-traitors',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may draw ${CARDS} Traitor cards, to swap one in.`,
  form: {
    type: 'decipher',
    label: `Draw ${CARDS} Traitor cards`,
    claim: BATTLE,
    barred: (sight) =>
      uncalled(sight).length > 0 ? undefined : illegal(BATTLE, 'That takes a Traitor card that was never revealed.'),
  },
  params: (game) => openIf(game.hidden.traitorDeck.length > 0),
  /** @rule skills.rihani.battle */
  run(game, { seat }) {
    game.tell(seat, aftermathEvents.drewFromTraitorDeck(), [secret.traitors(seat)]);
    const cards = game.hidden.traitorDeck.splice(0, CARDS);
    drawn.set(game.own(seat), cards);
    show(game, seat, aftermathEvents.traitorsDrawn({ cards }));
    game.push(SwapTraitor, { seat });
  },
});

/**
 * @rule skills.rihani.standing
 * @rule skills.rihani.battle
 */
const afterWinning: Part = AfterSpoils.on((game, battle) => {
  const seat = battle.winner as Seat;
  if (hasStandingIn(game, battle, seat, 'rihani-decipherer')) game.push(Peek, { seat });
  if (hasBattleEffect(game, battle, seat, 'rihani-decipherer')) game.push(DrawTraitors, { seat });
}, 'reward');

export const rihani: Part[] = [
  mustSwap,
  drawn,
  Peek,
  DrawTraitors,
  SwapTraitor,
  afterWinning,
  PiecesElsewhere.on((game, stock, held) =>
    stock === 'Traitor card' ? [...held, ...game.rules.seats.flatMap((seat) => drawn.get(game.own(seat)))] : held,
  ),
];
