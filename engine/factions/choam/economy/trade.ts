import * as z from 'zod';
import {
  allyOf,
  distinct,
  handOver,
  PartingBar,
  playable,
  removeOne,
  secret,
  type CardId,
} from '../../../board/index.ts';
import {
  afterCheckpoint,
  Attempt,
  choice,
  defineEffect,
  defineFrame,
  definePower,
  defineTries,
  denyPower,
  done,
  illegal,
  newAttempt,
  passForm,
  reply,
  seatSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Power,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';

const CLAIM = 'choam.alliance.trade';
/** CHOAM has put a trade to its ally this turn, whatever came of it. */
export const TradeProposed: EffectDef = defineEffect('choam-trade-proposed', 'turn');
const Traded: EffectDef = defineEffect('choam-traded', 'turn');

interface TradeData {
  ally: Seat;
  /** CHOAM's card and then, once it has answered, the ally's. Both wait in escrow. */
  cards: CardId[];
}

function stakeForm<Params>(type: string, label: string): Form<Params, CardId> {
  return {
    type,
    label,
    claim: CLAIM,
    barred: (sight) =>
      playable(sight.own).some((card) => !PartingBar.check(sight, { card }))
        ? undefined
        : illegal(CLAIM, 'A trade takes a card from each ally.'),
    fields: (sight) =>
      choice({
        name: 'card',
        label: 'Give',
        claim: CLAIM,
        of: 'card',
        values: distinct(playable(sight.own)),
        check: (card) => PartingBar.check(sight, { card }),
      }),
  };
}

/** @rule auto.three-tries.trade */
const offers = defineTries('trade', 'phase', 'Three trades have been turned down. Wait for the next market.');
const offerForm: Form<null, CardId> = stakeForm('trade', 'Offer the ally a trade');

export const tradeForm: Form<null, CardId> = {
  ...offerForm,
  /** @rule auto.three-tries.trade */
  barred: (sight) => offers.refusal(sight, CHOAM) ?? offerForm.barred?.(sight, null),
};

/** @rule choam.alliance.trade */
export function mayTrade(scene: Scene): boolean {
  return allyOf(scene, CHOAM) !== null && !Traded.has(scene);
}

function stakesOf({ ally, cards }: TradeData): { seat: Seat; to: Seat; card: CardId }[] {
  const traders = [CHOAM, ally];
  return cards.map((card, index) => ({ seat: traders[index], to: traders[1 - index], card }));
}

function stake(game: Game, trade: TradeData, seat: Seat, card: CardId): void {
  trade.cards.push(card);
  game.own(seat).escrow.cards.push(card);
  game.tellOnly([CHOAM, trade.ally], seat, economyEvents.cardOffered({ card }), [secret.hand(seat)]);
}

function release(game: Game, trade: TradeData): void {
  for (const { seat, card } of stakesOf(trade)) removeOne(game.own(seat).escrow.cards, card);
}

function decline(game: Game, trade: TradeData, seat: Seat): Next {
  release(game, trade);
  game.tell(seat, economyEvents.tradeDeclined());
  return done();
}

const barter: Power<null> = definePower({
  id: CLAIM,
  schema: z.null(),
  deny: (game, use) => denyPower(game, use, economyEvents.tradeDenied()),
});

/** @rule choam.alliance.trade */
function agree(game: Game, { ally }: TradeData): Next<'swap'> {
  Traded.set(game, null);
  game.call(Attempt, newAttempt(game, barter.use(CHOAM, `trade a card with ${game.name(ally)}`, null)));
  return 'swap';
}

/**
 * @rule choam.alliance.trade
 * @rule choam.karama.alliance
 */
function swap(game: Game, trade: TradeData, stood: boolean): Next {
  release(game, trade);
  if (!stood) return done();
  for (const { seat, to, card } of stakesOf(trade)) handOver(game, seat, to, card);
  game.tell(CHOAM, economyEvents.traded({ ally: trade.ally }));
  return done();
}

function loadProblem(game: Game, trade: TradeData, step: string): string | undefined {
  if (trade.ally !== allyOf(game, CHOAM)) return "it is not with CHOAM's ally";
  if (trade.cards.length !== (step === 'answer' ? 1 : 2)) return 'it has the wrong number of cards';
  const loose = stakesOf(trade).some(({ seat, card }) => !game.own(seat).escrow.cards.includes(card));
  return loose ? 'its cards are not in escrow' : undefined;
}

export const tradeBackForm: Form<CardId, CardId> = stakeForm('trade-back', 'Offer a card in return');

export const agreeForm: Form<CardId[], undefined> = {
  type: 'trade-agree',
  label: 'Agree to the trade',
  claim: CLAIM,
  summary: ({ rules }, _answer, [given, got]) => `${rules.name(given)} for ${rules.name(got)}.`,
};

const Trade: FrameDef<TradeData> = defineFrame({
  kind: 'choam-trade',
  schema: z.strictObject({ ally: seatSchema, cards: z.array(z.string()) }),
  loadProblem,
  steps: {
    answer: {
      window: 'brief',
      claim: CLAIM,
      title: ({ rules }, { ally }) => `${rules.name(ally)} may name a card to trade with CHOAM.`,
      awaits: (_game, { ally }) => [ally],
      replies: [
        reply({
          form: tradeBackForm,
          params: (_game, { cards }: TradeData) => cards[0],
          run(game, trade, seat, card) {
            stake(game, trade, seat, card);
            return 'assent';
          },
        }),
        reply({ form: passForm, run: decline }),
      ],
      close: (game, trade) => decline(game, trade, trade.ally),
    },
    assent: {
      window: 'brief',
      claim: CLAIM,
      title: () => 'CHOAM may agree to the trade.',
      /** @rule auto.real-choices */
      awaits: () => [CHOAM],
      replies: [
        reply({
          form: agreeForm,
          params: (_game, { cards }: TradeData) => [...cards],
          run: agree,
        }),
        reply({ form: passForm, run: decline }),
      ],
      close: (game, trade) => decline(game, trade, CHOAM),
    },
    swap: afterCheckpoint(swap),
  },
});

/** @rule auto.three-tries.trade */
export function proposeTrade(game: Game, card: CardId): void {
  const trade: TradeData = { ally: allyOf(game, CHOAM) as Seat, cards: [] };
  TradeProposed.set(game, null);
  offers.count(game, CHOAM);
  game.tell(CHOAM, economyEvents.tradeOffered({ ally: trade.ally }));
  stake(game, trade, CHOAM, card);
  game.push(Trade, trade);
}

export const allyTrade: Part[] = [TradeProposed, Traded, barter, Trade, offers];
