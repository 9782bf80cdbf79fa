// What the prompts of a view amount to, found by walking their forms.
import { Cards, type Prompt, type Refusal, type Rules, type View } from '../../../../engine/core.ts';
import { draftOf, type Choices, type Draft, type Row } from './draft.ts';

const samples = new WeakMap<Prompt, Draft>();

/** One way through a form, which reaches the fields that lie behind a choice. */
function sampleOf(view: View, prompt: Prompt): Draft {
  const sample = samples.get(prompt) ?? draftOf(view, prompt, {}, ({ legal }) => legal[0]);
  samples.set(prompt, sample);
  return sample;
}

/** Why an action cannot be used: it is barred, or its form comes without any choice to a field that has no legal value. */
export function obstacleTo(view: View, prompt: Prompt): Refusal | undefined {
  if (prompt.barred) return prompt.barred;
  const open = sampleOf(view, prompt).rows.find(({ field }) => field.legal.length !== 1)?.field;
  if (!open || open.kind === 'text' || open.legal.length > 0) return undefined;
  const reasons = open.barred.map(({ refusal }) => refusal);
  const share = ({ message }: Refusal): number => reasons.filter((other) => other.message === message).length;
  const [commonest] = reasons.toSorted((a, b) => share(b) - share(a));
  return commonest ?? { code: 'illegal', claim: open.claim, message: `${open.label}: there is nothing to choose.` };
}

/** The card that an action plays, where the action is that card's own. */
function cardBehind(rules: Rules, { type }: Prompt): string | undefined {
  return type === 'ghola' ? 'tleilaxu-ghola' : rules.find(Cards, type)?.id;
}

/** The field that would take a card from the hand. One that also lists cards held elsewhere only names them. */
export function fieldTaking(view: View, rules: Rules, rows: readonly Row[], card: string): string | undefined {
  const inHand = (value: unknown): boolean =>
    !rules.find(Cards, String(value)) || Boolean(view.own?.hand.includes(String(value)));
  const takes = ({ field }: Row): boolean =>
    field.legal.includes(card) && field.legal.every(inHand) && !field.names?.[card];
  return (rows.find((row) => takes(row) && row.value === card) ?? rows.find(takes))?.field.name;
}

export interface Play {
  prompt: Prompt;
  /** What to open its form with. */
  choices: Choices;
  obstacle?: Refusal;
}

/** The action that a card in hand leads to now: a usable one before any other, and a timely one before the rest. */
export function playOf(view: View, rules: Rules, card: string): Play | undefined {
  const plays = view.prompts.flatMap((prompt): Play[] => {
    const behind = cardBehind(rules, prompt);
    const obstacle = obstacleTo(view, prompt);
    if (behind === card) return [{ prompt, choices: {}, obstacle }];
    if (behind) return [];
    // A standing offer to give a card away does not make it playable.
    const rows = sampleOf(view, prompt).rows.filter(({ field }) => field.plays || prompt.timing !== 'any-time');
    const field = fieldTaking(view, rules, rows, card);
    return field ? [{ prompt, choices: { [field]: card }, obstacle }] : [];
  });
  const rank = ({ prompt, obstacle }: Play): number => (obstacle ? 2 : 0) + Number(prompt.timing === 'any-time');
  return plays.toSorted((a, b) => rank(a) - rank(b))[0];
}
