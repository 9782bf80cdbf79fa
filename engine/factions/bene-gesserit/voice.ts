import * as z from 'zod';
import { CARD_CLASSES, type CardClass } from '../../board/index.ts';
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
  opponentFacing,
  PlanDemands,
  playsClass,
  targetingSchema,
  type PartialPlan,
  type Targeting,
} from '../../phases/index.ts';
import { BENE_GESSERIT } from './sheet.ts';

const ORDERS = ['play', 'not-play'] as const;

export interface Command {
  order: (typeof ORDERS)[number];
  card: CardClass;
}

/** The Voice that binds a seat in this battle. */
export function commandOn(scene: Scene, seat: Seat): Command | undefined {
  for (const order of ORDERS) {
    const effect = findEffect(scene, `voice:${order}`, seat);
    if (effect) return { order, card: effect.value as CardClass };
  }
  return undefined;
}

function wording({ rules }: Scene, { order, card }: Command): string {
  return `${order === 'play' ? 'to play' : 'not to play'} a ${rules.name(card).toLowerCase()}`;
}

const voiceForm: Form<null, Command> = {
  type: 'voice',
  label: 'Use the Voice',
  claim: 'bg.voice',
  *fields() {
    const names = { play: 'You must play', 'not-play': 'You must not play' };
    const order = yield* choice({ name: 'order', label: 'Order', claim: 'bg.voice', values: ORDERS, names });
    return {
      order,
      card: yield* choice({ name: 'card', label: 'Kind of card', claim: 'bg.voice', values: CARD_CLASSES }),
    };
  },
};

const command: Power<Command & { target: Seat }> = definePower({
  id: 'bg.voice',
  schema: z.strictObject({ target: seatSchema, order: z.enum(ORDERS), card: z.enum(CARD_CLASSES) }),
  resolve(game, { data }) {
    setEffect(game, `voice:${data.order}`, data.target, 'battle', data.card);
    game.say(BENE_GESSERIT, 'bg.voice', `ordered ${game.name(data.target)} ${wording(game, data)}.`);
  },
  /** @rule karama.bg-voice */
  deny: (game, use) => denyUse(game, use, 'karama.bg-voice', 'had no Voice in this battle.'),
});

/** @rule bg.voice */
const obey: Part = PlanDemands.on((sight, _front, demands) => {
  const given = commandOn(sight, sight.seat);
  if (!given) return demands;
  const holds = (plan: PartialPlan): boolean | undefined => {
    const plays = playsClass(sight, plan, given.card);
    return plays === undefined ? undefined : plays === (given.order === 'play');
  };
  return [
    ...demands,
    { claim: 'bg.voice', message: `The Voice has ordered this side ${wording(sight, given)}.`, holds },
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
