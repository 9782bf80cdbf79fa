// Every claim on a page asks these, so a search through all the claims would make the build quadratic.
import type { ClaimReport } from '../../../tools/index.ts';

interface Index {
  byId: Map<string, ClaimReport>;
  bySuccessor: Map<string, ClaimReport[]>;
  byAudit: Map<string, ClaimReport[]>;
}

const indexes = new WeakMap<readonly ClaimReport[], Index>();

function grouped(claims: readonly ClaimReport[], key: 'audit' | 'supersededBy'): Map<string, ClaimReport[]> {
  const groups = new Map<string, ClaimReport[]>();
  for (const claim of claims) {
    const name = claim[key];
    if (name) groups.set(name, [...(groups.get(name) ?? []), claim]);
  }
  return groups;
}

function indexOf(claims: readonly ClaimReport[]): Index {
  const index = indexes.get(claims) ?? {
    byId: new Map(claims.map((claim) => [claim.id, claim])),
    bySuccessor: grouped(claims, 'supersededBy'),
    byAudit: grouped(claims, 'audit'),
  };
  indexes.set(claims, index);
  return index;
}

export function claimWithId(claims: readonly ClaimReport[], id: string | null | undefined): ClaimReport | undefined {
  return indexOf(claims).byId.get(id ?? '');
}

export function claimsReplacedBy(claims: readonly ClaimReport[], id: string): ClaimReport[] {
  return indexOf(claims).bySuccessor.get(id) ?? [];
}

export function claimsOfAudit(claims: readonly ClaimReport[], slug: string): ClaimReport[] {
  return indexOf(claims).byAudit.get(slug) ?? [];
}
