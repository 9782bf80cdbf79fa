import { engine, type FieldOptions, type GameEvent, type Prompt, type State, type View } from '../../engine/index.ts';

const VALUES_SHOWN = 12;

export function formatEvent({ text, claim, audience }: GameEvent): string {
  return `- ${text} [${claim}]${audience ? ` (only ${audience.join(', ')})` : ''}`;
}

function formatValues({ kind, legal }: FieldOptions): string {
  if (kind === 'text') return 'text';
  const unbroken =
    kind === 'number' && legal.length > 2 && Number(legal.at(-1)) - Number(legal[0]) === legal.length - 1;
  if (unbroken) return `${legal[0]}..${legal.at(-1)}`;
  return [...legal.slice(0, VALUES_SHOWN), ...(legal.length > VALUES_SHOWN ? ['…'] : [])].join('|') || 'nothing legal';
}

/** An action's fields, found by taking the first legal value of each in turn. */
function formatPrompt(view: View, prompt: Prompt): string {
  if (prompt.barred) return `${prompt.type} (barred: ${prompt.barred.message})`;
  const answers: Record<string, unknown> = {};
  const fields: string[] = [];
  for (let next = engine.options(view, prompt); next.ok && next.field; next = engine.options(view, prompt, answers)) {
    const { name, kind, legal } = next.field;
    fields.push(`${name}: ${formatValues(next.field)}`);
    if (name in answers || (kind !== 'text' && legal.length === 0)) break;
    answers[name] = kind === 'text' ? 'text' : legal[0];
  }
  return fields.length > 0 ? `${prompt.type} { ${fields.join(', ')} }` : prompt.type;
}

/** Where play stands: the open question, who is awaited, and what each seat may do. */
export function formatSituation(state: State): string[] {
  const { question } = engine.view(state, null);
  const moment = `turn ${state.table.turn}, ${state.table.phase}`;
  if (!question) return [`? ${moment}: the game is over`];
  const actions = state.ruleset.factions.flatMap((seat) => {
    const view = engine.view(state, seat);
    const standing = view.prompts.filter(({ timing }) => timing === 'any-time').map(({ type }) => type);
    const timely = view.prompts
      .filter(({ timing }) => timing !== 'any-time')
      .map((prompt) => formatPrompt(view, prompt));
    const all = [...timely, ...(standing.length > 0 ? [`at any time: ${standing.join(', ')}`] : [])];
    return all.length > 0 ? [`  ${seat}: ${all.join('; ')}`] : [];
  });
  const window = question.window ? ` (a ${question.window} window)` : '';
  return [
    `? ${moment}: ${question.title} [${question.claim}]${window}`,
    `  awaiting ${question.awaiting.join(', ')}`,
    ...actions,
  ];
}
