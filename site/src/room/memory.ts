// What this browser remembers of its rooms. It holds no secret, and the page works without it.
import * as z from 'zod';

const KEY = 'dune-audit.rooms';
const MOST_VISITS = 20;

const visitSchema = z.object({
  code: z.string(),
  /** The game and the reader's part in it, in words. */
  summary: z.string(),
  at: z.number(),
  /** The number of the last message read in each conversation, for whoever the reader then was. */
  read: z.record(z.string(), z.number()),
});
const memorySchema = z.object({ name: z.string(), visits: z.array(visitSchema) });

export type Visit = z.infer<typeof visitSchema>;
type Memory = z.infer<typeof memorySchema>;

export function recall(): Memory {
  try {
    return memorySchema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''));
  } catch {
    return { name: '', visits: [] };
  }
}

export function remember(changes: Partial<Memory>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes }));
  } catch {
    // Storage is full or switched off.
  }
}

export function visitTo(code: string): Visit | undefined {
  return recall().visits.find((visit) => visit.code === code);
}

export function noteVisit(code: string, changes: Partial<Pick<Visit, 'summary' | 'read'>>): void {
  const visit = { summary: '', read: {}, ...visitTo(code), ...changes, code, at: Date.now() };
  remember({ visits: [visit, ...recall().visits.filter((other) => other.code !== code)].slice(0, MOST_VISITS) });
}

export function forgetVisit(code: string): void {
  remember({ visits: recall().visits.filter((visit) => visit.code !== code) });
}
