import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Unread } from './controls.tsx';
import { awaitsAnswer } from './conversations.ts';
import { Deals } from './Deals.tsx';
import type { InRoom } from './people.ts';
import { Players } from './Players.tsx';
import { Talk } from './Talk.tsx';
import type { Reading } from './useReading.ts';

type Page = 'talk' | 'deals' | 'players';

/** Talk, deals and players, one at a time or folded away. A folded page stays mounted, to keep what is typed in it. */
export function SidePanel(props: InRoom & { reading: Reading }): JSX.Element {
  const { feed, me, reading } = props;
  const [open, setOpen] = useState<Page | null>(null);
  const offers = feed.deals.filter((deal) => awaitsAnswer(deal, me?.seat)).length;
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
      <div class="rm-tabs">
        {tab('talk', 'Talk', <Unread count={reading.unread.length} />)}
        {tab('deals', 'Deals', <Unread count={offers} what="to answer" />)}
        {tab('players', 'Players')}
      </div>
      {sheet('talk', 'Talk', <Talk {...props} shown={open === 'talk'} />)}
      {sheet('deals', 'Deals', <Deals {...props} />)}
      {sheet('players', 'Players', <Players {...props} />)}
    </section>
  );
}
