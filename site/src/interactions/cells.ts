import { join } from 'node:path';
import type { Report } from '../../../tools/index.ts';
import { packFolderOf } from '../../../tools/report/pack-folder.ts';
import { pairKey, type PairCount } from '../../../tools/simulate/pairs.ts';
import { engineHash, readRunRecord, SITE_RECORD, type RunRecord } from '../../../tools/simulate/run-record.ts';
import { FACTIONS, MODULES } from '../designer/packs.ts';
import { counted, figure } from '../lib/words.ts';
import { DEPTHS, meetingsOf, type Depth, type Meeting, type Owners } from './meetings.ts';

export interface Cell {
  fixtures: Record<Depth, Meeting[]>;
  /** Null when no run has been recorded. */
  games: Pick<PairCount, 'finished' | 'faults'> | null;
}

export interface Simulated extends RunRecord {
  /** The engine has changed since. */
  stale: boolean;
}

export interface Interactions {
  /** Factions and then modules, each by name. A pack with no probed function cannot be seen to run. */
  packs: { id: string; name: string; kind: string; probed: boolean }[];
  simulated: Simulated | null;
  cell(one: string, other: string): Cell;
}

function readSimulated(root: string): Simulated | null {
  const record = readRunRecord(join(root, SITE_RECORD));
  return record ? { ...record, stale: record.engine !== engineHash(root) } : null;
}

/** A pack owns the folder of its name. A folder that is no pack, such as the Duke's, belongs to those that use it. */
function folderOwners(): Owners {
  const packs = [...FACTIONS, ...MODULES];
  const usersOf = (folder: string): string[] => packs.filter(({ uses }) => uses?.includes(folder)).map(({ id }) => id);
  return {
    ...Object.fromEntries(packs.flatMap(({ uses = [] }) => uses).map((folder) => [folder, usersOf(folder)])),
    ...Object.fromEntries(packs.map(({ id }) => [id, [id]])),
  };
}

export function interactionsOf(report: Pick<Report, 'claims' | 'fixtures'>, root: string): Interactions {
  const meetings = meetingsOf(report, folderOwners());
  const simulated = readSimulated(root);
  const games = new Map(simulated?.pairs.map(({ packs, ...counts }) => [pairKey(packs), counts]));
  const anchors = report.claims.flatMap((claim) => claim.anchors);
  const probed = new Set(anchors.filter(({ executable }) => executable).map(({ file }) => packFolderOf(file)));
  const packs = [FACTIONS, MODULES]
    .flatMap((some) => some.toSorted((a, b) => a.name.localeCompare(b.name, 'en')))
    .map(({ id, name, kind }) => ({ id, name, kind, probed: probed.has(id) }));
  const cell = (one: string, other: string): Cell => {
    const key = pairKey([one, other]);
    const byDepth = DEPTHS.map(({ id }) => [id, meetings.get(key)?.filter(({ depth }) => depth === id) ?? []]);
    return {
      fixtures: Object.fromEntries(byDepth) as Cell['fixtures'],
      games: simulated && (games.get(key) ?? { finished: 0, faults: 0 }),
    };
  };
  return { packs, simulated, cell };
}

/** The deepest kind of fixture that a cell has. */
export function depthOf({ fixtures }: Cell): Depth | undefined {
  return DEPTHS.find(({ id }) => fixtures[id].length > 0)?.id;
}

export function describeFixtures({ fixtures }: Cell): string {
  const kinds = DEPTHS.filter(({ id }) => fixtures[id].length > 0);
  if (kinds.length === 0) return 'No fixture has both.';
  return kinds.map(({ id, label }) => `${label}: ${figure(fixtures[id].length)}.`).join(' ');
}

export function describeGames({ games }: Cell): string {
  if (!games) return 'Simulated games: not run.';
  if (games.finished + games.faults === 0) return 'No game of the recorded run had both.';
  const faults = games.faults > 0 ? `${figure(games.faults)} stopped at a fault` : 'none had a fault';
  return `${counted(games.finished, 'simulated game')} finished, and ${faults}.`;
}
