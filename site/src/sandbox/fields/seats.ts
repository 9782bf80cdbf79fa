// What a position says of one seat.
import {
  everyTreacheryCard,
  Leaders,
  namedOptions,
  PLAYER_CIRCLES,
  traitorCards,
  type Control,
  type LeaderSheet,
  type Seat,
} from '../../../../engine/internal.ts';
import { STAGING_DEFAULTS } from '../../../../engine/staging/index.ts';
import { seatControls } from '../controls.ts';
import { allyIn, withAlly } from '../edits.ts';
import { listAt, numberAt, valueAt, withValue } from '../paths.ts';
import { fieldAt, type Field, type FieldValue, type Setting } from './field.ts';
import { reserveFields, tankFields } from './forces.ts';

/** Any seat's part of a position may count a leader's deaths. They are written beside the list that has it dead. */
function deathsField({ position, rules: { seats } }: Setting, seat: Seat, { id, name }: LeaderSheet): Field {
  const mourner = seats.find((each) => listAt(position, [each, 'dead']).includes(id));
  const stated = seats.map((each) => numberAt(position, [each, 'deaths', id])).find((count) => count !== undefined);
  const usual = mourner ? 1 : 0;
  return {
    control: { label: `Deaths of ${name}`, rare: true, count: { min: 0 } },
    path: [seat, 'deaths', id],
    value: stated ?? usual,
    stated: stated !== undefined,
    write(start, count) {
      const cleared = seats.reduce((next, each) => withValue(next, [each, 'deaths', id], undefined), start);
      return withValue(cleared, [mourner ?? seat, 'deaths', id], count === usual ? undefined : count);
    },
  };
}

export function seatFields(setting: Setting, seat: Seat): Field[] {
  const { position, rules } = setting;
  const field = (key: string, control: Control, usual?: FieldValue): Field =>
    fieldAt(position, [seat, key], control, usual);
  const options = (leaders: LeaderSheet[]): [string, string][] => leaders.map(({ id, name }) => [id, name]);
  const isOwn = ({ faction }: LeaderSheet): boolean => faction === seat || !rules.seats.includes(faction);
  const own = rules.all(Leaders).filter(isOwn);
  const foreign = rules.all(Leaders).filter(({ faction }) => faction !== seat);
  const others = rules.seats.filter((other) => other !== seat);
  const captures =
    (seatControls(seat)?.captives && rules.advanced) || valueAt(position, [seat, 'captives']) !== undefined;
  const fields: Field[] = [
    field('spice', { label: 'Spice', count: { min: 0 } }, STAGING_DEFAULTS.spice),
    ...tankFields(setting, seat),
    {
      ...field('ally', { label: 'Ally', none: 'None', choice: namedOptions(rules, others) }),
      value: allyIn(position, seat),
      write: (next, ally) => withAlly(next, seat, ally as Seat | undefined),
    },
    field('hand', { label: 'Hand', list: namedOptions(rules, everyTreacheryCard(rules)) }),
    field('traitors', { label: 'Traitors', list: namedOptions(rules, traitorCards(rules)) }),
    field('dead', { label: 'Dead leaders', list: options(own) }),
    ...(captures ? [field('captives', { label: 'Captives', list: options(foreign) })] : []),
    ...reserveFields(setting, seat),
    field('bribes', {
      label: 'Bribes waiting',
      hint: 'Spice in front of the shield, until the Mentat Pause.',
      rare: true,
      count: { min: 0 },
    }),
    field('circle', {
      label: 'Player circle',
      rare: true,
      none: 'By the order of the seats',
      choice: PLAYER_CIRCLES.map((sector) => [sector, `Sector ${sector}`]),
    }),
    field('allied-on', { label: 'Allied in turn', hint: '0 is some earlier turn.', rare: true, count: { min: 0 } }),
    field('shown-traitors', { label: 'Traitors called', rare: true, list: namedOptions(rules, traitorCards(rules)) }),
    field('buried', {
      label: 'Leaders killed unseen',
      hint: 'They lie face down in the Tanks.',
      rare: true,
      list: options(own.filter(({ aside }) => !aside)),
    }),
    field('revival-round', {
      label: 'Round of leader revival',
      hint: 'The one that was open when one of its leaders last came back.',
      rare: true,
      none: 'By the deaths so far',
      choice: Array.from({ length: 10 }, (_, round) => [round, `${round}`] as const),
    }),
    ...own.map((leader) => deathsField(setting, seat, leader)),
  ];
  return fields.map((each) => ({ ...each, seat }));
}
