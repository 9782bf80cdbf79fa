// A battle can be revealed and ended between two updates, so the room remembers it for the table to show.
import { battleEvents, BattleFrame, shown, verdictIn, type GameEvent, type View } from '../../../engine/internal.ts';
import type { RoomRecord } from './record.ts';

type Remembered = RoomRecord['battle'];

/** What to remember after one action, from a spectator's view and the action's events. */
export function rememberBattle(last: Remembered, view: View, events: readonly GameEvent[]): Remembered {
  const { table } = view;
  const current = shown(view, BattleFrame);
  const overt = events.filter(({ audience }) => audience === null);
  const verdict = verdictIn(overt)?.winner ?? null;
  if (current && current.aggressor in current.plans) {
    const justRevealed = !last || last.over || overt.some(({ type }) => type === battleEvents.planRevealed.type);
    return { shown: structuredClone(current), table: justRevealed ? structuredClone(table) : last.table, over: false };
  }
  if (!last || last.table.turn !== table.turn) return null;
  return last.over ? last : { ...last, shown: { ...last.shown, winner: last.shown.winner ?? verdict }, over: true };
}
