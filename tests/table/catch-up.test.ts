import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { engine, view } from '../../engine/index.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { readRecord, writeRecord } from '../../site/src/play/saves/record.ts';
import { cancellationsOf } from '../../site/src/table/catchup/cancellations.ts';
import { CatchUp } from '../../site/src/table/catchup/CatchUp.tsx';
import { digestOf } from '../../site/src/table/catchup/digest.ts';
import { heardBy } from '../../site/src/table/session/perspective.ts';
import { PLAY_EVERY_SEAT } from '../../site/src/table/session/preferences.ts';
import { accountsOf, fellIn } from '../../site/src/table/war/account.ts';
import { BATTLE } from './positions.ts';

const sceneOf = ({ ruleset, table }) => ({ rules: engine.rulesFor(ruleset), table });

function played(position, steps, mode = 'basic') {
  const written = { title: 'A position', claims: ['battle.total'], modes: [mode], position, steps };
  const { opening, steps: made, failure } = play(runsOf(fixtureSchema.parse(written))[0]);
  if (failure) throw new Error(failure.message);
  const moves = made.flatMap((step) => step.moves);
  return { state: moves.at(-1).after, events: [opening, ...moves].flatMap(({ events }) => events) };
}

/** Some turns of an Advanced game with every module. */
function botGame(factions, seed) {
  const modules = engine.packs.filter(({ kind, id }) => kind === 'module' && id !== 'sandtrout').map(({ id }) => id);
  let { state, events } = engine.createGame({ factions, advanced: true, modules, seed });
  const bot = createBot('easy', seed);
  for (let made = 0; state.table.turn < 7 && !state.table.outcome; made++) {
    const awaiting = engine.awaiting(state);
    const seat = awaiting[made % awaiting.length];
    const next = engine.apply(state, seat, bot.act(view(state, seat)));
    [state, events] = [next.state, [...events, ...next.events]];
  }
  return { state, events };
}

test('an account gives what each side lost, paid, took, kept and discarded', () => {
  const steps = [
    { harkonnen: { plan: { leader: 'feyd-rautha', defense: 'snooper', dial: 2, support: 2 } } },
    { emperor: { plan: { leader: 'caid', weapon: 'crysknife', dial: 1, support: 1 } } },
    { expect: { emperor: { tanks: 1 } } },
  ];
  const { state, events } = played(BATTLE.position, steps, 'advanced');
  const [{ battle, verdict, tolls }] = accountsOf(sceneOf(state), events);
  expect([battle.territory, verdict.totals]).toEqual(['carthag', { emperor: 4, harkonnen: 2 }]);
  expect(tolls).toEqual({
    emperor: { lost: { normal: 1, elite: 0 }, paid: 1, bounty: 6, kept: ['crysknife'], discarded: [] },
    harkonnen: { lost: { normal: 4, elite: 0 }, paid: 2, bounty: 0, kept: [], discarded: ['snooper'] },
  });
});

describe.each([
  ['the classic six', ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen']],
  ['the other six', ['choam', 'ecaz', 'ixians', 'moritani', 'richese', 'tleilaxu']],
])('a game of %s', (_title, factions) => {
  const { state, events } = botGame(factions, 'catch-up');
  const scene = sceneOf(state);
  const heard = (seat) => heardBy(seat, [{ state, events }]);

  test('has an account of every battle, which leaves out nothing and is the same once saved', () => {
    const accounts = accountsOf(scene, events);
    const attacks = events.filter(({ type }) => type === 'battle:attacked');
    expect(attacks.length).toBeGreaterThan(5);
    expect(accounts.map(({ battle }) => battle.territory)).toEqual(attacks.map(({ data }) => data.territory));
    const summed = /^battle:(attacked|plan-.*|support-paid|bounty|cards-.*)$|^board:forces-lost$/;
    for (const { lines, before, during, after, verdict, battle } of accounts) {
      const listed = [...before, ...during, verdict.event, ...after];
      const drawn = (event) =>
        event.faction in battle.plans && (summed.test(event.type) || fellIn(battle, event.faction, event));
      expect(lines.map((at) => events[at]).filter((event) => !listed.includes(event) && !drawn(event))).toEqual([]);
      expect(after.map(({ type }) => type)).not.toContain('ecaz:lead-named');
    }
    const { record } = readRecord(
      writeRecord({ state, chronicle: events, preferences: PLAY_EVERY_SEAT, seated: true }),
    );
    expect(accountsOf(sceneOf(record.state), record.chronicle)).toEqual(accounts);
  });

  test('tells a seat each thing that it missed once, with its own battles apart', () => {
    for (const seat of factions) {
      const own = heard(seat);
      const digest = digestOf(scene, seat, own, accountsOf(scene, own), { from: 0, to: own.length });
      const parts = [
        ...digest.ownBattles,
        ...digest.otherBattles,
        ...[...digest.own, ...digest.rest].flatMap(({ phases }) => phases),
      ];
      expect(parts.flatMap(({ lines }) => lines).sort((a, b) => a - b)).toEqual(
        own.flatMap(({ type }, at) => (type.startsWith('turn:') ? [] : at)),
      );
      expect(digest.otherBattles.filter(({ battle }) => seat in battle.plans)).toEqual([]);
    }
  });

  test('shows a seat its own private lines, and nobody else’s', () => {
    const privately = (shown) => new Set([...shown.matchAll(/"dt-tag">([^<]*) only</g)].map(([, names]) => names));
    for (const seat of [...factions, null]) {
      const own = heard(seat ?? 'spectator');
      const bookmark = { missed: { from: 0, to: own.length } };
      const audiences = privately(
        render(h(CatchUp, { scene, seat, events: own, accounts: accountsOf(scene, own), bookmark })),
      );
      expect(audiences.size > 0).toBe(seat !== null);
      for (const names of audiences) expect(names).toContain(scene.rules.name(seat));
    }
  });
});

describe('a cancellation', () => {
  const told = ({ state, events }, seat) =>
    cancellationsOf(sceneOf(state).rules, seat, events, 0).map(({ causes, outcome }) =>
      [...causes, outcome].map(({ text }) => text),
    );

  test('names the card and its player to the owner of the power alone', () => {
    const position = {
      seats: ['atreides', 'guild'],
      phase: 'bidding',
      guild: { hand: ['karama'] },
    };
    const game = played(position, [{ guild: 'karama', expect: { guild: { hand: [] } } }]);
    expect(told(game, 'atreides')).toEqual([['Spacing Guild played Karama.', 'Atreides did not see this card.']]);
    expect(told(game, 'guild')).toEqual([]);
  });

  test('is found where a pack declares it, and is then the victim’s', () => {
    const { state } = engine.createGame({ factions: ['emperor', 'guild'], advanced: true, seed: 'stop' });
    const event = (type, claim, data, text) => ({ type, claim, data, text, faction: 'guild', audience: null });
    const events = [
      event('board:card-played', 'guild.special-karama', { card: 'karama' }, 'The card.'),
      event('guild:shipment-stopped', 'guild.special-karama', { shipper: 'emperor' }, 'The stop.'),
    ];
    expect([told({ state, events }, 'emperor'), told({ state, events }, 'guild')]).toEqual([
      [['The card.', 'The stop.']],
      [],
    ]);
  });
});
