import * as z from 'zod';
import { distinct, stormOrder } from '../../board/index.ts';
import {
  choice,
  defineFrame,
  defineModifier,
  done,
  reply,
  type Form,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import { Battle } from './battle.ts';
import { frontsOf, type Front } from './fronts.ts';
import { newBattle } from './sides.ts';

/** The order in which seats fight their battles as the aggressor. */
export const BattleOrder: Modifier<void, readonly Seat[]> = defineModifier('battle', 'BattleOrder');

const fightForm: Form<null, Front> = {
  type: 'fight',
  label: 'Choose a battle',
  claim: 'battle.aggressor',
  *fields(sight) {
    const fronts = frontsOf(sight, sight.seat);
    const claim = 'battle.aggressor';
    const lands = distinct(fronts.map((front) => front.territory));
    const land = yield* choice({ name: 'territory', label: 'Territory', claim, of: 'territory', values: lands });
    const values = fronts.filter((front) => front.territory === land).map((front) => front.opponent);
    return {
      territory: land,
      opponent: yield* choice({ name: 'opponent', label: 'Opponent', claim, of: 'faction', values }),
    };
  },
};

/** @rule battle.aggressor */
function nextAggressor(scene: Scene): Seat | undefined {
  return BattleOrder.apply(scene, undefined, stormOrder(scene)).find((seat) => frontsOf(scene, seat).length > 0);
}

function fight(game: Game, _data: null, aggressor: Seat, front: Front): Next<'choose'> {
  game.push(Battle, newBattle(aggressor, front));
  return 'choose';
}

/** @rule battle.leader-one-territory */
function freeLeaders(game: Game): Next {
  game.table.fought = {};
  return done();
}

/**
 * One battle needs no choosing, and none needs no phase.
 * @rule auto.forced-results
 */
function fightUnasked(game: Game): Next<'choose'> {
  const aggressor = nextAggressor(game);
  return aggressor === undefined ? freeLeaders(game) : fight(game, null, aggressor, frontsOf(game, aggressor)[0]);
}

export const BattlePhase: FrameDef<null> = defineFrame({
  kind: 'battles',
  schema: z.null(),
  steps: {
    choose: {
      claim: 'battle.aggressor',
      title: () => 'The aggressor chooses which battle is fought next.',
      awaits(game) {
        const aggressor = nextAggressor(game);
        return aggressor !== undefined && frontsOf(game, aggressor).length > 1 ? [aggressor] : [];
      },
      replies: [reply({ form: fightForm, run: fight })],
      close: fightUnasked,
    },
  },
});
