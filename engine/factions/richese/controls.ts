import { controlsFor, namedOptions, type PackControls } from '../../board/controls.ts';
import { without } from '../../board/index.ts';
import { CACHE, cache } from './cache.ts';
import { faceDown, faceUp, NO_FIELDS } from './no-field/token.ts';
import { RICHESE } from './sheet.ts';

const numbersBut = (taken: number | null): [number, string][] =>
  NO_FIELDS.filter((token) => token !== taken).map((token) => [token, String(token)]);

export const controls: PackControls = {
  title: 'No-Fields',
  hint: 'Choose where the face-down token lies, and then its number.',
  seat: { seat: RICHESE, standIn: { name: 'No-Field', slice: faceDown, first: NO_FIELDS[0] } },
  slices: [
    controlsFor(faceDown, ({ table, value }) =>
      value === null ? [] : [{ label: 'No-Field’s number', choice: numbersBut(faceUp.get(table)) }],
    ),
    controlsFor(faceUp, ({ own }) => [
      { label: 'Last used, face up', none: 'None', choice: numbersBut(faceDown.get(own[RICHESE])) },
    ]),
    controlsFor(cache, ({ rules, value }) => [
      {
        label: 'Gone from the cache',
        hint: 'These are in the Treachery deck, unless you put them elsewhere.',
        rare: true,
        list: namedOptions(rules, CACHE),
        listed: without(CACHE, value),
        listEdits: (gone) => [[[], gone.length > 0 ? without(CACHE, gone) : undefined]],
      },
    ]),
  ],
};
