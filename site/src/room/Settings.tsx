import type { JSX } from 'preact';
import type { Rules } from '../../../engine/core.ts';
import { SheetLink, tableOfGame } from '../play/SheetLink.tsx';
import { RulingsInForce } from '../table/position/RulingsInForce.tsx';
import { namesOf } from '../table/words.ts';
import { BribesOff } from './Bribes.tsx';
import type { InRoom } from './people.ts';

export function gameName(rules: Rules): string {
  const { advanced, modules } = rules.ruleset;
  return `${advanced ? 'Advanced' : 'Basic'} game${modules.length > 0 ? ` with ${namesOf(rules, modules)}` : ''}`;
}

export function Settings({ feed: { room }, rules }: InRoom): JSX.Element {
  return (
    <>
      <p data-settings>
        <b>{gameName(rules)}.</b>{' '}
        {room.staged
          ? 'It starts from a save or a staged position, so whoever made the room may know every hand at the start.'
          : 'The server shuffles, from a seed that no player is given.'}
      </p>
      <BribesOff rules={rules} />
      <SheetLink table={tableOfGame(rules)} />
      <RulingsInForce rules={rules} />
    </>
  );
}
