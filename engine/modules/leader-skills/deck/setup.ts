import * as z from 'zod';
import type { LeaderId } from '../../../board/index.ts';
import {
  after,
  choice,
  defineFrame,
  defineSealed,
  done,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type SealedFrame,
} from '../../../kernel/index.ts';
import { AfterTreacheryDealt, IsTreacheryFirst } from '../../../phases/index.ts';
import { skillSchema, type Skill } from './cards.ts';
import { drawn, drawSkills, pupilsOf, skillField, teach } from './draw.ts';
import { skillDeckEvents } from './events.ts';

interface Lesson {
  skill: Skill;
  leader: LeaderId;
}

const lessonForm: Form<null, Lesson> = {
  type: 'assign-skill',
  label: 'Give a leader a skill',
  claim: 'skills.setup.assign',
  *fields(sight) {
    const skill = yield* skillField(sight, 'skills.setup.deal');
    const leader = yield* choice({
      name: 'leader',
      label: 'Leader',
      claim: 'skills.setup.assign',
      of: 'leader',
      values: pupilsOf(sight, sight.seat),
      outside: "Only one of the faction's five leaders can hold a skill.",
    });
    return { skill, leader };
  },
};

const Lessons: SealedFrame<Lesson> = defineSealed({
  kind: 'skill-choice',
  title: 'Each player keeps one of two Leader Skills, and gives it to a leader.',
  form: lessonForm,
  answerSchema: z.strictObject({ skill: skillSchema, leader: z.string() }),
});

/** @rule skills.setup.deal */
function deal(game: Game): Next<'show'> {
  const { seats } = game.rules;
  game.announce(skillDeckEvents.dealt());
  for (const seat of seats) drawSkills(game, seat, 'skills.setup.deal');
  game.call(Lessons, { seats: [...seats], answers: {} });
  return 'show';
}

/** @rule skills.setup.assign */
function show(game: Game, _data: null, lessons: Record<string, Lesson>): Next {
  for (const seat of game.rules.seats)
    teach(game, seat, lessons[seat].leader, lessons[seat].skill, 'skills.setup.assign');
  return done();
}

function loadProblem(game: Game, _data: null, step: string): string | undefined {
  if (step !== 'show') return undefined;
  const answers = game.find(Lessons)?.answers ?? {};
  const stray = game.rules.seats.find((seat) => {
    const [cards, lesson] = [drawn.get(game.own(seat)), answers[seat]];
    return lesson ? !cards.includes(lesson.skill) || !pupilsOf(game, seat).includes(lesson.leader) : cards.length === 0;
  });
  return stray && `${stray} has no such skill or leader to choose`;
}

const SkillDeal: FrameDef<null> = defineFrame({
  kind: 'skill-deal',
  schema: z.null(),
  loadProblem,
  steps: { deal, show: after(Lessons, show) },
});

/** @rule skills.setup.order */
const order: Part[] = [IsTreacheryFirst.on(() => true), AfterTreacheryDealt.on((game) => game.push(SkillDeal, null))];

export const skillSetup: Part[] = [Lessons, SkillDeal, ...order];
