import { formatTable } from '../terminal.ts';

export interface Figure {
  name: string;
  measured: number;
  /** Absent, with `met`, from a figure that is given only to explain another. */
  target?: string;
  met?: boolean;
}

export function atLeast(name: string, measured: number, limit: number): Figure {
  return { name, measured, target: `at least ${limit}`, met: measured >= limit };
}

export function atMost(name: string, measured: number, limit: number): Figure {
  return { name, measured, target: `at most ${limit}`, met: measured <= limit };
}

export function formatFigures(figures: readonly Figure[]): string {
  const rows = figures.map(({ name, measured, target, met }) => [
    name,
    measured.toFixed(measured < 100 ? 2 : 0),
    target ?? '',
    met === undefined ? '' : met ? 'met' : 'missed',
  ]);
  return formatTable([['', 'Measured', 'Target', ''], ...rows]);
}
