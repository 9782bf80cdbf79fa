import * as z from 'zod';
import type { Seat } from './state.ts';

let seated: readonly Seat[] | undefined;

/** Loading checks every value of this schema against the seats in play. */
export const seatSchema: z.ZodType<Seat> = z.string().refine((seat) => seated?.includes(seat) ?? true, {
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
