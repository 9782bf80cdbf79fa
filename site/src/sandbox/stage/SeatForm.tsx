import type { JSX } from 'preact';
import {
  everyTreacheryCard,
  LAST_TURN,
  Leaders,
  traitorCards,
  type LeaderSheet,
  type Seat,
} from '../../../../engine/internal.ts';
import { STAGING_DEFAULTS } from '../../../../engine/staging/index.ts';
import { factionStyle } from '../../table/colours.ts';
import { SeatName } from '../../table/tokens.tsx';
import { groupText } from '../../table/words.ts';
import { allyIn, forcesAt, NO_FIELD, withAlly } from '../edits.ts';
import { numberAt, valueAt, withValue } from '../paths.ts';
import { Choice, Count, Forces, Group, List, named, type Editor, type Option } from './fields.tsx';

const NO_FIELDS = ['0', '3', '5'];

interface SeatProps {
  editor: Editor;
  seat: Seat;
}

function Prediction({ editor, seat }: SeatProps): JSX.Element {
  const { position, rules, change } = editor;
  const path = [seat, 'packs', 'prediction'];
  const turn = numberAt(position, [...path, 'turn']);
  const others = rules.seats.filter((other) => other !== seat);
  return (
    <div class="dt-row">
      <Choice
        editor={editor}
        path={[...path, 'faction']}
        label="Predicts"
        none="Nobody"
        options={named(rules, others)}
        onPick={(faction) => change(withValue(position, path, faction && { faction, turn: turn ?? LAST_TURN }))}
      />
      {turn !== undefined && <Count editor={editor} path={[...path, 'turn']} label="on turn" min={1} max={LAST_TURN} />}
    </div>
  );
}

function onBoard({ editor: { position, rules }, seat }: SeatProps): string {
  const stacks = Object.keys(valueAt(position, [seat, 'forces']) ?? {}).map((at) => {
    const { normal, elite, advisors } = forcesAt(position, [seat, 'forces', at]);
    return `${groupText({ normal: normal + advisors, elite })} in ${rules.name(at)}`;
  });
  return stacks.length > 0 ? `${stacks.join('; ')}.` : 'No force on the board.';
}

export function SeatForm({ editor, seat }: SeatProps): JSX.Element {
  const { position, rules, blank, change } = editor;
  const leaders = (wanted: (leader: LeaderSheet) => boolean): Option[] =>
    rules.all(Leaders).flatMap((leader): Option[] => (wanted(leader) ? [[leader.id, leader.name]] : []));
  const others = rules.seats.filter((other) => other !== seat);
  const keeps = (slice: string): boolean => slice in blank.own[seat].packs;
  const captures = (seat === 'harkonnen' && rules.advanced) || valueAt(position, [seat, 'captives']) !== undefined;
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
          options={named(rules, others)}
          onPick={(ally) => change(withAlly(position, seat, ally as Seat | undefined))}
        />
        <List editor={editor} path={[seat, 'hand']} label="Hand" options={named(rules, everyTreacheryCard(rules))} />
        <List editor={editor} path={[seat, 'traitors']} label="Traitors" options={named(rules, traitorCards(rules))} />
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
        {keeps('battle-losses') && (
          <Count editor={editor} path={[seat, 'packs', 'battle-losses']} label="Lost in battle" />
        )}
        {keeps('no-field') && (
          <Choice
            editor={editor}
            path={NO_FIELD}
            label="No-Field’s number"
            none="None"
            value={String(numberAt(position, NO_FIELD) ?? '')}
            options={NO_FIELDS.map((token) => [token, token])}
            onPick={(token) => change(withValue(position, NO_FIELD, token && Number(token)))}
          />
        )}
        {keeps('prediction') && <Prediction editor={editor} seat={seat} />}
      </Group>
    </div>
  );
}
