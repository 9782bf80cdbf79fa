import {
  fieldedStacks,
  isActive,
  isStronghold,
  placesOf,
  sizeOf,
  spiceAt,
  territory,
  territoryOf,
  totalOf,
  type LeaderId,
  type Stack,
} from '../../board/index.ts';
import { paramsOf, type Answers } from '../../kernel/index.ts';
import { copyForm } from '../../modules/leader-skills/aftermath/diplomat-defense.ts';
import { retreatForm } from '../../modules/leader-skills/aftermath/diplomat-retreat.ts';
import { pileForm } from '../../modules/leader-skills/aftermath/field-spice.ts';
import { rescueForm, saveOneForm } from '../../modules/leader-skills/aftermath/suk.ts';
import { divertForm } from '../../modules/leader-skills/trade/bureaucrat.ts';
import { leaderStrength, reachOf } from '../../phases/index.ts';
import { mightOf, objectivesOf, stormRisk, valueOf } from '../appraisal.ts';
import {
  always,
  best,
  bestLegal,
  groupAnswers,
  isFriend,
  steer,
  type Mind,
  type Tactic,
  type Tactics,
} from '../mind.ts';

const retreat: Tactic = (mind, prompt) => {
  const { undialed, most } = paramsOf(prompt, retreatForm);
  const shelter = (at: string): number => (territory(territoryOf(at)).terrain === 'sand' ? 0 : 1) - stormRisk(mind, at);
  const candidates = placesOf(mind).map((to) => ({
    score: 2 + shelter(to) + spiceAt(mind, to),
    answers: { to, ...groupAnswers(undialed, most) },
  }));
  return bestLegal(mind, prompt, candidates);
};

const saveForces: Tactic = (mind, prompt) => {
  const wanted = groupAnswers(totalOf(paramsOf(prompt, rescueForm)), 3);
  return steer(mind, prompt, (field, value) => Number(value === (wanted[field] ?? 'elite')));
};

/** A strong leader of a rival is the one most likely to be met in battle. */
function traitorWorth(mind: Mind, leader: LeaderId): number {
  return mind.own.leaders.includes(leader) ? 0 : 1 + leaderStrength(mind, leader);
}

const swapTraitor: Tactic = (mind, prompt) => {
  const answers = steer(
    mind,
    prompt,
    (field, leader) => (field === 'keep' ? 1 : -1) * traitorWorth(mind, leader as LeaderId),
  );
  const gains = answers && traitorWorth(mind, answers.keep as LeaderId) > traitorWorth(mind, answers.give as LeaderId);
  return gains || !mind.view.prompts.some(({ type }) => type === 'pass') ? answers : undefined;
};

function columnAnswers(stack: Stack, prefix: string): Answers {
  const answers = { from: stack.at, ...groupAnswers(stack, sizeOf(stack)) };
  return Object.fromEntries(Object.entries(answers).map(([name, value]) => [prefix + name, value]));
}

/** Two stacks in the open join for an objective, where both are worth more there than the stronger alone. */
const converge: Tactic = (mind, prompt) => {
  const idle = fieldedStacks(mind, mind.seat).filter(
    (stack) => isActive(stack) && !isStronghold(territoryOf(stack.at)) && spiceAt(mind, stack.at) === 0,
  );
  if (idle.length < 2) return undefined;
  const columns = idle
    .map((stack) => ({ stack, reach: reachOf(mind, stack) }))
    .sort((a, b) => mightOf(b.stack) - mightOf(a.stack));
  const candidates = objectivesOf(mind).flatMap((objective) => {
    const [first, second] = columns.filter(({ reach }) => reach.has(objective.at)).map(({ stack }) => stack);
    if (!second) return [];
    const score =
      valueOf(objective, mightOf(first) + mightOf(second)) - Math.max(0, valueOf(objective, mightOf(first)));
    return { score, answers: { to: objective.at, ...columnAnswers(first, ''), ...columnAnswers(second, 'second-') } };
  });
  return bestLegal(mind, prompt, candidates);
};

export const skillEffectTactics: Tactics = {
  'divert-payment': (mind, prompt) => (isFriend(mind, paramsOf(prompt, divertForm).payee) ? undefined : {}),
  // Even where it stops nothing, the copy is a way to be rid of a Worthless card.
  'copy-defense': (_mind, prompt) => ({ card: paramsOf(prompt, copyForm)[0] }),
  retreat,
  'save-force': (_mind, prompt) => (paramsOf(prompt, saveOneForm).elite > 0 ? { kind: 'elite' } : {}),
  'save-forces': saveForces,
  'pick-pile': (mind, prompt) => ({ at: best(paramsOf(prompt, pileForm), (at) => spiceAt(mind, at)) }),
  decipher: always,
  'swap-traitor': swapTraitor,
  glean: always,
  converge,
};
