import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Message } from '../../../tools/server/protocol.ts';
import { Alert, TalkAlert } from './Alerts.tsx';
import { OwnClock } from './Clock.tsx';
import { Unread } from './controls.tsx';
import { conversationOf } from './conversations.ts';
import { Deals } from './Deals.tsx';
import { dealsToAnswer, type InRoom } from './people.ts';
import { Players } from './Players.tsx';
import { Talk, useConversation } from './Talk.tsx';
import type { Reading } from './useReading.ts';

type Page = 'talk' | 'deals' | 'players';

/** Talk, deals and players, one at a time or folded away. A folded page stays mounted, to keep what is typed in it. */
export function SidePanel(props: InRoom & { reading: Reading }): JSX.Element {
  const { feed, rules, me, send, reading } = props;
  const [open, setOpen] = useState<Page | null>(null);
  const { room } = feed;
  const turning = useConversation(room);
  const offers = dealsToAnswer(feed);
  const unseen = reading.unread.filter(
    (message) => open !== 'talk' || conversationOf(message, room.you) !== turning.conversation,
  );
  const read = (message: Message): void => {
    turning.turnTo(conversationOf(message, room.you));
    setOpen('talk');
  };
  const stoodIn = room.status === 'playing' && room.seats.some(({ seat, bot }) => seat === me?.seat && bot);
  const tab = (page: Page, label: string, mark?: JSX.Element): JSX.Element => (
    <button
      type="button"
      data-tab={page}
      aria-expanded={open === page}
      onClick={() => setOpen(open === page ? null : page)}
    >
      {label} {mark}
    </button>
  );
  const sheet = (page: Page, label: string, content: ComponentChildren): JSX.Element => (
    <div class="rm-page" role="group" aria-label={label} data-page={page} hidden={open !== page} tabIndex={0}>
      {content}
    </div>
  );
  return (
    <section class="rm-side-panel" aria-label="The room" onKeyDown={({ key }) => key === 'Escape' && setOpen(null)}>
      <div class="rm-alerts" aria-live="polite">
        {stoodIn && (
          <Alert kind="stand-in" verb="Take it back" onClick={() => void send('seats', { type: 'resume' })}>
            <b>A bot has your seat.</b>
          </Alert>
        )}
        {offers.length > 0 && open !== 'deals' && (
          <Alert
            kind="deal"
            verb={offers.length > 1 ? `Answer (${offers.length})` : 'Answer'}
            onClick={() => setOpen('deals')}
          >
            <b>Deal from {rules.name(offers[0].from)}:</b> <bdi>{offers[0].terms}</bdi>
          </Alert>
        )}
        <TalkAlert {...props} unread={unseen} read={read} />
      </div>
      <div class="rm-tabs">
        {tab('talk', 'Talk', <Unread count={reading.unread.length} />)}
        {tab('deals', 'Deals', <Unread count={offers.length} what="to answer" />)}
        {tab('players', 'Players')}
        <OwnClock {...props} />
      </div>
      {sheet('talk', 'Talk', <Talk {...props} {...turning} shown={open === 'talk'} />)}
      {sheet('deals', 'Deals', <Deals {...props} />)}
      {sheet('players', 'Players', <Players {...props} />)}
    </section>
  );
}
