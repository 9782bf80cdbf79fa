import { type TerritoryId } from '../../board/index.ts';
import { HMS } from '../../factions/ixians/army/stronghold.ts';
import {
  choice,
  defineDecision,
  defineEffect,
  defineRuling,
  seatedSchema,
  type EffectDef,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
  type Seated,
} from '../../kernel/index.ts';
import { BeforeLeaders, sidesOf } from '../../phases/index.ts';
import { strongholdCardEvents } from './events.ts';
import { controls, holders, strongholdsWithCards } from './holders.ts';

/** Holds the stronghold whose advantage a seat has announced for this battle. */
const Borrowed: EffectDef<TerritoryId> = defineEffect('borrowed-advantage', 'battle');

const hmsCard: Ruling<'card' | 'ground'> = defineRuling({
  id: 'hms-card',
  claim: 'q.hms-card',
  question: "Whose advantage may the Hidden Mobile Stronghold's card borrow?",
  readings: {
    card: 'That of another Stronghold Card that its holder has.',
    ground: 'That of another stronghold that its holder controls just now.',
  },
  default: () => 'card',
});

/**
 * The stronghold whose advantage a seat has in a battle, if any.
 * @rule strongholds.scope
 * @rule strongholds.keep
 * @rule strongholds.hms
 */
export function advantageOf(scene: Scene, seat: Seat, land: TerritoryId): TerritoryId | undefined {
  if (holders.get(scene.table)[land] !== seat) return undefined;
  return land === HMS ? Borrowed.get(scene, seat) : land;
}

/** @rule q.hms-card */
function lenders(scene: Scene, seat: Seat): TerritoryId[] {
  const has = (land: TerritoryId): boolean =>
    hmsCard.in(scene) === 'card' ? holders.get(scene.table)[land] === seat : controls(scene, seat, land);
  return strongholdsWithCards(scene).filter((land) => land !== HMS && has(land));
}

/** @rule strongholds.hms */
function announce(game: Game, { seat }: Seated, land: TerritoryId): void {
  Borrowed.set(game, seat, land);
  game.tell(seat, strongholdCardEvents.advantageBorrowed({ land }));
}

const Borrow: FrameDef<Seated> = defineDecision({
  kind: 'borrow-advantage',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} to announce which stronghold's advantage holds here.`,
  stands: (scene, { seat }) => lenders(scene, seat).length > 0,
  form: {
    type: 'borrow-advantage',
    label: 'Announce an advantage',
    claim: 'strongholds.hms',
    fields: (sight) =>
      choice({
        name: 'stronghold',
        label: 'Stronghold',
        claim: 'strongholds.hms',
        of: 'territory',
        values: lenders(sight, sight.seat),
      }),
  },
  run: announce,
});

/** @rule strongholds.hms */
const beforePlans: Part = BeforeLeaders.on((game, battle) => {
  const seat = holders.get(game.table)[HMS];
  if (battle.territory !== HMS || !sidesOf(battle).includes(seat)) return;
  const lands = lenders(game, seat);
  if (lands.length === 1) announce(game, { seat }, lands[0]);
  else game.push(Borrow, { seat });
}, 'ground');

export const mobile: Part[] = [Borrowed, hmsCard, Borrow, beforePlans];
