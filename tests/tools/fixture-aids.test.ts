import { describe, expect, test } from 'vitest';
import { engine, save } from '../../engine/index.ts';
import { redeal } from '../../engine/internal.ts';
import { applyLenses, play, runsOf } from '../../engine/staging/index.ts';
import { parseFixture } from '../../tools/catalog/fixture.ts';
import { readFixture } from '../../tools/catalog/names/read.ts';
import { generatedPage } from '../../tools/manual/pages.ts';
import { cannotFailIn } from '../../tools/playback/cannot-fail.ts';
import { makeProject } from './project.ts';

const fixture = (position, ...steps) => `title: A case
position: { ${position} }
steps:
${steps.map((step) => `  - { ${step} }\n`).join('')}`;

const read = (text) => readFixture('a.yaml', text, []).fixture;
const played = (text) => runsOf(read(text)).map((run) => play(run));
const failures = (text) => played(text).map(({ failure }) => failure?.message);

/** It passes in both games, under every lens, with nothing that cannot fail. */
function expectSound(text) {
  expect(failures(text)).toEqual([undefined, undefined]);
  expect(cannotFailIn('a.yaml', text, read(text))).toEqual([]);
  const lenses = played(text).flatMap((each) => Object.values(applyLenses(each)));
  expect(lenses.filter(({ verdict }) => verdict === 'failed')).toEqual([]);
}

const BATTLE = 'seats: [emperor, guild], phase: battle, emperor: { forces: { carthag: 4 } }';
const TWO_SIDES = `${BATTLE}, guild: { spice: 1, forces: { carthag: 4 } }`;

describe('refused: true', () => {
  const dial = (value) => fixture(TWO_SIDES, `emperor: { plan: { leader: caid, dial: ${value} } }, refused: true`);

  test('fails if the action is accepted, and is a finding if it is only malformed', () => {
    expect(failures(dial(4))[0]).toBe('Refused: expected yes, found no');
    expect(cannotFailIn('a.yaml', dial('yes'), read(dial('yes')))[0].message).toContain('the action was malformed');
  });

  test('has run print what to cite, in a file that names no claim', async () => {
    const { call } = makeProject({
      'dial.yaml': dial(5),
      'late.yaml': fixture(TWO_SIDES, 'guild: { revive: 1 }, refused: "true"'),
    });
    const { status, stdout } = await call('run', 'dial.yaml', 'late.yaml');
    expect(status).toBe(0);
    expect(stdout).toContain('dial.yaml:4: Write "refused: battle.dial" (basic). The dial is too high');
    expect(stdout).toContain('dial.yaml:4: Write "refused: battle.support" (advanced).');
    expect(stdout.match(/late\.yaml:4: Write "refused: not-offered"\./g)).toHaveLength(1);
    const { fixtures } = JSON.parse((await call('run', 'dial.yaml', '--json')).stdout);
    expect(fixtures[0].runs[0].steps[0].cite).toBe('battle.dial');
  });
});

test('a fixture in an audit must name a claim', () => {
  const { fixture: parsed, problems } = parseFixture('a.yaml', fixture(TWO_SIDES, 'expect: { turn: 3 }'));
  expect([parsed, problems[0].message]).toEqual([null, expect.stringContaining('names no claim')]);
});

test('a dial that is too high is named, whether forces, spice or support fall short', () => {
  const inAdvanced = (step) => failures(fixture(TWO_SIDES, step))[1];
  expect(inAdvanced('emperor: { plan: { leader: caid, dial: 5 } }')).toMatch(/dial is too high.* 4 at most/);
  // One force at full strength and three at half.
  expect(inAdvanced('guild: { plan: { leader: guild-rep, dial: 3 } }')).toMatch(/dial is too high.* 2\.5 at most/);
  expect(inAdvanced('emperor: { plan: { leader: caid, dial: 4, support: 1 } }')).toMatch(/too high.*needs 4 spice/);
});

test('stop-after holds off Spice Collection until a later step passes', () => {
  const sides = 'emperor: { forces: { red-chasm: 2 } }, guild: { forces: { red-chasm: 2 } }';
  expectSound(
    fixture(
      `seats: [emperor, guild], phase: battle, stop-after: battle, spice: { red-chasm: 8 }, ${sides}`,
      'emperor: { plan: { leader: caid, dial: 0 } }',
      'guild: { plan: { leader: guild-rep, dial: 0 } }, expect: { phase: battle, guild: { tanks: 2 }, emperor: { spice: 10 } }',
      'all: pass, expect: { phase: mentat, emperor: { spice: 14 }, spice: { red-chasm: 4 } }',
    ),
  );
});

test('every path in the reference is read as it is written', () => {
  const rows = generatedPage('docs/fixture-reference.md').split('## Paths in a view')[1];
  const fill = (path) => path.replace('FACTION', 'guild').replace('ID', 'caid').replace('.N', '.0');
  const paths = [...rows.matchAll(/^\| `(.+?)`/gm)].map(([, path]) => fill(path));
  const problems = [];
  const sees = Object.fromEntries(paths.map((path) => [path, null]));
  const open = readFixture('a.yaml', fixture(TWO_SIDES, `expect: { guild: ${JSON.stringify({ sees })} }`), problems);
  expect(problems).toEqual([]);
  expect(Object.keys(open.fixture.steps[0].expect.guild.sees)).toEqual(paths);
  expect(paths).toEqual(expect.arrayContaining(['frames.plans.mine', 'table.outcome.winners', 'own.escrow.cards']));
});

describe('reshuffled', () => {
  const auction = (top) =>
    `seats: [emperor, guild], phase: revival, exhausted: [treachery-deck], reshuffled: { treachery-deck: [${top}] }`;
  const AHEAD = 'until: bidding';

  test.each(['red-chasm', 'cielago-south'])('puts %s on top of a rebuilt Spice deck', (land) => {
    const position = `seats: [emperor, guild], phase: spice-blow, exhausted: [spice-deck]`;
    const expected = `expect: { spice: { red-chasm: ${land === 'red-chasm' ? 8 : 0}, old-gap: 0 }, logged: [blow.reshuffle] }`;
    expectSound(fixture(`${position}, reshuffled: { spice-deck: [${land}, broken-land] }`, expected));
  });

  test('is kept over moves and a save, until its shuffle', () => {
    const position = auction('Lasgun, shield, shield').replace('revival', 'charity, guild: { spice: 0 }');
    const expected = 'expect: { row: [lasgun, shield], treachery-deck: [shield] }';
    expectSound(fixture(position, 'guild: charity', `${AHEAD}, ${expected}`));
    const { state } = played(fixture(position, 'guild: charity'))[0].steps[0];
    expect(engine.load(save(state)).state.random.stacked).toEqual([['lasgun', 'shield', 'shield']]);
    expect(redeal(state, 'another').random.stacked).toBeUndefined();
  });

  test('refuses a card that the game lacks', () => {
    expect(failures(fixture(auction('lasgun, lasgun'), AHEAD))[0]).toContain('No Treachery card "lasgun" is left');
  });
});

describe('a refused step leaves the next its window', () => {
  const position = `seats: [bene-gesserit, atreides], phase: battle,
    bene-gesserit: { forces: { carthag: 4 } }, atreides: { forces: { carthag: 4 } }`;
  const VOICE = 'bene-gesserit: { voice: { order: play, card: lasgun } }, expect: { logged: [bg.voice] }';
  const tooHigh = 'atreides: { plan: { leader: duncan-idaho, dial: 9 } }, refused: illegal, message: too high';

  test('though its own question comes later', () => expectSound(fixture(position, tooHigh, VOICE)));

  test('after another step, and with two refusals in a row', () =>
    expectSound(
      fixture(position, 'expect: { turn: 3 }', 'atreides: { ship: {} }, refused: not-offered', tooHigh, VOICE),
    ));

  test('and still fails if the action would be accepted in its own', () => {
    const legal = 'atreides: { plan: { leader: duncan-idaho, dial: 0 } }, refused: not-offered';
    expect(failures(fixture(position, legal, VOICE))[0]).toContain('found accepted');
  });
});
