import type { Seat } from '../../../engine/core.ts';

/** A faction is told by its mark as well as by its colour. `ink` is legible on `colour`. */
export interface Livery {
  mark: string;
  colour: string;
  ink: string;
}

const LIGHT = '#ffffff';
const DARK = '#1d1208';

/** The livery of pieces that belong to no faction. */
export const NOBODY = 'nobody';

const LIVERIES: Readonly<Record<string, Livery>> = {
  [NOBODY]: { mark: '', colour: '#6b4a26', ink: LIGHT },
  atreides: { mark: 'A', colour: '#1f7a3d', ink: LIGHT },
  'bene-gesserit': { mark: 'B', colour: '#2b55b8', ink: LIGHT },
  choam: { mark: 'C', colour: '#8f1d3a', ink: LIGHT },
  ixians: { mark: 'I', colour: '#d9cfa3', ink: DARK },
  richese: { mark: 'R', colour: '#b9c0c7', ink: DARK },
  tleilaxu: { mark: 'T', colour: '#b9a0f0', ink: DARK },
  ecaz: { mark: 'Ec', colour: '#86339c', ink: LIGHT },
  emperor: { mark: 'E', colour: '#cc2233', ink: LIGHT },
  fremen: { mark: 'F', colour: '#f7d038', ink: DARK },
  guild: { mark: 'G', colour: '#f58a2e', ink: DARK },
  harkonnen: { mark: 'H', colour: '#1b1b22', ink: LIGHT },
  moritani: { mark: 'M', colour: '#0b7183', ink: LIGHT },
};

export function liveryOf(seat: string): Livery {
  return LIVERIES[seat] ?? { mark: seat.charAt(0).toUpperCase() + seat.charAt(1), colour: '#6b4f8f', ink: LIGHT };
}

/** The custom properties by which the style sheets colour a faction's things. */
export function liveryStyle(seat: string): Record<string, string> {
  const { colour, ink } = liveryOf(seat);
  return { '--faction': colour, '--faction-ink': ink };
}
