import * as z from 'zod';
import { revivableLeaders, sizeOf } from '../../board/index.ts';
import {
  awaitAgain,
  defineFrame,
  done,
  openIf,
  reply,
  waitingShape,
  windowStep,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Waiting,
} from '../../kernel/index.ts';
import { declaredRevivals, AfterRevivalLapsed } from './declared.ts';
import { reviveForm, reviveNormally } from './forces.ts';
import { buyBackLeader, reviveLeaderForm } from './leaders.ts';

export * from './declared.ts';
export * from './objections.ts';

/**
 * Everybody is asked at once, even with empty Tanks: an ally or a card can still change that.
 * @rule revival.no-order
 * @rule auto.no-inferred-skip
 */
function askEverybody(game: Game, revival: Waiting): Next<'revive'> {
  revival.waiting = [...game.rules.seats];
  return 'revive';
}

const Revival: FrameDef<Waiting> = defineFrame({
  kind: 'revival',
  schema: z.strictObject(waitingShape),
  steps: {
    open: askEverybody,
    revive: windowStep('ready', {
      claim: 'revival.no-order',
      title: () => 'Players may revive forces and leaders.',
      replies: [
        reply({
          form: reviveForm,
          anyone: true,
          params: ({ table }, _revival: Waiting, seat) => openIf(sizeOf(table.players[seat].tanks) > 0),
          run: (game, _revival, seat, group) => reviveNormally(game, seat, group),
        }),
        reply({
          form: reviveLeaderForm,
          anyone: true,
          params: (game, _revival: Waiting, seat) => openIf(revivableLeaders(game.sight(seat)).length > 0),
          run: (game, _revival, seat, leader) => buyBackLeader(game, seat, leader),
        }),
      ],
      close: () => done(),
    }),
  },
});

/** @rule revival.lapse */
const askAgain: Part = AfterRevivalLapsed.on((game, seat) => awaitAgain(game, game.within(Revival), [seat]));

/** The phase's frame, which brings into play the frames that it stacks. */
export const RevivalPhase: FrameDef<Waiting> = {
  ...Revival,
  entries: [Revival, askAgain, ...declaredRevivals].flatMap(({ entries }) => entries),
};
