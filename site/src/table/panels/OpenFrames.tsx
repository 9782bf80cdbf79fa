import type { JSX } from 'preact';
import {
  AuctionFrame,
  BiddingPhase,
  shown,
  SilentBids,
  StormDials,
  type Scene,
  type View,
} from '../../../../engine/core.ts';
import { undrawnSlicesOf, type Fact } from '../facts.ts';
import { Auction } from '../prompt/Auction.tsx';
import { Worded } from './Entry.tsx';

interface OpenFramesProps {
  scene: Scene;
  /** The reader's view first, then any others that the reader may see. */
  views: readonly View[];
}

/** What matters just now, and has no place on the map or at a seat. */
function notesOf(scene: Scene, views: readonly View[]): Fact[] {
  const { rules, table } = scene;
  const blows = table.phase === 'spice-blow' ? table.lastBlows.filter((at) => at !== null) : [];
  const sealed = views.flatMap((view): Fact[] => {
    const dial = shown(view, StormDials);
    const mine = (dial ?? shown(view, SilentBids))?.mine ?? null;
    if (view.seat === null || mine === null) return [];
    return [[dial ? 'Storm dial' : 'Silent bid', `${rules.name(view.seat)} has sealed ${mine}`]];
  });
  return [...blows.map((at): Fact => ['Last blow', rules.name(at)]), ...sealed, ...undrawnSlicesOf(scene, table.packs)];
}

/** What is under way: an auction, and anything that packs keep in public. */
export function OpenFrames({ scene, views }: OpenFramesProps): JSX.Element {
  const auction = shown(views[0], AuctionFrame);
  const bidding = shown(views[0], BiddingPhase);
  const notes = notesOf(scene, views);
  return (
    <>
      {auction && bidding && <Auction scene={scene} auction={auction} bidding={bidding} views={views} />}
      {notes.length > 0 && (
        <dl class="dt-facts">
          <Worded facts={notes} />
        </dl>
      )}
    </>
  );
}
