// What the browser tests show by clicking, drawn here so that the code of these claims is seen to run.
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { engine, view } from '../../engine/internal.ts';
import { Inspector } from '../../site/src/table/inspect/Inspector.tsx';
import { noticeOf } from '../../site/src/table/notices/notice.ts';
import { Banner } from '../../site/src/table/notices/Notices.tsx';
import { Chronicle } from '../../site/src/table/panels/Chronicle.tsx';
import { Markers } from '../../site/src/table/panels/Markers.tsx';
import { stateAfter } from '../engine/properties/staged.ts';

const MODES = ['basic', 'advanced'];
const position = {
  seats: ['emperor', 'ecaz'],
  phase: 'shipment',
  packs: { ambassadors: { placed: { carthag: 'ecaz' } } },
};

function sceneAfterShipping(mode, to) {
  const state = stateAfter(mode, position, [{ emperor: { ship: { to, forces: 2 } }, hold: true }]);
  const { ruleset, table, question } = view(state, null);
  return { scene: { rules: engine.rulesFor(ruleset), table }, secrets: {}, question };
}

const shipped = {
  type: 'shipment:shipped',
  data: {},
  kind: 'shipment',
  faction: 'emperor',
  text: 'Emperor shipped.',
  claim: 'shipment.cost',
  audience: null,
  reveals: [],
};

afterEach(() => vi.unstubAllGlobals());

test('a notice holds nothing that could take the focus', { meta: { claims: ['notice.nonblocking'] } }, () => {
  const html = render(h(Banner, { notice: noticeOf([shipped]) }));
  expect(html).toMatch(/^<div class="dt-notices" aria-hidden="true">.*data-faction="emperor".*Emperor shipped/);
  expect(html).not.toMatch(/<(button|a|input|select|dialog)\b|tabindex/);
});

test.for(['off', '2'])(
  'with notices at %s, the chronicle keeps its lines',
  { meta: { claims: ['notice.preferences'] } },
  (choice) => {
    vi.stubGlobal('localStorage', { getItem: () => choice });
    const html = render(
      h(Chronicle, { ...sceneAfterShipping('basic', 'arrakeen'), events: [shipped], fresh: 0, accounts: [] }),
    );
    expect(html).toContain(`<option selected value="${choice}">`);
    expect(html).toContain('Emperor shipped.');
  },
);

describe.each(MODES)('in the %s game', { meta: { claims: ['duke.inspectors'], facets: MODES } }, (mode) => {
  test('the Ambassadors are folded to their counts, but not while one is being triggered', () => {
    expect(render(h(Markers, sceneAfterShipping(mode, 'arrakeen')))).toMatch(
      /<details data-tray="ambassadors"><summary>Ambassadors: \d+ in supply, 1 placed/,
    );
    expect(render(h(Markers, sceneAfterShipping(mode, 'carthag')))).toContain('<div data-tray="ambassadors">');
  });

  test("the Duke's inspector tells his two tenures apart", () => {
    const subject = { kind: 'marker', id: 'duke-vidal' };
    expect(render(h(Inspector, { ...sceneAfterShipping(mode, 'arrakeen'), subject }))).toMatch(
      /With Ecaz.*from turn to turn.*With Moritani.*end of the turn/,
    );
  });
});
