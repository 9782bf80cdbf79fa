// What a reader can do to the page: nothing here touches a control that is hidden or disabled.
import type { Value } from '../../../engine/index.ts';
import { redraw } from './table.tsx';

/** The table does not let the reader do this. */
export class OutOfReach extends Error {}

/** A selector for data attributes: `data({ seat: 'fremen' })`. */
export function data(attributes: Record<string, Value>): string {
  return Object.entries(attributes)
    .map(([name, value]) => `[data-${name}="${CSS.escape(String(value))}"]`)
    .join('');
}

export function find<Found extends HTMLElement>(selector: string): Found | null {
  return document.querySelector<Found>(selector);
}

export function isVisible(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/** A radio button or a tick box is worked through its label. */
function surfaceOf(control: HTMLElement): HTMLElement {
  return (control.matches('[type=radio], [type=checkbox]') && control.closest('label')) || control;
}

/** Unfolds the section that holds a control, and makes sure that it can be used. */
function reach<Control extends HTMLElement>(control: Control | null, name: string): Control {
  if (!control) throw new OutOfReach(`${name} is absent`);
  if (control.matches(':disabled, [aria-disabled=true], [inert] *')) throw new OutOfReach(`${name} is disabled`);
  const fold = control.closest('details:not([open])')?.querySelector('summary');
  if (fold && !fold.contains(control)) click(fold, `the section that holds ${name}`);
  const surface = surfaceOf(control);
  if (!isVisible(surface) || getComputedStyle(surface).pointerEvents === 'none')
    throw new OutOfReach(`${name} is hidden`);
  return control;
}

export function click(control: HTMLElement | null, name: string): void {
  surfaceOf(reach(control, name)).click();
  redraw();
}

function type(control: HTMLInputElement | HTMLSelectElement, text: string, name: string): void {
  reach(control, name).value = text;
  for (const event of ['input', 'change']) control.dispatchEvent(new Event(event, { bubbles: true }));
  redraw();
}

/** Gives a form's field a value, by whichever control the table drew for it. */
export function fill(form: string, field: string, value: Value): void {
  const text = String(value);
  const selector = `${form} ${data({ field })}`;
  const name = `"${text}" for "${field}"`;
  const control = find(selector);
  if (!control) throw new OutOfReach(`the field "${field}" is absent`);
  if (control.matches('[type=radio]')) return click(find(selector + data({ value })), name);
  if (control instanceof HTMLSelectElement) {
    const option = [...control.options].find((each) => each.value === text);
    if (!option || option.matches(':disabled')) throw new OutOfReach(`${name} is ${option ? 'disabled' : 'absent'}`);
    return type(control, text, name);
  }
  if (control instanceof HTMLInputElement) {
    const tooLong = control.maxLength >= 0 && text.length > control.maxLength;
    if (!tooLong) type(control, text, name);
    // A slider jumps over the values that are not allowed.
    if (find<HTMLInputElement>(selector)?.value !== text) throw new OutOfReach(`${name} is absent`);
    return;
  }
  // A field with one possible value is stated, not asked.
  reach(control.dataset.value === text ? control : null, name);
}
