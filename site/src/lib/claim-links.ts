import type { Basis, Report, Status } from '../../../tools/index.ts';
import { claimHref } from './links.ts';

export interface ClaimLink {
  /** The claim's own id, also under an alias. */
  id: string;
  href: string;
  text: string;
  basis: Basis;
  status: Status;
}

/** What /claims.json holds: by id and by alias. */
export type ClaimLinks = Record<string, ClaimLink>;

export function claimLinks({ claims }: Report): ClaimLinks {
  return Object.fromEntries(
    claims.flatMap((claim) => {
      const { id, text, basis, status } = claim;
      return [id, ...claim.aliases].map((name) => [name, { id, href: claimHref(claim), text, basis, status }]);
    }),
  );
}
