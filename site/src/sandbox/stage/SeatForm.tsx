import type { JSX } from 'preact';
import { type Seat } from '../../../../engine/internal.ts';
import { factionStyle } from '../../table/colours.ts';
import { SeatName } from '../../table/tokens.tsx';
import { groupText } from '../../table/words.ts';
import { seatControls } from '../controls.ts';
import { forcesAt } from '../edits.ts';
import { valueAt } from '../paths.ts';
import { SortedFields, type Editor } from './FieldList.tsx';
import { Group } from './fields.tsx';

interface SeatProps {
  editor: Editor;
  seat: Seat;
}

function onBoard({ editor: { position, rules }, seat }: SeatProps): string {
  const stacks = Object.keys(valueAt(position, [seat, 'forces']) ?? {}).map((at) => {
    const { normal, elite, advisors } = forcesAt(position, [seat, 'forces', at]);
    const token = elite > 0 && seatControls(seat)?.standIn?.name;
    const forces = groupText({ normal: normal + advisors, elite: token ? 0 : elite });
    return `${token ? `${token}${normal > 0 ? ` and ${forces}` : ''}` : forces} in ${rules.name(at)}`;
  });
  return stacks.length > 0 ? `${stacks.join('; ')}.` : 'No force on the board.';
}

export function SeatForm({ editor, seat }: SeatProps): JSX.Element {
  const { rules, fields } = editor;
  return (
    <div class="sb-seat" style={factionStyle(seat)}>
      <Group legend={<SeatName rules={rules} seat={seat} />}>
        <p class="dt-hint">{onBoard({ editor, seat })}</p>
        <SortedFields
          editor={editor}
          name={seat}
          more="More: reserves, bribes, deaths…"
          fields={fields.filter((field) => field.seat === seat && !field.control.at)}
        />
      </Group>
    </div>
  );
}
