// Opens every form at the moments when the fixtures use it. A form, or a line that makes a field, that this walk
// never reaches fails here: write a fixture that reaches it.
import { readFileSync } from 'node:fs';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import ts from 'typescript';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { inFull, PACK_HINTS } from '../../engine/hints.ts';
import { engine, Forms, packs } from '../../engine/internal.ts';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { hintText } from '../../site/src/table/claims.tsx';
import { ActionForm } from '../../site/src/table/prompt/ActionForm.tsx';
import { draftOf } from '../../site/src/table/prompt/draft.ts';
import { buttonHints, fieldHint, hintKey, optionHints } from '../../site/src/table/prompt/explain.ts';
import { formFor } from '../../site/src/table/prompt/forms.ts';
import { PromptPanel } from '../../site/src/table/prompt/PromptPanel.tsx';
import { FIXTURE_FILE } from '../../tools/catalog/ids.ts';
import { listFiles } from '../../tools/files.ts';

const { MAKERS, walk } = vi.hoisted(() => ({
  MAKERS: ['choice', 'amount', 'words', 'yesOrNo'],
  walk: { watching: false, lines: new Set() },
}));

vi.mock('../../engine/kernel/fields.ts', async (original) => {
  const fields = await original<Record<string, (field: unknown) => unknown>>();
  const watched = (make) => (field) => {
    if (walk.watching) for (const line of new Error().stack.match(/engine\/[^:]+:\d+/g)) walk.lines.add(line);
    return make(field);
  };
  return { ...fields, ...Object.fromEntries(MAKERS.map((name) => [name, watched(fields[name])])) };
});

const filesIn = (folder) => listFiles(folder).map((file) => `${folder}/${file}`);
const read = (file) => readFileSync(file, 'utf8');

const CLAIMS = new Map(
  filesIn('audits')
    .filter((file) => file.endsWith('.mdx'))
    .flatMap((file) => [...read(file).matchAll(/<Claim\s+id="([^"]+)"[^>]*>/g)])
    .flatMap(([tag, id]) =>
      [id, ...(/aliases=\{\[(.*?)\]/s.exec(tag)?.[1].match(/[\w.-]+/g) ?? [])].map((name) => [name, tag] as const),
    ),
);
const FORMS = new Map(
  packs
    .flatMap(({ parts, advanced = [] }) => [...parts, ...advanced].flatMap(({ entries }) => entries))
    .filter(({ point }) => point.name === Forms.name)
    .map(({ value }) => [value.type, value]),
);
FORMS.delete('pass');
const SEATS = packs.filter(({ kind }) => kind === 'faction').map(({ id }) => id);
const PLAIN = new Set(['from', 'to', 'at', 'territory', 'target', 'leader', 'weapon', 'defense']);

/** Those that make one, and those that hand over to a helper, such as `aidField`, which may ask nothing. */
function linesThatMakeFields(file) {
  const source = ts.createSourceFile(file, read(file), ts.ScriptTarget.Latest, true);
  const makers = source.statements
    .filter((node) => ts.isImportDeclaration(node) && node.moduleSpecifier.getText().includes('/kernel/'))
    .flatMap((node) => node.getText().match(/\w+/g))
    .filter((name) => MAKERS.includes(name));
  const lines = [];
  const visit = (node) => {
    if (
      ts.isYieldExpression(node)
        ? node.asteriskToken
        : ts.isCallExpression(node) && makers.includes(node.expression.getText())
    )
      lines.push(`${file}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return lines;
}

/** One opening of each form for each distinct set of fields and options. */
const openings = new Map();

function open({ before, seat, action }) {
  const view = engine.view(before, seat);
  const prompt = view.prompts.find(({ type }) => type === action.type);
  walk.watching = true;
  const draft = draftOf(view, prompt, action.answers, ({ legal, fallback }) => fallback ?? legal[0]);
  walk.watching = false;
  const shape = draft.rows.map(({ field }) => [field.name, isNamed(field) ? field.legal : field.legal.length > 1]);
  const key = JSON.stringify([prompt.type, view.ruleset.advanced, shape]);
  if (!openings.has(key)) openings.set(key, { view, prompt, draft, sight: engine.sightOf(view) });
}

/** Of a place or a faction, the field's hint says all. */
function isNamed({ kind, of }) {
  return kind === 'choice' && !['piece', 'territory', 'world', 'faction'].includes(of);
}

const rowsOf = () =>
  [...openings.values()].flatMap((opening) => opening.draft.rows.map((row) => ({ ...opening, ...row })));
const distinct = (items) => [...new Set(items)].sort();
const hintsIn = (sections) => sections.flatMap(({ hints }) => hints);
const claimOf = (hint) => (typeof hint === 'string' ? hint : hint[1]);
const isDrawn = (html, hint) => html.includes(render(h('i', null, hintText(hint, {}))).slice(3, -4));

/** The kinds of action that a run combines, and each action less its numbers, places, factions and plans. */
function actionsOf({ mode, steps }) {
  const plain = (key, value) => (typeof value === 'number' || PLAIN.has(key) ? '' : value);
  const actions = steps.flatMap((step) => (step.refused ? [] : SEATS.flatMap((seat) => step[seat] ?? [])));
  const types = distinct(actions.flatMap((action) => (typeof action === 'string' ? action : Object.keys(action))));
  return [types, ...actions.map((action) => [mode, action])].map((each) => JSON.stringify(each, plain));
}

beforeAll(() => {
  const met = new Set();
  for (const file of filesIn('audits').filter((each) => FIXTURE_FILE.test(each)))
    for (const run of runsOf(fixtureSchema.parse(parse(read(file), { merge: true })))) {
      const known = met.size;
      for (const action of actionsOf(run)) met.add(action);
      // A run with nothing new is not worth its time.
      if (met.size === known) continue;
      for (const { moves } of play(run, { unchecked: true }).steps)
        for (const move of moves) if (!move.refusal && FORMS.has(move.action.type)) open(move);
    }
}, 240_000);

describe('the walk', () => {
  test('opens every form', () => {
    expect(distinct([...openings.values()].map(({ prompt }) => prompt.type))).toEqual(distinct(FORMS.keys()));
  });

  test('runs every line that makes a field', () => {
    const files = filesIn('engine').filter((file) => /^engine\/(?!kernel|staging|bots).*\.ts$/.test(file));
    const lines = files.flatMap(linesThatMakeFields);
    expect(lines.length).toBeGreaterThan(FORMS.size);
    expect(distinct(lines).filter((line) => !walk.lines.has(line))).toEqual([]);
  });
});

describe('the packs', () => {
  test('say what every field does', () => {
    const bare = rowsOf().filter(({ prompt, field }) => !hintKey(prompt.type, field.name));
    expect(distinct(bare.map(({ prompt, field }) => `${prompt.type} ${field.name}`))).toEqual([]);
  });

  test('say what every named option does', () => {
    const bare = rowsOf().flatMap((row) =>
      (isNamed(row.field) ? row.field.legal : [])
        .filter((value) => typeof value === 'string' && value !== 'none')
        .filter((value) => hintsIn(optionHints(row, row.field, value)).length === 0)
        .map((value) => `${row.prompt.type} ${row.field.name} ${value}`),
    );
    expect(distinct(bare)).toEqual([]);
  });

  test('describe each form once, and no form or field that does not exist', () => {
    const forms = PACK_HINTS.flatMap(({ forms = {} }) => Object.entries(forms));
    const withFields = [...FORMS.values()].filter(({ fields }) => fields).map(({ type }) => type);
    expect(forms.map(([type]) => type).sort()).toEqual(withFields.sort());
    const buttons = PACK_HINTS.flatMap(({ buttons = {} }) => Object.keys(buttons));
    expect(buttons.filter((type) => !FORMS.has(type))).toEqual([]);

    const met = new Set(rowsOf().map(({ prompt, field }) => `${prompt.type} ${hintKey(prompt.type, field.name)}`));
    const listed = forms.flatMap(([type, fields]) => Object.keys(fields).map((key) => `${type} ${key}`));
    // A group's hints come as a set, whichever of its fields a faction or a place calls for.
    expect(listed.filter((each) => !met.has(each) && !/(elite|@)$/.test(each))).toEqual([]);
  });

  test('put a claim behind every hint, and show no open question as if it were a rule', () => {
    const hints = [
      ...PACK_HINTS.flatMap(({ forms = {} }) =>
        Object.values(forms).flatMap((fields) => Object.values(fields).map((each) => inFull(each).hint)),
      ),
      ...rowsOf().flatMap((row) => [
        fieldHint(row, row.field),
        ...row.field.legal.flatMap((value) => hintsIn(optionHints(row, row.field, value))),
      ]),
      ...[...openings.values()].filter(({ draft }) => draft.rows.length === 0).flatMap(buttonHints),
    ];
    expect(distinct(hints.map(claimOf)).filter((id) => !CLAIMS.has(id))).toEqual([]);
    const quoted = distinct(hints.filter((hint) => typeof hint === 'string'));
    expect(quoted.filter((id) => CLAIMS.get(id).includes('basis="unresolved"'))).toEqual([]);
  });
});

describe('the table', () => {
  const composer = { prompt: null, draft: null };

  test('draws the hint of every field and of every option that may be chosen', () => {
    const missing = [...openings.values()].flatMap((opening) => {
      const { view, prompt, draft, sight } = opening;
      const html = render(h(ActionForm, { view, rules: sight.rules, composer, prompt, draft }));
      // Where each whole answer is a button, the options that it settles stand in for their fields.
      const oneClick = formFor(view, prompt.type).Offers;
      return draft.rows.flatMap(({ field, value }) => {
        const options = (oneClick ? [value] : field.legal).flatMap((one) => hintsIn(optionHints(opening, field, one)));
        const hints = oneClick && options.length > 0 ? options : [fieldHint(opening, field), ...options];
        return hints.filter((hint) => !isDrawn(html, hint)).map((hint) => `${prompt.type} ${field.name}: ${hint}`);
      });
    });
    expect(distinct(missing)).toEqual([]);
  });

  test('says what an action that asks nothing does, beside its button', () => {
    const instant = [...openings.values()].filter(({ draft }) => draft.rows.length === 0);
    const missing = instant.filter((opening) => {
      const html = render(h(PromptPanel, { view: opening.view, rules: opening.sight.rules, composer }));
      return (
        !html.includes(`data-does="${opening.prompt.type}"`) ||
        !buttonHints(opening).every((hint) => isDrawn(html, hint))
      );
    });
    expect(instant.length).toBeGreaterThan(50);
    expect(distinct(missing.map(({ prompt }) => prompt.type))).toEqual([]);
  });

  test("gives a skill, a Terror token and an Ambassador their own effects, and not another's", () => {
    const claimsFor = (type, name, value) => {
      const row = rowsOf().find(({ prompt, field }) => prompt.type === type && field.name === name);
      return hintsIn(optionHints(row, row.field, value)).map(claimOf);
    };
    expect(claimsFor('assign-skill', 'skill', 'mentat')).toEqual(['skills.mentat.standing', 'skills.mentat.battle']);
    expect(claimsFor('place-terror', 'token', 'robbery')).toEqual(['terror.robbery']);
    expect(claimsFor('place-ambassador', 'token', 'emperor')).toEqual(['ambassador.emperor']);
    expect(claimsFor('karama', 'card', 'kulon')).toEqual(['bg.worthless-karama']);
    expect(claimsFor('plan', 'weapon', 'hajr')).toEqual(['skills.planetologist.battle']);
  });
});
