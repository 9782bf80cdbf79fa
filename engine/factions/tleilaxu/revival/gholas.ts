import * as z from 'zod';
import {
  AfterStaging,
  BeforeLeaderRevived,
  CanBeGhola,
  costRefusal,
  distinct,
  factionOf,
  isDead,
  leaderOf,
  LeaderOwner,
  Leaders,
  removeOne,
  spendable,
  without,
  type LeaderId,
} from '../../../board/index.ts';
import {
  choice,
  defineEffect,
  defineOffer,
  definePower,
  defineRuling,
  defineSlice,
  denyPower,
  illegal,
  Invariants,
  openIf,
  type EffectDef,
  type Form,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Ruling,
  type Scene,
  type Sight,
  type Slice,
} from '../../../kernel/index.ts';
import {
  declareLeader,
  LeaderTerms,
  leaderTurnRefusal,
  RevivalPhase,
  RevivalPowers,
  RevivalPrice,
} from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';

const CLAIM = 'tleilaxu.ghola';
const FULL_POOL = 5;

/** About a leader that a Karama has kept from the Tleilaxu. */
const NoGhola: EffectDef = defineEffect('no-ghola', 'turn');

/** Other factions' leaders that the Tleilaxu have regrown and not sold back, living or dead. */
export const regrown: Slice<LeaderId[]> = defineSlice({
  id: 'gholas',
  zone: 'table',
  schema: z.array(z.string()),
  initial: () => [],
});

const deadGhola: Ruling<'stays' | 'reverts'> = defineRuling({
  id: 'dead-ghola',
  claim: 'q.dead-ghola',
  question: 'Whose is a ghola that dies?',
  readings: { stays: "The Tleilaxu's, until it is bought back.", reverts: "Its original faction's." },
  default: () => 'stays',
  presets: { 'treachery-online': 'reverts' },
});

/**
 * @rule tleilaxu.ghola.identity
 * @rule q.dead-ghola
 */
const belongToTleilaxu: Part = LeaderOwner.on((scene, leader, owner) => {
  if (!regrown.get(scene.table).includes(leader)) return owner;
  return isDead(scene, leader) && deadGhola.in(scene) === 'reverts' ? owner : TLEILAXU;
});

function isForeign(scene: Scene, leader: LeaderId): boolean {
  return leaderOf(scene, leader).faction !== TLEILAXU;
}

/**
 * Only one of a faction's five can be regrown.
 * @rule tleilaxu.ghola.excluded
 * @rule tleilaxu.ghola.excluded.kwisatz
 * @rule choam.auditor.immune
 * @rule q.duke-ghola
 */
function canBeRegrown(scene: Scene, leader: LeaderId): boolean {
  const { aside, faction } = leaderOf(scene, leader);
  return !aside && factionOf(scene, faction).leaders.some(({ id }) => id === leader);
}

/**
 * @rule tleilaxu.ghola
 * @rule tleilaxu.ghola.several
 * @rule tleilaxu.karama.ghola
 * @rule q.duke-ghola
 */
function gholaRefusal(sight: Sight, leader: LeaderId): Refusal | undefined {
  if (!CanBeGhola.apply(sight, leader, canBeRegrown(sight, leader)))
    return illegal('tleilaxu.ghola.excluded', `${sight.rules.name(leader)} cannot be made a ghola.`);
  const stopped = NoGhola.about(leader).has(sight)
    ? illegal('tleilaxu.karama.ghola', 'A Karama has kept that leader from the Tleilaxu this turn.')
    : undefined;
  return poolRefusal(sight) ?? stopped;
}

/**
 * @rule tleilaxu.ghola
 * @rule tleilaxu.ghola.several
 */
export function poolRefusal({ own }: Sight): Refusal | undefined {
  return own.leaders.length >= FULL_POOL ? illegal(CLAIM, `The Tleilaxu have ${FULL_POOL} living leaders.`) : undefined;
}

/**
 * A dead ghola is regrown on the terms of a new one.
 * @rule tleilaxu.ghola.again
 * @rule q.dead-ghola
 */
const regrowAgain: Part = LeaderTerms.on(
  (sight, leader, terms) =>
    sight.seat === TLEILAXU && isForeign(sight, leader) && canBeRegrown(sight, leader)
      ? { price: terms.price, refusal: gholaRefusal(sight, leader) }
      : terms,
  'limit',
);

function foreignDead(scene: Scene): LeaderId[] {
  return scene.table.deadLeaders.filter((leader) => isForeign(scene, leader));
}

export function priceOf(scene: Scene, leader: LeaderId): number {
  return RevivalPrice.apply(scene, { seat: TLEILAXU, leader }, leaderOf(scene, leader).strength);
}

function choiceRefusal(sight: Sight, leader: LeaderId): Refusal | undefined {
  return gholaRefusal(sight, leader) ?? costRefusal(spendable(sight.own), priceOf(sight, leader), CLAIM);
}

const gholaForm: Form<null, LeaderId> = {
  type: 'make-ghola',
  label: "Regrow another faction's leader",
  claim: CLAIM,
  barred(sight) {
    const refusals = foreignDead(sight).map((leader) => choiceRefusal(sight, leader));
    return leaderTurnRefusal(sight, TLEILAXU) ?? (refusals.includes(undefined) ? undefined : refusals[0]);
  },
  fields: (sight) =>
    choice({
      name: 'leader',
      label: 'Leader',
      claim: CLAIM,
      of: 'leader',
      values: foreignDead(sight),
      outside: "That is no other faction's leader in the Tanks.",
      check: (leader) => choiceRefusal(sight, leader),
    }),
  summary: (sight, leader) => `Costs ${priceOf(sight, leader)} spice.`,
};

const regrow: Power<LeaderId> = definePower({
  id: CLAIM,
  schema: z.string(),
  show: (leader) => leader,
  touches: (scene, leader) => [leaderOf(scene, leader).faction],
  /** @rule tleilaxu.karama.ghola */
  deny(game, use) {
    NoGhola.about(use.data).set(game, null);
    denyPower(game, use, revivalEvents.gholaDenied({ leader: use.data }));
  },
});

/** @rule tleilaxu.karama.ghola */
const checkpoint: Part = RevivalPowers.on((scene, { seat, leader }) =>
  seat === TLEILAXU &&
  leader &&
  isForeign(scene, leader) &&
  CanBeGhola.apply(scene, leader, canBeRegrown(scene, leader))
    ? regrow.use(TLEILAXU, `make a ghola of ${scene.rules.name(leader)}`, leader)
    : undefined,
);

/**
 * A disc is whoever's last brought it out of the Tanks.
 * @rule tleilaxu.ghola.identity
 * @rule tleilaxu.ghola.buyback
 */
const keepRecord: Part = BeforeLeaderRevived.on((game, { seat, leader }) => {
  const others = without(regrown.get(game.table), [leader]);
  const isGhola = seat === TLEILAXU && isForeign(game, leader) && canBeRegrown(game, leader);
  regrown.set(game.table, isGhola ? [...others, leader] : others);
});

/** A staged ghola is handed to the Tleilaxu, unless the position has it dead or a captive. */
const stage: Part = AfterStaging.on((game) => {
  for (const leader of regrown.get(game.table)) {
    const home = game.own(leaderOf(game, leader).faction)?.leaders;
    if (!home?.includes(leader)) continue;
    removeOne(home, leader);
    game.own(TLEILAXU).leaders.push(leader);
  }
});

function recordFits(game: Game): string | undefined {
  const record = regrown.get(game.table);
  const stray = record.find(
    (leader) => !game.rules.find(Leaders, leader) || !isForeign(game, leader) || !canBeRegrown(game, leader),
  );
  if (stray) return `"${stray}" cannot be a ghola`;
  return distinct(record).length === record.length ? undefined : 'a ghola is recorded twice';
}

export const gholas: Part[] = [
  NoGhola,
  regrown,
  deadGhola,
  belongToTleilaxu,
  regrowAgain,
  regrow,
  checkpoint,
  keepRecord,
  stage,
  Invariants.add(recordFits),
  defineOffer({
    form: gholaForm,
    timing: 'timely',
    seat: TLEILAXU,
    during: [RevivalPhase],
    params: (game) => openIf(foreignDead(game).length > 0),
    run: (game, seat, leader) => declareLeader(game, seat, leader, { cost: priceOf(game, leader), claim: CLAIM }),
  }),
];
