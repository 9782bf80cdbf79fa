import { fold } from '../../../tools/catalog/spelling.ts';

/** The values of each named control: one, or for checkboxes those that are ticked. */
export type Choices = Record<string, string[]>;

type Control = HTMLInputElement | HTMLSelectElement;

function controlsOf(form: HTMLFormElement): Control[] {
  return [...form.querySelectorAll<Control>('input[name], select[name]')];
}

function choicesOf(form: HTMLFormElement): Choices {
  const data = new FormData(form);
  return Object.fromEntries(controlsOf(form).map(({ name }) => [name, data.getAll(name).map(String)]));
}

/** A choice is named by its value or its label, in any letter case. */
function isNamed(given: string, value: string, label: Element | undefined): boolean {
  return [value, label?.textContent ?? value].some((name) => fold(name) === fold(given));
}

/** A value that names nothing is dropped, so that the controls always show the choices in force. */
function readAddress(form: HTMLFormElement): void {
  const parameters = new URLSearchParams(location.search);
  for (const control of controlsOf(form)) {
    const given = parameters.getAll(control.name);
    if (given.length === 0) continue;
    if (control instanceof HTMLSelectElement) {
      control.value = [...control.options].find((one) => isNamed(given[0], one.value, one))?.value ?? control.value;
    } else if (control.type === 'checkbox') {
      const names = given.flatMap((list) => list.split(','));
      control.checked = names.some((name) => isNamed(name, control.value, control.labels?.[0]));
    } else control.value = given[0];
  }
}

/** Keeps a form's choices in the address, and calls `show` with them now and at each change. */
export function connectForm(form: HTMLFormElement, show: (choices: Choices) => void): void {
  const reset = form.querySelector<HTMLElement>('[data-reset]');
  form.reset();
  const defaults = choicesOf(form);

  function update(): void {
    const choices = choicesOf(form);
    const changed = Object.entries(choices)
      .map(([name, values]) => [name, values.join()])
      .filter(([name, value]) => value !== defaults[name].join());
    const search = new URLSearchParams(changed).toString().replaceAll('%2C', ',');
    history.replaceState(null, '', `${location.pathname}${search && `?${search}`}${location.hash}`);
    if (reset) reset.hidden = changed.length === 0;
    show(choices);
  }

  form.addEventListener('input', update);
  form.addEventListener('submit', (event) => event.preventDefault());
  reset?.addEventListener('click', () => {
    form.reset();
    controlsOf(form)[0]?.focus();
    update();
  });
  readAddress(form);
  update();
  form.dataset.state = 'ready';
}

/** Leaves out what is hidden or folded away inside it. The element itself may be hidden, by the last filter. */
function shownText(element: Element): string {
  const nodes = element.matches('details') ? [element.querySelector('summary')] : [...element.childNodes];
  const texts = nodes.map((node) => {
    if (node instanceof Element) return node.hasAttribute('hidden') ? '' : ` ${shownText(node)} `;
    return node instanceof Text ? node.data : '';
  });
  return texts.join('');
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"');
}

export function hasWords(element: Element, query: string): boolean {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const text = words.length > 0 ? plain(`${element.id} ${shownText(element)}`) : '';
  return words.every((word) => text.includes(word));
}

/** Hides each `[data-group]` that has no item left, and says so when none has. */
export function hideEmptyGroups(): void {
  for (const group of document.querySelectorAll<HTMLElement>('[data-group]')) {
    group.hidden = !group.querySelector('[data-item]:not([hidden])');
  }
  document.querySelector('.no-match')?.toggleAttribute('hidden', !!document.querySelector('[data-item]:not([hidden])'));
}
