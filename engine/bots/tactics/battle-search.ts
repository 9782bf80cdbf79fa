import { sideOf, type CardId } from '../../board/index.ts';
import { isShield } from '../../cards/battle/weapons.ts';
import { isFieldKit } from '../../modules/leader-skills/strength/planetologist.ts';
import { armyOf, isDisc, leaderStrength, NONE, PlanSpace, type Commitment, type Front } from '../../phases/index.ts';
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
import { chanceToWin, oddsOf, type Arms, type Foe } from './battle-odds.ts';

/** What each thing at stake in a battle is worth, in spice. */
const WORTH = {
  win: 8,
  /** The ground: the stronghold that wins the game, any other, and the open field. */
  game: 65,
  stronghold: 9,
  field: 5,
  /** Keeping the other side from winning the game. */
  denial: 50,
  /** For each force. */
  survivor: 1.8,
  enemy: 0.15,
  /** For each point of a card's worth, of its own leader's strength, and of the other's. */
  card: 0.6,
  leader: 0.4,
  slain: 0.9,
  /** Spice buys more behind a force than it does anywhere else. */
  support: 0.4,
};

interface Stake {
  dial: number;
  /** What winning with it is worth, over losing. */
  prize: number;
  cost: number;
}

/** Whether the other side has shown that it holds this leader's Traitor card. */
export function isMarked(mind: Mind, front: Front, leader: string): boolean {
  return sideOf(mind, front.opponent).some((seat) => mind.table.players[seat].shownTraitors.includes(leader));
}

/** Weighs whole battle plans by their expected worth. */
export class PlanSearch {
  private readonly space: PlanSpace;
  private readonly stakes: Stake[];

  constructor(
    private readonly mind: Mind,
    private readonly front: Front,
    private readonly foe: Foe,
  ) {
    this.space = new PlanSpace(mind, front);
    this.stakes = this.weighStakes();
  }

  /** The leader and cards that are worth most with their best dial; nothing, if the odds miss the use of one. */
  bestArms(): Arms | undefined {
    const { mind, space } = this;
    const [leaders, weapons, defenses] = (['leader', 'weapon', 'defense'] as const).map(
      (element) => space.candidates(element) as string[],
    );
    const isOdd = (weapon: CardId): boolean => weapon === 'stone-burner' || isFieldKit(mind, weapon);
    if (leaders.includes('auditor') || weapons.some(isOdd) || defenses.includes('portable-snooper')) return undefined;
    const all = leaders.flatMap((leader) =>
      weapons.flatMap((weapon) => defenses.map((defense) => ({ leader, weapon, defense }))),
    );
    const sound = all.filter(
      (arms) => !(arms.weapon === 'lasgun' && isShield(mind, arms.defense)) && !space.refusal(arms),
    );
    return best(sound, (arms) => Math.max(...this.dialWorths(arms).values()));
  }

  /** The expected worth of each dial, with these arms. */
  dialWorths(arms: Arms): Map<number, number> {
    const { mind, foe, stakes } = this;
    const odds = oddsOf(mind, this.front, foe, arms);
    const doomed = isMarked(mind, this.front, arms.leader) && !mind.own.traitors.includes(arms.leader);
    const cards = (this.cardStake(arms.weapon) + this.cardStake(arms.defense)) * WORTH.card;
    const life = isDisc(mind, arms.leader) ? leaderStrength(mind, arms.leader) * WORTH.leader : 1;
    const slain = odds.kills * foe.leader;
    return new Map(
      stakes.map(({ dial, prize, cost }) => {
        const won = chanceToWin(foe, odds, dial);
        const fought = won * (prize + slain * 0.3) - (1 - won) * cards - cost - odds.dies * life + slain * WORTH.slain;
        const loyal = (1 - foe.betrayed) * fought + foe.betrayed * stakes[0].prize;
        return [dial, doomed ? -cards - life : loyal];
      }),
    );
  }

  /** Losing a Worthless card is a small gain. */
  private cardStake(card: CardId): number {
    return card === NONE ? 0 : cardWorth(this.mind, card, []) - 0.3;
  }

  /** Winning takes the prize and saves the undialed, and losing costs everything whatever was dialed. */
  private weighStakes(): Stake[] {
    const { mind, front, space } = this;
    const might = mightOf(armyOf(mind, { ...front, seat: mind.seat }).forces);
    const [wins, saves] = [mind.seat, front.opponent].map((seat) => shortfallIfVictorious(mind, seat) <= 0);
    const stronghold = countsForVictory(mind, front.territory);
    const ground = stronghold ? (wins ? WORTH.game : WORTH.stronghold) : WORTH.field;
    const denial =
      (stronghold && saves && !gainsNothingByBlocking(mind) ? WORTH.denial : 0) +
      enemyMight(mind, front.territory) * WORTH.enemy;
    const survivor = WORTH.survivor * (isAllIn(mind) ? 0.1 : 1);
    return space.dials.map((dial) => {
      const ways = space.commitments.filter((way) => way.dial === dial);
      const cheapest = best(ways, (way) => -mightOf(way)) as Commitment;
      const left = might - mightOf(cheapest);
      const prize = WORTH.win + denial + (left > 0 ? ground + left * survivor : 0);
      return { dial, prize, cost: cheapest.support * WORTH.support };
    });
  }
}
