import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, options, view } from '../../../engine/index.ts';
import { SEED, stateAfter } from './staged.ts';

const FACTIONS = {
  emperor: { starred: 5, leader: 'caid', powers: ['emperor.sardaukar'] },
  fremen: { starred: 3, leader: 'jamis', powers: ['fremen.fedaykin', 'fremen.free-support'] },
  guild: { starred: 0, leader: 'master-bewt', powers: [] },
};
/** Each loses to any leader above, when it dials nothing. */
const OPPONENTS = { harkonnen: 'umman-kudu', fremen: 'jamis', emperor: 'bashar' };

/** Whether there is such a power to cancel in this battle. */
function applies(power, { opponent, elite }) {
  if (power === 'fremen.free-support') return true;
  return elite > 0 && !(power === 'emperor.sardaukar' && opponent === 'fremen');
}

const battles = fc
  .constantFrom('emperor', 'emperor', 'fremen', 'fremen', 'guild')
  .chain((seat) =>
    fc.record({
      seat: fc.constant(seat),
      opponent: fc.constantFrom(...Object.keys(OPPONENTS).filter((other) => other !== seat)),
      normal: fc.integer({ min: 0, max: 8 }),
      elite: fc.integer({ min: 0, max: FACTIONS[seat].starred }),
      spice: fc.integer({ min: 0, max: 9 }),
      cancelled: fc.subarray(FACTIONS[seat].powers),
    }),
  )
  .filter(({ normal, elite }) => normal + elite > 0)
  .map((battle) => ({ ...battle, cancelled: battle.cancelled.filter((power) => applies(power, battle)) }));

/** The rules, a token at a time: each stays out, fights without spice, or fights with one. */
function bruteForce({ seat, opponent, normal, elite, spice, cancelled }) {
  const sardaukar = seat === 'emperor' && opponent !== 'fremen' && !cancelled.includes('emperor.sardaukar');
  const fedaykin = seat === 'fremen' && !cancelled.includes('fremen.fedaykin');
  const needsSpice = seat !== 'fremen' || cancelled.includes('fremen.free-support');
  let ways = [{ normal: 0, elite: 0, dial: 0, support: 0 }];
  for (const kind of [...Array(normal).fill('normal'), ...Array(elite).fill('elite')]) {
    const full = kind === 'elite' && (sardaukar || fedaykin) ? 2 : 1;
    const next = ways.flatMap((way) => {
      const fighting = (strength, cost) => ({
        ...way,
        [kind]: way[kind] + 1,
        dial: way.dial + strength,
        support: way.support + cost,
      });
      return needsSpice ? [way, fighting(full / 2, 0), fighting(full, 1)] : [way, fighting(full, 0)];
    });
    ways = [...new Map(next.map((way) => [JSON.stringify(way), way])).values()];
  }
  return ways.filter(({ support }) => support <= spice);
}

/** The battle, with the Karamas played and the opponent's plan sealed. */
function awaitingPlan({ seat, opponent, normal, elite, spice, cancelled }) {
  const position = {
    seats: [seat, opponent],
    phase: 'battle',
    [seat]: { spice, forces: { 'sietch-tabr': { normal, elite } } },
    [opponent]: { hand: cancelled.map(() => 'karama'), forces: { 'sietch-tabr': 1 } },
  };
  return stateAfter('advanced', position, [
    ...cancelled.map((power) => ({ [opponent]: { karama: { power } } })),
    { [opponent]: { plan: { leader: OPPONENTS[opponent], dial: 0 } } },
  ]);
}

/** Every way to finish an action, by the options that a player is shown. */
function completions(state, seat, type, given) {
  const seen = view(state, seat);
  const prompt = seen.prompts.find((each) => each.type === type);
  const extend = (answers) => {
    const { field } = options(seen, prompt, answers);
    if (!field) return [answers];
    expect(field.legal, `a dead end at ${JSON.stringify(answers)}`).not.toEqual([]);
    return field.legal.flatMap((value) => extend({ ...answers, [field.name]: value }));
  };
  return extend(given);
}

function accepted(state, seat, action) {
  const played = apply(state, seat, action);
  expect(played.refusal).toBeUndefined();
  return played.state;
}

/** The Tanks after each choice of losses that a winning plan leaves open. */
function possibleLosses(sealed, seat) {
  let state = sealed;
  while (view(state, null).question.window === 'brief')
    state = accepted(state, view(state, null).question.awaiting[0], { type: 'pass' });
  const asked = view(state, seat).prompts.some(({ type }) => type === 'losses');
  const ends = asked
    ? completions(state, seat, 'losses', {}).map((answers) => accepted(state, seat, { type: 'losses', answers }))
    : [state];
  return ends.map((end) => end.table.players[seat].tanks);
}

const plans = (list) => new Set(list.map(({ dial, support }) => `dial ${dial} with ${support} spice`));
const mixes = (list) => new Set(list.map(({ normal, elite }) => `${normal} ordinary and ${elite} starred`));
const cardless = (seat) => ({ leader: FACTIONS[seat].leader, weapon: 'none', defense: 'none' });
const POWERS = ['emperor.sardaukar', 'emperor.sardaukar-fremen', 'fremen.fedaykin', 'fremen.free-support'];

test(
  'the dials on offer are exactly those that the forces and spice can make',
  { timeout: 60_000, meta: { claims: ['battle.support', ...POWERS] } },
  () => {
    fc.assert(
      fc.property(battles, (battle) => {
        const offered = completions(awaitingPlan(battle), battle.seat, 'plan', cardless(battle.seat));
        expect(plans(offered)).toEqual(plans(bruteForce(battle)));
      }),
      { seed: SEED, numRuns: 200 },
    );
  },
);

test(
  "a winner's choices of losses are exactly those that fit its dial and its spice",
  { timeout: 60_000, meta: { claims: ['battle.support-losses', ...POWERS] } },
  () => {
    let withChoice = 0;
    fc.assert(
      fc.property(battles, fc.nat(), (battle, pick) => {
        const { seat } = battle;
        const ways = bruteForce(battle);
        const { dial, support } = ways[pick % ways.length];
        const answers = { ...cardless(seat), dial, support };
        const sealed = accepted(awaitingPlan(battle), seat, { type: 'plan', answers });
        const fitting = mixes(ways.filter((way) => way.dial === dial && way.support === support));
        expect(mixes(possibleLosses(sealed, seat))).toEqual(fitting);
        if (fitting.size > 1) withChoice++;
      }),
      { seed: SEED, numRuns: 300 },
    );
    expect(withChoice, 'battles that left the winner a choice').toBeGreaterThan(50);
  },
);
