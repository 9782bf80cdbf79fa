import { useEffect, useState } from 'preact/hooks';
import { runsOf } from '../../../engine/staging/index.ts';
import { fetchFixture } from '../table/fetch.ts';
import { chooseRun } from '../table/position/StagedPosition.tsx';
import { BLANK, LONGEST_TITLE, messageOf, type Draft } from './draft.ts';
import { withPlainPlaces } from './edits.ts';
import { pack, unpack } from './link.ts';

/** Browsers ration changes of address, and bots move fast. */
const SETTLE_MS = 400;

export interface Arrival {
  draft: Draft;
  /** Why the address could not be opened. */
  refusal?: string;
}

/** The fragment, unless it only points into the page, as the skip link's does. */
export function linkInAddress(): string {
  const fragment = location.hash.slice(1);
  return document.getElementById(fragment) ? '' : fragment;
}

async function fromFixture({ fixture: id, mode, branch }: Record<string, string>): Promise<Draft> {
  const { fixture } = await fetchFixture(id);
  const run = chooseRun(runsOf(fixture), { mode, branch });
  const title = fixture.title.slice(0, LONGEST_TITLE);
  return { ...BLANK, title, claims: fixture.claims, mode: run.mode, position: withPlainPlaces(run.position) };
}

export async function readAddress(): Promise<Arrival> {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  try {
    if (linkInAddress()) return { draft: await unpack(linkInAddress()) };
    return { draft: query.fixture ? await fromFixture(query) : BLANK };
  } catch (error) {
    return { draft: BLANK, refusal: messageOf(error) };
  }
}

export type Link = { url: string; size: number } | { refusal: string };

/** The draft's link, or null while it is being made. With `keep`, the address follows it, so that a reload loses nothing. */
export function useLink(draft: Draft, keep: boolean): Link | null {
  const [made, setMade] = useState<{ draft: Draft; link: Link } | null>(null);
  useEffect(() => {
    let current = true;
    const make = async (): Promise<void> => {
      const link: Link = await pack(draft).then(
        (fragment) => ({ url: `${location.origin}${location.pathname}#${fragment}`, size: fragment.length }),
        (error) => ({ refusal: messageOf(error) }),
      );
      if (!current) return;
      if (keep && 'url' in link) history.replaceState(null, '', link.url);
      setMade({ draft, link });
    };
    const timer = setTimeout(make, SETTLE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [draft, keep]);
  return made?.draft === draft ? made.link : null;
}
