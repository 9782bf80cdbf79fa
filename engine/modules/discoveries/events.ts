import { counted, describeGroup, type CardId, type Group, type PieceId, type TerritoryId } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';
import type { TokenType } from './catalog.ts';

export const discoveryEvents = defineEvents('discoveries', {
  cardTurned: event('discovery.cards', ({ card }: { card: string }, { name }) => `${name(card)} was turned.`),
  makerAppeared: event(
    'great-maker.devours',
    ({ land }: { land: TerritoryId | null }, { name }) => `The Great Maker appeared${land ? ` in ${name(land)}` : ''}.`,
  ),
  voted: event('great-maker.vote', ({ aye }: { aye: boolean }) => `voted ${aye ? 'for' : 'against'} a Nexus.`),
  voteCounted: event(
    'great-maker.vote',
    ({ passed, ayes, noes }: { passed: boolean; ayes: number; noes: number }) =>
      `The vote for a Nexus ${passed ? 'passed' : 'failed'}, ${ayes} to ${noes}.`,
  ),
  rodeMaker: event(
    'great-maker.ride',
    ({ seat, group, to }: { seat: Seat; group: Group; to: PieceId }, wording) =>
      `rode the Great Maker with ${describeGroup(wording, seat, group)}, from reserves to ${wording.name(to)}.`,
  ),
  tokenSeen: event(
    null,
    ({ at, token }: { at: PieceId; token: string }, { name }) => `saw that the token in ${name(at)} is ${name(token)}.`,
  ),
  noTokenPlaced: event(
    'q.discovery-reshuffle',
    ({ type, at }: { type: TokenType; at: PieceId }, { name }) => `No ${type} token could be placed in ${name(at)}.`,
  ),
  tokenPlaced: event(
    'discovery.blow-token',
    ({ type, at }: { type: TokenType; at: PieceId }, { name }) => `A ${type} token was put face down in ${name(at)}.`,
  ),
  tokenRevealed: event(
    'discovery.reveal',
    ({ token, at }: { token: string; at: PieceId }, { name }) => `revealed ${name(token)} in ${name(at)}.`,
  ),
  ornithopterKept: event('discovery.ornithopter', () => 'kept the token for a later turn.'),
  ornithopterUsed: event(
    'discovery.ornithopter',
    () => 'gave up the Ornithopter token, to move a group up to 3 territories.',
  ),
  spiceStashTaken: event(
    'discovery.spice-stash',
    ({ spice }: { spice: number }) => `took ${spice} spice from the bank.`,
  ),
  overHandLimit: event('discovery.card-stash', () => 'was over the hand limit.'),
  discarded: event('discovery.card-stash', ({ card }: { card: CardId }, { name }) => `discarded ${name(card)}.`),
  enteredLocation: event(
    'discovery.free-entry',
    ({ seat, group, location }: { seat: Seat; group: Group; location: string }, wording) =>
      `moved ${describeGroup(wording, seat, group)} into ${wording.name(location)}.`,
  ),
  cisternIncome: event('discovery.cistern', ({ spice }: { spice: number }) => `drew ${spice} spice from the Cistern.`),
  spiceStolen: event(
    'discovery.orgiz',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) =>
      `stole ${spice} of the spice that was gathered in ${name(at)}.`,
  ),
  jacurutuIncome: event(
    'discovery.jacurutu',
    ({ spice }: { spice: number }) => `took ${spice} spice from the bank for the undialed dead of Jacurutu.`,
  ),
  stormAltered: event(
    'discovery.testing-station',
    ({ distance }: { distance: number }) =>
      `used the Ecological Testing Station to make the storm move ${counted(distance, 'sector')}.`,
  ),
});
