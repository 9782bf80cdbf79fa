import { defineCards, sizeOf } from '../../../board/index.ts';
import { askWielders } from '../../../cards/battle/special-weapons.ts';
import {
  defineDecision,
  defineEffect,
  defineRuling,
  seatedSchema,
  yesOrNo,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seated,
} from '../../../kernel/index.ts';
import {
  DialedMixes,
  DoesPlanNeedTokens,
  PlanSummary,
  Scores,
  undialedForces,
  KillingRule,
  wielders,
  type BattleShown,
} from '../../../phases/index.ts';
import { battleCardEvents } from './events.ts';
import { discardedAfterUse } from './keeping.ts';
import { MIRROR } from './mirror.ts';

const CARD = 'stone-burner';
const Lethal: EffectDef = defineEffect('stone-burner-kills', 'battle');
const CHOICE = 'cards.stone-burner.choice';

const sheet: Part = defineCards({
  id: CARD,
  name: 'Stone Burner',
  copies: 0,
  summary: 'Kills both leaders or neither, as you choose. The side with more undialed forces wins.',
  claim: CHOICE,
  classes: ['special-weapon'],
  slots: ['weapon'],
  nameable: true,
});

const againstArtillery: Ruling<'tokens' | 'aggressor'> = defineRuling({
  id: 'stone-burner-artillery',
  claim: 'q.stone-burner-order',
  question: 'What decides a battle between the Stone Burner and Artillery Strike?',
  readings: {
    tokens: 'The undialed forces, always.',
    aggressor: "The aggressor's card: with Artillery Strike, the dials.",
  },
  default: () => 'tokens',
});

/** @rule cards.stone-burner.choice */
function decide(game: Game, { seat }: Seated, kill: boolean): void {
  if (kill) Lethal.set(game, null);
  game.tell(seat, battleCardEvents.stoneBurnerSet({ kill }));
}

const Ignite: FrameDef<Seated> = defineDecision({
  kind: CARD,
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} to say whether the Stone Burner kills both leaders.`,
  form: {
    type: CARD,
    label: 'Set the Stone Burner',
    claim: CHOICE,
    fields: () => yesOrNo({ name: 'kill', label: 'Kill both leaders', claim: CHOICE }),
  },
  run: decide,
});

/** @rule cards.stone-burner.choice */
const burn: Part = KillingRule.on((scene, _strike, claim) => (Lethal.has(scene) ? CHOICE : claim), 'special');

/** @rule q.stone-burner-order */
function yieldsToArtillery(scene: Scene, { plans, aggressor }: BattleShown): boolean {
  return againstArtillery.in(scene) === 'aggressor' && plans[aggressor].weapon === 'artillery-strike';
}

function countsTokens(scene: Scene, battle: BattleShown): boolean {
  return wielders(scene, battle, CARD).length > 0 && !yieldsToArtillery(scene, battle);
}

/**
 * Only the score is replaced: a traitor or an explosion never reaches it, and all that follows it is as usual.
 * @rule cards.stone-burner.winner
 * @rule cards.stone-burner.losses
 * @rule cards.stone-burner.precedence
 * @rule cards.stone-burner.winner.harass
 */
const countUndialed: Part = Scores.on(
  (scene, { battle, seat }, score) =>
    countsTokens(scene, battle)
      ? {
          total: sizeOf(undialedForces(scene, battle, seat)),
          claim: 'cards.stone-burner.winner',
          measure: 'undialed forces',
        }
      : score,
  'replace',
);

/**
 * A winner loses the tokens that it was counted as having dialed.
 * @rule q.stone-burner-count
 */
const fewestTokens: Part = DialedMixes.on((scene, battle, mixes) => {
  const fewest = Math.min(...mixes.map(sizeOf));
  return countsTokens(scene, battle) ? mixes.filter((mix) => sizeOf(mix) === fewest) : mixes;
});

/** @rule q.stone-burner-count */
const nameTokens: Part = DoesPlanNeedTokens.on((_sight, { weapon }, needs) => needs || [CARD, MIRROR].includes(weapon));

const summary: Part = PlanSummary.on(
  (_sight, { weapon }, text) => (weapon === CARD ? 'No total counts: the side with more undialed forces wins.' : text),
  'weapon',
);

export const stoneBurner: Part[] = [
  Lethal,
  sheet,
  againstArtillery,
  ...askWielders(CARD, Ignite, 'override'),
  burn,
  countUndialed,
  fewestTokens,
  nameTokens,
  summary,
  discardedAfterUse(CARD),
];
