import * as z from 'zod';
import { without } from '../../../board/index.ts';
import { HARKONNEN } from '../../../factions/harkonnen/sheet.ts';
import {
  defineTask,
  hasEffect,
  seatSchema,
  setEffect,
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

const CLAIM = 'nexus-harkonnen.betrayal';
const CALLED = 'harkonnen-called';
const OWED = 'traitor-owed';

/** @rule nexus-harkonnen.betrayal */
function cancelCall(game: Game, target: Seat): void {
  const battle = game.within(Battle);
  const { leader } = battle.plans[target];
  const player = game.table.players[HARKONNEN];
  battle.betrayed = without(battle.betrayed, [target]);
  player.shownTraitors = without(player.shownTraitors, [leader]);
  shuffleBack(game, HARKONNEN, [leader]);
  setEffect(game, OWED, HARKONNEN, 'turn');
  game.say(HARKONNEN, CLAIM, `lost the call, and shuffled the card for ${game.name(leader)} into the Traitor deck.`);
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
  if (hasEffect(game, CALLED) && target && battle.betrayed.includes(target)) Betrayal.open(game, target);
}

const AnswerCall: FrameDef<null> = defineTask('answer-traitor-call', z.null(), answerCall);

/** @rule nexus-harkonnen.betrayal */
const noteCall: Part = AfterTraitorShown.on((game, caller) => {
  if (caller === HARKONNEN) setEffect(game, CALLED, null, 'battle');
});

const afterEveryCall: Part = AfterTraitorCalls.on((game) => {
  if (game.rules.seats.includes(HARKONNEN)) game.push(AnswerCall, null);
}, 'answer');

/** @rule nexus-harkonnen.betrayal */
const replaceCard: Part = BeforeVictoryCheck.on((game) => {
  if (!hasEffect(game, OWED, HARKONNEN)) return;
  game.say(HARKONNEN, CLAIM, 'drew a Traitor card in place of the one cancelled.');
  drawTraitors(game, HARKONNEN, 1, CLAIM);
}, 'upkeep');

export const betrayal: Part[] = [Betrayal, AnswerCall, noteCall, afterEveryCall, replaceCard];
