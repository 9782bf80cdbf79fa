import { describeGroup, type CardId, type Group, type PieceId, type TerritoryId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';
import type { Terror } from './stock.ts';

export const terrorEvents = defineEvents('moritani-terror', {
  chosen: event('terror.placement', () => 'chose a Terror token.'),
  placed: event('terror.placement', ({ to }: { to: TerritoryId }, { name }) => `placed a Terror token in ${name(to)}.`),
  moved: event(
    'terror.placement',
    ({ from, to }: { from: TerritoryId; to: TerritoryId }, { name }) =>
      `moved a Terror token from ${name(from)} to ${name(to)}.`,
  ),
  placementDenied: event('cancel.moritani-denial', () => 'placed no Terror this turn.'),
  barred: event(null, ({ reason }: { reason: string }) => reason),
  revealed: event(
    'terror.trigger',
    ({ face, territory }: { face: Terror; territory: TerritoryId }, { name }) =>
      `revealed ${name(face)} in ${name(territory)}.`,
  ),
  allianceDenied: event('terror.alliance-cancelled', () => 'may offer no alliance on this entry.'),
  allianceRefused: event('enemy.refuse', () => 'refused the alliance.'),
  takenBack: event('enemy.accept-token', () => 'took that Terror token back, unseen.'),
  noneToAssassinate: event('terror.assassination', () => 'had no leader to lose.'),
  assassinationPaid: event(
    'terror.assassination-pay',
    ({ spice }: { spice: number }) => `took ${spice} spice from the bank.`,
  ),
  aftermath: event(
    'terror.aftermath',
    ({ territory }: { territory: TerritoryId }, { name }) => `Nobody can ship into ${name(territory)} again.`,
  ),
  extortionSetAside: event(
    'terror.extortion',
    ({ spice }: { spice: number }) => `put ${spice} spice in front of their shield.`,
  ),
  extortionCollected: event(
    'terror.extortion',
    ({ spice }: { spice: number }) => `collected the ${spice} spice from Extortion.`,
  ),
  extortionPaidOff: event(
    'terror.extortion-offer',
    ({ spice }: { spice: number }) => `paid Moritani ${spice} spice, and Extortion left the game.`,
  ),
  extortionTakenBack: event('terror.extortion-return', () => 'took the Extortion token back.'),
  robbed: event(
    'terror.robbery',
    ({ victim, spice }: { victim: Seat; spice: number }, { name }) => `took ${spice} spice from ${name(victim)}.`,
  ),
  handOverfull: event('terror.robbery-full-hand', () => 'held one card too many.'),
  cardDiscarded: event(
    'terror.robbery-full-hand',
    ({ card }: { card: CardId }, { name }) => `discarded ${name(card)}.`,
  ),
  cardGiven: event('terror.sabotage-gift', ({ to }: { to: Seat }, { name }) => `handed ${name(to)} a card.`),
  cardReceived: event('terror.sabotage-gift', ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
  forcesSent: event(
    'terror.sneak-attack',
    ({ seat, group, to }: { seat: Seat; group: Group; to: PieceId }, wording) =>
      `sent ${describeGroup(wording, seat, group)} to ${wording.name(to)}.`,
  ),
});
