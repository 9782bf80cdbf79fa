// What earlier play has left in force. Each effect has a few fields, and a last, blank choice adds another.
import { Effects, isDefinedEffect, namedOptions, type Control, type Seat } from '../../../../engine/internal.ts';
import type { Position } from '../../../../engine/staging/index.ts';
import { PACK_CONTROLS } from '../controls.ts';
import { unlessEmpty, withValue } from '../paths.ts';
import type { Field, FieldValue, Setting } from './field.ts';

type Effect = NonNullable<Position['effects']>[number];

export const EFFECTS = 'Lasting effects';
const DURATIONS = { game: 'The game', turn: 'This turn', phase: 'This phase', cleared: 'Until its rule ends it' };

export function effectFields({ position: { effects = [] }, rules }: Setting): Field[] {
  const declared = PACK_CONTROLS.flatMap((pack) => pack.effects ?? []).filter(({ id }) => isDefinedEffect(rules, id));
  const others = [...rules.all(Effects), ...effects].filter(({ id }) => !declared.some((each) => each.id === id));
  const names = new Map([
    ...declared.map(({ id, label }) => [id, label] as const),
    ...others.map(({ id }) => [id, id] as const),
  ]);
  const added = (id: string): Effect => {
    const { until = 'turn', ofSeat } = declared.find((each) => each.id === id) ?? {};
    return { id, ...(ofSeat && { seat: rules.seats[0] }), until };
  };
  return [...effects, undefined].flatMap((effect, index) => {
    const field = (key: keyof Effect, control: Control, edit: (value?: string) => Effect | undefined): Field => ({
      control,
      path: ['effects', `${index}`, key],
      value: effect?.[key]?.toString(),
      stated: key === 'id' && effect !== undefined,
      write(next: Position, value: FieldValue) {
        const edited = edit(value as string | undefined);
        const list = (next.effects ?? []).toSpliced(index, 1, ...(edited ? [edited] : []));
        return withValue(next, ['effects'], unlessEmpty(list));
      },
      title: EFFECTS,
    });
    const which = field(
      'id',
      { label: effect ? 'Effect' : 'Add an effect', none: effect ? 'Remove it' : 'Choose…', choice: [...names] },
      (id) => (id === undefined ? undefined : added(id)),
    );
    if (!effect) return [which];
    const durations = Object.entries({ [effect.until]: effect.until, ...DURATIONS });
    return [
      which,
      field('seat', { label: 'Concerns', none: 'The whole table', choice: namedOptions(rules, rules.seats) }, (seat) =>
        withValue(effect, ['seat'], seat as Seat | undefined),
      ),
      field('until', { label: 'Lasts', choice: durations }, (until) => withValue(effect, ['until'], until)),
      field('value', { label: 'Value, if it has one', text: { placeholder: 'A number or an id' } }, (text) =>
        withValue(effect, ['value'], text && /^(0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text),
      ),
    ];
  });
}
