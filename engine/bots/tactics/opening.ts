import { leaderOf, otherSeats } from '../../board/index.ts';
import { GUILD } from '../../factions/guild/sheet.ts';
import { IXIANS } from '../../factions/ixians/sheet.ts';
import { techOwners } from '../../modules/tech-tokens/tokens.ts';
import { goalOf, isDisc, lastTurn, leaderStrength } from '../../phases/index.ts';
import { heirOf } from '../appraisal.ts';
import { steer, type Mind, type Tactic, type Tactics } from '../mind.ts';

/** The factions that most often win in the first turns, and those that most often win on the last. */
const SPRINTERS: readonly string[] = ['fremen', 'tleilaxu', 'emperor', 'ixians'];
const STAYERS: readonly string[] = ['atreides', 'emperor', 'harkonnen'];

/** With the Guild to outlast and no short cut to victory, more games are won on the last turn than on any other. */
function isLongGame(mind: Mind): boolean {
  const { seats } = mind.rules;
  const shortCut =
    seats.includes(IXIANS) ||
    techOwners.get(mind.table) !== undefined ||
    goalOf(mind, seats.slice(0, 2)).strongholds < 4;
  return heirOf(mind) === GUILD && !shortCut;
}

const predict: Tactic = (mind) => {
  const others = otherSeats(mind, mind.seat);
  const long = isLongGame(mind);
  const favourites = (long ? STAYERS : SPRINTERS).filter((seat) => others.some((other) => other === seat)).slice(0, 2);
  if (!mind.readsThreats || favourites.length === 0)
    return { faction: others[mind.roll(others.length)], turn: 3 + mind.roll(Math.floor(lastTurn(mind) / 2)) };
  return { faction: favourites[mind.roll(favourites.length)], turn: long ? lastTurn(mind) : 2 + mind.roll(2) };
};

export const openingTactics: Tactics = {
  // An enemy's strongest leader is the likeliest to be met.
  'keep-traitor': (mind, prompt) =>
    steer(
      mind,
      prompt,
      (_field, leader) =>
        leaderStrength(mind, String(leader)) -
        (isDisc(mind, String(leader)) && leaderOf(mind, String(leader)).faction === mind.seat ? 3 : 0),
    ),
  predict,
  // Its own leaders are of little use to it as traitors.
  mulligan: () => ({}),
  'place-forces': (mind, prompt) =>
    steer(mind, prompt, (field, count) =>
      field.startsWith('elite') ? Number(count) : -Math.abs(Number(count) - (field === 'false-wall-west:17' ? 4 : 0)),
    ),
  'place-first-force': (mind, prompt) =>
    steer(mind, prompt, (_field, at) => (at === 'habbanya-sietch' ? 1 : 0) + mind.roll(100) / 1000),
};
