import type { Game, Scene, Seat, Sight } from '../kernel/index.ts';
import { removeOne } from './lists.ts';
import { secret } from './secrets.ts';
import { leaderOf } from './sheets.ts';
import type { LeaderId } from './zones.ts';

/** A leader put in the Tanks face down waits as long as one that has died twice. */
const BURIAL_DEATHS = 2;

/** A seat's leaders in the Tanks, those that only it knows of included. */
export function deadLeadersOf(sight: Sight): LeaderId[] {
  return [
    ...sight.table.deadLeaders.filter((leader) => leaderOf(sight, leader).faction === sight.seat),
    ...sight.own.buried,
  ];
}

export function deathsOf({ table, own }: Sight, leader: LeaderId): number {
  return (table.deaths[leader] ?? 0) + (own.buried.includes(leader) ? BURIAL_DEATHS : 0);
}

export function isDead({ table }: Scene, leader: LeaderId): boolean {
  return table.deadLeaders.includes(leader);
}

/** Sends a leader from the seat that holds it to the Tanks, as its own faction's. */
export function killLeader(game: Game, holder: Seat, leader: LeaderId, claim: string): void {
  const { table } = game;
  const held = game.own(holder).leaders;
  removeOne(held.includes(leader) ? held : table.asideLeaders, leader);
  table.deadLeaders.push(leader);
  table.deaths[leader] = (table.deaths[leader] ?? 0) + 1;
  game.say(holder, claim, `lost ${game.name(leader)} to the Tanks.`);
}

/**
 * Traitor cards are left as they are, so a returned leader can betray again.
 * @rule revival.still-traitor
 * @rule card.ghola-battle
 */
export function reviveLeader(game: Game, seat: Seat, leader: LeaderId, claim: string): void {
  const { table } = game;
  const own = game.own(seat);
  table.deaths[leader] = deathsOf(game.sight(seat), leader);
  removeOne(own.buried.includes(leader) ? own.buried : table.deadLeaders, leader);
  (leaderOf(game, leader).aside ? table.asideLeaders : own.leaders).push(leader);
  delete table.fought[leader];
  game.say(seat, claim, `revived ${game.name(leader)}.`, [secret.leaders(seat)]);
}
