import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as z from 'zod';
import { LEVELS, type Level, type Rules } from '../../../engine/core.ts';
import type { MemberShown, RoomShown } from '../../../tools/server/protocol.ts';
import { Mark } from '../table/tokens.tsx';
import { draftKey, useDraft } from './useDraft.ts';

/** A form's `onSubmit`, which stays in the page. */
export function submitting(act: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** Anybody can choose any name, so the faction's mark goes with it. */
export function Person({ member, rules }: { member?: MemberShown; rules: Rules }): JSX.Element {
  return (
    <span class="dt-named">
      {member?.seat && <Mark seat={member.seat} />}
      <bdi>{member?.name ?? 'Somebody who left'}</bdi>
      {member?.seat && <span class="dt-unseen">({rules.name(member.seat)})</span>}
    </span>
  );
}

export function Unread({ count, what = 'unread' }: { count: number; what?: string }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="rm-unread" data-unread={count}>
      {count}
      <span class="dt-unseen"> {what}</span>
    </span>
  );
}

interface TickProps {
  name: string;
  checked: boolean;
  toggle(): void;
  children: ComponentChildren;
}

export function Tick({ name, checked, toggle, children }: TickProps): JSX.Element {
  return (
    <label class="dt-tick">
      <input type="checkbox" data-tick={name} checked={checked} onChange={toggle} />
      {children}
    </label>
  );
}

export function useLevel(room: RoomShown): [Level, (level: Level) => void] {
  return useDraft<Level>(draftKey(room, 'level'), z.enum(LEVELS), 'medium');
}

export function LevelPicker(props: { label: string; level: Level; onPick(level: Level): void }): JSX.Element {
  return (
    <label class="dt-row">
      {props.label}
      <select
        data-control="level"
        value={props.level}
        onChange={({ currentTarget }) => props.onPick(currentTarget.value as Level)}
      >
        {LEVELS.map((level) => (
          <option key={level}>{level}</option>
        ))}
      </select>
    </label>
  );
}

export function Copyable({ name, label, text }: { name: string; label: string; text: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      field.current?.select();
      setOutcome('The browser would not copy it. It is selected: copy it yourself.');
    }
  };
  return (
    <div class="rm-copy" data-copy={name}>
      <label>
        {label}
        <input type="text" readOnly ref={field} value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <button type="button" aria-label={`Copy the ${label.toLowerCase()}`} onClick={() => void copy()}>
        Copy
      </button>
      <span class="dt-hint" role="status">
        {outcome}
      </span>
    </div>
  );
}
