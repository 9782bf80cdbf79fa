import { PHASES, type GameEvent, type Table } from '../../../../engine/core.ts';

export interface PhaseChapter {
  phase: Table['phase'];
  /** Places in the list of events. */
  lines: number[];
}

export interface TurnChapter {
  /** 0 is the set-up. */
  turn: number;
  phases: PhaseChapter[];
}

export function opensPhase({ kind, claim }: GameEvent): boolean {
  return kind === 'turns' && claim === 'game.phases';
}

/**
 * Sorts the wanted events into turns and phases, leaving out those in which there are none. Every phase opens with an
 * event, so they can be counted back from where the table stands, wherever the game began.
 */
export function chaptersOf(
  events: readonly GameEvent[],
  now: Pick<Table, 'turn' | 'phase'>,
  wanted: (event: GameEvent) => boolean,
): TurnChapter[] {
  const reached = now.phase === 'setup' ? -1 : (now.turn - 1) * PHASES.length + PHASES.indexOf(now.phase);
  let place = reached - events.filter(opensPhase).length;
  const turns: TurnChapter[] = [];
  events.forEach((event, index) => {
    if (opensPhase(event)) place++;
    else if (wanted(event)) {
      const turn = place < 0 ? 0 : Math.floor(place / PHASES.length) + 1;
      const phase = place < 0 ? 'setup' : PHASES[place % PHASES.length];
      if (turns.at(-1)?.turn !== turn) turns.push({ turn, phases: [] });
      const { phases } = turns[turns.length - 1];
      if (phases.at(-1)?.phase !== phase) phases.push({ phase, lines: [] });
      phases[phases.length - 1].lines.push(index);
    }
  });
  return turns;
}
