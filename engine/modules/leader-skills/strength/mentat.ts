import * as z from 'zod';
import { distinct, everyTreacheryCard, secret, type CardId } from '../../../board/index.ts';
import {
  choice,
  defineDecision,
  defineOption,
  defineSlice,
  illegal,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Own,
  type Part,
  type Scene,
  type Slice,
} from '../../../kernel/index.ts';
import {
  AfterBattle,
  BeforeLeaders,
  classesIn,
  NONE,
  opponentOf,
  sidesOf,
  targetingSchema,
  type Targeting,
} from '../../../phases/index.ts';
import { hasStanding } from '../deck/skilled.ts';
import { strengthEvents } from './events.ts';

const CLAIM = 'skills.mentat.standing';

/** What a Mentat has asked for and been shown in the battle being fought. */
export const mentatSight: Slice<{ named: CardId; shown: CardId } | null, Own> = defineSlice({
  id: 'mentat-sight',
  zone: { seats: 'all' },
  schema: z.strictObject({ named: z.string(), shown: z.string() }).nullable(),
  initial: () => null,
  vary: (seen) => seen && { ...seen, shown: seen.shown === NONE ? seen.named : NONE },
});

/** `seat` is asked by `target`. */
interface Inquiry extends Targeting {
  weapon: CardId;
}

/** @rule skills.mentat.standing */
function weaponsInPlay(scene: Scene): CardId[] {
  return distinct(everyTreacheryCard(scene.rules)).filter((card) =>
    classesIn(scene, card, 'weapon').some((kind) => kind === 'lasgun' || kind.endsWith('-weapon')),
  );
}

const showForm: Form<CardId, CardId> = {
  type: 'mentat-show',
  label: 'Show the Mentat a card',
  claim: CLAIM,
  /**
   * @rule skills.mentat.standing
   * @rule q.mentat-empty
   */
  fields: ({ own: { hand }, rules }, weapon) =>
    choice({
      name: 'card',
      label: 'Card',
      claim: CLAIM,
      of: 'card',
      values: hand.length > 0 ? distinct(hand) : [NONE],
      outside: 'A card in hand must be shown.',
      check: (card) =>
        card !== weapon && hand.includes(weapon)
          ? illegal(CLAIM, `${rules.name(weapon)} is in hand, and must be shown.`)
          : undefined,
    }),
};

/** @rule skills.mentat.standing */
function showCard(game: Game, { seat, target, weapon }: Inquiry, card: CardId): void {
  mentatSight.set(game.own(target), { named: weapon, shown: card });
  game.tell(seat, strengthEvents.mentatAnswered());
  const answer = card === NONE ? strengthEvents.noCardToShow() : strengthEvents.cardShown({ card });
  game.tellOnly([seat, target], seat, answer, [secret.hand(seat)]);
}

/** It is asked even of an empty hand, whose size is a secret. */
const Show: FrameDef<Inquiry> = defineDecision({
  kind: 'mentat-show',
  schema: z.strictObject({ seat: seatSchema, target: seatSchema, weapon: z.string() }),
  title: ({ rules }, { seat, weapon }) =>
    `${rules.name(seat)} to show the Mentat ${rules.name(weapon)}, or else another card.`,
  form: showForm,
  params: (_game, { weapon }) => weapon,
  run: showCard,
});

const Ask: FrameDef<Targeting> = defineOption({
  kind: 'mentat-ask',
  schema: targetingSchema,
  title: ({ rules }, { seat, target }) =>
    `The Mentat of ${rules.name(seat)} may ask ${rules.name(target)} for a weapon.`,
  stands: (scene, { seat }) => hasStanding(scene, seat, 'mentat'),
  form: {
    type: 'mentat-ask',
    label: 'Name a weapon',
    claim: CLAIM,
    fields: (sight) =>
      choice({
        name: 'weapon',
        label: 'Weapon',
        claim: CLAIM,
        of: 'card',
        values: weaponsInPlay(sight),
        outside: 'That is no weapon in this game.',
      }),
  },
  run(game, { seat, target }, weapon: CardId) {
    game.tell(seat, strengthEvents.mentatAsked({ target, weapon }));
    game.push(Show, { seat: target, target: seat, weapon });
  },
});

/**
 * @rule skills.mentat.standing
 * @rule skills.mentat.then-hide
 * @rule skills.priority
 */
const offer: Part = BeforeLeaders.on((game, battle) => {
  for (const seat of sidesOf(battle)) game.push(Ask, { seat, target: opponentOf(battle, seat) });
}, 'question');

const forget: Part = AfterBattle.on((game, battle) => {
  for (const seat of sidesOf(battle)) mentatSight.set(game.own(seat), null);
});

export const mentat: Part[] = [mentatSight, Show, Ask, offer, forget];
