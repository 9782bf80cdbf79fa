import type { Forms } from '../prompt/form.tsx';
import { PlanFields, planRecap } from '../prompt/PlanFields.tsx';
import { FightFields } from './FightFields.tsx';
import { MoveFields, sending, ShipFields } from './journeys.tsx';

const ship = { Fields: ShipFields, submit: sending('Ship') };

export const WAR_FORMS: Forms = {
  ship,
  'ship-no-field': ship,
  move: { Fields: MoveFields, submit: sending('Move') },
  fight: {
    Fields: FightFields,
    submit: ({ rules, draft: { complete, answers } }) =>
      complete
        ? `Fight ${rules.name(String(answers.opponent))} in ${rules.name(String(answers.territory))}`
        : undefined,
  },
  plan: { Fields: PlanFields, recap: planRecap },
};
