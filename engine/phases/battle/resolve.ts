import {
  comradesOf,
  destroySpice,
  gain,
  killLeader,
  killStacks,
  Losses,
  mixesOfSize,
  pay,
  sizeOf,
  stacksIn,
  sum,
  territory,
  TerritoryDestroyed,
  without,
  type CardId,
  type Stack,
  type TerritoryId,
  type Toll,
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
import { discardAll, forfeitCards } from './cards.ts';
import { cardsIn, isDisc, keepableCards, leaderStrength, totalStrength, type Plan } from './plan.ts';
import { dialedMixes, frontOf, opponentOf, sidesOf, type BattleData } from './sides.ts';
import { dialedBy, type Engagement } from './strength.ts';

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

/** The rule by which a weapon kills through a defense; null if the leader lives. */
export const WeaponKills: Modifier<{ weapon: CardId; defense: CardId }, string | null> = defineModifier('weapon-kills');
/** Whether the cards of both plans together blow up the territory. */
export const Explodes: Modifier<CardId[], boolean> = defineModifier('explodes');
export const Exploded: Trigger<BattleData> = defineTrigger('exploded');

/** Fires once the traitor calls are known, before anything is decided. */
export const BeforeResolution: Trigger<BattleData> = defineTrigger('before-resolution', ['cost', 'withdrawal']);
export const ExplosionToll: Modifier<Stack, Toll> = defineModifier('explosion-toll');
/** Fires after a winner by totals has been charged its dial. */
export const VictoryPaid: Trigger<BattleData> = defineTrigger('victory-paid');

/** Strength added to a dial, which costs neither spice nor forces. */
export interface DialBonus {
  strength: number;
  claim: string;
  /** What it comes from, in words. */
  source: string;
}

/** `plans` holds the asking side's own plan, and the other's once it is revealed. */
export const DialBonuses: Modifier<Engagement & Pick<BattleData, 'plans'>, DialBonus[]> =
  defineModifier('dial-bonuses');

/** A card played in the middle of a battle can set off something that takes a planned leader away. */
function isStillLed(game: Game, seat: Seat, { leader }: Plan): boolean {
  return !isDisc(game, leader) || game.own(seat).leaders.includes(leader);
}

function killPlayedLeader(game: Game, seat: Seat, plan: Plan, claim: string): number {
  if (!isStillLed(game, seat, plan)) return 0;
  if (isDisc(game, plan.leader)) killLeader(game, seat, plan.leader, claim);
  return leaderStrength(game, plan.leader);
}

/** @rule battle.support-payment */
function paySupport(game: Game, seat: Seat, { support }: Plan): void {
  if (support === 0) return;
  pay(game, seat, support);
  game.say(seat, 'battle.support-payment', `paid ${support} spice in support.`);
}

/** @rule battle.loser-forces */
function rout(game: Game, battle: BattleData, seat: Seat, claim: string): void {
  paySupport(game, seat, battle.plans[seat]);
  const side = comradesOf(game, seat, battle.territory);
  killStacks(
    game,
    side.flatMap((member) => stacksIn(game, battle.territory, member)),
    claim,
  );
}

function defeat(game: Game, battle: BattleData, seat: Seat, claim: string): void {
  rout(game, battle, seat, claim);
  forfeitCards(game, seat, cardsIn(game, battle.plans[seat]), claim);
}

function payBounty(game: Game, winner: Seat, bounty: number, claim: string): void {
  gain(game, winner, bounty);
  if (bounty > 0) game.say(winner, claim, `took ${bounty} spice from the bank for the fallen.`);
}

function declareWinner(game: Game, battle: BattleData, winner: Seat): void {
  const { weapon, defense } = battle.plans[winner];
  battle.winner = winner;
  battle.spoils = keepableCards(game, battle.plans[winner]);
  discardAll(game, winner, without(cardsIn(game, { weapon, defense }), battle.spoils), 'ecaz-cards.discard');
}

/** @rule battle.two-traitors */
function doubleTreachery(game: Game, battle: BattleData): void {
  game.log('battle.two-traitors', 'Both leaders were traitors, and nobody won.');
  for (const seat of sidesOf(battle)) {
    killPlayedLeader(game, seat, battle.plans[seat], 'battle.two-traitors');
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
 */
function treachery(game: Game, battle: BattleData, betrayed: Seat): void {
  const winner = opponentOf(battle, betrayed);
  declareWinner(game, battle, winner);
  game.say(winner, 'battle.traitor-winner', 'won by treachery, and lost nothing.');
  payBounty(
    game,
    winner,
    killPlayedLeader(game, betrayed, battle.plans[betrayed], 'battle.traitor-loser'),
    'battle.traitor-loser',
  );
  defeat(game, battle, betrayed, 'battle.traitor-loser');
  delete game.table.fought[battle.plans[winner].leader];
}

/** @rule q.explosion-leaders */
function killLeadersIn(game: Game, land: TerritoryId): void {
  for (const seat of game.rules.seats) {
    const there = game.own(seat).leaders.filter((leader) => game.table.fought[leader] === land);
    for (const leader of there) killLeader(game, seat, leader, 'q.explosion-leaders');
  }
}

/**
 * @rule card.explosion

 * @rule card.explosion-result
 * @rule q.explosion-leaders
 * @rule terror.survives-disaster
 */
function explode(game: Game, battle: BattleData): void {
  game.log('card.explosion', `The Lasgun struck a Shield, and ${game.name(battle.territory)} was laid waste.`);
  for (const seat of sidesOf(battle)) {
    killPlayedLeader(game, seat, battle.plans[seat], 'card.explosion');
    paySupport(game, seat, battle.plans[seat]);
    forfeitCards(game, seat, cardsIn(game, battle.plans[seat]), 'card.explosion-result');
  }
  if (explosionLeaders.in(game) === 'all-there') killLeadersIn(game, battle.territory);
  for (const stack of stacksIn(game, battle.territory)) {
    const { count, claim } = ExplosionToll.apply(game, stack, { count: sizeOf(stack), claim: 'card.explosion' });
    if (count === sizeOf(stack)) killStacks(game, [stack], claim);
    else game.push(Losses, { seat: stack.seat, places: [stack.at], mixes: mixesOfSize(stack, count), claim });
  }
  TerritoryDestroyed.fire(game, battle.territory);
  destroySpice(game, territory(battle.territory).pieces, 'card.explosion');
  Exploded.fire(game, battle);
}

/** @rule battle.weapon */
function strikeLeader(game: Game, battle: BattleData, seat: Seat): { total: number; bounty: number } {
  const plan = battle.plans[seat];
  const claim = WeaponKills.apply(
    game,
    { weapon: battle.plans[opponentOf(battle, seat)].weapon, defense: plan.defense },
    null,
  );
  const total =
    totalStrength(game, plan, claim === null && isStillLed(game, seat, plan)) + addBonuses(game, battle, seat);
  return { total, bounty: claim === null ? 0 : killPlayedLeader(game, seat, plan, claim) };
}

function addBonuses(game: Game, battle: BattleData, seat: Seat): number {
  const bonuses = DialBonuses.apply(game, { ...frontOf(battle, seat), seat, plans: battle.plans }, []);
  for (const { strength, claim, source } of bonuses)
    game.say(seat, claim, `added ${strength} to the dial, for ${source}.`);
  return sum(bonuses.map(({ strength }) => strength));
}

/** @rule battle.tie */
function aggressorWins(attack: number, defence: number): boolean {
  return attack >= defence;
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
  const places = stacksIn(game, battle.territory, dialed).map(({ at }) => at);
  paySupport(game, seat, plan);
  discardAll(game, seat, cardsIn(game, { leader: plan.leader }), 'card.cheap-hero-discard');
  game.push(Losses, { seat: dialed, places, mixes, claim: 'battle.winner-forces' });
  VictoryPaid.fire(game, battle);
}

/** @rule battle.bounty */
function compareTotals(game: Game, battle: BattleData): void {
  const [attack, defence] = sidesOf(battle).map((seat) => strikeLeader(game, battle, seat));
  const winner = aggressorWins(attack.total, defence.total) ? battle.aggressor : battle.defender;
  const [high, low] = [Math.max(attack.total, defence.total), Math.min(attack.total, defence.total)];
  declareWinner(game, battle, winner);
  game.say(
    winner,
    high === low ? 'battle.tie' : 'battle.total',
    `won, ${high} to ${low}${high === low ? ', as the aggressor' : ''}.`,
  );
  payBounty(game, winner, attack.bounty + defence.bounty, 'battle.bounty');
  const loser = opponentOf(battle, winner);
  rout(game, battle, loser, 'battle.loser-forces');
  payForVictory(game, battle, winner);
  // A beaten side may be asked about its cards, which comes after all losses.
  forfeitCards(game, loser, cardsIn(game, battle.plans[loser]), 'battle.loser-cards');
}

/** @rule battle.steps */
export function resolveBattle(game: Game, battle: BattleData): void {
  const cards = sidesOf(battle).flatMap((seat) => cardsIn(game, battle.plans[seat]));
  BeforeResolution.fire(game, battle);
  if (battle.betrayed.length === 2) doubleTreachery(game, battle);
  else if (battle.betrayed.length === 1) treachery(game, battle, battle.betrayed[0]);
  else if (Explodes.apply(game, cards, false)) explode(game, battle);
  else compareTotals(game, battle);
}
