import { annexesOf, strongholdsInPlay, TERRITORY_IDS, type TerritoryId } from '../../../board/index.ts';
import {
  choice,
  defineRegistry,
  yesOrNo,
  type Fields,
  type Game,
  type Refusal,
  type Registry,
  type Scene,
  type Sight,
} from '../../../kernel/index.ts';

const MOBILE_STRONGHOLD = 'hidden-mobile-stronghold';

/**
 * @rule terror.site-not-hms
 * @rule q.terror-jacurutu
 */
export function terrorStrongholds(scene: Scene): TerritoryId[] {
  return strongholdsInPlay(scene).filter((land) => land !== MOBILE_STRONGHOLD);
}

/** Every territory of Arrakis that stays where it is. */
export function fixedTerritories(scene: Scene): TerritoryId[] {
  return [...TERRITORY_IDS, ...annexesOf(scene).flatMap(({ place }) => (place === MOBILE_STRONGHOLD ? [] : place))];
}

/** A right to lay one token from supply where none could otherwise go. */
export interface Licence {
  claim: string;
  /** Whether Moritani might have it, by public facts. */
  possible(scene: Scene): boolean;
  held(sight: Sight): boolean;
  sites(scene: Scene): readonly TerritoryId[];
  spend(game: Game): void;
}

export const Licences: Registry<Licence> = defineRegistry('terror-licences');

export function licenceOf({ rules }: Scene): Licence | undefined {
  return rules.all(Licences)[0];
}

/** Whether a token could be lying in a territory, however it came there. */
export function canHoldTerror(scene: Scene, land: TerritoryId): boolean {
  return (licenceOf(scene) ? fixedTerritories(scene) : terrorStrongholds(scene)).includes(land);
}

/** The site chosen under a licence; nothing if Moritani have none, or do not use it. */
export function* licensedSite(
  sight: Sight,
  check?: (used: boolean) => Refusal | undefined,
): Fields<TerritoryId | undefined> {
  const licence = licenceOf(sight);
  if (!licence?.held(sight)) return undefined;
  const { claim } = licence;
  if (!(yield* yesOrNo({ name: 'nexus', label: 'Play the Nexus card', claim, fallback: false, check })))
    return undefined;
  return yield* choice({ name: 'at', label: 'In', claim, of: 'territory', values: licence.sites(sight) });
}
