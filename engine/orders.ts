// Standing orders: passes that a player gives in advance. They are judged from public facts, so they tell nothing of a hand.
import * as z from 'zod';
import {
  CardPauses,
  Errands,
  FrequentOffers,
  isPresent,
  occupants,
  ownerOf,
  sizeOf,
  territoryOf,
  type CardId,
  type CardPause,
} from './board/index.ts';
import { engine } from './instance.ts';
import {
  Attempt,
  cancellable,
  shown,
  type OpenQuestion,
  type Rules,
  type Scene,
  type Seat,
  type View,
} from './kernel/index.ts';
import { Auction, Battle, DeclaredMove, revivalsLeft, Shipment, sidesOf } from './phases/index.ts';

/** What a brief window is about: a power, or else the rule that opens it. */
export interface Topic {
  /** The claim that states it. */
  id: string;
  /** How the window put it, when the order was given. */
  label: string;
}

export interface Orders {
  /** Pass whenever one of these is all that a window is about. */
  topics: Topic[];
  /** Pass every brief window that is routine. */
  everyTopic: boolean;
  /** Pass every routine window of this one phase, those that wait for readiness included. */
  until: { turn: number; phase: string } | null;
  /** Pass on the powers that do not touch the seat: see `isTouched`. */
  distantPowers?: boolean;
  /** Pass the windows that open only in case somebody holds a card, but for those of the cards in `askFor`. */
  cardPauses?: boolean;
  askFor?: CardId[];
  /** Pass a faction's own frequent offer at the times that its pack names. */
  fewerOffers?: boolean;
  /** Pass the Mentat Pause. */
  mentat?: boolean;
  /** Having passed on a card at auction, pass on it again. */
  stayOut?: boolean;
  /** Pass at auction rather than be asked to bid more than this. */
  bidLimit?: number;
  /** Claim any charity that is due, and pass whether or not it was. */
  charity?: boolean;
  /** Revive the forces that are free, and pass where all can see that there is no more to do. */
  revival?: boolean;
}

export const NO_ORDERS: Orders = { topics: [], everyTopic: false, until: null };

const HIGHEST_BID_LIMIT = 99;
const MOST_TOPICS = 200;
const LONGEST_LABEL = 300;

export const ordersSchema: z.ZodType<Orders> = z.strictObject({
  topics: z.array(z.strictObject({ id: z.string().max(100), label: z.string().max(LONGEST_LABEL) })).max(MOST_TOPICS),
  everyTopic: z.boolean(),
  until: z.strictObject({ turn: z.int(), phase: z.string().max(100) }).nullable(),
  distantPowers: z.boolean().optional(),
  cardPauses: z.boolean().optional(),
  askFor: z.array(z.string().max(100)).max(MOST_TOPICS).optional(),
  fewerOffers: z.boolean().optional(),
  mentat: z.boolean().optional(),
  stayOut: z.boolean().optional(),
  bidLimit: z.int().min(0).max(HIGHEST_BID_LIMIT).optional(),
  charity: z.boolean().optional(),
  revival: z.boolean().optional(),
});

/** Whether a person plays alone against bots in the page, or where others could watch the waits. */
export type Company = 'alone' | 'people';

/** What a new game offers. Alone against bots the table skips idle windows itself, so fewer orders are needed. */
export function offeredOrders(company: Company): Orders {
  const alone = { ...NO_ORDERS, distantPowers: true, stayOut: true, charity: true, revival: true };
  return company === 'alone' ? alone : { ...alone, cardPauses: true, fewerOffers: true, mentat: true };
}

/** A spectator's view will do. */
type PublicView = Pick<View, 'ruleset' | 'question' | 'frames' | 'table'>;

/** What the open window asks a seat to pass on; nothing unless it is brief and routine. */
export function topicsOf(view: PublicView, seat: Seat, name: (id: string) => string): Topic[] {
  const { question } = view;
  if (!question?.routine || question.window !== 'brief') return [];
  const attempt = question.kind === Attempt.kind ? shown(view, Attempt) : undefined;
  const topics = attempt
    ? cancellable(attempt, seat).map(({ power, owner, intent }) => ({
        id: power,
        label: `${name(owner)} would ${intent}.`,
      }))
    : [{ id: question.claim, label: question.title }];
  return topics.map(({ id, label }) => ({ id, label: label.slice(0, LONGEST_LABEL) }));
}

export function lastsUntilPhaseEnds({ until }: Orders, { table }: Pick<View, 'table'>): boolean {
  return until?.turn === table.turn && until.phase === table.phase;
}

/** Whether the open powers bear on a seat: in its battle, on a journey to where it has forces, or as they declare. */
function isTouched(scene: Scene, view: PublicView, seat: Seat): boolean {
  const battle = shown(view, Battle);
  if (battle) return sidesOf(battle).includes(seat) || occupants(scene, battle.territory).includes(seat);
  const journey = shown(view, Shipment) ?? shown(view, DeclaredMove);
  if (journey?.to && journey.seat !== seat && isPresent(scene, seat, territoryOf(journey.to))) return true;
  return shown(view, Attempt)?.touched.includes(seat) ?? false;
}

/** The cards for whose sake a seat is asked: at the open question, or with no view anywhere in the game. */
export function pauseCards(rules: Rules, seat: Seat, view?: PublicView): CardId[] {
  const isOpen = ({ kind, step, when }: CardPause): boolean =>
    !view || (kind === view.question?.kind && (!step || step === view.question.step) && (!when || when(view)));
  const pauses = rules.all(CardPauses).filter((pause) => (pause.seat ?? seat) === seat && isOpen(pause));
  return [...new Set(pauses.map(({ card }) => card))];
}

/** A leader in the Tanks always keeps the question open, since whether it may return can turn on a secret. */
function mayRevive(scene: Scene, seat: Seat): boolean {
  const { players, deadLeaders } = scene.table;
  if (deadLeaders.some((leader) => ownerOf(scene, leader) === seat)) return true;
  return sizeOf(players[seat].tanks) > 0 && revivalsLeft(scene, seat) > 0;
}

/** @rule auto.standing-orders.bids */
function passesBid({ stayOut, bidLimit = Infinity }: Orders, view: PublicView, seat: Seat): boolean {
  const auction = shown(view, Auction);
  if (!auction) return false;
  return auction.bid >= bidLimit || (stayOut === true && auction.declined.includes(seat));
}

/** @rule auto.standing-orders.moments */
function passesMoment(orders: Orders, view: PublicView, question: OpenQuestion, seat: Seat): boolean {
  const { kind, window } = question;
  const { distantPowers, cardPauses, askFor = [], fewerOffers, mentat, charity, revival } = orders;
  if (window === null || !(distantPowers || cardPauses || fewerOffers || mentat || charity || revival)) return false;
  const scene = { rules: engine.rulesFor(view.ruleset), table: view.table };
  if (scene.rules.all(Errands).some((errand) => errand.kind === kind && errand.has(scene, seat))) return false;
  if (kind === Attempt.kind) return distantPowers === true && !isTouched(scene, view, seat);
  if (kind === 'charity') return charity === true;
  if (kind === 'revival') return revival === true && !mayRevive(scene, seat);
  if (kind === 'mentat') return mentat === true;
  const offer = scene.rules.all(FrequentOffers).find((one) => one.kind === kind && one.seat === seat);
  if (offer) return fewerOffers === true && offer.isSpared(view);
  const cards = cardPauses ? pauseCards(scene.rules, seat, view) : [];
  return cards.length > 0 && !cards.some((card) => askFor.includes(card));
}

/**
 * Whether a seat's orders pass the open question for it. Ask `orderedAction`, which first takes what is free.
 * @rule auto.standing-orders
 */
export function passesUnder(orders: Orders, view: PublicView, seat: Seat): boolean {
  const { question } = view;
  if (!question?.awaiting.includes(seat)) return false;
  if (question.kind === Auction.kind) return passesBid(orders, view, seat);
  if (passesMoment(orders, view, question, seat)) return true;
  if (!question.routine) return false;
  if (lastsUntilPhaseEnds(orders, view)) return true;
  if (question.window !== 'brief') return false;
  return (
    orders.everyTopic || topicsOf(view, seat, String).every(({ id }) => orders.topics.some((topic) => topic.id === id))
  );
}
