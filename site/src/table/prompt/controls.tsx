import type { ComponentChildren, JSX } from 'preact';
import { Leaders, type FieldOptions, type Rules, type Value } from '../../../../engine/core.ts';
import { Reason } from '../claims.tsx';
import { useUniqueId } from '../ids.ts';
import { Inspecting } from '../inspect/subject.tsx';
import { Thing } from '../tokens.tsx';
import { listOf, rangesText, valueName } from '../words.ts';
import { asksForPlace, reasonsOf, type Row } from './draft.ts';
import { FieldHint, OptionHints, OptionLinks, useOptionHints } from './hints.tsx';

interface ControlProps extends Row {
  rules: Rules;
  choose(field: string, value: Value): void;
  /** Points the map at this field. */
  aim?(field: string): void;
}

const MOST_CHIPS = 12;
const MOST_NAMED = 4;
const BY_NAME = new Intl.Collator('en', { numeric: true });

function barredText(rules: Rules, field: FieldOptions, values: Value[]): string {
  if (field.kind === 'number') return rangesText(values as number[]);
  const names = values.map((value) => valueName(rules, field, value));
  return listOf(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );
}

export function WhyNot({ rules, field }: Pick<ControlProps, 'rules' | 'field'>): JSX.Element | null {
  if (field.barred.length === 0) return null;
  const values = field.barred.map(({ value }) => value);
  return (
    <details class="dt-why" data-barred={field.name} open={field.legal.length === 0}>
      <summary>
        Why not {asksForPlace(field) || values.length > 2 ? 'the others' : barredText(rules, field, values)}?
      </summary>
      <ul>
        {reasonsOf(field).map(({ refusal, values }) => (
          <li key={refusal.message}>
            <b>{barredText(rules, field, values)}:</b> <Reason refusal={refusal} />
          </li>
        ))}
      </ul>
    </details>
  );
}

interface ChipsProps extends ControlProps {
  /** Says more of a value, on its chip. */
  note?(value: string): ComponentChildren;
}

export function Chips({ rules, field, value, choose, note }: ChipsProps): JSX.Element {
  const group = useUniqueId();
  const hintsOf = useOptionHints(field);
  // A leader's few words fit on a chip in a row of chips. Anything longer needs a line of its own.
  const stacked = field.legal.some((one) => hintsOf(one).length > (rules.find(Leaders, String(one)) ? 1 : 0));
  return (
    <fieldset class="dt-field" data-row={field.name}>
      <legend>{field.label}</legend>
      <FieldHint field={field} />
      <div class="dt-chips" data-stacked={stacked || undefined}>
        {[...field.legal.map((one) => ({ value: one, refusal: undefined })), ...field.barred].map((chip) => (
          <label key={String(chip.value)} class="dt-chip" title={chip.refusal?.message}>
            <input
              type="radio"
              name={group}
              data-field={field.name}
              data-value={String(chip.value)}
              checked={chip.value === value}
              disabled={chip.refusal !== undefined}
              onChange={() => choose(field.name, chip.value)}
            />
            <Inspecting.Provider value={null}>
              <Thing rules={rules} id={String(chip.value)} name={valueName(rules, field, chip.value)} />
            </Inspecting.Provider>
            {!chip.refusal && <OptionHints sections={hintsOf(chip.value)} />}
            {note && <small>{note(String(chip.value))}</small>}
          </label>
        ))}
      </div>
      <OptionLinks field={field} value={value} />
      <WhyNot rules={rules} field={field} />
    </fieldset>
  );
}

/** What the value of a list, or the only value of a field, does. */
function Chosen({ field, value }: Row): JSX.Element | null {
  const sections = useOptionHints(field)(value);
  if (sections.length === 0) return null;
  return (
    <p class="dt-chosen">
      <OptionHints sections={sections} linked />
    </p>
  );
}

/** A list has no room beside its entries. */
function Glossary({ rules, field }: Pick<ControlProps, 'rules' | 'field'>): JSX.Element | null {
  const hintsOf = useOptionHints(field);
  const explained = field.legal.filter((one) => hintsOf(one).length > 0);
  if (explained.length === 0) return null;
  return (
    <details class="dt-why">
      <summary>What is each?</summary>
      <ul>
        {explained.map((one) => (
          <li key={String(one)}>
            <b>{valueName(rules, field, one)}:</b> <OptionHints sections={hintsOf(one)} />
          </li>
        ))}
      </ul>
    </details>
  );
}

function List({ rules, field, value, choose, aim }: ControlProps): JSX.Element {
  const id = useUniqueId();
  const entries = [...field.legal, ...field.barred.map((barred) => barred.value)];
  const named = entries.map((one) => ({ one, name: valueName(rules, field, one) }));
  const onMap = asksForPlace(field);
  if (onMap) named.sort((a, b) => BY_NAME.compare(a.name, b.name));
  const option = ({ one, name }: (typeof named)[number]): JSX.Element => (
    <option key={String(one)} value={String(one)}>
      {name}
    </option>
  );
  return (
    <div class="dt-field dt-inline" data-row={field.name}>
      <label for={id}>{field.label}</label>
      <select
        id={id}
        data-field={field.name}
        value={String(value ?? '')}
        onFocus={() => onMap && aim?.(field.name)}
        onChange={({ currentTarget }) =>
          choose(field.name, entries.find((one) => String(one) === currentTarget.value) ?? '')
        }
      >
        <option value="" disabled>
          {onMap ? 'Pick on the map, or here' : 'Choose'}
        </option>
        {named.filter(({ one }) => field.legal.includes(one)).map(option)}
        {field.barred.length > 0 && (
          <optgroup label="Not allowed" disabled>
            {named.filter(({ one }) => !field.legal.includes(one)).map(option)}
          </optgroup>
        )}
      </select>
      <FieldHint field={field} />
      <Chosen field={field} value={value} />
      <Glossary rules={rules} field={field} />
      <WhyNot rules={rules} field={field} />
    </div>
  );
}

/** Steps through the legal values only, by its buttons or its slider. */
function Stepper({ rules, field, value, choose }: ControlProps): JSX.Element {
  const id = useUniqueId();
  const legal = field.legal as number[];
  const index = legal.indexOf(value as number);
  const step = (by: number, sign: string, word: string): JSX.Element => (
    <button
      type="button"
      data-nudge={word}
      data-repeats
      aria-label={`${field.label}: ${word}`}
      aria-disabled={legal[index + by] === undefined}
      onClick={() => choose(field.name, legal[index + by] ?? value)}
    >
      {sign}
    </button>
  );
  const slide = (wanted: number): void => {
    // A gap in the legal values is jumped, in the direction of travel.
    const next = wanted > Number(value) ? legal.find((one) => one >= wanted) : legal.findLast((one) => one <= wanted);
    choose(field.name, next ?? wanted);
  };
  return (
    <div class="dt-field dt-inline" data-row={field.name}>
      <label for={id}>{field.label}</label>
      <div class="dt-stepper">
        {step(-1, '−', 'less')}
        <b aria-hidden="true">{value}</b>
        {step(1, '+', 'more')}
        <input
          id={id}
          type="range"
          data-field={field.name}
          min={legal[0]}
          max={legal.at(-1)}
          step={legal.every(Number.isInteger) ? 1 : 0.5}
          value={value as number}
          disabled={legal.length < 2}
          onInput={({ currentTarget }) => slide(currentTarget.valueAsNumber)}
        />
      </div>
      <FieldHint field={field} />
      <WhyNot rules={rules} field={field} />
    </div>
  );
}

function Words({ field, value, choose }: ControlProps): JSX.Element {
  const id = useUniqueId();
  return (
    <div class="dt-field">
      <label for={id}>{field.label}</label>
      <input
        id={id}
        type="text"
        data-field={field.name}
        maxLength={field.maxLength}
        defaultValue={String(value ?? '')}
        onInput={({ currentTarget }) => choose(field.name, currentTarget.value)}
      />
      <FieldHint field={field} />
    </div>
  );
}

/** A field with one possible value is stated, not asked. */
function Settled({ rules, field, value = '' }: ControlProps): JSX.Element {
  return (
    <div class="dt-field dt-inline" data-row={field.name}>
      <span class="dt-label">{field.label}</span>
      <span data-field={field.name} data-value={String(value)} data-settled>
        <Thing rules={rules} id={String(value)} name={valueName(rules, field, value)} />
      </span>
      <Chosen field={field} value={value} />
      <FieldHint field={field} />
      <WhyNot rules={rules} field={field} />
    </div>
  );
}

/** The control that suits a field. */
export function Control(props: ControlProps): JSX.Element {
  const { kind, legal, barred } = props.field;
  if (kind === 'text') return <Words {...props} />;
  const chips = kind === 'choice' && !asksForPlace(props.field) && legal.length + barred.length <= MOST_CHIPS;
  if (legal.length === 1 && !(chips && barred.length > 0)) return <Settled {...props} />;
  if (kind === 'number') return <Stepper {...props} />;
  return chips ? <Chips {...props} /> : <List {...props} />;
}
