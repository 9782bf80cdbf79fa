import * as z from 'zod';
import {
  arrive,
  contains,
  describeGroup,
  entryRefusal,
  fieldedStacks,
  ForcesRevived,
  groupSchema,
  MayEnterStorm,
  occupies,
  placeFromReserves,
  placesOf,
  reservesOf,
  territory,
  territoryOf,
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
  qualifyingSources,
  thresholdMoment,
} from './deployment-rulings.ts';
import { isHigh, worldOf } from './worlds.ts';

const HOME = 'southern-hemisphere';
const CAUSE = 'deployment';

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
const openOffers: Slice<Batch[]> = defineSlice({
  id: 'deployments',
  zone: 'table',
  schema: z.array(batchSchema),
  initial: () => [],
});

function entranceTo(seat: Seat, to: PieceId): Entrance {
  return { seat, to, cause: CAUSE, advisors: false };
}

/**
 * @rule deploy.southern-hemisphere
 * @rule deploy.arrakis-entry
 * @rule southern-hemisphere.high-scope
 */
function siteRefusal(scene: Scene, seat: Seat, to: PieceId): Refusal | undefined {
  if (!occupies(scene, seat, territoryOf(to)))
    return illegal('deploy.southern-hemisphere', 'Fedaykin go only where the Fremen have forces.');
  return entryRefusal(scene, entranceTo(seat, to));
}

function canDeploy(scene: Scene, { seat, group }: Batch): boolean {
  const sites = fieldedStacks(scene, seat).flatMap(({ at }) => territory(territoryOf(at)).pieces);
  return contains(reservesOf(scene, seat), group) && sites.some((to) => !siteRefusal(scene, seat, to));
}

const deployForm: Form<Batch, { to: PieceId; group: Group }> = {
  type: 'deploy',
  label: 'Deploy the revived forces',
  claim: 'deploy.southern-hemisphere',
  /**
   * @rule deploy.only-this-batch
   * @rule deploy.partial-group
   * @rule deploy.owner-only
   */
  *fields(sight, { seat, group, source }) {
    const to = yield* choice({
      name: 'to',
      label: 'To',
      claim: 'southern-hemisphere.high-scope',
      of: 'piece',
      values: placesOf(sight),
      outside: 'Fedaykin deploy only to Arrakis.',
      check: (at) => siteRefusal(sight, seat, at),
    });
    const elite = yield* amount({
      name: 'elite',
      label: `Fedaykin revived ${SOURCE_WORDS[source]}`,
      claim: 'deploy.partial-group',
      min: partialGroup.in(sight) === 'whole' ? group.elite : 1,
      max: group.elite,
      fallback: group.elite,
      tooHigh: illegal('deploy.only-this-batch', 'Only the forces just revived may go.'),
    });
    return { to, group: { normal: 0, elite } };
  },
};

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
function deploy(game: Game, { seat }: Batch, _seat: Seat, { to, group }: { to: PieceId; group: Group }): Next {
  game.say(seat, 'deploy.southern-hemisphere', `deployed ${describeGroup(game, seat, group)} to ${game.name(to)}.`);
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
const Deployment: FrameDef<Batch> = defineFrame({
  kind: 'deployment',
  schema: batchSchema,
  show: (_game, { seat }) => ({ seat }),
  steps: {
    offer: {
      window: 'brief',
      claim: 'deploy.southern-hemisphere',
      title: ({ rules }, { seat }) =>
        `${rules.name(seat)} may send forces just revived straight to the board, or pass to leave them at home.`,
      awaits: (game, batch) => (canDeploy(game, batch) ? [batch.seat] : []),
      replies: [
        reply({ form: deployForm, params: (_game, batch: Batch) => batch, run: deploy }),
        reply({ form: passForm, run: closeOffer }),
      ],
      close: closeOffer,
    },
  },
});

/**
 * @rule deploy.qualifying-sources
 * @rule southern-hemisphere.high-scope
 */
function qualifies(scene: Scene, { source, free, group }: Revived): boolean {
  const reading = qualifyingSources.in(scene);
  if (reading === 'free-only') return source === 'normal' && free >= group.elite;
  return reading === 'any' || scene.rules.advanced;
}

/**
 * Only forces that have left the Tanks come here: a leader's revival, or one that was refused, does not.
 * @rule deploy.southern-hemisphere
 * @rule deploy.threshold-moment
 * @rule deploy.not-a-return
 * @rule deploy.no-return-no-offer
 * @rule deploy.module-off
 */
const offerDeployment: Part = ForcesRevived.on((game, revived) => {
  const { seat, group, source } = revived;
  if (seat !== worldOf(game, HOME)?.native || group.elite === 0 || !qualifies(game, revived)) return;
  if (!isHigh(game, HOME, thresholdMoment.in(game) === 'before' ? group : undefined)) return;
  const batch = { seat, group: { normal: 0, elite: group.elite }, source };
  openOffers.get(game.table).push({ ...batch, group: { ...batch.group } });
  game.push(Deployment, batch);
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
    seat === worldOf(game, HOME)?.native &&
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
