import {
  AfterArrival,
  allyOf,
  coexist,
  isEntry,
  isFullFor,
  liesIn,
  Losses,
  occupies,
  POLAR_SINK,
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
  defineRuling,
  type Form,
  type FrameDef,
  type Part,
  type Power,
  type Ruling,
  type Scene,
  type Seat,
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

const intruders: Ruling<'any-faction' | 'not-an-ally'> = defineRuling({
  id: 'intrusion-by-ally',
  claim: 'q.intrusion-by-ally',
  question: 'May Bene Gesserit fighters become advisors when their ally comes in?',
  readings: { 'any-faction': 'Yes, as for any other faction.', 'not-an-ally': 'No.' },
  default: () => 'any-faction',
  presets: { 'treachery-online': 'not-an-ally', landsraad: 'not-an-ally' },
  formerly: 'not-an-ally',
});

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
 * @rule q.intrusion-by-ally
 * @rule occupy.bg-ally-powers
 */
function intrudes(scene: Scene, seat: Seat, land: TerritoryId): boolean {
  if (seat !== allyOf(scene, BENE_GESSERIT)) return seat !== BENE_GESSERIT;
  return intruders.in(scene) === 'any-faction' || coexist(scene, BENE_GESSERIT, seat, land);
}

/**
 * @rule bg.intrusion
 * @rule bg.intrusion.ride
 */
const offerIntrusion: Part = AfterArrival.on((game, arrival) => {
  const land = territoryOf(arrival.to);
  if (!intrudes(game, arrival.seat, land) || land === POLAR_SINK || !isEntry(arrival)) return;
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
    const land = territoryOf(at);
    const alone = !game.table.forces.some((other) => other.seat !== BENE_GESSERIT && liesIn(other.at, land));
    if (alone || at === POLAR_SINK) setStance(game, land, false, 'bg.advisor-alone');
  }
});

export const advisors: Part[] = [
  intruders,
  withdraw,
  takeUpArms,
  Intrusion,
  Arming,
  offerIntrusion,
  offerArming,
  carryLock,
  flipWhenAlone,
];
