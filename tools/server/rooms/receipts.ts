// The store keeps a receipt for each request, to know a retry. Past a limit, a member's record keeps only the latest.
import { LIMITS } from '../protocol.ts';
import type { Member } from './record.ts';

const LATEST = 16;

export function storesReceipts({ requests }: Member): boolean {
  return requests < LIMITS.receiptsPerMember;
}

/** False for a retry of one of the latest, which is then not carried out. A fingerprint covers the request's id. */
export function countRequest(member: Member, fingerprint: string): boolean {
  if (member.latest.includes(fingerprint)) return false;
  if (++member.requests > LIMITS.receiptsPerMember - LATEST)
    member.latest = [...member.latest, fingerprint].slice(-LATEST);
  return true;
}
