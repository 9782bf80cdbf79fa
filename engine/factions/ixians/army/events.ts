import { counted, namesOf, type Group, type PieceId, type TerritoryId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const armyEvents = defineEvents('ixians-army', {
  forcesPlaced: event(
    'ixians.forces',
    ({ group }: { group: Group }) =>
      `placed ${counted(group.normal, 'Suboid')} and ${counted(group.elite, 'Cyborg')} in the Hidden Mobile Stronghold.`,
  ),
  strengthDenied: event('ixians.karama.cyborg-strength', () => 'had Cyborgs of ordinary strength in this battle.'),
  rangeDenied: event('ixians.karama.cyborg-move', () => 'had a range of 1 for this move.'),
  substituted: event(
    'ixians.substitution',
    ({ count }: { count: number }) => `gave up ${counted(count, 'Suboid')} to save ${counted(count, 'Cyborg')}.`,
  ),
  substitutionDenied: event('ixians.karama.substitution', () => 'left those Cyborgs in the Tanks.'),
  strongholdPlaced: event(
    'hms.placement',
    ({ at }: { at: PieceId }, { name }) => `pointed the Hidden Mobile Stronghold at ${name(at)}.`,
  ),
  strongholdMoved: event(null, ({ to, via }: { to: PieceId; via: TerritoryId[] }, wording) => {
    const way = via.length > 0 ? `, by way of ${namesOf(wording, via)}` : '';
    return `moved the Hidden Mobile Stronghold to ${wording.name(to)}${way}.`;
  }),
  strongholdMoveDenied: event('ixians.karama.hms', () => 'left the Hidden Mobile Stronghold where it was.'),
  collectedInPassing: event(
    'hms.spice',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) => `collected ${spice} spice in ${name(at)}, in passing.`,
  ),
});
