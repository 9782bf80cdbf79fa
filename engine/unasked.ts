// The moves that a host makes for a person without asking.
import { engine } from './instance.ts';
import { Attempt, type Action, type Prompt, type Seat, type State, type Value, type View } from './kernel/index.ts';
import { passesUnder, type Orders } from './orders.ts';
import { freeRevivalsLeft, quoteForces } from './phases/index.ts';

const PASS = 'pass';

/** As many forces as are free, with as many starred ones among them as may return. */
function freeRevival(view: View, seat: Seat, prompt: Prompt): Action | undefined {
  const scene = { rules: engine.rulesFor(view.ruleset), table: view.table };
  const { tanks } = view.table.players[seat];
  for (let size = freeRevivalsLeft(scene, seat); size > 0; size--) {
    for (let elite = Math.min(size, tanks.elite); elite >= 0; elite--) {
      const normal = size - elite;
      const answers: Record<string, Value> = tanks.elite > 0 ? { forces: normal, elite } : { forces: normal };
      if (quoteForces(scene, seat, { normal, elite }).paid === 0 && !engine.refusalOf(view, prompt, answers))
        return { type: prompt.type, answers };
    }
  }
  return undefined;
}

/** @rule auto.standing-orders.free */
function freeGift({ charity, revival }: Orders, state: State, seat: Seat, kind: string): Action | undefined {
  const type = (kind === 'charity' && charity && 'charity') || (kind === 'revival' && revival && 'revive');
  if (!type) return undefined;
  const view = engine.view(state, seat);
  const prompt = view.prompts.find((one) => one.type === type && !one.barred);
  return prompt && (type === 'charity' ? { type } : freeRevival(view, seat, prompt));
}

/**
 * What a seat's orders do next, if anything. Only a claim of charity turns on a secret, and the rules make that claim
 * public. `seen` is a spectator's view of the state, for a caller that has one.
 */
export function orderedAction(
  orders: Orders,
  state: State,
  seat: Seat,
  seen: View = engine.view(state, null),
): Action | undefined {
  if (!seen.question?.awaiting.includes(seat)) return undefined;
  const gift = freeGift(orders, state, seat, seen.question.kind);
  return gift ?? (passesUnder(orders, seen, seat) ? { type: PASS } : undefined);
}

/** The prompts that belong to this moment, passing aside. */
export function realChoices(prompts: readonly Prompt[]): Prompt[] {
  return prompts.filter(({ type, timing, barred }) => type !== PASS && timing !== 'any-time' && !barred);
}

/** False where a form comes, without any choice, to a field that has no legal value. */
function isUsable(view: View, prompt: Prompt): boolean {
  for (const answers: Record<string, Value> = {}; ;) {
    const next = engine.options(view, prompt, answers);
    if (!next.ok || !next.field || next.field.kind === 'text') return true;
    const { name, legal } = next.field;
    if (legal.length !== 1) return legal.length > 1;
    answers[name] = legal[0];
  }
}

/**
 * For the one person in a game against bots, who has nobody to leak to: as `orderedAction`, and a pass wherever
 * there is nothing else to do. Readiness is given only once every other seat is ready, and never at the Mentat
 * Pause, so that no turn goes by unseen.
 */
export function actionAlone(orders: Orders, state: State, seat: Seat): Action | undefined {
  const view = engine.view(state, seat);
  const { question, prompts, table } = view;
  if (!question?.awaiting.includes(seat)) return undefined;
  const choices = realChoices(prompts).filter((prompt) => isUsable(view, prompt));
  // The order about powers gives up a Karama, and no other card that their window allows.
  const holdsMore = question.kind === Attempt.kind && choices.some(({ type }) => type !== 'karama');
  const ordered = orderedAction(holdsMore ? { ...orders, distantPowers: false } : orders, state, seat);
  if (ordered) return ordered;
  if (question.window === 'ready' && (question.awaiting.length > 1 || table.phase === 'mentat')) return undefined;
  return choices.length === 0 && prompts.some(({ type }) => type === PASS) ? { type: PASS } : undefined;
}
