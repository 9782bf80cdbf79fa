import type { JSX } from 'preact';
import { frontsOf, stacksIn, totalOf, type Seat } from '../../../../engine/core.ts';
import { Chips } from '../prompt/controls.tsx';
import { OtherFields, type FormProps } from '../prompt/form.tsx';
import { forcesText, listOf } from '../words.ts';
import { sightOf } from './sight.ts';

/** The battles to choose from, each with its odds. They are lit on the map as well. */
export function FightFields(props: FormProps): JSX.Element {
  const { rules, scene, draft, choose } = props;
  const { seat } = sightOf(props);
  const [{ field, value }] = draft.rows;
  const odds = (land: string): string => {
    const count = (side: Seat): string => forcesText(rules, side, totalOf(stacksIn(scene, land, side)));
    const enemies = frontsOf(scene, seat).flatMap(({ territory, opponent }) =>
      territory === land ? `${rules.name(opponent)} ${count(opponent)}` : [],
    );
    return `${rules.name(land)}: your ${count(seat)} against ${listOf(enemies)}`;
  };
  const names = Object.fromEntries(field.legal.map((land) => [String(land), odds(String(land))]));
  return (
    <>
      <Chips field={{ ...field, names }} value={value} rules={rules} choose={choose} />
      <OtherFields {...props} drawn={[field.name]} />
    </>
  );
}
