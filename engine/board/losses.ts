import * as z from 'zod';
import {
  amount,
  choice,
  defineFrame,
  defineTrigger,
  done,
  reply,
  seatSchema,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Scene,
  type Seat,
  type Sight,
  type Trigger,
} from '../kernel/index.ts';
import { areStillThere, kill, spreadOver, type Detachment } from './forces.ts';
import { detachmentSchema } from './group-fields.ts';
import { distinct } from './lists.ts';
import { piece, type PieceId } from './map.ts';
import { contains, stackAt, totalOf } from './presence.ts';
import { factionOf } from './sheets.ts';
import { groupSchema, pieceSchema, type Group, type Stack } from './zones.ts';

export interface LossesData {
  seat: Seat;
  places: PieceId[];
  /** Every group that would settle the loss. */
  mixes: Group[];
  claim: string;
  /** Set where they are the price of winning a battle: the winner's own dial, or an ally's share. */
  cause?: 'dial' | 'joint-victory';
  /** The forces that will die, once they have been chosen. */
  doomed?: Detachment[];
}

/** Fires before the chosen forces die. A pack may take some out of `doomed`; any question that it asks must halt play. */
export const BeforeLosses: Trigger<LossesData> = defineTrigger('any', 'BeforeLosses');

const KINDS = ['normal', 'elite'] as const;

/** The groups of exactly `count` tokens that `available` can supply. */
export function mixesOfSize(available: Group, count: number): Group[] {
  const mixes: Group[] = [];
  for (let elite = Math.max(0, count - available.normal); elite <= Math.min(count, available.elite); elite++) {
    mixes.push({ normal: count - elite, elite });
  }
  return mixes;
}

function stacksAtRisk(scene: Scene, { seat, places }: LossesData): Stack[] {
  return places.map((at) => stackAt(scene, seat, at)).filter((stack) => stack !== undefined);
}

/** Forces may have died meanwhile. If too few are left for any mix, as many are lost as can be. */
function fittingMixes(scene: Scene, losses: LossesData): Group[] {
  const there = totalOf(stacksAtRisk(scene, losses));
  const fitting = losses.mixes.filter((mix) => contains(there, mix));
  const [{ normal, elite }] = losses.mixes;
  return fitting.length > 0
    ? fitting
    : [{ normal: Math.min(normal, there.normal), elite: Math.min(elite, there.elite) }];
}

function* mixFields(sight: Sight, { mixes, claim }: LossesData): Fields<Group> {
  const outside = 'Those losses do not fit.';
  const label = `${factionOf(sight, sight.seat).elite?.name} lost`;
  const elites = distinct(mixes.map((mix) => mix.elite));
  const elite = elites.some((n) => n > 0) ? yield* choice({ name: 'elite', label, claim, values: elites, outside }) : 0;
  const values = mixes.filter((mix) => mix.elite === elite).map((mix) => mix.normal);
  return { normal: yield* choice({ name: 'forces', label: 'Ordinary forces lost', claim, values, outside }), elite };
}

/** @rule battle.winner-forces.sectors */
function* spreadFields(sight: Sight, stacks: Stack[], mix: Group, claim: string): Fields<Detachment[]> {
  const left = { ...mix };
  const taken: Detachment[] = [];
  for (const [index, stack] of stacks.entries()) {
    const later = totalOf(stacks.slice(index + 1));
    const { sector } = piece(stack.at);
    const part = { at: stack.at, normal: 0, elite: 0 };
    for (const kind of KINDS.filter((each) => stack[each] > 0)) {
      part[kind] = yield* amount({
        name: `${kind === 'normal' ? 'forces' : 'elite'}@${sector}`,
        label: `${kind === 'normal' ? 'Forces' : factionOf(sight, sight.seat).elite?.name} lost in sector ${sector}`,
        claim,
        min: Math.max(0, left[kind] - later[kind]),
        max: Math.min(left[kind], stack[kind]),
      });
      left[kind] -= part[kind];
    }
    taken.push(part);
  }
  return taken;
}

export const lossesForm: Form<LossesData, Detachment[]> = {
  type: 'losses',
  label: 'Take losses',
  claim: 'auto.single-casualty',
  *fields(sight, losses) {
    const stacks = stacksAtRisk(sight, losses);
    const mix = yield* mixFields(sight, losses);
    return stacks.length === 1 ? [{ at: stacks[0].at, ...mix }] : yield* spreadFields(sight, stacks, mix, losses.claim);
  },
};

/**
 * @rule auto.single-casualty
 * @rule ixians.losses
 */
function hasChoice(scene: Scene, losses: LossesData): boolean {
  if (fittingMixes(scene, losses).length > 1) return true;
  const [mix] = fittingMixes(scene, losses);
  const stacks = stacksAtRisk(scene, losses);
  const total = totalOf(stacks);
  return KINDS.some(
    (kind) => mix[kind] > 0 && mix[kind] < total[kind] && stacks.filter((stack) => stack[kind] > 0).length > 1,
  );
}

function doom(game: Game, losses: LossesData, parts: Detachment[]): Next<'fall'> {
  losses.doomed = parts;
  BeforeLosses.fire(game, losses);
  return 'fall';
}

function takeOnlyLosses(game: Game, losses: LossesData): Next<'fall'> {
  return doom(game, losses, spreadOver(stacksAtRisk(game, losses), fittingMixes(game, losses)[0]));
}

/** Kills part of a seat's forces, asking which only where there is more than one way. */
export const Losses: FrameDef<LossesData> = defineFrame({
  kind: 'losses',
  schema: z.strictObject({
    seat: seatSchema,
    places: z.array(pieceSchema),
    mixes: z.array(groupSchema).min(1),
    claim: z.string(),
    cause: z.enum(['dial', 'joint-victory']).optional(),
    doomed: z.array(detachmentSchema).optional(),
  }),
  loadProblem: (game, { seat, doomed = [] }) =>
    areStillThere(game, seat, doomed) ? undefined : 'its forces are not there',
  steps: {
    choose: {
      claim: lossesForm.claim,
      title: ({ rules }, { seat }) => `${rules.name(seat)} to choose which forces are lost.`,
      awaits: (game, losses) => (hasChoice(game, losses) ? [losses.seat] : []),
      replies: [
        reply({
          form: lossesForm,
          params: (game, losses: LossesData) => ({ ...losses, mixes: fittingMixes(game, losses) }),
          run: (game, losses, _seat, parts) => doom(game, losses, parts),
        }),
      ],
      close: takeOnlyLosses,
    },
    fall(game: Game, { seat, claim, doomed = [] }: LossesData): Next {
      for (const part of doomed) kill(game, seat, part, claim);
      return done();
    },
  },
});
