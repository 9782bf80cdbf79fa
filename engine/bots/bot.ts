import { engine } from '../dune.ts';
import {
  dice,
  Offers,
  passForm,
  seedRandom,
  type Action,
  type Offer,
  type Prompt,
  type Rules,
  type View,
} from '../kernel/index.ts';
import { skillsOf, type Level } from './levels.ts';
import { accepts, never, type Mind } from './mind.ts';
import { sampleAction, type Roll } from './sampler.ts';
import { afterBattleTactics } from './tactics/after-battle.ts';
import { auctionTactics } from './tactics/auctions.ts';
import { battleTactics } from './tactics/battle.ts';
import { choamTactics } from './tactics/choam.ts';
import { discoveryTactics } from './tactics/discoveries.ts';
import { ecazTactics } from './tactics/ecaz.ts';
import { economyTactics } from './tactics/economy.ts';
import { elementTactics } from './tactics/elements.ts';
import { homeworldTactics } from './tactics/homeworlds.ts';
import { ixiansTactics } from './tactics/ixians.ts';
import { moritaniTactics } from './tactics/moritani.ts';
import { movementTactics } from './tactics/movement.ts';
import { nexusBattleTactics } from './tactics/nexus-battle.ts';
import { nexusDeckTactics } from './tactics/nexus-deck.ts';
import { nexusIntrigueTactics } from './tactics/nexus-intrigue.ts';
import { nexusTransportTactics } from './tactics/nexus-transport.ts';
import { noFieldTactics } from './tactics/no-field.ts';
import { openingTactics } from './tactics/opening.ts';
import { patronageTactics } from './tactics/patronage.ts';
import { politicsTactics } from './tactics/politics.ts';
import { revivalTactics } from './tactics/revival.ts';
import { skillEffectTactics } from './tactics/skill-effects.ts';
import { skillTactics } from './tactics/skills.ts';
import { specialCardTactics } from './tactics/special-cards.ts';
import { specialWeaponTactics } from './tactics/special-weapons.ts';
import { stanceTactics } from './tactics/stances.ts';

export interface Decision {
  action: Action;
  /** `fallback` where some prompt had no tactic, or none that gave a legal answer, and a legal sample stood in. */
  source: 'strategy' | 'fallback';
}

export interface Bot {
  /** Null while the view's seat is not awaited. */
  decide(view: View): Decision | null;
  act(view: View): Action | null;
}

const TACTICS = new Map(
  Object.entries({
    ...openingTactics,
    ...elementTactics,
    ...politicsTactics,
    ...patronageTactics,
    ...economyTactics,
    ...movementTactics,
    ...stanceTactics,
    ...battleTactics,
    ...ecazTactics,
    ...moritaniTactics,
    ...homeworldTactics,
    ...auctionTactics,
    ...ixiansTactics,
    ...revivalTactics,
    ...specialWeaponTactics,
    ...afterBattleTactics,
    ...choamTactics,
    ...noFieldTactics,
    ...specialCardTactics,
    ...nexusDeckTactics,
    ...nexusBattleTactics,
    ...nexusTransportTactics,
    ...nexusIntrigueTactics,
    ...skillTactics,
    ...skillEffectTactics,
    ...discoveryTactics,
  }),
);

/** The offers that one of these levels might take. They look at no others, so a simulation need not work those out. */
export function heededOffers(rules: Rules, levels: readonly Level[]): readonly Offer[] {
  return rules.all(Offers).filter(({ form, timing }) => {
    const tactic = TACTICS.get(form.type) ?? never;
    const { needs } = tactic;
    return timing !== 'any-time' || (tactic !== never && (!needs || levels.some((level) => skillsOf(level)[needs])));
  });
}

const PASS = passForm.type;
/** One time in this many, a random player also considers its any-time offers. */
const WHIM = 12;

function sampled(view: View, prompts: readonly Prompt[], roll: Roll): Decision | null {
  const action = sampleAction(view, prompts, roll);
  return action ? { action, source: 'fallback' } : null;
}

function inTurn({ timing }: Prompt): boolean {
  return timing !== 'any-time';
}

function useTactic(mind: Mind, prompt: Prompt): Decision | undefined {
  const answers = prompt.barred ? undefined : TACTICS.get(prompt.type)?.(mind, prompt);
  if (!answers || !accepts(mind, prompt, answers)) return undefined;
  return { action: { type: prompt.type, answers, prompt: prompt.id }, source: 'strategy' };
}

function firstDecision(mind: Mind, asked: boolean): Decision | undefined {
  for (const prompt of mind.view.prompts) {
    const decision = (prompt.timing === 'question') === asked ? useTactic(mind, prompt) : undefined;
    if (decision) return decision;
  }
  return undefined;
}

/** Offers come first, since answering the question may close them. */
function think(mind: Mind): Decision | null {
  const { view, roll } = mind;
  const { prompts } = view;
  const decision = firstDecision(mind, false) ?? firstDecision(mind, true);
  if (decision) return decision;
  const pass = prompts.find(({ type }) => type === PASS);
  const strange = prompts.filter(
    (prompt) => prompt !== pass && inTurn(prompt) && !prompt.barred && !TACTICS.has(prompt.type),
  );
  if (!pass) return sampled(view, prompts.filter(inTurn), roll);
  if (strange.length > 0) return sampled(view, [...strange, pass], roll);
  return { action: { type: PASS, prompt: pass.id }, source: 'strategy' };
}

/** A seeded player that sees a view and nothing else. `random` samples any legal action, and exists to find faults. */
export function createBot(level: Level | 'random', seed: string | number): Bot {
  // Most decisions roll nothing, so the dice are seeded on first use.
  let seeded: Roll | undefined;
  const roll: Roll = (bound) => (seeded ??= dice(seedRandom(`bot ${seed}`)))(bound);
  const skills = level === 'random' ? undefined : skillsOf(level);
  const decide = (view: View): Decision | null => {
    if (view.seat === null || !view.question?.awaiting.includes(view.seat)) return null;
    if (!skills) return sampled(view, roll(WHIM) === 0 ? view.prompts : view.prompts.filter(inTurn), roll);
    const first = view.prompts[0];
    if (view.prompts.length === 1 && first.type === PASS)
      return { action: { type: PASS, prompt: first.id }, source: 'strategy' };
    const { rules, table, seat, own } = engine.sightOf(view);
    const { weighsOdds, plansAhead, calculates, readsThreats } = skills;
    return think({
      rules,
      table,
      seat,
      own,
      view,
      roll,
      vetted: null,
      weighsOdds,
      plansAhead,
      calculates,
      readsThreats,
    });
  };
  return { decide, act: (view) => decide(view)?.action ?? null };
}
