import * as z from 'zod';
import { ownerOf, territorySchema, type LeaderId } from '../../../board/index.ts';
import {
  choice,
  defineDecision,
  illegal,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
} from '../../../kernel/index.ts';
import {
  availableLeaders,
  Battle,
  BeforeLeaders,
  frontOf,
  isFreeToFight,
  LeaderBar,
  Plans,
  PlanSpace,
  sidesOf,
  type Engagement,
  type Front,
} from '../../../phases/index.ts';
import { skillDeckEvents } from './events.ts';
import { ownSkill, Placed, POSTURE, postureOf, type Posture } from './skilled.ts';

const CLAIM = 'skills.posture';

function skilledName(scene: Scene, seat: Seat): string {
  return scene.rules.name(ownSkill(scene, seat)?.[1].leader ?? 'the skilled leader');
}

/**
 * Staying shown is no way out of fielding a leader, nor out of a promise.
 * @rule skills.posture.duty
 */
function showRefusal(sight: Sight, front: Front): Refusal | undefined {
  const shown = Placed.imagine(sight, sight.seat, 'shown');
  if (availableLeaders(shown, front.territory).length === 0)
    return illegal('skills.posture.duty', 'No other leader or Cheap Hero could fight.');
  const left = new PlanSpace(shown, front).demands.map(({ message }) => message);
  const broken = new PlanSpace(sight, front).demands.find(({ message }) => !left.includes(message));
  return broken && illegal('skills.posture.duty', broken.message);
}

export const postureForm: Form<Front, Posture> = {
  type: POSTURE,
  label: 'Place the skilled leader',
  claim: CLAIM,
  fields: (sight, front) =>
    choice<Posture>({
      name: 'posture',
      label: skilledName(sight, sight.seat),
      claim: CLAIM,
      values: ['shown', 'hidden'],
      names: { shown: 'Stays shown, and does not fight', hidden: 'Goes behind the shield, and may fight' },
      check: (posture) => (posture === 'shown' ? showRefusal(sight, front) : undefined),
    }),
};

/** @rule skills.posture */
function hasChoice(scene: Scene, { seat, territory }: Engagement): boolean {
  const leader = ownSkill(scene, seat)?.[1].leader;
  return leader !== undefined && isFreeToFight(scene, leader, territory) && !postureOf(scene, seat);
}

/** @rule skills.posture */
function takePosture(game: Game, { seat }: Engagement, posture: Posture): void {
  const leader = ownSkill(game, seat)?.[1].leader as LeaderId;
  Placed.set(game, seat, posture);
  game.tell(
    seat,
    posture === 'shown' ? skillDeckEvents.leaderShown({ leader }) : skillDeckEvents.leaderHidden({ leader }),
  );
}

const TakePosture: FrameDef<Engagement> = defineDecision({
  kind: POSTURE,
  schema: z.strictObject({ seat: seatSchema, territory: territorySchema, opponent: seatSchema }),
  title: (scene, { seat }) =>
    `${scene.rules.name(seat)} to leave ${skilledName(scene, seat)} shown, or hide that leader.`,
  stands: hasChoice,
  form: postureForm,
  params: (_game, { territory, opponent }) => ({ territory, opponent }),
  run: takePosture,
});

/**
 * Asks a side that has yet to seal its plan, as one that gains a skill in the middle of a battle may.
 * @rule skills.posture
 */
export function askPosture(game: Game, seat: Seat): void {
  const battle = game.find(Battle);
  if (!battle || !sidesOf(battle).includes(seat) || battle.plans[seat] || game.find(Plans)?.answers[seat]) return;
  game.push(TakePosture, { seat, ...frontOf(battle, seat) });
}

/** @rule skills.posture */
const shownStaysOut: Part = LeaderBar.on((scene, leader) => {
  const seat = ownerOf(scene, leader);
  return postureOf(scene, seat) === 'shown' && ownSkill(scene, seat)?.[1].leader === leader
    ? illegal(CLAIM, `${scene.rules.name(leader)} was left in front of the shield.`)
    : undefined;
});

/**
 * @rule skills.posture
 * @rule skills.mentat.then-hide
 */
const beforeLeaders: Part = BeforeLeaders.on((game, battle) => {
  for (const seat of sidesOf(battle)) askPosture(game, seat);
}, 'posture');

export const posture: Part[] = [Placed, TakePosture, shownStaysOut, beforeLeaders];
