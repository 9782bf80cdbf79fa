import { controlsFor, seatChoice, type Control, type PackControls, type SliceEdit } from '../../board/controls.ts';
import type { Rules } from '../../kernel/index.ts';
import { custody, type Custody } from './custody.ts';
import { TENURE_WORDS } from './tenure.ts';

const UNRECORDED = 'unrecorded';

/** The record is written whole, since one that leaves out `doubt` says that none was kept. */
function changed(stated: Custody, change: Partial<Record<keyof Custody, unknown>>): SliceEdit[] {
  const record = { ...stated, ...change };
  const isUsual = !record.holder && record.doubt === false && !record.former;
  const kept = Object.entries(record).filter(([, value]) => value !== undefined);
  return [[[], isUsual ? undefined : Object.fromEntries(kept)]];
}

function terms(rules: Rules, label: string, path: string[], picked: string): Control {
  const choice = Object.entries(TENURE_WORDS).map(([id, words]) => [id, `${rules.name(id)}: ${words}`] as const);
  return { label, path, choice, picked, rare: path[0] === 'former' };
}

export const controls: PackControls = {
  title: 'Duke Vidal',
  hint: 'What the table has seen of him. To make him a secret captive, add him to the Harkonnen’s captives, and put him in doubt.',
  expectable: [[custody, 'Duke Vidal']],
  slices: [
    controlsFor(custody, ({ rules, value }) => [
      {
        ...seatChoice(rules, 'With', ['holder']),
        none: 'Set aside',
        edits: (holder) =>
          changed(value, { holder: holder ?? null, tenure: holder ? (value.tenure ?? 'until-battle') : null }),
      },
      ...(value.holder ? [terms(rules, 'Held', ['tenure'], value.tenure ?? 'until-battle')] : []),
      {
        label: 'In doubt',
        path: ['doubt'],
        choice: [
          [false, 'No: he is where he seems'],
          [true, 'Yes: a capture may have taken him'],
          [UNRECORDED, 'No record was kept'],
        ],
        picked: String(value.doubt ?? UNRECORDED),
        edits: (doubt) => changed(value, { doubt: doubt === UNRECORDED ? undefined : doubt === 'true' }),
      },
      {
        ...seatChoice(rules, 'Before a capture, with', ['former', 'holder']),
        rare: true,
        edits: (holder) =>
          changed(value, { former: holder && { holder, tenure: value.former?.tenure ?? 'until-battle' } }),
      },
      ...(value.former ? [terms(rules, 'and held', ['former', 'tenure'], value.former.tenure)] : []),
    ]),
  ],
};
