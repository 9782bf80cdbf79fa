import type { Claim, Report } from '../../../tools/index.ts';
import { claimWithId } from '../lib/claim-index.ts';
import type { Table } from '../lib/table-links.ts';
import type { Choices } from './form.ts';
import { isInPlay, type ChosenGame } from './rules.ts';

export type Limits = Pick<Claim, 'mode' | 'needs' | 'without' | 'players'>;

export function isAtTable(limits: Limits, { mode, factions, modules }: Table): boolean {
  const packs = [...factions, ...modules];
  const isSize = limits.players === null || limits.players === factions.length;
  return isSize && isInPlay(limits, { mode, packs }) && !limits.without.some((id) => packs.includes(id));
}

export function gameOf({ mode = [''], factions = [], modules = [] }: Choices): ChosenGame {
  return { mode: mode[0], packs: [...factions, ...modules] };
}

/** For `data-tables`: what each of an entry's claims needs, or without claims what its audit needs. */
export function tablesOf(
  entry: { audit: string; claims: readonly string[] },
  { audits, claims }: Pick<Report, 'audits' | 'claims'>,
  offered: readonly string[],
): string {
  const own = entry.claims.flatMap((id) => claimWithId(claims, id) ?? []);
  const audit = { mode: null, needs: audits.find(({ slug }) => slug === entry.audit)?.needs ?? [] };
  const limits = (own.length > 0 ? own : [audit]).map(({ mode, needs }) =>
    JSON.stringify({ mode, needs: needs.filter((packs) => packs.some((id) => offered.includes(id))) }),
  );
  return `[${[...new Set(limits)].join()}]`;
}

/** An entry concerns a table when any of its claims is in play there. */
export function concerns(tables: string | undefined, game: ChosenGame): boolean {
  return (JSON.parse(tables ?? '[]') as Pick<Limits, 'mode' | 'needs'>[]).some((limits) => isInPlay(limits, game));
}
