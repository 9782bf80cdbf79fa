import {
  comradesOf,
  destroySpice,
  gain,
  ForceToll,
  killLeader,
  killStacks,
  Losses,
  mixesOfSize,
  sizeOf,
  stacksIn,
  stormOrder,
  territory,
  AfterTerritoryDestroyed,
  totalOf,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineModifier,
  defineRuling,
  defineTrigger,
  type Game,
  type Modifier,
  type Ruling,
  type Seat,
  type Trigger,
} from '../../kernel/index.ts';
import { armsOf, causeOfDeath, DoesExplode, spentBy, type Combatant } from './arms.ts';
import { settleSupport } from './backing.ts';
import { discardAll, forfeitCards } from './cards.ts';
import { battleEvents } from './events.ts';
import { stacksFighting } from './field.ts';
import { cardsIn, isDisc, leaderValue, type Plan } from './plan.ts';
import { dialBonusesOf, scoreOf, tieBreakOf, type DialBonus, type Score } from './score.ts';
import { dialedMixes, opponentOf, sidesOf, type BattleData } from './sides.ts';
import { dialedBy } from './strength.ts';

export const explosionLeaders: Ruling<'the-two' | 'all-there'> = defineRuling({
  id: 'explosion-leaders',
  claim: 'q.explosion-leaders',
  question: 'Does an explosion kill leaders who survived an earlier battle in the territory?',
  readings: {
    'the-two': 'Only the two leaders played in this battle die.',
    'all-there': 'Every leader who has fought there this turn dies.',
  },
  default: () => 'the-two',
});

export const AfterExplosion: Trigger<BattleData> = defineTrigger('battle', 'AfterExplosion');

/** Fires once the traitor calls are known, before anything is lost. It cannot change the totals. */
export const BeforeResolution = defineTrigger<BattleData>('battle', 'BeforeResolution').inStages('cost', 'withdrawal');
/** Fires after a winner by totals has been charged its dial. */
export const AfterDialCharged: Trigger<BattleData> = defineTrigger('battle', 'AfterDialCharged');

/** Whether a pack has something to ask of a side beaten by totals, after which it calls `wipeOut` itself. */
export const IsRoutDelayed: Modifier<Combatant, boolean, Game> = defineModifier('battle', 'IsRoutDelayed');
/** Fires just before a beaten side's forces go to the Tanks, without any that got away. */
export const BeforeRout: Trigger<{ battle: BattleData; seat: Seat }> = defineTrigger('battle', 'BeforeRout');

/** What the winner by totals is paid for the leaders killed. */
export const Bounty: Modifier<BattleData, number> = defineModifier('battle', 'Bounty');

/** A card played in the middle of a battle can set off something that takes a planned leader away. */
function isStillLed(game: Game, seat: Seat, { leader }: Plan): boolean {
  return !isDisc(game, leader) || game.own(seat).leaders.includes(leader);
}

/**
 * Returns what the leader was worth.
 * @rule battle.bounty
 */
function killPlayedLeader(game: Game, battle: BattleData, seat: Seat, claim: string): number {
  const plan = battle.plans[seat];
  if (!isStillLed(game, seat, plan)) return 0;
  if (isDisc(game, plan.leader)) killLeader(game, seat, plan.leader, claim);
  return leaderValue(game, plan.leader, battle.plans[opponentOf(battle, seat)].leader);
}

function paySupport(game: Game, { territory: land, plans }: BattleData, seat: Seat): void {
  settleSupport(game, seat, land, plans[seat].support);
}

/** @rule battle.loser-forces */
function killSide(game: Game, battle: BattleData, seat: Seat, claim: string): void {
  const side = comradesOf(game, seat, battle.territory);
  killStacks(
    game,
    side.flatMap((member) => stacksFighting(game, battle.territory, member)),
    claim,
  );
}

export function wipeOut(game: Game, battle: BattleData, seat: Seat, claim: string): void {
  BeforeRout.fire(game, { battle, seat });
  killSide(game, battle, seat, claim);
}

function defeat(game: Game, battle: BattleData, seat: Seat, claim: string): void {
  paySupport(game, battle, seat);
  wipeOut(game, battle, seat, claim);
  forfeitCards(game, seat, cardsIn(game, battle.plans[seat]), claim);
}

function payBounty(game: Game, winner: Seat, bounty: number, claim: string): void {
  gain(game, winner, bounty);
  if (bounty > 0) game.tell(winner, battleEvents.bounty({ spice: bounty }, claim));
}

/** @rule battle.winner-cards */
function declareWinner(game: Game, battle: BattleData, winner: Seat): void {
  const { weapon, defense } = battle.plans[winner];
  battle.winner = winner;
  for (const card of cardsIn(game, { weapon, defense })) {
    const spent = spentBy(game, { battle, seat: winner }, card);
    if (spent === null) battle.spoils.push(card);
    else discardAll(game, winner, [card], spent);
  }
}

/** @rule battle.two-traitors */
function doubleTreachery(game: Game, battle: BattleData): void {
  game.announce(battleEvents.twoTraitors());
  for (const seat of sidesOf(battle)) {
    killPlayedLeader(game, battle, seat, 'battle.two-traitors');
    defeat(game, battle, seat, 'battle.two-traitors');
  }
}

/**
 * The winner pays nothing and loses nothing.
 * @rule battle.traitor-winner
 * @rule battle.traitor-loser
 * @rule battle.traitor-frees-leader
 * @rule battle.support-traitor
 * @rule occupy.traitor-win
 * @rule harkonnen.ally.spoils
 */
function treachery(game: Game, battle: BattleData, betrayed: Seat): void {
  const winner = opponentOf(battle, betrayed);
  declareWinner(game, battle, winner);
  game.tell(winner, battleEvents.wonByTreachery());
  payBounty(game, winner, killPlayedLeader(game, battle, betrayed, 'battle.traitor-loser'), 'battle.traitor-loser');
  defeat(game, battle, betrayed, 'battle.traitor-loser');
  delete game.table.fought[battle.plans[winner].leader];
}

/** @rule q.explosion-leaders */
function killEarlierLeaders(game: Game, land: TerritoryId): void {
  if (explosionLeaders.in(game) !== 'all-there') return;
  for (const seat of stormOrder(game)) {
    const there = game.own(seat).leaders.filter((leader) => game.table.fought[leader] === land);
    for (const leader of there) killLeader(game, seat, leader, 'q.explosion-leaders');
  }
}

/**
 * @rule card.explosion
 * @rule card.explosion-result
 * @rule terror.survives-disaster
 */
function explode(game: Game, battle: BattleData): void {
  game.announce(battleEvents.explosion({ territory: battle.territory }));
  for (const seat of sidesOf(battle)) {
    killPlayedLeader(game, battle, seat, 'card.explosion');
    paySupport(game, battle, seat);
    forfeitCards(game, seat, cardsIn(game, battle.plans[seat]), 'card.explosion-result');
  }
  killEarlierLeaders(game, battle.territory);
  for (const stack of stacksIn(game, battle.territory)) {
    const { count, claim } = ForceToll.apply(
      game,
      { cause: 'explosion', stack },
      { count: sizeOf(stack), claim: 'card.explosion' },
    );
    if (count === sizeOf(stack)) killStacks(game, [stack], claim);
    else game.push(Losses, { seat: stack.seat, places: [stack.at], mixes: mixesOfSize(stack, count), claim });
  }
  AfterTerritoryDestroyed.fire(game, battle.territory);
  destroySpice(game, territory(battle.territory).pieces, 'card.explosion');
  AfterExplosion.fire(game, battle);
}

interface Standing extends Score {
  seat: Seat;
  bonuses: DialBonus[];
  /** The rule by which its leader is killed; null if it lives. */
  death: string | null;
}

/** @rule battle.weapon */
function leaderLives(game: Game, battle: BattleData, seat: Seat): boolean {
  return causeOfDeath(game, { battle, seat }) === null && isStillLed(game, seat, battle.plans[seat]);
}

function standingOf(game: Game, battle: BattleData, seat: Seat): Standing {
  const side = { battle, seat };
  const { total, claim, measure } = scoreOf(game, side, leaderLives(game, battle, seat));
  const bonuses = measure ? [] : dialBonusesOf(game, side);
  return { total, claim, measure, seat, death: causeOfDeath(game, side), bonuses };
}

/**
 * Returns what a killed leader was worth.
 * @rule battle.weapon
 */
function strikeLeader(game: Game, battle: BattleData, { seat, bonuses, death }: Standing): number {
  for (const { strength, claim, source } of bonuses)
    game.tell(seat, battleEvents.dialRaised({ strength, source }, claim));
  return death === null ? 0 : killPlayedLeader(game, battle, seat, death);
}

/**
 * @rule battle.winner-forces
 * @rule card.cheap-hero-discard
 * @rule q.loss-choice
 */
function payForVictory(game: Game, battle: BattleData, seat: Seat): void {
  const plan = battle.plans[seat];
  const dialed = dialedBy(game, seat);
  const mixes = dialedMixes(game, battle, seat);
  const stacks = stacksFighting(game, battle.territory, dialed);
  const places = stacks.map(({ at }) => at);
  battle.stood = totalOf(stacks);
  paySupport(game, battle, seat);
  discardAll(game, seat, cardsIn(game, { leader: plan.leader }), 'card.cheap-hero-discard');
  game.push(Losses, { seat: dialed, places, mixes, claim: 'battle.winner-forces', cause: 'dial' });
  AfterDialCharged.fire(game, battle);
}

/**
 * @rule battle.total
 * @rule battle.tie
 */
function decideWinner(game: Game, battle: BattleData, attack: Standing, defence: Standing): Seat {
  const tie = attack.total === defence.total ? tieBreakOf(game, battle) : undefined;
  const winner = tie?.seat ?? (attack.total > defence.total ? battle.aggressor : battle.defender);
  const [high, low] = winner === battle.aggressor ? [attack, defence] : [defence, attack];
  const totals = { total: high.total, loser: low.seat, against: low.total, measure: high.measure, tie: tie?.reason };
  declareWinner(game, battle, winner);
  game.tell(winner, battleEvents.won(totals, tie?.claim ?? high.claim));
  return winner;
}

/** @rule battle.bounty */
function compareTotals(game: Game, battle: BattleData, [attack, defence]: Standing[]): void {
  const bounty = strikeLeader(game, battle, attack) + strikeLeader(game, battle, defence);
  const winner = decideWinner(game, battle, attack, defence);
  payBounty(game, winner, Bounty.apply(game, battle, bounty), 'battle.bounty');
  const loser = opponentOf(battle, winner);
  paySupport(game, battle, loser);
  if (!IsRoutDelayed.apply(game, { battle, seat: loser }, false)) wipeOut(game, battle, loser, 'battle.loser-forces');
  payForVictory(game, battle, winner);
  // A beaten side may be asked about its cards, which comes after all losses.
  forfeitCards(game, loser, cardsIn(game, battle.plans[loser]), 'battle.loser-cards');
}

/**
 * @rule battle.steps
 * @rule cards.stone-burner.precedence
 */
export function resolveBattle(game: Game, battle: BattleData): void {
  const arms = sidesOf(battle).map((seat) => armsOf(game, { battle, seat }));
  // Judged as the plans were revealed, before a card takes any force out of the territory or the reserves.
  const standings = sidesOf(battle).map((seat) => standingOf(game, battle, seat));
  BeforeResolution.fire(game, battle);
  if (battle.betrayed.length === 2) doubleTreachery(game, battle);
  else if (battle.betrayed.length === 1) treachery(game, battle, battle.betrayed[0]);
  else if (DoesExplode.apply(game, arms, false)) explode(game, battle);
  else compareTotals(game, battle, standings);
}
