import type { View } from '../../../../engine/core.ts';
import { actionShown } from '../presentation.ts';
import { WAR_FORMS } from '../war/forms.ts';
import { ALLIANCE_FORMS } from './alliances.tsx';
import { declaredForm } from './declared.tsx';
import type { Form, Forms } from './form.tsx';
import { REVIVAL_FORMS } from './revival.tsx';
import { SPENDING_FORMS } from './spending.tsx';

/** The forms made for one decision, by the type of its action. */
const FORMS: Forms = {
  ...ALLIANCE_FORMS,
  ...REVIVAL_FORMS,
  ...SPENDING_FORMS,
  ...WAR_FORMS,
};

export function formFor(view: View, type: string): Form {
  return FORMS[type] ?? declaredForm(actionShown(view, type));
}
