// The ledger of deals. It records promises, and the game never reads it.
import { randomUUID } from 'node:crypto';
import type { Seat } from '../../../engine/index.ts';
import { LIMITS, type Deal, type DealCommand } from '../protocol.ts';
import type { Draft } from './draft.ts';
import { RoomError } from './failure.ts';
import { ownPlace } from './members.ts';
import type { Member, RoomRecord } from './record.ts';
import { placeNamed } from './seating.ts';

type Proposal = Extract<DealCommand, { type: 'propose' }>;

export function dealsSeenBy({ deals }: RoomRecord, seat: Seat | null): Deal[] {
  return deals.filter((deal) => !deal.private || deal.from === seat || (seat !== null && deal.to.includes(seat)));
}

function propose({ record, game }: Draft, from: Seat, proposal: Proposal): void {
  const to = [...new Set(proposal.to)];
  if (to.includes(from)) throw new RoomError('bad-request', 'A deal is proposed to other seats, not to your own.');
  if (to.some((seat) => placeNamed(record, seat).member === null))
    throw new RoomError('conflict', 'A bot cannot read a deal. Propose it to people only.');
  if (record.deals.filter((deal) => deal.from === from).length >= LIMITS.dealsPerSeat)
    throw new RoomError('limit', `One seat may propose at most ${LIMITS.dealsPerSeat} deals in a game.`);
  record.deals.push({
    id: randomUUID(),
    from,
    to,
    terms: proposal.terms,
    private: proposal.private,
    status: 'proposed',
    acceptedBy: [],
    turn: game.table.turn,
  });
}

function answer(deal: Deal, seat: Seat, type: 'accept' | 'decline' | 'withdraw'): void {
  if (type === 'withdraw' && deal.from !== seat)
    throw new RoomError('forbidden', 'Only its proposer may withdraw a deal.');
  if (type !== 'withdraw' && !deal.to.includes(seat)) throw new RoomError('forbidden', 'That deal was not put to you.');
  if (deal.status !== 'proposed') throw new RoomError('conflict', `That deal has been ${deal.status} already.`);
  if (type === 'accept') {
    deal.acceptedBy = deal.to.filter((party) => party === seat || deal.acceptedBy.includes(party));
    if (deal.acceptedBy.length === deal.to.length) deal.status = 'accepted';
  } else deal.status = type === 'decline' ? 'declined' : 'withdrawn';
}

export function negotiate(draft: Draft, member: Member, command: DealCommand): void {
  const { seat } = ownPlace(draft.record, member);
  if (command.type === 'propose') return propose(draft, seat, command);
  // Somebody else's private deal is refused just as one that does not exist.
  const deal = dealsSeenBy(draft.record, seat).find(({ id }) => id === command.deal);
  if (!deal) throw new RoomError('bad-request', 'There is no such deal.');
  answer(deal, seat, command.type);
}
