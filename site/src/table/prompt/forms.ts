import { WAR_FORMS } from '../war/forms.ts';
import { ALLIANCE_FORMS } from './alliances.tsx';
import type { Forms } from './form.tsx';
import { OFFER_FORMS } from './offers.tsx';
import { REVIVAL_FORMS } from './revival.tsx';
import { SPENDING_FORMS } from './spending.tsx';

/** The forms made for one decision, by the type of its action. */
export const FORMS: Forms = {
  ...ALLIANCE_FORMS,
  ...OFFER_FORMS,
  ...REVIVAL_FORMS,
  ...SPENDING_FORMS,
  ...WAR_FORMS,
};
