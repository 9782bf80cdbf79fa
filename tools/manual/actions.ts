import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { Forms, packs, type Form, type Pack } from '../../engine/internal.ts';
import { listFiles, PACKAGE_ROOT, readText } from '../files.ts';
import { code, table } from './markdown.ts';
import * as z from 'zod';

/** A pack's words for the manual. They lie beside its code and not in it, so that no page downloads them. */
const NOTES_FILE = 'manual.yaml';

const notesSchema = z.strictObject({
  pack: z.string(),
  about: z.string().optional(),
  actions: z.record(z.string(), z.strictObject({ when: z.string(), fields: z.string().optional() })),
});

export type Notes = z.infer<typeof notesSchema>;

export function readNotes(): Notes[] {
  return listFiles(join(PACKAGE_ROOT, 'engine'))
    .filter((file) => basename(file) === NOTES_FILE)
    .map((file) => {
      const read = notesSchema.safeParse(parse(readText(join(PACKAGE_ROOT, 'engine', file))));
      if (!read.success) throw new Error(`engine/${file}: ${z.prettifyError(read.error)}`);
      return read.data;
    });
}

function formsOf({ parts, advanced = [] }: Pack): Form[] {
  return [...parts, ...advanced]
    .flatMap(({ entries }) => entries)
    .flatMap(({ point, value }) => (point.name === Forms.name ? (value as Form) : []));
}

/** Packs share some forms, such as `pass`, and one of them describes it. */
function checkEachIsDescribed(notes: readonly Notes[]): void {
  for (const pack of packs)
    for (const { type } of formsOf(pack))
      if (notes.filter(({ actions }) => type in actions).length !== 1)
        throw new Error(`Describe the action "${type}" once, in the ${NOTES_FILE} of the pack "${pack.id}".`);
}

function section(pack: Pack, { about, actions }: Notes): string[] {
  const rows = Object.entries(actions).map(([type, { when, fields }]) => {
    const form = formsOf(pack).find((each) => each.type === type);
    if (!form) throw new Error(`The pack "${pack.id}" has no action "${type}", which its ${NOTES_FILE} describes.`);
    if (fields && !form.fields) throw new Error(`The action "${type}" has no fields, but ${NOTES_FILE} lists some.`);
    return [code(type), form.label, when, fields ?? 'None', code(form.claim)];
  });
  const headings = ['Action', 'Label', 'Who and when', 'Fields', 'Claim'];
  return [`### ${pack.name}`, ...(about ? [about] : []), table(headings, rows)];
}

const KINDS: Record<Pack['kind'], string> = { core: 'Every game', faction: 'Factions', module: 'Modules' };

export function actionTables(notes: readonly Notes[] = readNotes()): string {
  checkEachIsDescribed(notes);
  const described = notes.map((each) => {
    const pack = packs.find(({ id }) => id === each.pack);
    if (!pack) throw new Error(`A ${NOTES_FILE} names the pack "${each.pack}", which is not installed.`);
    return { pack, text: section(pack, each) };
  });
  // The core packs stay as installed: the board, the turn, then the cards.
  described.sort(({ pack: a }, { pack: b }) =>
    a.kind === 'core' && b.kind === 'core'
      ? packs.indexOf(a) - packs.indexOf(b)
      : a.kind.localeCompare(b.kind, 'en') || a.name.localeCompare(b.name, 'en'),
  );
  return Object.entries(KINDS)
    .flatMap(([kind, title]) => [
      `## ${title}`,
      ...described.flatMap(({ pack, text }) => (pack.kind === kind ? text : [])),
    ])
    .join('\n\n');
}
