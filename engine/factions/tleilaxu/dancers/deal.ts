import { distinct, without } from '../../../board/index.ts';
import { illegal, Invariants, type Game, type Part } from '../../../kernel/index.ts';
import { TraitorsToKeep, TraitorBar, AfterTraitorsKept } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { dancerEvents } from './events.ts';
import { DANCERS, redraw, spentDancers } from './stock.ts';

/** @rule tleilaxu.dancers.setup */
const sitOutDeal: Part = TraitorsToKeep.on((_scene, seat, kept) => (seat === TLEILAXU ? 'none' : kept));

/** @rule tleilaxu.dancers.setup */
const drawDancers: Part = AfterTraitorsKept.on((game) => {
  game.tell(TLEILAXU, dancerEvents.dealt({ count: DANCERS }));
  redraw(game, [], DANCERS, 'tleilaxu.dancers.setup');
});

/** @rule tleilaxu.dancers.not-traitors */
const noCalls: Part = TraitorBar.on((_scene, { caller }) =>
  caller === TLEILAXU
    ? illegal('tleilaxu.dancers.not-traitors', 'The Tleilaxu have Face Dancers, and no traitor to call.')
    : undefined,
);

function strayDancer(game: Game): string | undefined {
  const [stray] = without(spentDancers.get(game.table), distinct(game.own(TLEILAXU).traitors));
  return stray && `the revealed Face Dancer "${stray}" is not a Traitor card that the Tleilaxu hold`;
}

export const deal: Part[] = [spentDancers, sitOutDeal, drawDancers, noCalls, Invariants.add(strayDancer)];
