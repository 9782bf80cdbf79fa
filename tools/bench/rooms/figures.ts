import { formatTable } from '../../terminal.ts';

const LATENCY_LIMIT_MS = 100;
const MEMORY_LIMIT_MB = 500;
/** A server that falls behind is sent fewer actions, which must not count in its favour. */
const LEAST_PERCENT_PLAYED = 95;

export interface Load {
  rooms: number;
  /** Actions a second in each room. */
  pace: number;
  seconds: number;
}

interface Measured {
  latencies: readonly number[];
  cpuSeconds: number;
  peakBytes: number;
}

interface Figure {
  name: string;
  measured: number;
  target?: string;
  met?: boolean;
}

export interface RoomsBench extends Load {
  actions: number;
  figures: Figure[];
  met: boolean;
}

function under(limit: number, name: string, measured: number): Figure {
  return { name, measured, target: `under ${limit}`, met: measured < limit };
}

function atLeast(limit: number, name: string, measured: number): Figure {
  return { name, measured, target: `at least ${limit}`, met: measured >= limit };
}

export function figuresOf(load: Load, { latencies, cpuSeconds, peakBytes }: Measured): RoomsBench {
  const sorted = [...latencies].sort((a, b) => a - b);
  const actions = sorted.length;
  const percentile = (percent: number): number => sorted[Math.ceil((actions * percent) / 100) - 1] ?? NaN;
  const figures = [
    atLeast(
      LEAST_PERCENT_PLAYED,
      'Actions played, % of those due',
      (100 * actions) / (load.rooms * load.pace * load.seconds),
    ),
    { name: 'Action to update, median, ms', measured: percentile(50) },
    under(LATENCY_LIMIT_MS, 'Action to update, 99th percentile, ms', percentile(99)),
    { name: 'Action to update, slowest, ms', measured: percentile(100) },
    under(MEMORY_LIMIT_MB, "Server's peak memory, MB", peakBytes / 1e6),
    { name: "Server's CPU, % of one core", measured: (100 * cpuSeconds) / load.seconds },
    { name: "Server's CPU for an action, ms", measured: (1000 * cpuSeconds) / actions },
  ];
  return { ...load, actions, figures, met: figures.every(({ met }: Figure) => met !== false) };
}

export function formatRoomsBench({ figures }: RoomsBench): string {
  return formatTable(
    figures.map(({ name, measured, target, met }) => [
      name,
      measured.toFixed(1),
      target ? `${target}: ${met ? 'met' : 'missed'}` : '',
    ]),
  );
}
