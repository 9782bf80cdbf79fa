import type { ClaimReport } from '../../../tools/index.ts';

/** A claim is in play when each inner list has one of its packs in play. */
export type Needs = string[][];

/** For each folder of engine/factions and engine/modules, the packs that bring its code into a game. */
export type Owners = Record<string, string[]>;

type Placed = Pick<ClaimReport, 'id' | 'audit' | 'module'> & { anchors: { file: string }[] };

/** Null stands for code that every game has. */
function foldersOf({ anchors }: Placed, owners: Owners): (string | null)[] {
  const folders = anchors.map(({ file }) => /^engine\/(?:factions|modules)\/([^/]+)\//.exec(file)?.[1] ?? '');
  return [...new Set(folders.map((folder) => (Object.hasOwn(owners, folder) ? folder : null)))];
}

/** The folder that holds code for more than half of an audit's anchored claims. */
function homeOf(claims: Placed[], owners: Owners): string | undefined {
  const anchored = claims.map((claim) => foldersOf(claim, owners)).filter((folders) => folders.length > 0);
  return Object.keys(owners).find(
    (folder) => anchored.filter((folders) => folders.includes(folder)).length > anchored.length / 2,
  );
}

/**
 * By claim id. A claim needs its module, the pack that its audit is about, and one of the packs that hold its code.
 * Failing all those, it needs a pack that its id names.
 */
export function needsOf(claims: Placed[], owners: Owners): Map<string, Needs> {
  const homes = new Map(
    [...new Set(claims.map(({ audit }) => audit))].map((slug) => {
      const ofAudit = claims.filter(({ audit }) => audit === slug);
      return [slug, homeOf(ofAudit, owners)];
    }),
  );
  return new Map(
    claims.map((claim) => {
      const folders = foldersOf(claim, owners);
      const home = homes.get(claim.audit);
      const needs = [claim.module, home].flatMap((folder) => (folder && owners[folder] ? [owners[folder]] : []));
      const own = folders.includes(null) ? [] : [...new Set(folders.flatMap((folder) => owners[folder ?? ''] ?? []))];
      if (own.length > 0) needs.push(own);
      const named = Object.keys(owners).filter((folder) =>
        `-${claim.id.replaceAll('.', '-')}-`.includes(`-${folder}-`),
      );
      if (needs.length === 0 && named.length > 0) needs.push([...new Set(named.flatMap((folder) => owners[folder]))]);
      const distinct = [...new Map(needs.map((packs) => [[...packs].sort().join(), packs])).values()];
      const implied = (packs: string[]): boolean =>
        distinct.some((other) => other !== packs && other.every((pack) => packs.includes(pack)));
      return [claim.id, distinct.filter((packs) => !implied(packs))];
    }),
  );
}
