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

/** A value that names nothing is dropped, so that the controls always show the choices in force. */
function readAddress(form: HTMLFormElement): void {
  const parameters = new URLSearchParams(location.search);
  for (const control of controlsOf(form)) {
    const given = parameters.get(control.name);
    if (given === null) continue;
    if (control instanceof HTMLSelectElement) {
      if ([...control.options].some(({ value }) => value === given)) control.value = given;
    } else if (control.type === 'checkbox') control.checked = given.split(',').includes(control.value);
    else control.value = given;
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

export function hasWords(element: Element, query: string): boolean {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const text = words.length > 0 ? `${element.id} ${element.textContent}`.toLowerCase() : '';
  return words.every((word) => text.includes(word));
}

/** Hides each `[data-group]` that has no item left, and says so when none has. */
export function hideEmptyGroups(): void {
  for (const group of document.querySelectorAll<HTMLElement>('[data-group]')) {
    group.hidden = !group.querySelector('[data-item]:not([hidden])');
  }
  document.querySelector('.no-match')?.toggleAttribute('hidden', !!document.querySelector('[data-item]:not([hidden])'));
}
