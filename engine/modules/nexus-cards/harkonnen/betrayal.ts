import * as z from 'zod';
import { without } from '../../../board/index.ts';
import { HARKONNEN } from '../../../factions/harkonnen/sheet.ts';
import {
  defineEffect,
  defineTask,
  seatSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import {
  AfterTraitorCalls,
  Battle,
  BeforeVictoryCheck,
  opponentFacing,
  AfterTraitorShown,
} from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { drawTraitors, shuffleBack } from '../deck/traitor-deck.ts';
import { harkonnenCardEvents } from './events.ts';

const CLAIM = 'nexus-harkonnen.betrayal';
const Called: EffectDef = defineEffect('harkonnen-called', 'battle');
const Owed: EffectDef = defineEffect('traitor-owed', 'turn');

/** @rule nexus-harkonnen.betrayal */
function cancelCall(game: Game, target: Seat): void {
  const battle = game.within(Battle);
  const { leader } = battle.plans[target];
  const player = game.table.players[HARKONNEN];
  battle.betrayed = without(battle.betrayed, [target]);
  player.shownTraitors = without(player.shownTraitors, [leader]);
  shuffleBack(game, HARKONNEN, [leader]);
  Owed.set(game, HARKONNEN);
  game.tell(HARKONNEN, harkonnenCardEvents.callCancelled({ leader }));
}

/** It is about the side whose leader has been called. */
const Betrayal: NexusWindow<Seat> = defineNexusWindow({
  card: 'harkonnen',
  panel: 'betrayal',
  kind: 'nexus-harkonnen-betrayal',
  schema: seatSchema,
  title: ({ rules }, target) => `Harkonnen have called a traitor on ${rules.name(target)}. A Nexus card may cancel it.`,
  // Harkonnen must still hold the card that they showed.
  halts: true,
  form: { type: 'nexus-harkonnen-betrayal', label: 'Betrayal: cancel the traitor', claim: CLAIM },
  run: cancelCall,
});

/**
 * A call for an ally that a Karama has stopped leaves nothing to cancel.
 * @rule nexus-harkonnen.betrayal
 */
function answerCall(game: Game): void {
  const battle = game.within(Battle);
  const target = opponentFacing(game, battle, HARKONNEN);
  if (Called.has(game) && target && battle.betrayed.includes(target)) Betrayal.open(game, target);
}

const AnswerCall: FrameDef<null> = defineTask('answer-traitor-call', z.null(), answerCall);

/** @rule nexus-harkonnen.betrayal */
const noteCall: Part = AfterTraitorShown.on((game, caller) => {
  if (caller === HARKONNEN) Called.set(game, null);
});

const afterEveryCall: Part = AfterTraitorCalls.on((game) => {
  if (game.rules.seats.includes(HARKONNEN)) game.push(AnswerCall, null);
}, 'answer');

/** @rule nexus-harkonnen.betrayal */
const replaceCard: Part = BeforeVictoryCheck.on((game) => {
  if (!Owed.has(game, HARKONNEN)) return;
  game.tell(HARKONNEN, harkonnenCardEvents.traitorReplaced());
  drawTraitors(game, HARKONNEN, 1, CLAIM);
}, 'upkeep');

export const betrayal: Part[] = [Called, Owed, Betrayal, AnswerCall, noteCall, afterEveryCall, replaceCard];
