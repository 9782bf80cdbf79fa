import type { JSX } from 'preact';

/** A person, by name, or a bot, by level. */
export type Player = { name: string } | { bot: string };

export function PlayerName({ player }: { player: Player }): JSX.Element {
  const text = 'bot' in player ? `${player.bot} bot` : player.name;
  return (
    <bdi class="dt-player" data-player={'bot' in player ? 'bot' : 'person'} title={text}>
      {text}
    </bdi>
  );
}
