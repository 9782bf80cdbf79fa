import { suggest } from '../catalog/suggest.ts';
import { UsageError } from '../commands/options.ts';
import type { ClaimReport, Report } from '../report/types.ts';

/** By its id, or by an alias. */
export function findClaim({ claims }: Report, name: string): ClaimReport {
  const claim = claims.find(({ id }) => id === name) ?? claims.find(({ aliases }) => aliases.includes(name));
  if (claim) return claim;
  const names = claims.flatMap(({ id, aliases }) => [id, ...aliases]);
  const advice = suggest(name, names, '"dune-audit report --audit SLUG" lists the claims of an audit.');
  throw new UsageError(`There is no claim "${name}". ${advice}`);
}
