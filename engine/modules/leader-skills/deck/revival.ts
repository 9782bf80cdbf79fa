import * as z from 'zod';
import { isDead, AfterLeaderRevived, type LeaderId } from '../../../board/index.ts';
import {
  defineDecision,
  defineOption,
  seatSchema,
  type FrameDef,
  type Game,
  type Part,
  type Scene,
  type Seated,
} from '../../../kernel/index.ts';
import type { Skill } from './cards.ts';
import { drawSkills, pupilsOf, skillField, teach } from './draw.ts';
import { skillDeckEvents } from './events.ts';
import { askPosture } from './posture.ts';
import { skillsInPlay } from './skilled.ts';

const CLAIM = 'skills.revival';

interface Pupil extends Seated {
  leader: LeaderId;
}

const pupilSchema: z.ZodType<Pupil> = z.strictObject({ seat: seatSchema, leader: z.string() });

/**
 * A skill that a captor holds is still its faction's one skill.
 * @rule skills.revival
 * @rule skills.revival.ghola
 * @rule q.skill-captured-redraw
 */
function mayLearn(scene: Scene, { seat, leader }: Pupil): boolean {
  const pupils = pupilsOf(scene, seat);
  return pupils.includes(leader) && !skillsInPlay(scene).some(([, skilled]) => pupils.includes(skilled.leader));
}

/** @rule skills.revival */
function keep(game: Game, { seat, leader }: Pupil, skill: Skill): void {
  teach(game, seat, leader, skill, CLAIM);
  askPosture(game, seat);
}

const KeepSkill: FrameDef<Pupil> = defineDecision({
  kind: 'keep-skill',
  schema: pupilSchema,
  title: ({ rules }, { seat, leader }) => `${rules.name(seat)} to choose a skill for ${rules.name(leader)}.`,
  // A second leader revived meanwhile would draw a second skill.
  halts: true,
  form: { type: 'keep-skill', label: 'Keep a skill', claim: CLAIM, fields: (sight) => skillField(sight, CLAIM) },
  run: keep,
});

/** @rule skills.revival */
function draw(game: Game, pupil: Pupil): void {
  game.tell(pupil.seat, skillDeckEvents.drewAgain());
  drawSkills(game, pupil.seat, CLAIM);
  game.push(KeepSkill, { ...pupil });
}

const DrawSkills: FrameDef<Pupil> = defineOption({
  kind: 'draw-skills',
  schema: pupilSchema,
  title: ({ rules }, { seat, leader }) => `${rules.name(seat)} may draw a skill for ${rules.name(leader)}.`,
  stands: (scene, pupil) => mayLearn(scene, pupil) && !isDead(scene, pupil.leader),
  form: { type: 'draw-skills', label: 'Draw two skills', claim: CLAIM },
  run: draw,
});

export const relearning: Part[] = [
  KeepSkill,
  DrawSkills,
  AfterLeaderRevived.on((game, { seat, leader }) => game.push(DrawSkills, { seat, leader })),
];
