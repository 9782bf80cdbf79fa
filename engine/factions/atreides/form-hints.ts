import { inFull, type FieldHints, type FormHints, type PackHints } from '../../board/pack-hints.ts';
import type { Hint } from '../../board/presentation.ts';
import { ELEMENT_HINTS } from '../../phases/form-hints.ts';

/** For `questionField`. */
export function questionHints(claim: string): FormHints {
  return {
    element: {
      hint: ['The opponent must tell you this part of their plan, and keep to it.', claim],
      options: {
        leader: ['Who will lead them.', claim],
        weapon: ['Their weapon. An answer of none uses up the question.', 'atreides.prescience-none'],
        defense: ['Their defense. An answer of none uses up the question.', 'atreides.prescience-none'],
        dial: ['The number that they will dial.', claim],
      },
    },
  };
}

function told(element: string): FieldHints {
  const hint: Hint = [`You tell this now, and your plan must then have this ${element}.`, 'atreides.prescience'];
  return { ...inFull(ELEMENT_HINTS[element]), hint };
}

export const atreidesHints: PackHints = {
  forms: {
    prescience: questionHints('atreides.prescience'),
    disclose: {
      leader: told('leader'),
      weapon: told('weapon'),
      defense: told('defense'),
      dial: told('dial'),
    },
    'karama-full-plan': {
      target: ['Spend a Karama, once in a game, to see their whole plan before the reveal.', 'atreides.special-karama'],
    },
  },
};
