import * as z from 'zod';
import { defineSlice, type Game, type Own, type Part, type Scene, type Seat, type Slice } from '../../kernel/index.ts';
import { AfterPhase, PlanDemands, AfterPlansRevealed, sidesOf, type Demand } from '../../phases/index.ts';
import { conditionSchema, joinSchema, truthOf, type Query, type Settled } from './questions.ts';

/** An answer about a seat's next battle plan this turn. */
export interface Vow {
  conditions: Settled[];
  join: Query['join'];
  answer: boolean;
  text: string;
}

export const vows: Slice<Vow[], Own> = defineSlice({
  id: 'vows',
  zone: { seats: 'all' },
  schema: z.array(
    z.strictObject({
      conditions: z.array(z.union([conditionSchema, z.boolean()])),
      join: joinSchema,
      answer: z.boolean(),
      text: z.string(),
    }),
  ),
  initial: () => [],
});

/** @rule card.truthtrance-binding */
export function demandOf(scene: Scene, { conditions, join, answer, text }: Vow): Demand {
  return {
    claim: 'card.truthtrance-binding',
    message: `The answer to “${text}” was ${answer ? 'yes' : 'no'}.`,
    holds(plan) {
      const truth = truthOf(scene, conditions, join, plan);
      return truth === undefined ? undefined : truth === answer;
    },
  };
}

function release(game: Game, seats: readonly Seat[]): void {
  for (const seat of seats) vows.set(game.own(seat), []);
}

export const promises: Part[] = [
  vows,
  PlanDemands.on(
    (sight, _front, demands) => [...demands, ...vows.get(sight.own).map((vow) => demandOf(sight, vow))],
    'promise',
  ),
  AfterPlansRevealed.on((game, battle) => release(game, sidesOf(battle))),
  AfterPhase.on((game, phase) => release(game, phase === 'mentat' ? game.rules.seats : [])),
];
