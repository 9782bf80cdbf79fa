import { defineEvents, event, type Seat } from '../../../kernel/index.ts';
import type { PlanElement } from '../../../phases/index.ts';

export const atreidesCardEvents = defineEvents('nexus-cards-atreides', {
  asked: event(
    null,
    ({ element, target }: { element: PlanElement; target: Seat }, { name }) =>
      `asked for the ${element} of ${name(target)}.`,
  ),
});
