import * as z from 'zod';
import { cardOf, Cards } from '../../board/index.ts';
import {
  attempt,
  choice,
  defineChance,
  definePower,
  denyUse,
  findEffect,
  mayDeclare,
  seatSchema,
  setEffect,
  type Form,
  type FrameDef,
  type Part,
  type Power,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import {
  BeforePlans,
  cardKinds,
  NONE,
  opponentFacing,
  PlanDemands,
  playsKind,
  targetingSchema,
  type PartialPlan,
  type Targeting,
} from '../../phases/index.ts';
import { BENE_GESSERIT } from './sheet.ts';

const ORDERS = ['play', 'not-play'] as const;

export interface Command {
  order: (typeof ORDERS)[number];
  /** A class of card, or a special card by name. */
  card: string;
}

/** The Voice that binds a seat in this battle. */
export function commandOn(scene: Scene, seat: Seat): Command | undefined {
  for (const order of ORDERS) {
    const effect = findEffect(scene, `voice:${order}`, seat);
    if (effect) return { order, card: String(effect.value) };
  }
  return undefined;
}

function wording({ rules }: Scene, { order, card }: Command): string {
  const what = rules.find(Cards, card)?.nameable ? rules.name(card) : `a ${rules.name(card).toLowerCase()}`;
  return `${order === 'play' ? 'to play' : 'not to play'} ${what}`;
}

const voiceForm: Form<null, Command> = {
  type: 'voice',
  label: 'Use the Voice',
  claim: 'bg.voice',
  *fields(sight) {
    const names = { play: 'You must play', 'not-play': 'You must not play' };
    const order = yield* choice({ name: 'order', label: 'Order', claim: 'bg.voice', values: ORDERS, names });
    return {
      order,
      card: yield* choice({ name: 'card', label: 'Kind of card', claim: 'bg.voice', values: cardKinds(sight) }),
    };
  },
};

const command: Power<Command & { target: Seat }> = definePower({
  id: 'bg.voice',
  schema: z.strictObject({ target: seatSchema, order: z.enum(ORDERS), card: z.string() }),
  resolve(game, { data }) {
    setEffect(game, `voice:${data.order}`, data.target, 'battle', data.card);
    game.say(BENE_GESSERIT, 'bg.voice', `ordered ${game.name(data.target)} ${wording(game, data)}.`);
  },
  /** @rule karama.bg-voice */
  deny: (game, use) => denyUse(game, use, 'karama.bg-voice', 'had no Voice in this battle.'),
});

/**
 * A plan as far as an order can force it: a card in its second role counts for nothing.
 * @rule cards.dual.voice
 */
function firstRoles(scene: Scene, plan: PartialPlan): PartialPlan {
  const forced = { ...plan };
  for (const slot of ['weapon', 'defense'] as const) {
    const card = plan[slot];
    if (card !== undefined && card !== NONE && cardOf(scene, card).secondRole?.slot === slot) forced[slot] = NONE;
  }
  return forced;
}

/** @rule bg.voice */
const obey: Part = PlanDemands.on((sight, _front, demands) => {
  const given = commandOn(sight, sight.seat);
  if (!given) return demands;
  const holds = (plan: PartialPlan): boolean | undefined => {
    const plays = playsKind(sight, plan, given.card);
    return plays === undefined ? undefined : plays === (given.order === 'play');
  };
  const compels =
    given.order === 'play' ? (plan: PartialPlan): boolean | undefined => holds(firstRoles(sight, plan)) : undefined;
  return [
    ...demands,
    { claim: 'bg.voice', message: `The Voice has ordered this side ${wording(sight, given)}.`, holds, compels },
  ];
}, 'command');

const Speak: FrameDef<Targeting> = defineChance({
  kind: 'voice',
  schema: targetingSchema,
  title: ({ rules }, { target }) => `The Bene Gesserit may use the Voice on ${rules.name(target)}.`,
  form: voiceForm,
  run: (game, { target }, given) =>
    attempt(
      game,
      command.use(BENE_GESSERIT, `order ${game.name(target)} ${wording(game, given)}`, { target, ...given }),
    ),
});

/**
 * @rule bg.ally
 * @rule bg.voice-first
 */
const offerVoice: Part = BeforePlans.on((game, battle) => {
  const target = opponentFacing(game, battle, BENE_GESSERIT);
  if (target && mayDeclare(game, command.id, target)) game.push(Speak, { seat: BENE_GESSERIT, target });
}, 'command');

export const voice: Part[] = [Speak, command, obey, offerVoice];
