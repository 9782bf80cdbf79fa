import * as z from 'zod';
import { CardPauses, holds, playSpecial } from '../../board/index.ts';
import { specialCard } from '../../cards/specials/sheet.ts';
import {
  awaitAgain,
  defineEffect,
  defineFrame,
  defineOffer,
  defineRuling,
  done,
  openIf,
  reply,
  waitingShape,
  windowStep,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Seat,
  type Waiting,
} from '../../kernel/index.ts';
import { FreeRevivals, BeforePhase, RevivalLimit, RevivalPhase } from '../../phases/index.ts';

const CARD = 'recruits';
const LIMIT = 7;
const Recruiting: EffectDef = defineEffect('recruits', 'phase');

const timing: Ruling<'any-time' | 'start-only'> = defineRuling({
  id: 'recruits-timing',
  claim: 'q.recruits-timing',
  question: 'May Recruits be played after somebody has revived?',
  readings: {
    'any-time': 'Yes, at any point in Revival.',
    'start-only': 'No, only at the start of Revival.',
  },
  default: () => 'any-time',
  presets: { 'treachery-online': 'start-only' },
  formerly: 'start-only',
});

const form: Form<null, undefined> = { type: CARD, label: 'Play Recruits', claim: 'recruits.double' };

/** @rule ecaz-cards.discard */
function play(game: Game, seat: Seat): void {
  playSpecial(game, seat, CARD, 'recruits.double');
  Recruiting.set(game, null);
}

/** Its holder gets the first word, before anybody can revive. */
const Levy: FrameDef<Waiting> = defineFrame({
  kind: 'recruits',
  schema: z.strictObject(waitingShape),
  steps: {
    window: windowStep('brief', {
      claim: 'recruits.double',
      title: () => 'As Revival opens, anybody may play Recruits.',
      replies: [
        reply({
          form,
          anyone: true,
          params: (game, _levy: Waiting, seat) => openIf(holds(game, seat, CARD)),
          run(game, _levy, seat) {
            play(game, seat);
            return done();
          },
        }),
      ],
      close: () => done(),
    }),
  },
});

/**
 * Those who had passed are asked again, since they may now revive more.
 * @rule q.recruits-timing
 */
const playLate: Part = defineOffer({
  form,
  timing: 'timely',
  during: [RevivalPhase],
  params: (game, seat) => openIf(timing.in(game) === 'any-time' && holds(game, seat, CARD)),
  run(game, seat) {
    awaitAgain(game, game.within(RevivalPhase), game.rules.seats);
    play(game, seat);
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
    summary: "In Revival, doubles everybody's free revivals and raises the limit to 7.",
  }),
  timing,
  Levy,
  playLate,
  doubleFree,
  raiseLimit,
  BeforePhase.on((game, phase) => {
    if (phase === 'revival') game.push(Levy, { waiting: [...game.rules.seats] });
  }),
  CardPauses.add({ kind: 'recruits', card: CARD }),
];
