import { writeFileSync } from 'node:fs';
import { EDITOR_SCHEMA_FILE, editorSchema } from '../catalog/editor-schema.ts';

writeFileSync(EDITOR_SCHEMA_FILE, editorSchema());
console.log(`Wrote ${EDITOR_SCHEMA_FILE}.`);
