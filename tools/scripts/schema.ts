import { writeFileSync } from 'node:fs';
import { EDITOR_SCHEMA_FILE, editorSchema } from '../catalog/editor-schema.ts';
import { GENERATED_PAGES, generatedPage } from '../manual/pages.ts';

writeFileSync(EDITOR_SCHEMA_FILE, editorSchema());
for (const file of GENERATED_PAGES) writeFileSync(file, generatedPage(file));
console.log(`Wrote ${[EDITOR_SCHEMA_FILE, ...GENERATED_PAGES].join(', ')}.`);
