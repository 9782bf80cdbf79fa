import type { ComponentChildren, JSX } from 'preact';
import { LEVELS, type Level } from '../../../../engine/bots/index.ts';
import { Picker } from '../../table/position/Picker.tsx';

const PERSON = 'person';
const PLAYERS = [[PERSON, 'A person'], ...LEVELS.map((level) => [level, `Bot: ${level}`] as const)] as const;

interface PlayerPickerProps {
  name: string;
  label: ComponentChildren;
  bot: Level | null;
  onPick(bot: Level | null): void;
}

export function PlayerPicker({ name, label, bot, onPick }: PlayerPickerProps): JSX.Element {
  return (
    <Picker
      control={`player-${name}`}
      label={label}
      value={bot ?? PERSON}
      options={PLAYERS}
      onPick={(player) => onPick(player === PERSON ? null : (player as Level))}
    />
  );
}

/** What so many people at one screen make of a game. */
export function playerChoiceOf(people: number): string {
  if (people === 0) return 'Only bots play, and you watch.';
  if (people === 1) return 'You play alone against bots. For company, here or in a room, give a seat to a person.';
  return `${people} people take turns at this screen, with a curtain between them. In a room, each has their own.`;
}
