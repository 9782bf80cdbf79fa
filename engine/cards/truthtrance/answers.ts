import { choice, illegal, type Form, type Refusal, type Sight } from '../../kernel/index.ts';
import { PlanSpace, type Front, type Plan } from '../../phases/index.ts';
import { demandOf, type Vow } from './promises.ts';
import { settleFacts, truthOf, type Query } from './questions.ts';

export interface Asked {
  query: Query;
  /** The battle that the target has yet to reveal a plan for, and that plan once sealed. */
  front: Front | null;
  sealed: Plan | null;
}

export type Verdict = 'yes' | 'no' | 'unknown';

export function vowOf(sight: Sight, { conditions, join, text }: Query, answer: boolean): Vow {
  return { conditions: settleFacts(sight, conditions), join, answer, text };
}

/**
 * @rule card.truthtrance
 * @rule q.truthtrance
 */
function lieRefusal(sight: Sight, { query, front, sealed }: Asked, verdict: Verdict): Refusal | undefined {
  if (query.conditions.length === 0) return undefined;
  const vow = vowOf(sight, query, verdict === 'yes');
  const truth = truthOf(sight, vow.conditions, vow.join, sealed ?? {});
  if (truth !== undefined)
    return verdict === (truth ? 'yes' : 'no') ? undefined : illegal('card.truthtrance', 'The answer must be true.');
  if (front === null) return undefined;
  if (verdict === 'unknown')
    return illegal('card.truthtrance-binding', 'The battle has begun, so the player can decide now.');
  return new PlanSpace(sight, front).canMeet(demandOf(sight, vow))
    ? undefined
    : illegal('card.truthtrance-binding', 'No legal plan could keep to that.');
}

export const answerForm: Form<Asked, Verdict> = {
  type: 'answer',
  label: 'Answer',
  claim: 'card.truthtrance',
  fields: (sight, asked) =>
    choice<Verdict>({
      name: 'answer',
      label: asked.query.text,
      claim: 'card.truthtrance',
      values: ['yes', 'no', 'unknown'],
      names: { unknown: 'It cannot be known' },
      check: (verdict) => lieRefusal(sight, asked, verdict),
    }),
};
