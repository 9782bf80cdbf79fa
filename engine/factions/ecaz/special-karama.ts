import { isWeaponOrDefense } from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  defineEffect,
  illegal,
  seatedSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Seated,
} from '../../kernel/index.ts';
import { cardsIn, DialBonuses, leaderValue, Plans, AfterPlanSealed } from '../../phases/index.ts';
import { ECAZ } from './sheet.ts';

const CLAIM = 'ecaz.special-karama';
const AddsGap: EffectDef = defineEffect('leader-gap', 'battle');

function isUnarmed(game: Game): boolean {
  const plan = game.within(Plans).answers[ECAZ];
  return !cardsIn(game, plan).some((card) => isWeaponOrDefense(game, card));
}

const Gamble: FrameDef<Seated> = defineSpecialOption({
  kind: 'leader-gap',
  schema: seatedSchema,
  title: () => 'Before the reveal, Ecaz may spend a Karama to add the gap between the leaders to its dial.',
  stands: (scene) => specialUnused(scene, ECAZ),
  form: {
    type: 'karama-gap',
    label: "Karama: add the leaders' gap",
    claim: CLAIM,
    barred: (_sight, unarmed: boolean) =>
      unarmed ? undefined : illegal(CLAIM, 'That takes a plan with no weapon and no defense.'),
  },
  /**
   * @rule ecaz.special-karama
   * @rule q.ecaz-special-karama
   */
  params: (game) => (specialReady(game, ECAZ) ? isUnarmed(game) : undefined),
  run(game, { seat }) {
    spendSpecial(game, seat, CLAIM);
    AddsGap.set(game, seat);
  },
});

/** @rule ecaz.special-karama */
const addGap: Part = DialBonuses.on((scene, { seat, opponent, plans }, bonuses) => {
  if (!AddsGap.has(scene, seat) || !plans[opponent]) return bonuses;
  const [mine, theirs] = [plans[seat].leader, plans[opponent].leader];
  const strength = Math.abs(leaderValue(scene, mine, theirs) - leaderValue(scene, theirs, mine));
  return [...bonuses, { strength, claim: CLAIM, source: 'the gap between the leaders' }];
});

export const leaderGap: Part[] = [
  AddsGap,
  Gamble,
  addGap,
  AfterPlanSealed.on((game) => {
    const { seats, answers } = game.within(Plans);
    if (seats.includes(ECAZ) && seats.every((seat) => seat in answers)) game.push(Gamble, { seat: ECAZ });
  }),
];
