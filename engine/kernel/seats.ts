import * as z from 'zod';
import type { Seat } from './state.ts';

/** A faction's id from outside. Whoever reads one checks it against the packs or the seats, and can say which exist. */
export const factionSchema = z.string() as unknown as z.ZodType<Seat, string>;

/** Whether a name from outside is one of these seats. */
export function isSeat(seats: readonly Seat[], name: unknown): name is Seat {
  return seats.includes(name as Seat);
}

/** The keys of a record that is kept by seat. */
export function seatsIn(record: object): Seat[] {
  return Object.keys(record) as Seat[];
}

let seated: readonly Seat[] | undefined;

/** Loading checks every value of this schema against the seats in play. */
export const seatSchema: z.ZodType<Seat> = factionSchema.refine((seat) => seated?.includes(seat) ?? true, {
  error: ({ input }) => `"${String(input)}" has no seat in this game`,
});

/** Runs a parse in which `seatSchema` accepts these seats only. */
export function withSeats<T>(seats: readonly Seat[], parse: () => T): T {
  seated = seats;
  try {
    return parse();
  } finally {
    seated = undefined;
  }
}
