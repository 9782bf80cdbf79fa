import { render } from 'preact';
import type { Fixture, Run } from '../../../engine/staging/index.ts';
import { positionHref } from '../lib/links.ts';
import { Comparison } from './compare/Comparison.tsx';
import { StagedPosition, type Wish } from './position/StagedPosition.tsx';
import { fetchJson } from './fetch.ts';

const FIXTURE_ID = /^[\w-]+\/[\w.-]+$/;

/** Replaces a placeholder with the playable position. One that is `embedded` links to its own page, else to its audit. */
export async function mount(host: HTMLElement, id: string, wish: Wish, embedded: boolean): Promise<void> {
  if (!FIXTURE_ID.test(id)) throw new Error(`"${id}" is not a fixture id, which looks like "audit/name".`);
  const { fixture, audit } = await fetchJson<{ fixture: Fixture; audit: string }>(`/fixtures/${id}.json`);
  const link = embedded
    ? { href: (run: Run) => positionHref(id, run), text: 'Open on its own' }
    : { href: () => audit, text: 'Read its audit' };
  host.replaceChildren();
  const { ruling, readings = '' } = host.dataset;
  if (ruling)
    return render(<Comparison fixture={fixture} ruling={ruling} readings={readings.split(' ')} wish={wish} />, host);
  host.setAttribute('aria-label', `Playable position: ${fixture.title}`);
  render(<StagedPosition fixture={fixture} link={link} wish={wish} />, host);
}
