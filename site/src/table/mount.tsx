import { render } from 'preact';
import type { Run } from '../../../engine/staging/index.ts';
import { positionHref, sandboxHref } from '../lib/links.ts';
import { Comparison } from './compare/Comparison.tsx';
import { StagedPosition, type Wish } from './position/StagedPosition.tsx';
import { fetchFixture } from './fetch.ts';

/** Replaces a placeholder with the playable position. One that is `embedded` links to its own page, else to its audit. */
export async function mount(host: HTMLElement, id: string, wish: Wish, embedded: boolean): Promise<void> {
  const { fixture, audit } = await fetchFixture(id);
  const link = embedded
    ? { href: (run: Run) => positionHref(id, run), text: 'Open on its own' }
    : { href: () => audit, text: 'Read its audit' };
  host.replaceChildren();
  const { ruling, readings = '' } = host.dataset;
  if (ruling)
    return render(<Comparison fixture={fixture} ruling={ruling} readings={readings.split(' ')} wish={wish} />, host);
  host.setAttribute('aria-label', `Playable position: ${fixture.title}`);
  render(<StagedPosition fixture={fixture} link={link} sandbox={(run) => sandboxHref(id, run)} wish={wish} />, host);
}
