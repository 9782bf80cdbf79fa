import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { engine, save, view } from '../../../engine/index.ts';
import { stateAfter } from '../../engine/properties/staged.ts';
import { useServers } from './servers.ts';
import { SIX, storedState, Twin } from './twin.ts';

const PATIENTLY = { timeout: 30_000, interval: 10 };

const servers = useServers();
let urls;

// Started together on a file that does not exist yet, so they also race to migrate it.
beforeAll(async () => {
  urls = (await Promise.all([servers.start(), servers.start()])).map(({ url }) => url);
});

const openPosition = (mode, position, steps) =>
  Twin.open(servers, urls[0], { save: save(stateAfter(mode, position, steps)) }, position.seats);

function turnOf(twin, seat, type, answers?) {
  const { id } = view(twin.state, seat).prompts.find((prompt) => prompt.type === type);
  return { seat, action: { type, answers, prompt: id } };
}

/** Sends each rival answer to both processes at once. Both copies of one must succeed, and no copy of another. */
async function race(twin, rivals) {
  const sent = rivals.map((turn) => ({ ...turn, request: randomUUID() }));
  const replies = await Promise.all(
    sent.map((turn, index) => Promise.all((index % 2 ? urls.toReversed() : urls).map((url) => twin.send(url, turn)))),
  );
  const verdicts = replies.map((copies) => copies.map((reply) => reply.code ?? 'ok').join(' '));
  expect(verdicts.toSorted()).toEqual(['ok ok', ...rivals.slice(1).map(() => 'refused refused')]);
  twin.play(sent[verdicts.indexOf('ok ok')]);
}

async function expectBothAgree(twin) {
  for (const url of urls) await twin.expectShownBy(url);
  expect(servers.peek((store) => storedState(store, twin.code))).toEqual(twin.state);
}

/** What a page would hold after following a seat's stream. */
async function follow(client) {
  const page = { view: null, events: [] };
  const close = await client.listen((event, json) => {
    const { view = page.view, events = [] } = JSON.parse(json);
    Object.assign(page, { view, events: event === 'snapshot' ? events : [...page.events, ...events] });
  });
  onTestFinished(close);
  return page;
}

describe('two processes on one file', () => {
  test(
    'commit each raced action once, through an auction and a battle, and both stream it',
    { meta: { claims: ['auto.exactly-once'] } },
    async () => {
      const twin = await Twin.open(servers, urls[0], { ruleset: { factions: SIX } }, SIX);
      const pages = await Promise.all(urls.map((url) => follow(twin.clients.atreides.at(url))));
      const rival = createBot('easy', 2);
      const fought = () => twin.heard.atreides.some(({ claim }) => claim === 'battle.winner-forces');
      for (let turn = twin.nextTurn(); turn && !fought(); turn = twin.nextTurn()) {
        const seen = view(twin.state, turn.seat);
        const isAnswer = ({ prompt }) => seen.prompts.find(({ id }) => id === prompt).timing === 'question';
        const other = rival.act(seen);
        await race(twin, [turn, [turn.action, other].every(isAnswer) ? { ...turn, action: other } : turn]);
      }
      expect(twin.heard.atreides.map(({ claim }) => claim)).toEqual(
        expect.arrayContaining(['bidding.win', 'battle.winner-forces']),
      );
      await expectBothAgree(twin);
      for (const page of pages) await expect.poll(() => page, PATIENTLY).toEqual(twin.expected('atreides'));
    },
  );

  test('accept every seat that answers one window at once', { meta: { claims: ['auto.exactly-once'] } }, async () => {
    const twin = await Twin.open(servers, urls[0], { ruleset: { factions: SIX } }, SIX);
    while (engine.awaiting(twin.state).length < 4) await race(twin, [twin.nextTurn()]);
    const turns = engine.awaiting(twin.state).map((seat) => ({ seat, action: twin.bot.act(view(twin.state, seat)) }));
    const replies = await Promise.all(turns.map((turn, index) => twin.send(urls[index % 2], turn)));
    expect(replies).toEqual(turns.map(() => ({ ok: true })));
    for (const turn of turns) twin.play(turn);
    const stored = servers.peek((store) => storedState(store, twin.code));
    expect([stored.own, stored.counters]).toEqual([twin.state.own, twin.state.counters]);
  });
});

describe.each(['basic', 'advanced'])('in a stored %s game', (mode) => {
  test(
    'two grants of the Duke commit once, and survive a refresh',
    { meta: { claims: ['duke.exactly-once'], facets: ['basic', 'advanced', 'recovery'] } },
    async () => {
      const twin = await openPosition(
        mode,
        {
          seats: ['emperor', 'ecaz', 'harkonnen'],
          phase: 'shipment',
          packs: { ambassadors: { placed: { carthag: 'ecaz' } } },
        },
        [{ emperor: { ship: { to: 'carthag', forces: 2 } }, hold: true }],
      );
      const version = () => servers.peek((store) => store.version(twin.code));
      const grant = turnOf(twin, 'ecaz', 'ambassador', { effect: 'duke', for: 'ecaz' });
      const toNoAlly = turnOf(twin, 'ecaz', 'ambassador', { effect: 'duke', for: 'harkonnen' });
      const before = version();
      for (const turn of [{ ...grant, seat: 'harkonnen' }, toNoAlly])
        expect((await twin.send(urls[1], turn)).code).toBe('refused');
      expect(version()).toBe(before);

      await race(twin, [grant, grant]);
      expect((await twin.send(urls[0], grant)).code).toBe('refused');
      expect(version()).toBe(before + 1);
      expect(twin.state.own.ecaz.leaders.filter((leader) => leader === 'duke-vidal')).toHaveLength(1);
      await expectBothAgree(twin);
    },
  );

  test.for([
    ['placement', 'deploy', { to: 'sietch-tabr' }],
    ['refusal', 'pass', undefined],
  ])(
    'a raced revival and its raced %s each happen once',
    { meta: { claims: ['deploy.exactly-once'] } },
    async ([, type, answers]) => {
      const position = {
        modules: ['homeworlds'],
        seats: ['fremen', 'emperor', 'harkonnen'],
        phase: 'revival',
        fremen: { hand: ['tleilaxu-ghola'], forces: { 'sietch-tabr': 4, 'tueks-sietch': 2 }, reserves: 3 },
        emperor: { tanks: 5 },
      };
      const twin = await openPosition(mode, position, [{ emperor: { revive: 1 }, hold: true }]);
      const raceFor = (...choice) => race(twin, Array(2).fill(turnOf(twin, 'fremen', ...choice)));
      await raceFor('revive', { forces: 1, elite: 1 });
      // A second offer, on which a repeated answer would land. The Advanced game revives only one Fedaykin a turn.
      const stacked = mode === 'basic';
      if (stacked) await raceFor('ghola', { elite: 1 });
      await raceFor(type, answers);
      expect(view(twin.state, 'fremen').prompts.some((prompt) => prompt.type === 'deploy')).toBe(stacked);
      await expectBothAgree(twin);
    },
  );

  test(
    "a reload keeps a stack of Terror and the entry's count",
    { meta: { claims: ['grumman.stack-integrity'] } },
    async () => {
      const terror = { carthag: ['robbery', 'sabotage'] };
      const twin = await openPosition(
        mode,
        {
          seats: ['emperor', 'moritani'],
          modules: ['homeworlds'],
          phase: 'shipment',
          moritani: { reserves: 7, packs: { terror } },
        },
        [{ emperor: { ship: { to: 'carthag', forces: 3 } }, hold: true }],
      );
      // The second process knows this room only from the file. Low Grumman needs the count of three to reveal a token.
      const reloaded = urls[1];
      const absent = turnOf(twin, 'moritani', 'terror', { token: 'atomics' });
      expect((await twin.send(reloaded, absent)).code).toBe('refused');
      expect((await twin.clients.moritani.at(reloaded).snapshot()).view.own.packs.terror).toEqual(terror);
      const reveal = turnOf(twin, 'moritani', 'terror', { token: 'robbery' });
      expect(await twin.send(reloaded, reveal)).toEqual({ ok: true });
      twin.play(reveal);
      await expectBothAgree(twin);
    },
  );
});
