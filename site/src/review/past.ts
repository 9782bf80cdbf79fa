import {
  excerptOf,
  keptFrom,
  replayTurn,
  seenBy,
  seenByAll,
  type Excerpt,
  type History,
  type SeenMoment,
  type State,
  type View,
} from '../../../engine/internal.ts';
import type { Past, SentMoment } from '../../../tools/server/protocol.ts';
import { call } from '../room/api.ts';
import { SEE_ALL, SPECTATOR, type Eyes } from '../table/session/perspective.ts';

/** A game in the page, or a room's code. */
export type Source = { state: State; history?: History } | { room: string };

export interface PastTurn {
  /** Those that have been kept. */
  turns: number[];
  turn: number;
  /** Once the game is over, anybody's eyes may be used. */
  over: boolean;
  /** Nothing, if the turn can no longer be played again. */
  seenBy(eyes: Eyes): SeenMoment[] | undefined;
}

function replaying(excerpt: Excerpt | undefined): PastTurn['seenBy'] {
  const played = excerpt && replayTurn(excerpt);
  return (eyes) => played && (eyes === SEE_ALL ? seenByAll(played) : seenBy(played, eyes === SPECTATOR ? null : eyes));
}

export function wholeViews(sent: readonly SentMoment[]): SeenMoment[] {
  let view = {} as View;
  return sent.map((moment) => ({ ...moment, view: (view = { ...view, ...moment.view }) }));
}

/** By default the latest turn. It throws if a room does not give it. */
export async function turnOf(source: Source, asked?: number): Promise<PastTurn> {
  if ('state' in source) {
    const { state, history = [keptFrom(state)] } = source;
    const turn = asked ?? state.table.turn;
    const over = state.table.outcome !== null;
    return { turns: history.map((kept) => kept.turn), turn, over, seenBy: replaying(excerptOf(history, turn, state)) };
  }
  const past = await call<Past>(`/${source.room}/history${asked === undefined ? '' : `?turn=${asked}`}`);
  if (!past.ok) throw new Error(past.message);
  const { turns, turn } = past;
  if ('excerpt' in past) return { turns, turn, over: true, seenBy: replaying(past.excerpt) };
  return { turns, turn, over: false, seenBy: () => (past.seen ? wholeViews(past.seen) : undefined) };
}

/** The moments worth a stop: not a pass that leaves a window open. */
export function stopsIn(moments: readonly SeenMoment[]): number[] {
  const asks = (index: number): string | undefined => moments[index]?.view.question?.title;
  return [...moments.keys()].filter(
    (index) => moments[index].events.length > 0 || asks(index) !== asks(index - 1) || index === moments.length - 1,
  );
}
