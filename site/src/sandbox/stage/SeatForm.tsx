import type { JSX } from 'preact';
import {
  everyTreacheryCard,
  Leaders,
  traitorCards,
  type LeaderSheet,
  type Seat,
  namedOptions,
} from '../../../../engine/internal.ts';
import { STAGING_DEFAULTS } from '../../../../engine/staging/index.ts';
import { factionStyle } from '../../table/colours.ts';
import { SeatName } from '../../table/tokens.tsx';
import { groupText } from '../../table/words.ts';
import { seatControls } from '../controls.ts';
import { allyIn, forcesAt, withAlly } from '../edits.ts';
import { valueAt } from '../paths.ts';
import { Choice, Count, Forces, Group, List, PackFields, type Editor, type Option } from './fields.tsx';

interface SeatProps {
  editor: Editor;
  seat: Seat;
}

function onBoard({ editor: { position, rules }, seat }: SeatProps): string {
  const stacks = Object.keys(valueAt(position, [seat, 'forces']) ?? {}).map((at) => {
    const { normal, elite, advisors } = forcesAt(position, [seat, 'forces', at]);
    return `${groupText({ normal: normal + advisors, elite })} in ${rules.name(at)}`;
  });
  return stacks.length > 0 ? `${stacks.join('; ')}.` : 'No force on the board.';
}

export function SeatForm({ editor, seat }: SeatProps): JSX.Element {
  const { position, rules, fields, change } = editor;
  const leaders = (wanted: (leader: LeaderSheet) => boolean): Option[] =>
    rules.all(Leaders).flatMap((leader): Option[] => (wanted(leader) ? [[leader.id, leader.name]] : []));
  const others = rules.seats.filter((other) => other !== seat);
  const captures =
    (seatControls(seat)?.captives && rules.advanced) || valueAt(position, [seat, 'captives']) !== undefined;
  return (
    <div class="sb-seat" style={factionStyle(seat)}>
      <Group legend={<SeatName rules={rules} seat={seat} />}>
        <p class="dt-hint">{onBoard({ editor, seat })}</p>
        <Count editor={editor} path={[seat, 'spice']} label="Spice" usual={STAGING_DEFAULTS.spice} />
        <Forces editor={editor} path={[seat, 'tanks']} label="In the Tanks" seat={seat} />
        <Choice
          editor={editor}
          path={[seat, 'ally']}
          label="Ally"
          none="None"
          value={allyIn(position, seat)}
          options={namedOptions(rules, others)}
          onPick={(ally) => change(withAlly(position, seat, ally as Seat | undefined))}
        />
        <List
          editor={editor}
          path={[seat, 'hand']}
          label="Hand"
          options={namedOptions(rules, everyTreacheryCard(rules))}
        />
        <List
          editor={editor}
          path={[seat, 'traitors']}
          label="Traitors"
          options={namedOptions(rules, traitorCards(rules))}
        />
        <List
          editor={editor}
          path={[seat, 'dead']}
          label="Dead leaders"
          options={leaders(({ faction }) => faction === seat)}
        />
        {captures && (
          <List
            editor={editor}
            path={[seat, 'captives']}
            label="Captives"
            options={leaders(({ faction }) => faction !== seat)}
          />
        )}
        <PackFields editor={editor} fields={fields.filter((field) => field.seat === seat && !field.control.at)} />
      </Group>
    </div>
  );
}
