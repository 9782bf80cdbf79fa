import {
  destroySpice,
  discard,
  gain,
  killLeader,
  killStacks,
  Losses,
  namesOf,
  pay,
  stacksIn,
  territory,
  type CardId,
} from '../../board/index.ts';
import {
  defineModifier,
  defineTrigger,
  type Game,
  type Modifier,
  type Seat,
  type Trigger,
} from '../../kernel/index.ts';
import { cardsIn, isDisc, leaderStrength, totalStrength, type Plan } from './plan.ts';
import { frontOf, opponentOf, sidesOf, type BattleData } from './sides.ts';
import { armyOf, lossesFitting } from './strength.ts';

/** The rule by which a weapon kills through a defense; null if the leader lives. */
export const WeaponKills: Modifier<{ weapon: CardId; defense: CardId }, string | null> = defineModifier('weapon-kills');
/** Whether the cards of both plans together blow up the territory. */
export const Explodes: Modifier<CardId[], boolean> = defineModifier('explodes');
export const Exploded: Trigger<BattleData> = defineTrigger('exploded');

function killPlayedLeader(game: Game, seat: Seat, { leader }: Plan, claim: string): number {
  if (isDisc(game, leader)) killLeader(game, seat, leader, claim);
  return leaderStrength(game, leader);
}

/** @rule battle.support-payment */
function paySupport(game: Game, seat: Seat, { support }: Plan): void {
  if (support === 0) return;
  pay(game, seat, support);
  game.say(seat, 'battle.support-payment', `paid ${support} spice in support.`);
}

function discardAll(game: Game, seat: Seat, cards: readonly CardId[], claim: string): void {
  for (const card of cards) discard(game, seat, card);
  if (cards.length > 0) game.say(seat, claim, `discarded ${namesOf(game, cards)}.`);
}

/**
 * @rule battle.loser-forces
 * @rule battle.loser-cards
 */
function defeat(game: Game, battle: BattleData, seat: Seat, forcesClaim: string, cardsClaim = forcesClaim): void {
  paySupport(game, seat, battle.plans[seat]);
  killStacks(game, stacksIn(game, battle.territory, seat), forcesClaim);
  discardAll(game, seat, cardsIn(game, battle.plans[seat]), cardsClaim);
}

function payBounty(game: Game, winner: Seat, bounty: number, claim: string): void {
  gain(game, winner, bounty);
  if (bounty > 0) game.say(winner, claim, `took ${bounty} spice from the bank for the fallen.`);
}

function declareWinner(game: Game, battle: BattleData, winner: Seat): void {
  const { weapon, defense } = battle.plans[winner];
  battle.winner = winner;
  battle.spoils = cardsIn(game, { weapon, defense });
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

/**
 * @rule card.explosion
 * @rule card.explosion-result
 * @rule q.explosion-leaders
 */
function explode(game: Game, battle: BattleData): void {
  game.log('card.explosion', `The Lasgun struck a Shield, and ${game.name(battle.territory)} was laid waste.`);
  for (const seat of sidesOf(battle)) {
    killPlayedLeader(game, seat, battle.plans[seat], 'card.explosion');
    defeat(game, battle, seat, 'card.explosion', 'card.explosion-result');
  }
  killStacks(game, stacksIn(game, battle.territory), 'card.explosion');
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
  return {
    total: totalStrength(game, plan, claim === null),
    bounty: claim === null ? 0 : killPlayedLeader(game, seat, plan, claim),
  };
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
  const mixes = lossesFitting(armyOf(game, { ...frontOf(battle, seat), seat }), plan);
  const places = stacksIn(game, battle.territory, seat).map(({ at }) => at);
  paySupport(game, seat, plan);
  discardAll(game, seat, cardsIn(game, { leader: plan.leader }), 'card.cheap-hero-discard');
  game.push(Losses, { seat, places, mixes, claim: 'battle.winner-forces' });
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
  defeat(game, battle, opponentOf(battle, winner), 'battle.loser-forces', 'battle.loser-cards');
  payForVictory(game, battle, winner);
}

/** @rule battle.steps */
export function resolveBattle(game: Game, battle: BattleData): void {
  const cards = sidesOf(battle).flatMap((seat) => cardsIn(game, battle.plans[seat]));
  if (battle.betrayed.length === 2) doubleTreachery(game, battle);
  else if (battle.betrayed.length === 1) treachery(game, battle, battle.betrayed[0]);
  else if (Explodes.apply(game, cards, false)) explode(game, battle);
  else compareTotals(game, battle);
}
