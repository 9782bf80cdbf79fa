import {
  AfterArrival,
  coexist,
  isEntry,
  isFullFor,
  Losses,
  occupies,
  POLAR_SINK,
  sideOf,
  sizeOf,
  stacksIn,
  territoryOf,
  totalOf,
  type TerritoryId,
} from '../../board/index.ts';
import {
  AfterStep,
  attempt,
  defineOption,
  type Form,
  type FrameDef,
  type Part,
  type Power,
} from '../../kernel/index.ts';
import { BENE_GESSERIT } from './sheet.ts';
import {
  defineFlip,
  hasAdvisors,
  newAdvisorsTaken,
  noteNewAdvisors,
  setStance,
  siteSchema,
  type Site,
} from './stance.ts';

const withdraw: Power<TerritoryId> = defineFlip('bg.intrusion', true);
const takeUpArms: Power<TerritoryId> = defineFlip('bg.advisor-move', false);

export const advisorsForm: Form<TerritoryId, undefined> = {
  type: 'become-advisors',
  label: 'Become advisors',
  claim: 'bg.intrusion',
};

const Intrusion: FrameDef<Site> = defineOption({
  kind: 'intrusion',
  schema: siteSchema,
  title: ({ rules }, site) => `The Bene Gesserit may become advisors in ${rules.name(site.territory)}.`,
  stands: (scene, site) => occupies(scene, BENE_GESSERIT, site.territory),
  form: advisorsForm,
  params: (_game, site) => site.territory,
  run: (game, site) =>
    attempt(game, withdraw.use(site.seat, `become advisors in ${game.name(site.territory)}`, site.territory)),
});

/**
 * @rule bg.intrusion
 * @rule occupy.bg-ally-powers
 */
const offerIntrusion: Part = AfterArrival.on((game, arrival) => {
  const land = territoryOf(arrival.to);
  const friendly =
    sideOf(game, BENE_GESSERIT).includes(arrival.seat) && !coexist(game, BENE_GESSERIT, arrival.seat, land);
  if (friendly || land === POLAR_SINK || !isEntry(arrival)) return;
  if (occupies(game, BENE_GESSERIT, land)) game.push(Intrusion, { seat: BENE_GESSERIT, territory: land });
}, 'intrusion');

export const fightersForm: Form<TerritoryId, undefined> = {
  type: 'become-fighters',
  label: 'Become fighters',
  claim: 'bg.advisor-move',
};

const Arming: FrameDef<Site> = defineOption({
  kind: 'arming',
  schema: siteSchema,
  title: ({ rules }, site) => `The advisors that came to ${rules.name(site.territory)} may become fighters.`,
  stands: (scene, site) => hasAdvisors(scene, site.territory) && !isFullFor(scene, BENE_GESSERIT, site.territory),
  form: fightersForm,
  params: (_game, site) => site.territory,
  run: (game, site) =>
    attempt(game, takeUpArms.use(site.seat, `become fighters in ${game.name(site.territory)}`, site.territory)),
});

/** @rule bg.advisor-move */
const offerArming: Part = AfterArrival.on((game, arrival) => {
  const { seat, cause, advisors, from, to, group } = arrival;
  if (seat !== BENE_GESSERIT || cause !== 'move' || !advisors || from === null || !isEntry(arrival)) return;
  const joinedOthers = sizeOf(totalOf(stacksIn(game, territoryOf(to), seat))) > sizeOf(group);
  if (!joinedOthers && newAdvisorsTaken(game, territoryOf(from)) === 0)
    game.push(Arming, { seat, territory: territoryOf(to) });
}, 'intrusion');

/**
 * The lock travels with the advisor, or a second move would shake it off.
 * @rule bg.advisor-lock
 */
const carryLock: Part = AfterArrival.on((game, arrival) => {
  const { seat, from, to } = arrival;
  if (seat === BENE_GESSERIT && from !== null && isEntry(arrival))
    noteNewAdvisors(game, territoryOf(to), newAdvisorsTaken(game, territoryOf(from)));
}, 'intrusion');

/**
 * @rule bg.advisor-alone
 * @rule q.karama-forced-flip
 * @rule q.advisor-alone
 */
const flipWhenAlone: Part = AfterStep.on((game) => {
  for (const { advisors, at } of game.table.forces) {
    // While the storm or a worm kills one stack after another, the last to die were never really alone.
    if (!advisors || game.runningKind === Losses.kind) continue;
    const alone = stacksIn(game, territoryOf(at)).every(({ seat }) => seat === BENE_GESSERIT);
    if (alone || at === POLAR_SINK) setStance(game, territoryOf(at), false, 'bg.advisor-alone');
  }
});

export const advisors: Part[] = [
  withdraw,
  takeUpArms,
  Intrusion,
  Arming,
  offerIntrusion,
  offerArming,
  carryLock,
  flipWhenAlone,
];
