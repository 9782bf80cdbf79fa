import {
  AfterLeaderRevived,
  BeforeLeaderRevived,
  CanBeGhola,
  BurialCountBar,
  FreedCaptiveSeat,
  defineLeader,
  IsHeldByRight,
  PiecesElsewhere,
  isDead,
  AfterLeaderSeized,
  AfterStaging,
  removeOne,
  SecretPiles,
} from '../../board/index.ts';
import { AfterStep, illegal, Invariants, type Game, type Part } from '../../kernel/index.ts';
import {
  AfterBattle,
  isFreeToFight,
  LeaderTerms,
  AfterPhase,
  AfterPlansRevealed,
  sidesOf,
} from '../../phases/index.ts';
import {
  custody,
  DUKE,
  DoesDukeStay,
  endTenure,
  handDuke,
  inDoubt,
  isBuried,
  keeperOf,
  layAside,
  recordHolder,
  unseenAside,
} from './custody.ts';
import { dukeEvents } from './events.ts';
import { afterRevival, asGhola, captureReturn, dukeRulings } from './rulings.ts';
import { isExtended, type Tenure } from './tenure.ts';

const REVIVAL_PRICE = 5;

/**
 * A disc that lives aside has no Traitor card.
 * @rule duke.one-disc
 * @rule duke.no-traitor
 * @rule duke.setup
 * @rule duke.death
 * @rule ecaz.leaders
 */
const disc: Part = defineLeader({ id: DUKE, name: 'Duke Prad Vidal', faction: 'ecaz', strength: 6, aside: true });

/**
 * Whichever leader was really drawn.
 * @rule duke.uncertainty-set
 * @rule duke.capture
 */
const raiseDoubt: Part = AfterLeaderSeized.on((game, { from, territory: land }) => {
  const record = custody.get(game.table);
  if (record.holder !== from || !isFreeToFight(game, DUKE, land)) return;
  record.doubt = true;
  if (captureReturn.in(game) === 'former-holder' && record.tenure !== 'captive')
    record.former = { holder: from, tenure: record.tenure as Tenure };
  game.announce(dukeEvents.mayBeCaptive());
});

/** Killed unseen, he lies with Ecaz's dead, whoever lost him. */
const mayBeBuried: Part = BurialCountBar.on((scene) =>
  inDoubt(scene) ? illegal('duke.uncertainty-set', 'A leader killed unseen may be Duke Vidal.') : undefined,
);

/** @rule duke.uncertainty-cleared */
const seenInBattle: Part = AfterPlansRevealed.on((game, battle) => {
  const seat = sidesOf(battle).find((side) => battle.plans[side].leader === DUKE);
  if (!seat) return;
  const record = custody.get(game.table);
  Object.assign(record, { doubt: false }, record.holder === seat ? {} : { holder: seat, tenure: 'captive' });
});

/**
 * A win by traitor leaves him unused, and an occupier or a ghola's maker keeps him through any battle.
 * @rule duke.tenure
 * @rule duke.after-battle
 * @rule duke.moritani-one-battle
 * @rule q.duke-battle-use
 */
const serveOneBattle: Part = AfterBattle.on((game, { plans }) => {
  const fought = Object.values(plans).some(({ leader }) => leader === DUKE) && DUKE in game.table.fought;
  const { tenure, former } = custody.get(game.table);
  // A captive who is owed to his former holder is left for Harkonnen to send home.
  const lasting = tenure === 'captive' ? former !== undefined : tenure === 'occupier' || tenure === 'ghola';
  const stays = DoesDukeStay.apply(game, undefined, lasting || isExtended(game, tenure));
  if (fought && !stays) endTenure(game, 'duke.after-battle');
}, 'terms');

/**
 * @rule duke.tenure
 * @rule duke.tenure.moritani
 * @rule duke.loan-basic.term
 */
const lapse: Part = AfterPhase.on((game, phase) => {
  const { tenure } = custody.get(game.table);
  if (phase === 'mentat' && (tenure === 'loan' || tenure === 'moritani'))
    endTenure(game, tenure === 'loan' ? 'duke.loan-basic.term' : 'duke.tenure.moritani');
});

/**
 * Keeps the record true to what the table has seen, and writes one down where a save had none.
 * @rule duke.death
 * @rule duke.uncertainty-cleared
 * @rule duke.uncertainty-unrecorded
 */
const keepRecord: Part = AfterStep.on((game) => {
  const record = custody.get(game.table);
  record.doubt ??= inDoubt(game);
  if (isDead(game, DUKE)) Object.assign(record, { holder: null, tenure: null, doubt: false });
});

/**
 * @rule duke.uncertainty-cleared
 * @rule q.duke-after-revival
 */
const seenRevived: Part = BeforeLeaderRevived.on((game, { leader }) => {
  if (leader === DUKE) custody.set(game.table, { holder: null, tenure: null, doubt: false });
});

/**
 * @rule q.duke-after-revival
 * @rule q.duke-ghola
 */
const serveReviver: Part = AfterLeaderRevived.on((game, { seat, leader }) => {
  if (leader !== DUKE) return;
  if (seat === 'ecaz' && afterRevival.in(game) === 'ecaz') handDuke(game, seat, 'until-battle', 'q.duke-after-revival');
  if (seat === 'tleilaxu' && asGhola.in(game) === 'allowed') handDuke(game, seat, 'ghola', 'q.duke-ghola');
});

/** @rule q.duke-ghola */
const mayBeGhola: Part = CanBeGhola.on((scene, leader, can) =>
  leader === DUKE ? asGhola.in(scene) === 'allowed' : can,
);

/** @rule q.duke-capture-return */
const comeHome: Part = FreedCaptiveSeat.on((game, leader, home) => {
  if (leader !== DUKE) return home;
  const { holder, tenure, former } = custody.get(game.table);
  if (holder !== null && tenure !== 'captive') return holder;
  if (former) {
    recordHolder(game, former.holder, former.tenure, 'harkonnen', 'q.duke-capture-return');
    return former.holder;
  }
  Object.assign(custody.get(game.table), { holder: null, tenure: null });
  layAside(game);
  return null;
});

/**
 * A price with no wait; the turn's one leader revival is spent as for any other.
 * @rule duke.revival-cost
 * @rule duke.revival-slot
 */
const anyTimeForFive: Part = LeaderTerms.on((_sight, leader, terms) =>
  leader === DUKE ? { price: REVIVAL_PRICE } : terms,
);

/** A staged holder is given the disc, unless the position has it dead or a captive. */
const stage: Part = AfterStaging.on((game) => {
  const record = custody.get(game.table);
  if (record.holder !== null) record.tenure ??= 'until-battle';
  if (!game.table.asideLeaders.includes(DUKE) || (record.holder === null && !inDoubt(game))) return;
  removeOne(game.table.asideLeaders, DUKE);
  if (record.holder === null) layAside(game);
  else game.own(record.holder).leaders.push(DUKE);
});

function recordFits(game: Game): string | undefined {
  const { holder, tenure } = custody.get(game.table);
  if ((holder === null) !== (tenure === null)) return "Duke Vidal's holder and tenure do not agree";
  const hidden = keeperOf(game) !== (holder ?? undefined) || isBuried(game) || unseenAside.get(game.hidden);
  return hidden && !inDoubt(game) && !isDead(game, DUKE) ? 'Duke Vidal is not where the table has seen him' : undefined;
}

/** Listed by both Ecaz and Moritani, and in play once if either is. */
export const dukeVidal: Part[] = [
  dukeEvents,
  ...dukeRulings,
  disc,
  custody,
  unseenAside,
  SecretPiles.add({ slice: unseenAside, leave: 'His captor knows.' }),
  raiseDoubt,
  mayBeBuried,
  seenInBattle,
  serveOneBattle,
  lapse,
  keepRecord,
  seenRevived,
  serveReviver,
  mayBeGhola,
  comeHome,
  anyTimeForFive,
  stage,
  Invariants.add(recordFits),
  IsHeldByRight.on(({ table }, { seat, leader }, held) => {
    const { holder, tenure } = custody.get(table);
    return held || (leader === DUKE && holder === seat && tenure !== 'captive');
  }),
  PiecesElsewhere.on(({ hidden }, stock, held) =>
    stock === 'leader' && unseenAside.get(hidden) ? [...held, DUKE] : held,
  ),
];
