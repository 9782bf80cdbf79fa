import {
  isDead,
  leaderOf,
  revivableLeaders,
  sideOf,
  spendable,
  starredRoom,
  without,
  type LeaderId,
} from '../../board/index.ts';
import type { Seat } from '../../kernel/index.ts';
import { heldNexusCard, panelFor } from '../../modules/nexus-cards/deck/index.ts';
import { isDisc, opponentFacing, strongholdsOf } from '../../phases/index.ts';
import { always, best, groupAnswers, isFriend, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { battleOf } from './battle-odds.ts';

/** Their Cunning builds on a power of the Advanced game. */
const ADVANCED_CUNNING: readonly Seat[] = ['bene-gesserit', 'emperor'];
const USEFUL_TRAITOR = 4;
const MOST_FORCES = 5;

function holdsBlank(mind: Mind): boolean {
  const card = heldNexusCard.get(mind.own);
  return card === mind.seat && !mind.rules.advanced && ADVANCED_CUNNING.includes(card);
}

/** A Betrayal waits on somebody else's move, so one that has lain unused since the last Nexus is traded in. */
const draw: Tactic = (mind) => {
  const card = heldNexusCard.get(mind.own);
  return card === null || holdsBlank(mind) || panelFor(mind, mind.seat, card) === 'betrayal' ? {} : undefined;
};

/** A Traitor card is worth the strength of its leader, while he can still be met in battle. */
function traitorWorth(mind: Mind, leader: LeaderId): number {
  if (!isDisc(mind, leader)) return 1;
  const { faction, strength } = leaderOf(mind, leader);
  return isFriend(mind, faction) || isDead(mind, leader) ? 0 : strength;
}

const exchange: Tactic = (mind) => {
  const { shownTraitors } = mind.table.players[mind.seat];
  const { traitors } = mind.own;
  const useful = without(traitors, shownTraitors).filter((leader) => traitorWorth(mind, leader) >= USEFUL_TRAITOR);
  return useful.length < traitors.length ? {} : undefined;
};

/** Saves itself, or keeps a stronger rival from winning for nothing. */
const cancelTraitor: Tactic = (mind) =>
  opponentFacing(mind, battleOf(mind), 'harkonnen') === mind.seat || leads(mind, 'harkonnen') ? {} : undefined;

const cancelDancer: Tactic = (mind) =>
  battleOf(mind).winner === mind.seat || leads(mind, 'tleilaxu') ? {} : undefined;

function leads(mind: Mind, rival: Seat): boolean {
  return mind.readsThreats && strongholdsOf(mind, sideOf(mind, rival)).length >= 2;
}

/** Waits until there is a good leader, or most of five forces, to bring back. */
const reviveCheaply: Tactic = (mind) => {
  const { tanks } = mind.table.players[mind.seat];
  const leader = best(revivableLeaders(mind), (id) => leaderOf(mind, id).strength);
  const elite = Math.min(tanks.elite, starredRoom(mind, mind.seat));
  const count = Math.min(MOST_FORCES, tanks.normal + elite, spendable(mind.own));
  if (count + (leader ? leaderOf(mind, leader).strength : 0) < MOST_FORCES) return undefined;
  return { leader, ...groupAnswers(tanks, count, elite) };
};

export const nexusDeckTactics: Tactics = {
  'draw-nexus': draw,
  'redraw-nexus': (mind) => (holdsBlank(mind) ? {} : undefined),
  'nexus-harkonnen-betrayal': cancelTraitor,
  'nexus-harkonnen-cunning': exchange,
  'nexus-harkonnen-secret-ally': exchange,
  'return-traitors': (mind, prompt) => steer(mind, prompt, (_field, leader) => -traitorWorth(mind, String(leader))),
  'nexus-tleilaxu-betrayal': cancelDancer,
  'nexus-tleilaxu-cunning': always,
  'nexus-tleilaxu-secret-ally': reviveCheaply,
};
