import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import * as bots from '../../engine/bots/index.ts';
import { changesBetween } from '../../site/src/sandbox/changes.ts';
import { BLANK } from '../../site/src/sandbox/draft.ts';
import { withAlly, withoutStrays, withPhase, withSeats } from '../../site/src/sandbox/edits.ts';
import { pack, unpack } from '../../site/src/sandbox/link.ts';
import { faultIn, fixtureText, stepsOf } from '../../site/src/sandbox/record.ts';
import { remediesFor } from '../../site/src/sandbox/remedies.ts';
import { replay, savedMoves, stage } from '../../site/src/sandbox/replay.ts';
import { stateOf } from '../../site/src/table/session/session.ts';
import { botMove } from '../table/bot-move.ts';

const linkOf = (json) => `v1.${deflateSync(json).toString('base64url')}`;

describe('a sandbox link', () => {
  test('carries a draft unchanged', async () => {
    const draft = {
      ...BLANK,
      title: '<b>Muad’Dib</b> 沙丘',
      moves: [{ seat: 'guild', action: { type: 'pass' }, by: 'bot' }],
    };
    expect(await unpack(await pack(draft))).toEqual(draft);
  });

  const whole = linkOf(JSON.stringify(BLANK));
  test.each([
    ['cut short', whole.slice(0, -3), 'damaged'],
    ['altered', `${whole.slice(0, 40)}${whole[40] === 'A' ? 'B' : 'A'}${whole.slice(41)}`, 'damaged'],
    ['no link at all', 'hello', 'damaged'],
    ['of a later version', whole.replace('v1', 'v3'), 'version 3'],
    ['too long', `v1.${'A'.repeat(16_000)}`, 'the limit is 16,000'],
    ['too large once unpacked', linkOf(' '.repeat(500_001)), '500,000 bytes'],
    ['of another shape', linkOf(JSON.stringify({ ...BLANK, mode: 'expert' })), 'mode'],
  ])('is refused when %s', async (_name, fragment, words) => {
    await expect(unpack(fragment)).rejects.toThrow(words);
  });

  test('is not made if it could not be opened', async () => {
    await expect(pack({ ...BLANK, claims: [randomBytes(20_000).toString('hex')] })).rejects.toThrow('the limit is');
  });
});

describe('editing', () => {
  const seats = ['ecaz', 'emperor', 'guild'];

  test('a seat that leaves takes its alliance and its pieces along', () => {
    const position = {
      seats,
      phase: 'battle',
      emperor: { ally: 'ecaz' },
      ecaz: { spice: 1 },
      packs: { ambassadors: {} },
    };
    const left = withoutStrays(withSeats(position, ['emperor', 'guild']), 'basic');
    expect(left).toEqual({ seats: ['emperor', 'guild'], phase: 'battle' });
  });

  test('a Homeworld that leaves the game takes the forces on it', () => {
    const emperor = { forces: { carthag: 1, junction: 2 } };
    const position = { seats: ['emperor', 'guild', 'fremen'], modules: ['homeworlds'], phase: 'shipment', emperor };
    expect(withoutStrays(position, 'basic').emperor).toEqual(emperor);
    for (const changed of [{ ...position, modules: undefined }, withSeats(position, ['emperor', 'fremen'])])
      expect(withoutStrays(changed, 'basic').emperor).toEqual({ forces: { carthag: 1 } });
  });

  test('what Set-up cannot hold comes back after it, for the seats that are left', () => {
    const position = { seats, phase: 'battle', turn: 5, emperor: { spice: 3, ally: 'ecaz' }, ecaz: { spice: 1 } };
    const setup = withPhase({ position, mode: 'basic' }, 'setup');
    expect(stage(setup.position, 'basic').failure).toBeFalsy();
    expect(withPhase(setup, 'battle')).toEqual({ position, mode: 'basic' });
    const fewer = withPhase({ ...setup, position: withSeats(setup.position, ['emperor', 'guild']) }, 'storm');
    expect(fewer.position).toEqual({ seats: ['emperor', 'guild'], phase: 'storm', turn: 5, emperor: { spice: 3 } });
  });

  test('an impossible position names what to take out, one error at a time', () => {
    const emperor = { spice: 3, forces: { carthag: 1, junction: 2 } };
    const position = { seats: ['emperor', 'guild'], phase: 'shipment', emperor };
    expect(remediesFor(position, 'basic')).toEqual([['emperor', 'forces', 'junction']]);
    expect(remediesFor({ ...position, packs: { duke: {} } }, 'basic')).toEqual([['packs', 'duke']]);
  });

  test('a new alliance ends the old one', () => {
    expect(withAlly({ seats, ecaz: { ally: 'guild' } }, 'emperor', 'guild')).toEqual({
      seats,
      emperor: { ally: 'guild' },
    });
  });

  test('moves are made again only as far as the position allows', () => {
    const ship = { seat: 'emperor', action: { type: 'ship', answers: { to: 'carthag', forces: 5 } }, by: 'reader' };
    const stopped = (spice) =>
      replay(stage({ seats: ['emperor', 'harkonnen'], phase: 'shipment', emperor: { spice } }, 'basic'), [ship])
        .stopped;
    expect(stopped(5)).toBeUndefined();
    expect(stopped(4)).toMatch(/^Move 1 of 1.*cannot be made here/);
  });
});

describe('a recorded fixture', { timeout: 60_000 }, () => {
  test.each([
    ['basic', ['atreides', 'fremen', 'guild'], []],
    ['advanced', ['ecaz', 'moritani', 'harkonnen', 'bene-gesserit'], ['homeworlds', 'ecaz-cards']],
  ])('passes wherever a %s game is stopped, and fails for a wrong figure', async (mode, seats, modules) => {
    const draft = {
      ...BLANK,
      title: 'A: "game"',
      claims: ['x.y'],
      mode,
      position: { seats, modules, phase: 'setup', shuffled: true },
    };
    const playthrough = stage(draft.position, mode);
    const players = Object.fromEntries(seats.map((seat) => [seat, bots.LEVELS[0]]));
    const start = replay(playthrough, []);
    let { session } = start;
    for (const length of [0, 7, 40, 100]) {
      while (session.moves.length < length && !stateOf(session).table.outcome) session = botMove(session, players);
      const changes = changesBetween(start.staged, stateOf(session));
      const steps = stepsOf(draft, session);
      expect(faultIn(fixtureText(draft, steps, changes))).toBeUndefined();
      expect(faultIn(fixtureText(draft, steps, [{ path: [seats[0], 'spice'], value: 99 }]))).toMatch('expected 99');
    }
    const { moves } = await unpack(await pack({ ...draft, moves: savedMoves(session) }));
    expect(stateOf(replay(playthrough, moves).session)).toEqual(stateOf(session));
  });
});
