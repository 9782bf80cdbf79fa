// What a position says of the whole table: the time, the decks and the rulings.
import {
  everyTreacheryCard,
  lastTurn,
  namedOptions,
  PHASE_NAMES,
  PHASES,
  PRESET_NAMES,
  PUBLISHER,
  readingUnder,
  readPreset,
  Rulings,
  SECTORS,
  spiceCards,
  STORM_START,
  traitorCards,
  WORM,
  type Control,
} from '../../../../engine/internal.ts';
import { STAGING_DEFAULTS } from '../../../../engine/staging/index.ts';
import { withValue } from '../paths.ts';
import { EFFECTS } from './effects.ts';
import { fieldAt, type Field, type Setting } from './field.ts';

const DECKS = 'Decks';
const TIMING = 'Storm dialers and where to stop';
const RULINGS = 'Rulings';

export const TABLE_HINTS: Readonly<Record<string, string>> = {
  [DECKS]: 'The first card that you add is the top of its deck.',
  [EFFECTS]: 'What earlier play has left in force. The usual ones come first, and the rest go by the engine’s ids.',
};

export function timeFields({ position, state, rules }: Setting): Field[] {
  const { turn, storm } = STAGING_DEFAULTS;
  const last = lastTurn({ rules, table: state.table });
  const isFirstStorm = position.turn === 1 && position.phase === 'storm';
  return [
    fieldAt(position, ['turn'], { label: 'Turn', count: { min: 1, max: last } }, turn),
    fieldAt(
      position,
      ['storm'],
      { label: 'Storm', count: { min: 1, max: SECTORS } },
      isFirstStorm ? STORM_START : storm,
    ),
    fieldAt(position, ['shield-wall'], { label: 'The Shield Wall stands', tick: true }, true),
  ];
}

/** A position names both dialers or neither. */
function dialerField({ position, state, rules }: Setting, index: number): Field {
  const label = index === 0 ? 'The next storm is dialed by' : 'and by';
  return {
    control: { label, none: 'The first and last in storm order', choice: namedOptions(rules, rules.seats) },
    path: ['dialers', `${index}`],
    value: position.dialers?.[index],
    stated: position.dialers !== undefined,
    write(next, seat) {
      const pair = next.dialers ?? state.table.dialers;
      const partner = pair[1 - index] === seat ? pair[index] : pair[1 - index];
      return withValue(next, ['dialers'], seat && (index === 0 ? [seat, partner] : [partner, seat]));
    },
  };
}

export function timingFields(setting: Setting): Field[] {
  const stop: Control = {
    label: 'Stop after',
    hint: 'Play waits as this phase ends, so that the next has done nothing yet.',
    none: 'No phase',
    choice: (['setup', ...PHASES] as const).map((phase) => [phase, PHASE_NAMES[phase]]),
  };
  const fields = [dialerField(setting, 0), dialerField(setting, 1), fieldAt(setting.position, ['stop-after'], stop)];
  return fields.map((field) => ({ ...field, title: TIMING }));
}

export function deckFields({ position, state, rules }: Setting): Field[] {
  const field = (path: string, control: Control): Field => fieldAt(position, path.split('.'), control);
  const cards = namedOptions(rules, everyTreacheryCard(rules));
  const blows = namedOptions(rules, spiceCards(rules));
  const decks = [
    ['treachery-deck', 'Treachery deck', cards],
    ['spice-deck', 'Spice deck', blows],
    ['traitor-deck', 'Traitor deck', namedOptions(rules, traitorCards(rules))],
  ] as const;
  const dice = {
    ...field('random', { label: 'Keep the dice of the game that this came from, in place of the seed', tick: true }),
    value: true,
  };
  const fields = [
    ...decks.map(([key, label, list]) => field(key, { label, list })),
    field('discards', { label: 'Discards', list: cards }),
    field('last-blows', {
      label: 'Last blows',
      hint: 'The territory on top of each Spice discard pile, where a worm would appear.',
      most: state.table.lastBlows.length,
      list: blows.filter(([id]) => id !== WORM),
    }),
    field('shuffled', { label: 'Shuffle the other cards, which otherwise follow in a fixed order', tick: true }),
    field('seed', {
      label: 'Seed',
      hint: 'Any word or number. Another seed gives other shuffles and random draws.',
      text: { placeholder: STAGING_DEFAULTS.seed },
    }),
    ...(position.random ? [dice] : []),
    field('spice-discards', {
      label: 'Spice discards',
      hint: 'All of them, if there are more than the last blows.',
      rare: true,
      list: blows,
    }),
    field('removed', { label: 'Cards out of the game', rare: true, list: cards }),
    field('exhausted', {
      label: 'Decks that run out',
      hint: 'Every card of the deck that you have not placed is in its discards.',
      rare: true,
      list: decks.slice(0, 2).map(([key, label]) => [key, label]),
    }),
    ...decks.map(([key, label, list]) =>
      field(`reshuffled.${key}`, { label: `Top of the ${label} after a reshuffle`, rare: true, list }),
    ),
  ];
  return fields.map((each) => ({ ...each, title: DECKS }));
}

export function rulingFields({ position, rules }: Setting): Field[] {
  const named = position.preset ?? 'publisher';
  const read = readPreset(named);
  const preset = read.ok ? read.preset : PUBLISHER;
  const link = Object.hasOwn(PRESET_NAMES, named) ? undefined : named;
  const books = [
    ...Object.entries(PRESET_NAMES),
    ...(link ? [[link, preset.name || 'A table’s own rulings'] as const] : []),
  ];
  const pasted: Control = {
    label: 'Or by a link',
    hint: 'The link of a table’s own rulings, from the form that starts a game.',
    text: { placeholder: 'Paste it here' },
  };
  const fields: Field[] = [
    fieldAt(position, ['preset'], { label: 'Play by', choice: books }, 'publisher'),
    { ...fieldAt(position, ['preset'], pasted), path: ['preset', 'link'], value: link, stated: false },
    ...rules.all(Rulings).map((ruling) => {
      const usual = readingUnder(preset, ruling, rules.ruleset);
      const choice = Object.entries(ruling.readings).map(
        ([id, words]) => [id, id === usual ? `Default: ${words}` : words] as const,
      );
      const field = fieldAt(position, ['rulings', ruling.id], { label: ruling.question, choice }, usual);
      return { ...field, claim: ruling.claim };
    }),
  ];
  return fields.map((field) => ({ ...field, title: RULINGS }));
}
