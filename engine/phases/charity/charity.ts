import * as z from 'zod';
import { gain, secret } from '../../board/index.ts';
import {
  defineCheckpoint,
  defineFrame,
  defineModifier,
  done,
  hasEffect,
  illegal,
  reply,
  seatedSchema,
  setEffect,
  waitingShape,
  windowStep,
  type Checkpoint,
  type Form,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Seat,
  type Seated,
  type Sight,
  type Waiting,
} from '../../kernel/index.ts';

export const CharityDue: Modifier<void, number, Sight> = defineModifier('charity-due', ['amount', 'bonus']);
export const CharityClaimed: Checkpoint<Seat> = defineCheckpoint('charity-claimed');

/** @rule charity.top-up */
export function charityDue(sight: Sight): number {
  return CharityDue.apply(sight, undefined, Math.max(0, 2 - sight.own.spice));
}

const charityForm: Form<null, undefined> = {
  type: 'charity',
  label: 'Claim charity',
  claim: 'charity.top-up',
  /** @rule charity.once */
  barred(sight) {
    if (hasEffect(sight, 'charity-claimed', sight.seat))
      return illegal('charity.once', 'Charity is claimed once a turn.');
    return charityDue(sight) > 0 ? undefined : illegal('charity.top-up', 'Charity is for players with 0 or 1 spice.');
  },
};

export const CharityClaim: FrameDef<Seated> = defineFrame({
  kind: 'charity-claim',
  schema: seatedSchema,
  steps: {
    declare(game: Game, { seat }: Seated): Next {
      setEffect(game, 'charity-claimed', seat, 'turn');
      CharityClaimed.open(game, seat);
      return 'pay';
    },
    pay(game: Game, { seat }: Seated): Next {
      const due = charityDue(game.sight(seat));
      gain(game, seat, due);
      game.say(seat, 'charity.top-up', `took ${due} spice of charity.`, [secret.spice(seat)]);
      return done();
    },
  },
});

/**
 * Everybody is asked, since skipping the rich would tell who they are.
 * @rule auto.no-inferred-skip
 */
function askEverybody(game: Game, charity: Waiting): Next {
  charity.waiting = [...game.rules.seats];
  return 'claims';
}

export const CharityPhase: FrameDef<Waiting> = defineFrame({
  kind: 'charity',
  schema: z.strictObject(waitingShape),
  steps: {
    open: askEverybody,
    claims: windowStep<Waiting>('ready', {
      claim: 'charity.top-up',
      title: () => 'Players with 0 or 1 spice may claim charity.',
      replies: [
        reply({
          form: charityForm,
          anyone: true,
          run: (game, _charity: Waiting, seat) => game.push(CharityClaim, { seat }),
        }),
      ],
      close: () => done(),
    }),
  },
});
