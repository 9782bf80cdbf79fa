import { engine, EventTypes, type EventType } from '../../engine/internal.ts';
import type { Fault, GameRecord } from './game.ts';
import type { Plan } from './plan.ts';
import { playAll } from './pool.ts';
import { writeRecording } from './recording.ts';
import { Tally, type Statistics } from './tally.ts';

/** The claims that the event types of a plan's packs declare. */
function citableClaims({ factions, modules }: Plan): string[] {
  const claims = engine.packs
    .filter(({ id, kind }) => kind === 'core' || [...factions, ...modules].includes(id))
    .flatMap(({ parts, advanced = [] }) => [...parts, ...advanced].flatMap(({ entries }) => entries))
    .flatMap(({ point, value }) => (point === EventTypes ? ((value as EventType).claim ?? []) : []));
  return [...new Set(claims)].sort();
}

export interface RecordedFault extends Pick<Fault, 'kind' | 'message'> {
  game: number;
  /** The fixture that replays the game up to the fault. */
  file: string;
}

export interface Simulation extends Statistics {
  cpuSeconds: number;
  plan: Plan;
  faults: RecordedFault[];
  claims: { fired: string[]; neverFired: string[] };
}

export interface SimulateOptions {
  jobs: number;
  /** Where faults are written. */
  out: string;
  onProgress(games: number, faults: number): void;
  onGame?(record: GameRecord): void;
}

export async function simulate(plan: Plan, { jobs, out, onProgress, onGame }: SimulateOptions): Promise<Simulation> {
  const tally = new Tally();
  const faults: RecordedFault[] = [];
  let played = 0;
  const cpuSeconds = await playAll(plan, jobs, (record) => {
    const { match, fault } = record;
    tally.add(record);
    onGame?.(record);
    if (fault)
      faults.push({
        game: match.number,
        kind: fault.kind,
        message: fault.message,
        file: writeRecording(out, match, fault),
      });
    onProgress(++played, faults.length);
  });
  return {
    ...tally.statistics(),
    cpuSeconds,
    plan,
    faults: faults.sort((a, b) => a.game - b.game),
    claims: { fired: [...tally.cited].sort(), neverFired: citableClaims(plan).filter((id) => !tally.cited.has(id)) },
  };
}
