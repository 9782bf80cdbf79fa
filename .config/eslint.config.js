import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PACKS = 'factions|cards|modules';

const ONLY_ZOD = { regex: '^(?!\\.|zod(/|$))', message: 'The engine imports only zod, so that it runs anywhere.' };
const INSIDE_ENGINE = { regex: '^(\\.\\./)+(site|tools|tests|audits)/', message: 'The engine stands alone.' };
const ENTRY_FILES = {
  regex: '(^|/)engine/(?!((staging/|bots/)?(index|core)|internal|hints)\\.ts$)',
  message:
    'Import the engine through engine/internal.ts or hints.ts, or the index.ts or core.ts of engine, engine/staging or engine/bots.',
};

const EVERY_PACK = {
  regex: '(^|/)engine/((staging/)?index|internal)\\.ts$',
  message: 'The table imports core.ts, so that a page fetches only the packs that it plays.',
};

const SITE = { regex: '^(\\.\\./)+site/', message: 'Imports run one way: site, then tools, then engine.' };

function forbidImports(files, ...patterns) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** An engine layer, and the folders above it. */
function layer(folders, above) {
  const message = 'Imports run one way: packs, then phases, then board, then kernel.';
  const upwards = { regex: `^(\\.\\./)+(${above}|staging|bots)/`, message };
  return forbidImports([`engine/${folders}/**`], ONLY_ZOD, INSIDE_ENGINE, upwards);
}

export default defineConfig(
  globalIgnores(['**/.cache/', '**/dist/', '**/.astro/']),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      // A form with no fields is a generator that yields none.
      'require-yield': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{engine,site,tools}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  forbidImports(['engine/**'], ONLY_ZOD, INSIDE_ENGINE),
  layer('kernel', `board|phases|${PACKS}`),
  layer('board', `phases|${PACKS}`),
  layer('phases', PACKS),
  layer('{factions,cards,modules}', 'staging'),
  forbidImports(['site/**'], ENTRY_FILES),
  forbidImports(['tools/**'], ENTRY_FILES, SITE),
  forbidImports(['site/src/table/**'], ENTRY_FILES, EVERY_PACK),
  {
    files: ['tools/**/*.ts'],
    ignores: ['tools/files.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'MetaProperty', message: 'Commands run from a bundle, so find a file from PACKAGE_ROOT.' },
        { selector: 'ImportExpression[source.value=/^[.\\x2f]+site\\x2f/]', message: SITE.message },
      ],
    },
  },
  {
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'MemberExpression[property.name="concurrent"], Property[key.name="concurrent"]',
          message: "Concurrent tests would be credited with each other's anchors.",
        },
      ],
    },
  },
);
