import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, isMap, isSeq } from 'yaml';
import type { Expectation, Fixture, Step } from '../../engine/staging/index.ts';
import { hashOf } from '../files.ts';
import type { Fault, Turn } from './game.ts';
import type { Match } from './plan.ts';

/** Every step holds, so that the runner passes no window that the game did not. */
function stepOf({ seat, action: { type, answers = {} } }: Turn): Step {
  return { [seat]: Object.keys(answers).length > 0 ? { [type]: answers } : type, hold: true };
}

function look(expect: Expectation): Step {
  return { hold: true, expect } as Step;
}

function stepsOf({ kind, message, turns, offered }: Fault): Step[] {
  const steps: Step[] = [look({ phase: 'setup' }), ...turns.map(stepOf)];
  const last = turns.at(-1);
  // Given an action that is not open, the runner would pass until it was.
  if (last && offered === false) steps.splice(-1, 1, look({ [last.seat]: { can: [last.action.type] } }));
  if (kind === 'stall' || kind === 'bot') steps.push(look({ awaiting: [] }));
  steps[steps.length - 1].note = message;
  return steps;
}

/** A game up to its fault, as a fixture that fails there. */
function recordingOf({ number, seed, ruleset }: Match, fault: Fault): Fixture {
  const { factions, advanced, modules, rulings } = ruleset;
  return {
    title: `Simulated game ${number} goes wrong (${fault.kind})`,
    claims: [fault.claim],
    modes: [advanced ? 'advanced' : 'basic'],
    recorded: true,
    position: { seats: factions, modules, rulings, seed, shuffled: true, phase: 'setup' },
    steps: stepsOf(fault),
  };
}

/** Gives the file's path. It is named after its content, so that no run overwrites another's. */
export function writeRecording(folder: string, match: Match, fault: Fault): string {
  const document = new Document(recordingOf(match, fault), { aliasDuplicateObjects: false });
  const steps = document.get('steps');
  if (isSeq(steps)) for (const step of steps.items.filter(isMap)) step.flow = true;
  const text = document.toString({ lineWidth: 0 });
  const file = join(folder, `game-${match.number}-${fault.kind}-${hashOf(text).slice(0, 6)}.yaml`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, text);
  return file;
}
