import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { offeredOrders } from '../../engine/index.ts';
import { useOffer } from '../../site/src/table/orders/offer.tsx';

beforeEach(() => {
  const kept = new Map();
  const localStorage = { getItem: (key) => kept.get(key) ?? null, setItem: (key, text) => kept.set(key, text) };
  vi.stubGlobal('window', { localStorage });
  onTestFinished(() => void vi.unstubAllGlobals());
});

/** The offer as a newly opened form or lobby has it. */
function opened() {
  let offer;
  render(h(() => void (offer = useOffer('people')), {}));
  return offer;
}

test('a change in a rematch’s lobby is remembered without the last game’s orders that no offer shows', () => {
  const shown = { ...offeredOrders('people'), mentat: false, bidLimit: 4, askFor: ['hajr'] };
  opened().onChange({ ...shown, everyTopic: true, topics: [{ id: 'bene-gesserit.voice', label: 'The Voice' }] });
  expect(opened().orders).toEqual(shown);
});
