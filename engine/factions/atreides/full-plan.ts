import * as z from 'zod';
import { CardPauses, secret } from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  choice,
  clone,
  defineEffect,
  defineRuling,
  defineSlice,
  seatedSchema,
  seatSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Own,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
  type Seated,
  type Slice,
} from '../../kernel/index.ts';
import {
  Battle,
  BeforePlans,
  opponentFacing,
  planSchema,
  AfterPlanSealed,
  AfterPlansRevealed,
  requirePlanFirst,
  sidesOf,
  type BattleData,
  type Plan,
} from '../../phases/index.ts';
import { atreidesEvents } from './events.ts';
import { ATREIDES } from './sheet.ts';

const reach: Ruling<'target-commits-first' | 'own-battles'> = defineRuling({
  id: 'full-plan',
  claim: 'q.full-plan',
  question: 'In which battles may the special Karama of Atreides show a whole plan?',
  readings: {
    'target-commits-first': 'In any battle.',
    'own-battles': "Only in their own or their ally's, and only the opponent's plan.",
  },
  default: () => 'target-commits-first',
  presets: { 'treachery-online': 'own-battles' },
});

const Watched: EffectDef = defineEffect('plan-watched', 'battle');

/** The plan that the special Karama has shown, until the reveal. */
export const seenPlan: Slice<{ seat: Seat; plan: Plan } | null, Own> = defineSlice({
  id: 'full-plan',
  zone: { seats: [ATREIDES] },
  schema: z.strictObject({ seat: seatSchema, plan: planSchema }).nullable(),
  initial: () => null,
  vary: (seen) => seen && { ...seen, plan: { ...seen.plan, dial: seen.plan.dial + 1 } },
});

export const fullPlanForm: Form<Seat[], Seat> = {
  type: 'karama-full-plan',
  label: 'Karama: see a whole plan',
  claim: 'atreides.special-karama',
  fields: (_sight, values) =>
    choice({ name: 'target', label: 'Whose plan', claim: 'atreides.special-karama', of: 'faction', values }),
};

/** @rule atreides.special-karama */
function watch(game: Game, _data: Seated, target: Seat): void {
  spendSpecial(game, ATREIDES, 'atreides.special-karama');
  game.tell(target, atreidesEvents.mustPlanFirst());
  Watched.set(game, target);
  requirePlanFirst(game, target);
}

/** @rule q.full-plan */
function targetsIn(scene: Scene, battle: BattleData): Seat[] {
  if (reach.in(scene) === 'target-commits-first') return sidesOf(battle).filter((seat) => seat !== ATREIDES);
  const opponent = opponentFacing(scene, battle, ATREIDES);
  return opponent ? [opponent] : [];
}

/** @rule q.full-plan */
const Watch: FrameDef<Seated> = defineSpecialOption({
  kind: 'full-plan',
  schema: seatedSchema,
  title: () => 'Atreides may spend a Karama to see a whole plan.',
  stands: (scene) => specialUnused(scene, ATREIDES),
  form: fullPlanForm,
  params: (game) => (specialReady(game, ATREIDES) ? targetsIn(game, game.within(Battle)) : undefined),
  run: watch,
});

/** @rule auto.full-plan-insight */
const showPlan: Part = AfterPlanSealed.on((game, { seat, plan }) => {
  if (!Watched.has(game, seat)) return;
  seenPlan.set(game.own(ATREIDES), { seat, plan: clone(plan) });
  game.tellOnly([ATREIDES, seat], seat, atreidesEvents.planShown({ plan }), [secret.sealed]);
});

const offerWatch: Part = BeforePlans.on((game, battle) => {
  if (targetsIn(game, battle).length > 0) game.push(Watch, { seat: ATREIDES });
}, 'insight');

export const fullPlan: Part[] = [
  reach,
  Watched,
  seenPlan,
  Watch,
  showPlan,
  offerWatch,
  AfterPlansRevealed.on((game) => seenPlan.set(game.own(ATREIDES), null)),
  CardPauses.add({ kind: Watch.kind, card: 'karama', seat: ATREIDES }),
];
