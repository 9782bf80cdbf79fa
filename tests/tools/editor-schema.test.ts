import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EDITOR_SCHEMA_FILE, editorSchema } from '../../tools/catalog/editor-schema.ts';
import { PACKAGE_ROOT, readText } from '../../tools/files.ts';

test('the JSON Schema for editors is current', () => {
  expect(readText(join(PACKAGE_ROOT, EDITOR_SCHEMA_FILE)), 'Run "npm run schema".').toBe(editorSchema());
});
