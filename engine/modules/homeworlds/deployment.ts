import * as z from 'zod';
import {
  AfterForcesRevived,
  arrive,
  contains,
  entryRefusal,
  groupSchema,
  MayEnterStorm,
  placeFromReserves,
  reservesOf,
  sizeOf,
  type Entrance,
  type Group,
  type PieceId,
  type Revived,
} from '../../board/index.ts';
import {
  amount,
  choice,
  defineFrame,
  defineSlice,
  done,
  illegal,
  Invariants,
  passForm,
  reply,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Question,
  type Refusal,
  type Scene,
  type Seat,
  type Seated,
  type Slice,
} from '../../kernel/index.ts';
import {
  deploymentIsEntry,
  deploymentRulings,
  destinationScope,
  partialGroup,
  thresholdMoment,
} from './deployment-rulings.ts';
import type { DeploymentTerms } from './deployment-terms.ts';
import { worldEvents } from './events.ts';
import { fedaykinDeployment } from './faces/southern-revival.ts';
import { tleilaxDeployment } from './faces/tleilax-revival.ts';
import { isHigh, worldOf } from './worlds.ts';

const CAUSE = 'deployment';

/** Each card's terms, by the step of the frame that offers it. */
const CARDS: Readonly<Record<string, DeploymentTerms>> = { offer: fedaykinDeployment, tleilax: tleilaxDeployment };

const SOURCE_WORDS: Readonly<Record<Revived['source'], string>> = {
  normal: 'in the ordinary revival',
  funded: "at an ally's expense",
  card: 'by a card or an Ambassador',
};
const sourceSchema = z.enum(['normal', 'funded', 'card']);

/** Forces just revived, which may go straight to the board. */
export interface Batch extends Seated {
  group: Group;
  source: Revived['source'];
}

const batchSchema = z.strictObject({ seat: seatSchema, group: groupSchema, source: sourceSchema });

/** A second record of the open offers, oldest first, so that a save with one deleted, altered or doubled is caught. */
export const openOffers: Slice<Batch[]> = defineSlice({
  id: 'deployments',
  zone: 'table',
  schema: z.array(batchSchema),
  initial: () => [],
});

function entranceTo(seat: Seat, to: PieceId): Entrance {
  return { seat, to, cause: CAUSE, advisors: false };
}

/**
 * @rule deploy.arrakis-entry
 * @rule deploy.homeworld-entry
 * @rule deploy.southern-hemisphere
 */
function siteRefusal(scene: Scene, terms: DeploymentTerms, seat: Seat, to: PieceId): Refusal | undefined {
  return terms.siteRefusal(scene, seat, to) ?? entryRefusal(scene, entranceTo(seat, to));
}

function canDeploy(scene: Scene, terms: DeploymentTerms, { seat, group }: Batch): boolean {
  return (
    contains(reservesOf(scene, seat), group) && terms.sites(scene).some((to) => !siteRefusal(scene, terms, seat, to))
  );
}

interface Landing {
  to: PieceId;
  group: Group;
}

export function deployForm(terms: DeploymentTerms): Form<Batch, Landing> {
  return {
    type: terms.action,
    label: 'Deploy the revived forces',
    claim: terms.claim,
    /**
     * @rule deploy.only-this-batch
     * @rule deploy.partial-group
     * @rule deploy.owner-only
     */
    *fields(sight, { seat, group, source }) {
      const to = yield* choice({
        name: 'to',
        label: 'To',
        of: 'piece',
        values: terms.sites(sight),
        ...terms.elsewhere,
        check: (at) => siteRefusal(sight, terms, seat, at),
      });
      const all = sizeOf(group);
      const count = yield* amount({
        name: terms.kind === 'elite' ? 'elite' : 'forces',
        label: `${terms.forces} revived ${SOURCE_WORDS[source]}`,
        claim: 'deploy.partial-group',
        min: partialGroup.in(sight) === 'whole' ? all : 1,
        max: all,
        fallback: all,
        tooHigh: illegal('deploy.only-this-batch', 'Only the forces just revived may go.'),
      });
      return { to, group: { ...group, [terms.kind]: count } };
    },
  };
}

/** @rule deploy.decline */
function closeOffer(game: Game): Next {
  openOffers.get(game.table).pop();
  return done();
}

/**
 * @rule deploy.not-a-shipment
 * @rule deploy.arrival-count
 * @rule deploy.is-entry
 */
function deploy(game: Game, claim: string, seat: Seat, { to, group }: Landing): Next {
  game.tell(seat, worldEvents.deployed({ seat, group, to }, claim));
  if (deploymentIsEntry.in(game) === 'entry') arrive(game, entranceTo(seat, to), group);
  else placeFromReserves(game, seat, to, group);
  return closeOffer(game);
}

/**
 * @rule deploy.southern-hemisphere
 * @rule deploy.waits
 * @rule deploy.ghola-parent
 * @rule deploy.other-interruptions
 */
function offerStep(terms: DeploymentTerms): Question<Batch, Next> {
  return {
    window: 'brief',
    claim: terms.claim,
    title: ({ rules }, { seat }) =>
      `${rules.name(seat)} may send forces just revived straight to the board, or pass to leave them at home.`,
    /** @rule deploy.owner-only */
    awaits: (game, batch) => (canDeploy(game, terms, batch) ? [batch.seat] : []),
    replies: [
      reply({
        form: deployForm(terms),
        params: (_game, batch: Batch) => batch,
        run: (game, _batch, seat, landing) => deploy(game, terms.claim, seat, landing),
      }),
      reply({ form: passForm, run: closeOffer }),
    ],
    close: closeOffer,
  };
}

const Deployment: FrameDef<Batch, undefined, string> = defineFrame({
  kind: 'deployment',
  schema: batchSchema,
  show: (_game, { seat }) => ({ seat }),
  /** @rule deploy.exactly-once */
  loadProblem: (game, { seat }, step) =>
    seat === worldOf(game, CARDS[step].world)?.native ? undefined : `${seat} has no such offer to deploy`,
  steps: Object.fromEntries(Object.entries(CARDS).map(([step, terms]) => [step, offerStep(terms)])),
});

/**
 * Only forces that have left the Tanks come here: a leader's revival, or one that was refused, does not.
 * @rule deploy.southern-hemisphere
 * @rule deploy.tleilax
 * @rule deploy.threshold-moment
 * @rule deploy.not-a-return
 * @rule deploy.no-return-no-offer
 * @rule deploy.module-off
 * @rule deploy.tleilax.scope
 */
const offerDeployment: Part = AfterForcesRevived.on((game, revived) => {
  const { seat, source } = revived;
  const step = Object.keys(CARDS).find((each) => worldOf(game, CARDS[each].world)?.native === seat);
  if (!step) return;
  const { world, kind, eligible } = CARDS[step];
  const group = { normal: 0, elite: 0, [kind]: eligible(game, revived) };
  if (sizeOf(group) === 0) return;
  if (!isHigh(game, world, thresholdMoment.in(game) === 'before' ? revived.group : undefined)) return;
  openOffers.get(game.table).push({ seat, group: { ...group }, source });
  game.push(Deployment, { seat, group, source }, step);
});

/** @rule deploy.destination-scope */
const braveStorm: Part = MayEnterStorm.on(
  (scene, { cause }, may) => may || (cause === CAUSE && destinationScope.in(scene) === 'storm-too'),
);

/** @rule deploy.exactly-once */
function offersAgree(game: Game): string | undefined {
  const frames = game.all(Deployment);
  const record = openOffers.get(game.table);
  const fits = ({ seat, group, source }: Batch, index: number): boolean =>
    seat === record[index].seat &&
    source === record[index].source &&
    contains(group, record[index].group) &&
    contains(record[index].group, group);
  return frames.length === record.length && frames.every(fits)
    ? undefined
    : 'an offer to deploy has been deleted, altered or doubled';
}

export const deployment: Part[] = [
  openOffers,
  Deployment,
  offerDeployment,
  braveStorm,
  Invariants.add(offersAgree),
  ...deploymentRulings,
];
