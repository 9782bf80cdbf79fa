import { engine } from '../../engine/index.ts';

/** An action's answers in the order of its form, with those that were left to be implied. */
function answersOf(view, action) {
  const prompt = view.prompts.find(({ type }) => type === action.type);
  const answers = {};
  for (let next = engine.options(view, prompt); next.field; next = engine.options(view, prompt, answers))
    answers[next.field.name] = action.answers?.[next.field.name] ?? next.field.fallback ?? next.field.legal[0];
  return Object.entries(answers);
}

async function unfold(control) {
  const summary = control.locator('xpath=ancestor::details[not(@open)]/summary');
  if (await summary.count()) await summary.first().click();
  return control;
}

async function fill(form, field, value) {
  const control = form.locator(`[data-field="${field}"]`).first();
  const { kind, held } = await control.evaluate((one) => ({ kind: one.type, held: one.value ?? one.dataset.value }));
  const text = String(value);
  if (kind === 'radio') {
    const radio = form.locator(`[data-field="${field}"][data-value="${text}"]`);
    if (!(await radio.isChecked())) await (await unfold(radio)).locator('xpath=ancestor::label').click();
  } else if (held !== text) {
    await unfold(control);
    await (kind === 'select-one' ? control.selectOption(text) : control.fill(text));
  }
}

/** Enters an action by real clicks on the table's controls. `view` is the one that the page shows. */
export async function enterAction(page, view, action) {
  const form = page.locator(`[data-form="${action.type}"]`);
  if ((await form.count()) === 0) {
    const button = await unfold(page.locator(`[data-action="${action.type}"]`));
    const opensForm = (await button.getAttribute('aria-expanded')) !== null;
    await button.click();
    if (!opensForm) return;
  }
  for (const [field, value] of answersOf(view, action)) await fill(form, field, value);
  await form.locator(`[data-send="${action.type}"]`).click();
}
