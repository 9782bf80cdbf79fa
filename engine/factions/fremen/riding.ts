import type { TerritoryId } from '../../board/index.ts';
import { defineModifier, defineTrigger, type Modifier, type Trigger } from '../../kernel/index.ts';

/** The worms, by territory, that can be ridden from where they surfaced. */
export const WormsToRide: Modifier<void, readonly TerritoryId[]> = defineModifier('worms-to-ride');
/** Fires before the Fremen are offered a ride of any kind. Whatever offers one then asks `MayRide`. */
export const RideLooms: Trigger<void> = defineTrigger('ride-looms');
export const MayRide: Modifier<void, boolean> = defineModifier('may-ride');
