import * as z from 'zod';
import { holds, playSpecial } from '../../board/index.ts';
import { specialCard } from '../../cards/specials/sheet.ts';
import {
  defineEffect,
  defineFrame,
  done,
  openIf,
  reply,
  waitingShape,
  windowStep,
  type EffectDef,
  type FrameDef,
  type Part,
  type Waiting,
} from '../../kernel/index.ts';
import { FreeRevivals, BeforePhase, RevivalLimit } from '../../phases/index.ts';

const CARD = 'recruits';
const LIMIT = 7;
const Recruiting: EffectDef = defineEffect('recruits', 'phase');

const Levy: FrameDef<Waiting> = defineFrame({
  kind: 'recruits',
  schema: z.strictObject(waitingShape),
  steps: {
    window: windowStep('brief', {
      claim: 'recruits.double',
      title: () => 'As Revival opens, anybody may play Recruits.',
      replies: [
        reply({
          form: { type: CARD, label: 'Play Recruits', claim: 'recruits.double' },
          anyone: true,
          params: (game, _levy: Waiting, seat) => openIf(holds(game, seat, CARD)),
          /**
           * @rule ecaz-cards.discard
           * @rule q.recruits-timing
           */
          run(game, _levy, seat) {
            playSpecial(game, seat, CARD, 'recruits.double');
            Recruiting.set(game, null);
            return done();
          },
        }),
      ],
      close: () => done(),
    }),
  },
});

/**
 * @rule recruits.double
 * @rule recruits.cap
 */
const doubleFree: Part = FreeRevivals.on(
  (scene, _seat, free) => (Recruiting.has(scene) ? Math.min(LIMIT, free * 2) : free),
  'multiply',
);

/** @rule recruits.limit */
const raiseLimit: Part = RevivalLimit.on((scene, _seat, limit) =>
  Recruiting.has(scene) ? Math.max(limit, LIMIT) : limit,
);

export const recruits: Part[] = [
  Recruiting,
  specialCard({
    id: CARD,
    name: 'Recruits',
    copies: 1,
    claim: 'recruits.double',
    summary: "As Revival opens, doubles everybody's free revivals and raises the limit to 7.",
  }),
  Levy,
  doubleFree,
  raiseLimit,
  BeforePhase.on((game, phase) => {
    if (phase === 'revival') game.push(Levy, { waiting: [...game.rules.seats] });
  }),
];
