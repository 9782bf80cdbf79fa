import { describe, expect, test } from 'vitest';
import { apply } from '../../engine/index.ts';
import { newsIn } from '../../site/src/table/notices/news.ts';
import { noticeOf, spoken } from '../../site/src/table/notices/notice.ts';
import { stateAfter } from '../engine/properties/staged.ts';

const shows = (...claims) => ({ meta: { claims } });
const event = (text, fields = {}) => ({
  kind: 'ship',
  faction: 'emperor',
  text,
  claim: 'shipment.cost',
  audience: null,
  reveals: [],
  ...fields,
});
const [A, B, C, D] = ['A', 'B', 'C', 'D'].map((text) => event(text));

/** Feeds a table its updates, each as a server would send it, and gives the news of each. */
function follow(first, ...updates) {
  let known = { listener: 'emperor', events: first };
  return updates.map(({ events, fresh = events.length, listener = 'emperor' }) => {
    const update = newsIn(known, { listener, events: structuredClone(events) }, fresh);
    known = update.known;
    return update.news.map(({ text }) => text).join('');
  });
}

test("the Duke's coming is a notice in Ecaz's colour", shows('duke.chronicle'), () => {
  const position = {
    seats: ['emperor', 'ecaz'],
    phase: 'shipment',
    packs: { ambassadors: { placed: { carthag: 'ecaz' } } },
  };
  const offered = stateAfter('basic', position, [{ emperor: { ship: { to: 'carthag', forces: 2 } }, hold: true }]);
  const { events } = apply(offered, 'ecaz', { type: 'ambassador', answers: { effect: 'duke', for: 'ecaz' } });
  expect(noticeOf(events).lines).toContainEqual(
    expect.objectContaining({ faction: 'ecaz', label: expect.stringContaining('Duke') }),
  );
});

describe('what is news', () => {
  test('what was there on joining is not, even if it is called fresh', shows('notice.no-replay'), () => {
    expect(follow([A, B], { events: [A, B] }, { events: [A, B, C] })).toEqual(['', 'C']);
  });

  test('a stale or repeated update replays nothing, and nor does the next', shows('notice.no-replay'), () => {
    const lists = [
      [A, B, C],
      [A, B],
      [A, B, C],
      [A, B, C, D],
      [A, B, C, D],
    ];
    expect(follow([A], ...lists.map((events) => ({ events })))).toEqual(['BC', '', '', 'D', '']);
  });

  test('catching up after a lost connection is silent', shows('notice.no-replay'), () => {
    expect(follow([A], { events: [A, B, C], fresh: 0 }, { events: [A, B, C, D] })).toEqual(['', 'D']);
  });

  test('the same deed done again is news, and so is another move after an undo', shows('notice.no-replay'), () => {
    expect(follow([A], { events: [A, A] }, { events: [A] }, { events: [A, B] })).toEqual(['A', '', 'B']);
  });

  test(
    "a shared screen that is handed on does not replay the next seat's old secrets",
    shows('notice.no-replay'),
    () => {
      const secret = event('S', { audience: ['guild'] });
      const handed = (events) => follow([A, B], { events, listener: 'guild' });
      expect(handed([secret, A, secret, B, secret])).toEqual(['']);
      expect(handed([secret, A, B, C, secret])).toEqual(['CS']);
      expect(follow([A, secret, B], { events: [A, B, C], listener: 'fremen' })).toEqual(['C']);
      expect(follow([secret], { events: [A], listener: 'fremen' })).toEqual(['A']);
    },
  );

  test('an update is stale only if it tells the same listener less', shows('notice.no-replay'), () => {
    const isStale = (events, listener = 'emperor') =>
      newsIn({ listener: 'emperor', events: [A, B, C] }, { listener, events }, 0).stale;
    expect(isStale([A, B])).toBe(true);
    expect([isStale([A, B, C]), isStale([A, D]), isStale([A, B], 'guild')]).toEqual([false, false, false]);
  });

  test('the same words under another rule are news', shows('notice.no-replay'), () => {
    expect(follow([A], { events: [{ ...A, claim: 'revival.free' }] })).toEqual(['A']);
  });
});

describe('a notice', () => {
  test("is built from an event's fields, whatever its label says", shows('notice.structured'), () => {
    const posing = event('Turn 2: Storm. Atreides only: Harkonnen won.', { faction: 'guild' });
    const plain = event('Saw a card.', { faction: 'atreides', audience: ['atreides'] });
    const opening = event('Emperor shipped.', { kind: 'turns', claim: 'game.phases', faction: null });
    expect(noticeOf([posing, plain, opening])).toEqual({
      folded: 0,
      lines: [
        { faction: 'guild', label: posing.text, secret: false },
        { faction: 'atreides', label: plain.text, secret: true },
      ],
    });
    expect(noticeOf([opening])).toBeNull();
  });

  test('merges a burst, for the eye and for the ear', shows('notice.no-replay'), () => {
    const burst = Array.from({ length: 40 }, (_, index) => event(`${index + 1}`));
    const { lines, folded } = noticeOf(burst);
    expect([folded, ...lines.map(({ label }) => label)]).toEqual([37, '38', '39', '40']);
    expect(spoken(burst)).toEqual(['35 earlier events in the chronicle.', '36', '37', '38', '39', '40']);
    expect(spoken([A, B])).toEqual(['A', 'B']);
  });
});
