import type { Forms } from './form.tsx';
import { OFFER_FORMS } from './offers.tsx';
import { PlanFields } from './PlanFields.tsx';

/** The forms made for one decision, by the type of its action. */
export const FORMS: Forms = { ...OFFER_FORMS, plan: { Fields: PlanFields } };
