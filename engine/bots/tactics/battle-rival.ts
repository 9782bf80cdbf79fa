// How a bot supposes that its opponent weighs a battle plan. It is rougher than its own way, since it is tried on many hands.
import { distinct, sizeOf, type CardId } from '../../board/index.ts';
import { isDisc, leaderStrength, NONE, type Army, type Commitment, type Front } from '../../phases/index.ts';
import {
  cardWorth,
  countsForVictory,
  enemyMight,
  gainsNothingByBlocking,
  isAllIn,
  mightOf,
  shortfallIfVictorious,
} from '../appraisal.ts';
import { best, type Mind } from '../mind.ts';
import { chanceToWin, isMarked, oddsOf, type Arms, type Foe } from './battle-odds.ts';

/** What each thing at stake in a battle is worth, in spice. */
const WORTH = {
  win: 3,
  /** The ground: the stronghold that wins the game, any other, and the open field. */
  game: 65,
  stronghold: 10,
  field: 5,
  /** Keeping the other side from winning the game. */
  denial: 25,
  /** For each force. */
  survivor: 2,
  enemy: 0.15,
  /** For each point of a card's worth, of its own leader's strength, and of the other's. */
  card: 2.2,
  leader: 2,
  slain: 0.9,
  bounty: 0.8,
  /** Spice buys more behind a force than it does anywhere else. */
  support: 0.7,
};

interface Stake {
  dial: number;
  tokens: number;
  /** What winning with it is worth, over losing. */
  prize: number;
  cost: number;
}

/** Winning takes the prize and saves the undialed, and losing costs everything whatever was dialed. */
export function stakesOf(mind: Mind, front: Front, army: Army, ways: readonly Commitment[]): Stake[] {
  const might = mightOf(army.forces);
  const [wins, saves] = [mind.seat, front.opponent].map((seat) => shortfallIfVictorious(mind, seat) <= 0);
  const stronghold = countsForVictory(mind, front.territory);
  const ground = stronghold ? (wins ? WORTH.game : WORTH.stronghold) : WORTH.field;
  const denial =
    (stronghold && saves && !gainsNothingByBlocking(mind) ? WORTH.denial : 0) +
    enemyMight(mind, front.territory) * WORTH.enemy;
  const survivor = WORTH.survivor * (isAllIn(mind) ? 0.1 : 1);
  const dials = distinct(ways.map(({ dial }) => dial)).sort((a, b) => a - b);
  return dials.map((dial) => {
    const fitting = ways.filter((way) => way.dial === dial);
    const cheapest = best(fitting, (way) => -mightOf(way)) as Commitment;
    const left = might - mightOf(cheapest);
    const prize = WORTH.win + denial + (left > 0 ? ground + left * survivor : 0);
    return { dial, tokens: sizeOf(cheapest), prize, cost: cheapest.support * WORTH.support };
  });
}

/** Losing a Worthless card is a small gain. */
function cardStake(mind: Mind, card: CardId): number {
  return card === NONE ? 0 : cardWorth(mind, card, []) - 0.3;
}

/** The expected worth of each of some stakes, with these arms. */
export function dialWorths(mind: Mind, front: Front, foe: Foe, arms: Arms, stakes: readonly Stake[]): number[] {
  const odds = oddsOf(mind, front, foe, arms);
  const doomed = isMarked(mind, front, arms.leader);
  const cards = (cardStake(mind, arms.weapon) + cardStake(mind, arms.defense)) * WORTH.card;
  const life = isDisc(mind, arms.leader) ? leaderStrength(mind, arms.leader) * WORTH.leader : 1;
  const slain = odds.kills * foe.leader;
  const chances: number[] = [];
  return stakes.map(({ dial, prize, cost }) => {
    const won = (chances[dial * 2] ??= chanceToWin(foe, odds, dial));
    const fought =
      won * (prize + slain * WORTH.bounty) - (1 - won) * cards - cost - odds.dies * life + slain * WORTH.slain;
    return doomed ? -cards - life : fought;
  });
}
