import { CardPauses, isWeaponOrDefense } from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  defineEffect,
  defineRuling,
  illegal,
  seatedSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Seated,
} from '../../kernel/index.ts';
import {
  AfterPlanSealed,
  Battle,
  BeforeTraitorCalls,
  cardsIn,
  DialBonuses,
  leaderValue,
  Plans,
} from '../../phases/index.ts';
import { ECAZ } from './sheet.ts';

const CLAIM = 'ecaz.special-karama';
const AddsGap: EffectDef = defineEffect('leader-gap', 'battle');

const timing: Ruling<'before-reveal' | 'after-reveal'> = defineRuling({
  id: 'ecaz-special-karama',
  claim: 'q.ecaz-special-karama',
  question: 'When does Ecaz declare its special Karama?',
  readings: { 'before-reveal': 'Before the plans are revealed.', 'after-reveal': 'After they are revealed.' },
  default: () => 'before-reveal',
  presets: { 'treachery-online': 'after-reveal' },
});

function isUnarmed(game: Game): boolean {
  const plan = (game.find(Plans)?.answers ?? game.within(Battle).plans)[ECAZ];
  return !cardsIn(game, plan).some((card) => isWeaponOrDefense(game, card));
}

const Gamble: FrameDef<Seated> = defineSpecialOption({
  kind: 'leader-gap',
  schema: seatedSchema,
  title: () => 'Ecaz may spend a Karama to add the gap between the leaders to its dial.',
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

/** @rule q.ecaz-special-karama */
const askUnseen: Part = AfterPlanSealed.on((game) => {
  const { seats, answers } = game.within(Plans);
  if (timing.in(game) === 'before-reveal' && seats.includes(ECAZ) && seats.every((seat) => seat in answers))
    game.push(Gamble, { seat: ECAZ });
});

/** @rule q.ecaz-special-karama */
const askInView: Part = BeforeTraitorCalls.on((game, { plans }) => {
  if (timing.in(game) === 'after-reveal' && ECAZ in plans) game.push(Gamble, { seat: ECAZ });
}, 'dial');

export const leaderGap: Part[] = [
  timing,
  AddsGap,
  Gamble,
  addGap,
  askUnseen,
  askInView,
  CardPauses.add({ kind: Gamble.kind, card: 'karama', seat: ECAZ }),
];
