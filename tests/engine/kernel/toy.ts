// A toy game with no Dune in it, for the kernel's hardest cases.
import { z } from 'zod';
import {
  after,
  afterCheckpoint,
  amount,
  attempt,
  Attempt,
  choice,
  defineCheckpoint,
  defineEvents,
  defineFrame,
  defineOffer,
  defineOption,
  definePower,
  defineSealed,
  defineTrigger,
  done,
  Engine,
  event,
  Invariants,
  openIf,
  save,
  seatSchema,
} from '../../../engine/kernel/index.ts';

const events = defineEvents('toy', {
  hoped: event('toy.gain', () => 'hoped for a windfall.'),
  bidsShown: event('toy.bid', () => 'The bids were shown.'),
});

const note = (game, text) => game.table.trail.push(text);

const gain = definePower({
  id: 'toy.gain',
  schema: z.number(),
  resolve(game, use) {
    game.own(use.owner).coins += use.data;
    note(game, 'gained');
  },
  deny: (game) => note(game, 'gain denied'),
});

// A cancellation is itself a power, so it can be cancelled in turn.
const bluff = definePower({ id: 'toy.bluff', schema: z.null(), deny: (game) => note(game, 'bluff denied') });
const BluffPowers = defineCheckpoint('any', 'BluffPowers');
const Cancel = defineFrame({
  kind: 'cancel',
  schema: z.object({ seat: seatSchema }),
  steps: {
    declare(game, { seat }) {
      BluffPowers.consult(game, seat);
      return 'resolve';
    },
    resolve: afterCheckpoint((game, _data, stood) => {
      if (stood) game.within(Attempt).uses[0].cancelled = true;
      return done();
    }),
  },
});
const cancel = defineOffer({
  form: { type: 'cancel', label: 'Cancel', claim: 'toy.cancel' },
  timing: 'timely',
  params: (game, seat) => openIf(game.top(Attempt)?.uses.some((use) => use.owner !== seat)),
  run: (game, seat) => game.push(Cancel, { seat }),
});

const windfall = defineOffer({
  form: { type: 'windfall', label: 'Windfall', claim: 'toy.gain' },
  timing: 'any-time',
  params: () => null,
  run(game, seat) {
    game.tellOnly([seat], seat, events.hoped());
    attempt(game, gain.use(seat, 'gain 2', 2));
  },
});

const bidForm = {
  type: 'bid',
  label: 'Bid',
  claim: 'toy.bid',
  *fields({ own }) {
    return yield* amount({ name: 'coins', label: 'Coins', claim: 'toy.bid', min: 0, max: own.coins });
  },
};
const Bids = defineSealed({ kind: 'bids', title: 'Bid', form: bidForm, answerSchema: z.number() });

const AfterArrival = defineTrigger('any', 'AfterArrival').inStages('early', 'late');
const arrive = (game, seat, at) => {
  note(game, `${seat} arrived at ${at}`);
  AfterArrival.fire(game, { at });
};
const reaction = (kind, run) =>
  defineOption({
    kind,
    schema: z.object({ seat: seatSchema, at: z.string() }),
    title: () => kind,
    stands: ({ table }, { at }) => !table.trail.includes(`${kind} at ${at}`),
    form: { type: kind, label: kind, claim: 'toy.react' },
    run(game, data) {
      note(game, `${kind} at ${data.at}`);
      run?.(game, data);
    },
  });
const Ambush = reaction('ambush', (game, { seat }) => arrive(game, seat, 'cave'));
const Toll = reaction('toll');

const Spin = defineFrame({ kind: 'spin', schema: z.null(), steps: { spin: () => 'spin' } });

const Play = defineFrame({
  kind: 'play',
  schema: z.null(),
  steps: {
    idle: {
      claim: 'toy.play',
      title: () => 'Play',
      awaits: () => ['red'],
      close: () => done(),
      replies: [
        {
          form: { type: 'auction', label: 'Auction', claim: 'toy.bid' },
          run(game) {
            game.call(Bids, { seats: ['red', 'blue'], answers: {} });
            return 'reveal';
          },
        },
        {
          form: {
            type: 'go',
            label: 'Go',
            claim: 'toy.go',
            *fields() {
              return yield* choice({ name: 'to', label: 'To', claim: 'toy.go', values: ['ford', 'cave'] });
            },
          },
          run: (game, _data, seat, to) => arrive(game, seat, to),
        },
        { form: { type: 'spin', label: 'Spin', claim: 'toy.play' }, run: (game) => void game.push(Spin, null) },
      ],
    },
    reveal: after(Bids, (game, _data, bids) => {
      note(game, `bids ${bids.red} ${bids.blue}`);
      game.announce(events.bidsShown());
      return 'idle';
    }),
  },
});

const world = {
  seats: { min: 2, max: 3, claim: 'toy.seats', placeOf: () => 0 },
  table: { shape: { trail: z.array(z.string()) }, create: () => ({ trail: [] }) },
  own: { shape: { coins: z.number() }, create: () => ({ coins: 3 }) },
  hidden: { shape: {}, create: () => ({}) },
  begin: (game) => game.push(Play, null),
};

const faction = (id, ...parts) => ({ id, name: id, kind: 'faction', parts });
export const packs = [
  {
    id: 'toy',
    name: 'Toy',
    kind: 'core',
    parts: [
      Play,
      Spin,
      Bids,
      Attempt,
      Cancel,
      gain,
      bluff,
      cancel,
      windfall,
      BluffPowers.on((_scene, seat) => bluff.use(seat, 'bluff', null)),
      Invariants.add((game) => (game.own('red').coins < 0 ? 'red owes coins' : undefined)),
    ],
  },
  faction('red'),
  faction(
    'blue',
    Toll,
    AfterArrival.on((game, { at }) => game.push(Toll, { seat: 'blue', at }), 'late'),
  ),
  faction(
    'green',
    Ambush,
    AfterArrival.on((game, { at }) => at === 'ford' && game.push(Ambush, { seat: 'green', at }), 'early'),
  ),
];

/** Plays toy actions. With `reloading`, the game is saved and loaded after every one. */
export function toyTable({ reloading = false, packOrder = packs } = {}) {
  const engine = new Engine(world, packOrder);
  const table = {
    engine,
    state: engine.createGame({ factions: ['red', 'blue', 'green'], seed: 1 }).state,
    awaiting: () => engine.awaiting(table.state),
    play(seat, type, answers) {
      const played = engine.apply(table.state, seat, { type, answers });
      if (!played.ok) throw new Error(played.refusal.message);
      const next = reloading ? engine.load(save(played.state)) : played;
      if (!next.ok) throw new Error(next.refusal.message);
      table.state = next.state;
      return played.events;
    },
    pass: (...seats) => seats.forEach((seat) => table.play(seat, 'pass')),
  };
  return table;
}
