// What `new` and `rename` ask of the ids that they are given.
import { CLAIM_ID } from '../catalog/ids.ts';
import type { Project } from '../catalog/project.ts';
import { suggest } from '../catalog/suggest.ts';
import { UsageError } from '../commands/options.ts';
import type { Claim, Problem } from '../report/types.ts';

export function requireSlug(text: string, what: string): void {
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(text))
    throw new UsageError(`"${text}" cannot be ${what}. Write lower-case words joined by hyphens: "storm-losses".`);
}

export function titleOf(slug: string): string {
  return slug[0].toUpperCase() + slug.slice(1).replaceAll('-', ' ');
}

/** Refuses an id that is malformed, or that a claim other than `owner` has. */
export function requireFreeId(id: string, { claimsByName, audits }: Project, owner?: string): void {
  if (!CLAIM_ID.test(id))
    throw new UsageError(`"${id}" is no claim id. Write lower-case words joined by dots, such as "battle.tie".`);
  const holder = claimsByName.get(id);
  if (holder && holder.id !== owner)
    throw new UsageError(`"${id}" is taken by the claim at ${holder.file}:${holder.line}.`);
  const faulty = audits.find(({ faultyIds }) => faultyIds.includes(id));
  if (faulty) throw new UsageError(`"${id}" is taken by a claim in ${faulty.file}.`);
}

/** By its id or an alias. */
export function requireClaim(name: string, { audits, claimsByName }: Project): Claim {
  const claim = claimsByName.get(name);
  const faulty = audits.find(({ faultyIds }) => faultyIds.includes(name));
  if (faulty) throw new UsageError(`"${name}" cannot be read. Mend what "check" finds in ${faulty.file} first.`);
  if (!claim) throw new UsageError(`There is no claim "${name}". ${suggest(name, claimsByName.keys(), '')}`.trim());
  return claim;
}

/** A claim whose uses can be told from all else. */
export function requireRenamable(id: string, project: Project): Claim {
  const { claims, rulings } = project;
  const claim = requireClaim(id, project);
  if (claim.id !== id) throw new UsageError(`"${id}" is an alias. Its claim is "${claim.id}".`);
  if (claims.some((other) => other !== claim && [other.id, ...other.aliases].includes(id)))
    throw new UsageError(`Two claims have the id "${id}", so its uses cannot be told apart. "check" shows both.`);
  if (rulings.has(id)) throw new UsageError(`"${id}" is also a ruling, so its uses cannot be told apart.`);
  return claim;
}

/** `words` say why nothing was written, and the first problem follows them. */
export function requireNone([problem]: readonly Problem[], words: string): void {
  if (problem) throw new UsageError(`${words}\n${problem.file}:${problem.line}: ${problem.message}`);
}
