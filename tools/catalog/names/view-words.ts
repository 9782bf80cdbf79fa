import * as z from 'zod';
import { engine } from '../../../engine/index.ts';
import { viewSchema } from '../../../engine/staging/index.ts';
import { isKeyed } from '../spelling.ts';
import { FRAME_SCHEMAS, Lexicon, named, SLICE_SCHEMAS, THINGS } from './lexicon.ts';

function keysIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(keysIn);
  return isKeyed(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)]) : [];
}

function gather(): Lexicon {
  const game = engine.createGame({ factions: ['atreides', 'emperor'], seed: 0 });
  const view = game.ok ? [viewSchema(engine.rulesFor(game.state.ruleset), 'atreides')] : [];
  const schemas = [...SLICE_SCHEMAS.values(), ...FRAME_SCHEMAS.values(), ...view];
  const shapes = schemas.map((schema) => z.toJSONSchema(schema, { unrepresentable: 'any' }));
  const sample = game.ok ? [game.state, engine.view(game.state, 'atreides')] : [];
  const words = [...keysIn([shapes, sample]), ...FRAME_SCHEMAS.keys(), ...SLICE_SCHEMAS.keys(), ...THINGS.ids];
  return new Lexicon('part of a view', named([...words, 'length']));
}

let words: Lexicon | undefined;

/** The names that a path into a view is made of, but for those that a frame coins as it shows itself. */
export function viewWords(): Lexicon {
  return (words ??= gather());
}
