import * as z from 'zod';
import {
  defineCheckpoint,
  defineFrame,
  defineModifier,
  defineTrigger,
  done,
  endScope,
  type Checkpoint,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Scene,
  type Trigger,
} from '../kernel/index.ts';
import { boardEvents } from './events.ts';
import { Losses, mixesOfSize } from './losses.ts';
import type { PieceId } from './map.ts';
import { sizeOf } from './presence.ts';
import { pieceSchema, type Stack } from './zones.ts';

/** The storm or a worm, about to kill what is in some pieces. */
export interface HazardData {
  cause: 'storm' | 'worm';
  places: PieceId[];
}

/** How many of a stack die, and by which rule. */
export interface Toll {
  count: number;
  claim: string;
}

export const BeforeHazard: Trigger<HazardData> = defineTrigger('any', 'BeforeHazard');
export const HazardPowers: Checkpoint<HazardData> = defineCheckpoint('any', 'HazardPowers');
/** How many of a stack die to a storm, a worm or an explosion. */
export const ForceToll: Modifier<{ cause: HazardData['cause'] | 'explosion'; stack: Stack }, Toll> = defineModifier(
  'any',
  'ForceToll',
);

export function stacksInDanger({ table }: Scene, { places }: HazardData): Stack[] {
  return table.forces.filter(({ at }) => places.includes(at));
}

/**
 * @rule game.faction-precedence
 * @rule bg.advisor-mortal
 */
function strike(game: Game, hazard: HazardData): Next {
  const { cause } = hazard;
  for (const stack of stacksInDanger(game, hazard)) {
    const whole = { count: sizeOf(stack), claim: cause === 'storm' ? 'storm.kills-forces' : 'blow.worm' };
    const { count, claim } = ForceToll.apply(game, { cause, stack }, whole);
    if (count === 0) game.tell(stack.seat, boardEvents.nothingLost({ at: stack.at }, claim));
    else game.push(Losses, { seat: stack.seat, places: [stack.at], mixes: mixesOfSize(stack, count), claim });
  }
  endScope(game, 'hazard');
  return done();
}

export const Hazard: FrameDef<HazardData> = defineFrame({
  kind: 'hazard',
  schema: z.strictObject({ cause: z.enum(['storm', 'worm']), places: z.array(pieceSchema) }),
  steps: {
    loom(game: Game, hazard: HazardData): Next<'powers'> {
      BeforeHazard.fire(game, hazard);
      return 'powers';
    },
    powers(game: Game, hazard: HazardData): Next<'strike'> {
      HazardPowers.open(game, hazard);
      return 'strike';
    },
    strike,
  },
});
