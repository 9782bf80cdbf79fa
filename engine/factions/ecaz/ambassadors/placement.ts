import * as z from 'zod';
import {
  AfterPricePaid,
  costRefusal,
  EscrowOwed,
  escrowSpice,
  inStorm,
  pay,
  releaseSpice,
  removeOne,
  seatsPresent,
  spendable,
  strongholdsInPlay,
  sum,
  territorySchema,
  type TerritoryId,
} from '../../../board/index.ts';
import {
  attempt,
  choice,
  defineOption,
  definePower,
  defineTally,
  denyPower,
  illegal,
  isDenied,
  pendingUses,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Seated,
  type Tally,
  type Use,
} from '../../../kernel/index.ts';
import { AfterPhase } from '../../../phases/index.ts';
import { ECAZ } from '../sheet.ts';
import { ambassadorEvents } from './events.ts';
import { AMBASSADOR_NAMES, ambassadorName, type Ambassador } from './names.ts';
import { ambassadorSchema, embassy } from './stock.ts';

const Placed: Tally = defineTally('ambassadors-placed', 'phase');

interface Posting {
  token: Ambassador;
  at: TerritoryId;
  cost: number;
  turn: number;
}

/** @rule ambassador.placement-cost */
export function nextAmbassadorCost(scene: Scene): number {
  return Placed.of(scene, null) + 1;
}

/**
 * @rule ambassador.placement-site
 * @rule ambassador.placement-ignores-forces
 */
function siteRefusal(scene: Scene, land: TerritoryId): Refusal | undefined {
  const claim = 'ambassador.placement-site';
  if (embassy.get(scene.table).placed[land]) return illegal(claim, `${scene.rules.name(land)} has an Ambassador.`);
  return inStorm(scene, land) ? illegal(claim, `${scene.rules.name(land)} is in the storm.`) : undefined;
}

/** @rule cancel.malformed-save */
function loadProblem(game: Game, { owner, data }: Use<Posting>): string | undefined {
  const { turn, phase } = game.table;
  if (owner !== ECAZ || data.turn !== turn || phase !== 'revival')
    return 'Ambassadors are placed by Ecaz, as this Revival ends';
  if (!strongholdsInPlay(game).includes(data.at)) return `"${data.at}" could never take an Ambassador`;
  return isDenied(game, post) ? "this turn's placement is already over" : undefined;
}

const post: Power<Posting> = definePower({
  id: 'ambassador.placement-time',
  schema: z.strictObject({ token: ambassadorSchema, at: territorySchema, cost: z.int().min(1), turn: z.int() }),
  loadProblem,
  touches: (scene, { at }) => seatsPresent(scene, at),
  /**
   * @rule ambassador.placement-time
   * @rule ambassador.face-up
   */
  resolve(game, { data: { token, at, cost } }) {
    const { supply, placed } = embassy.get(game.table);
    releaseSpice(game, ECAZ, cost);
    game.push(Posts, { seat: ECAZ });
    if (!supply.includes(token) || siteRefusal(game, at)) return;
    pay(game, ECAZ, cost);
    removeOne(supply, token);
    placed[at] = token;
    Placed.add(game, null, 1);
    game.tell(ECAZ, ambassadorEvents.placed({ token, land: at, cost }));
    AfterPricePaid.fire(game, { payer: ECAZ, spice: cost });
  },
  /**
   * @rule cancel.ecaz-denial
   * @rule cancel.ecaz-denial.no-loss
   * @rule cancel.denial-needs-no-legality
   */
  deny(game, use) {
    releaseSpice(game, ECAZ, use.data.cost);
    denyPower(game, use, ambassadorEvents.placementDenied(), 'phase');
  },
});

const postForm: Form<null, Pick<Posting, 'token' | 'at'>> = {
  type: 'place-ambassador',
  label: 'Place an Ambassador',
  claim: 'ambassador.placement-time',
  barred: (sight) => costRefusal(spendable(sight.own), nextAmbassadorCost(sight), 'ambassador.placement-cost'),
  /**
   * @rule ambassador.no-relocation
   * @rule q.ambassador-sites
   */
  *fields(sight) {
    const token = yield* choice({
      name: 'token',
      label: 'Ambassador',
      claim: 'ambassador.no-relocation',
      of: 'ambassador',
      values: embassy.get(sight.table).supply,
      names: AMBASSADOR_NAMES,
      outside: 'Only a token in supply can be placed.',
    });
    const at = yield* choice({
      name: 'at',
      label: 'In',
      claim: 'ambassador.placement-site',
      of: 'territory',
      values: strongholdsInPlay(sight),
      outside: 'Ambassadors go only to strongholds.',
      check: (land) => siteRefusal(sight, land),
    });
    return { token, at };
  },
  summary: (sight) => `Costs ${nextAmbassadorCost(sight)} spice.`,
};

const Posts: FrameDef<Seated> = defineOption({
  kind: 'place-ambassador',
  schema: z.strictObject({ seat: z.literal(ECAZ) }) as z.ZodType<Seated>,
  title: (scene) => `Ecaz may place an Ambassador, for ${nextAmbassadorCost(scene)} spice.`,
  /** @rule q.ambassador-sites */
  stands: (scene) =>
    embassy.get(scene.table).supply.length > 0 && strongholdsInPlay(scene).some((land) => !siteRefusal(scene, land)),
  form: postForm,
  /** @rule cancel.both-modes */
  run(game, { seat }, { token, at }) {
    const cost = nextAmbassadorCost(game);
    escrowSpice(game, seat, cost);
    attempt(
      game,
      post.use(seat, `place the ${ambassadorName(token)} in ${game.name(at)} for ${cost} spice`, {
        token,
        at,
        cost,
        turn: game.table.turn,
      }),
    );
  },
});

/**
 * @rule ambassador.placement-time
 * @rule q.revival-end-order
 */
const offerPosts: Part = AfterPhase.on((game, phase) => {
  if (phase === 'revival') game.push(Posts, { seat: ECAZ });
}, 'last');

export const ambassadorPlacement: Part[] = [
  Placed,
  post,
  Posts,
  offerPosts,
  EscrowOwed.on((game, seat, owed) =>
    seat === ECAZ ? owed + sum(pendingUses(game, post).map(({ data }) => data.cost)) : owed,
  ),
];
