import type { Group, PieceId, Revived, TerritoryId } from '../../board/index.ts';
import type { Refusal, Scene, Seat } from '../../kernel/index.ts';

/** What one Homeworld card lets its native do with forces just revived. */
export interface DeploymentTerms {
  world: TerritoryId;
  claim: string;
  /** The type of its form. */
  action: string;
  /** The kind of force that may go, and what a player calls it. */
  kind: keyof Group;
  forces: string;
  /** How many of a return may go. */
  eligible(scene: Scene, revived: Revived): number;
  /** Every destination worth showing, and what is said of any other. */
  sites(scene: Scene): readonly PieceId[];
  elsewhere: { claim: string; outside: string };
  /** The card's own limits, on top of those that every entry shares. */
  siteRefusal(scene: Scene, seat: Seat, to: PieceId): Refusal | undefined;
}
