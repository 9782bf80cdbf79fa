import * as z from 'zod';
import { secret } from '../../board/index.ts';
import { defineSpecialChance, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  choice,
  clone,
  defineSlice,
  hasEffect,
  seatedSchema,
  seatSchema,
  setEffect,
  type Form,
  type FrameDef,
  type Game,
  type Own,
  type Part,
  type Seat,
  type Seated,
  type Slice,
} from '../../kernel/index.ts';
import {
  Battle,
  BeforePlans,
  describePlan,
  planSchema,
  AfterPlanSealed,
  AfterPlansRevealed,
  requirePlanFirst,
  sidesOf,
  type Plan,
} from '../../phases/index.ts';
import { ATREIDES } from './sheet.ts';

const WATCHED = 'plan-watched';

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
  game.say(target, 'atreides.special-karama', 'must plan first, in sight of Atreides.');
  setEffect(game, WATCHED, target, 'battle');
  requirePlanFirst(game, target);
}

/** @rule q.full-plan */
const Watch: FrameDef<Seated> = defineSpecialChance({
  kind: 'full-plan',
  schema: seatedSchema,
  title: () => 'Atreides may spend a Karama to see a whole plan.',
  stands: (scene) => specialUnused(scene, ATREIDES),
  form: fullPlanForm,
  params: (game) =>
    specialReady(game, ATREIDES) ? sidesOf(game.within(Battle)).filter((seat) => seat !== ATREIDES) : undefined,
  run: watch,
});

/** @rule auto.full-plan-insight */
const showPlan: Part = AfterPlanSealed.on((game, { seat, plan }) => {
  if (!hasEffect(game, WATCHED, seat)) return;
  seenPlan.set(game.own(ATREIDES), { seat, plan: clone(plan) });
  game.whisper([ATREIDES, seat], seat, 'auto.full-plan-insight', `will play ${describePlan(game, plan)}.`, [
    secret.sealed,
  ]);
});

export const fullPlan: Part[] = [
  seenPlan,
  Watch,
  showPlan,
  BeforePlans.on((game) => game.push(Watch, { seat: ATREIDES }), 'insight'),
  AfterPlansRevealed.on((game) => seenPlan.set(game.own(ATREIDES), null)),
];
