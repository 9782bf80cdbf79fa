import { describeGroup, type Group, type PieceId, type TerritoryId } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';
import { FREMEN } from './sheet.ts';

export const fremenEvents = defineEvents('fremen', {
  stormCardSeen: event(
    'fremen.storm-peek',
    ({ card }: { card: number | null }) => `saw that the next storm will move ${card}.`,
  ),
  stormCardUnseen: event('karama.fremen-storm-peek', () => 'did not see the next Storm card.'),
  stormCardTurned: event('fremen.storm-deck', ({ card }: { card: number }) => `The Storm card was a ${card}.`),
  shelterDenied: event('karama.fremen-storm', () => 'had no shelter from this storm.'),
  wormSent: event(
    'fremen.extra-worm',
    ({ land }: { land: TerritoryId }, { name }) => `sent that worm to ${name(land)}.`,
  ),
  wormSendingDenied: event('karama.fremen-extra-worm', () => 'could not place that worm.'),
  wormSummoned: event(
    'fremen.special-karama',
    ({ land }: { land: TerritoryId }, { name }) => `summoned a worm to ${name(land)}.`,
  ),
  wormSafetyDenied: event('karama.fremen-worm', () => 'had no safety from this worm.'),
  allyShieldDenied: event('karama.fremen-ally-worm', () => 'could not shield their ally from this worm.'),
  wormRidden: event(
    'fremen.worm-ride',
    ({ group, from, to }: { group: Group; from: TerritoryId; to: PieceId }, wording) =>
      `rode the worm with ${describeGroup(wording, FREMEN, group)}, from ${wording.name(from)} to ${wording.name(to)}.`,
  ),
  revivalsGranted: event(
    'fremen.ally-revival',
    ({ ally }: { ally: Seat }, { name }) => `gave ${name(ally)} 3 free revivals.`,
  ),
  grantDenied: event('karama.fremen-ally-revival', () => 'may grant no free revivals this turn.'),
  rangeDenied: event('karama.fremen-range', () => 'had a range of 1 for this move.'),
  fedaykinDenied: event('karama.fremen-fedaykin', () => 'had only ordinary forces in this battle.'),
  freeSupportDenied: event('karama.fremen-support', () => 'needed spice for full strength in this battle.'),
});
