import {
  departureRefusal,
  factionOf,
  gatherFields,
  territoryOf,
  type Detachment,
  type Group,
  type Stack,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineConstraint,
  illegal,
  type Constraint,
  type Fields,
  type Scene,
  type Seat,
  type Refusal,
  type Sight,
} from '../../kernel/index.ts';
import { rangeOf } from './range.ts';

/** Why some forces may not leave a territory. Any group within one that passes must pass too. */
export const MovingGroupBar: Constraint<{ seat: Seat; land: TerritoryId; group: Group }> = defineConstraint(
  'shipment',
  'MovingGroupBar',
);

/** Why not even one force of a stack may move. */
export function stuckRefusal(scene: Scene, stack: Stack): Refusal | undefined {
  const { seat, at, normal, elite } = stack;
  const bar = (group: Group): Refusal | undefined =>
    MovingGroupBar.check(scene, { seat, land: territoryOf(at), group });
  const refusals = [
    ...(normal > 0 ? [bar({ normal: 1, elite: 0 })] : []),
    ...(elite > 0 ? [bar({ normal: 0, elite: 1 })] : []),
  ];
  return departureRefusal(scene, stack) ?? (refusals.includes(undefined) ? undefined : refusals[0]);
}

/** Passes a group's fields on, but refuses one that leaves every starred force of its first stack behind. */
function* ledByElite(fields: Fields<Detachment[]>, refusal: Refusal): Fields<Detachment[]> {
  let step = fields.next();
  while (!step.done) {
    const field = step.value;
    step = fields.next(
      yield field.kind === 'number' && field.name === 'elite'
        ? { ...field, fallback: 1, check: (count: number) => (count === 0 ? refusal : field.check?.(count)) }
        : field,
    );
  }
  return step.value;
}

/** @rule ixians.movement */
export function movingGroupFields(sight: Sight, stack: Stack, distance: number): Fields<Detachment[]> {
  const { seat, at } = stack;
  const check = (group: Group): Refusal | undefined =>
    MovingGroupBar.check(sight, { seat, land: territoryOf(at), group });
  const fields = gatherFields(sight, stack, { claim: 'movement.group', check });
  if (stack.elite === 0 || distance <= rangeOf(sight, { ...stack, elite: 0 }).territories) return fields;
  const message = `Only a group with ${factionOf(sight, seat).elite?.name} can go that far.`;
  return ledByElite(fields, illegal(rangeOf(sight, stack).claim, message));
}
