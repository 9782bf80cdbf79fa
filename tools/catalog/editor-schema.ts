import { z } from 'zod';
import { fixtureSchema } from '../../engine/staging/index.ts';

export const EDITOR_SCHEMA_FILE = 'audits/fixture.schema.json';

/** The fixture format as a JSON Schema, in the draft that editors support. */
export function editorSchema(): string {
  const schema = z.toJSONSchema(fixtureSchema, { io: 'input', target: 'draft-7', reused: 'ref' });
  return `${JSON.stringify({ title: 'dune-audit fixture', ...schema }, null, 2)}\n`;
}
