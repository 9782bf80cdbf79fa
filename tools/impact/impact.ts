import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fixtureId, loadProject, type Project } from '../catalog/project.ts';
import { cachePath } from '../files.ts';
import { changedFiles, extract, findBase } from './base.ts';
import { touchedClaims, type TouchedClaim } from './claims.ts';
import { compareEndings, endingsOf, loadEngine, type RunShift } from './endings.ts';

export interface ShiftedFixture {
  id: string;
  file: string;
  claims: string[];
  /** Its own file changed too, so the engine may not be the cause. */
  edited: boolean;
  runs: RunShift[];
}

/** What `impact --json` prints. */
export interface Impact {
  base: { name: string; commit: string };
  files: string[];
  claims: TouchedClaim[];
  /** Those that end differently. */
  fixtures: ShiftedFixture[];
  /** How many were played on both sides. */
  played: number;
  /** The fixtures that could not be compared, since one side does not parse. */
  unreadable: string[];
  audits: { slug: string; file: string; claims: string[]; fixtures: string[] }[];
}

type Replay = Pick<Impact, 'fixtures' | 'played' | 'unreadable'>;

/** Each side's fixture on that side's engine. With neither changed, there is nothing to play. */
async function replay(base: Project, now: Project, files: readonly string[]): Promise<Replay> {
  const engineChanged = files.some((file) => file.startsWith('engine/'));
  const due = now.fixtures.filter(({ file }) => base.files.includes(file) && (engineChanged || files.includes(file)));
  const result: Replay = { fixtures: [], played: 0, unreadable: [] };
  if (due.length === 0) return result;
  const [engineThen, engineNow] = await Promise.all([
    loadEngine(base.root, 'at the base'),
    loadEngine(now.root, 'now'),
  ]);
  for (const { file, fixture } of due) {
    const id = fixtureId(file);
    const [before, after] = [endingsOf(engineThen, join(base.root, file)), endingsOf(engineNow, join(now.root, file))];
    if (!before || !after) {
      result.unreadable.push(id);
      continue;
    }
    result.played += 1;
    const runs = compareEndings(before, after);
    const claims = (fixture?.claims ?? []).map((name) => now.claimsByName.get(name)?.id ?? name);
    if (runs.length > 0) result.fixtures.push({ id, file, claims, edited: files.includes(file), runs });
  }
  return result;
}

/** Those with a touched claim, and those that own or embed a fixture that ends differently. */
function auditsToReread({ audits }: Project, touched: TouchedClaim[], shifted: ShiftedFixture[]): Impact['audits'] {
  return audits.flatMap(({ slug, file, embeds }) => {
    const claims = touched.filter(({ audit }) => audit === slug).map(({ id }) => id);
    const fixtures = shifted
      .map(({ id }) => id)
      .filter((id) => id.startsWith(`${slug}/`) || embeds.some((embed) => embed.id === id));
    return claims.length + fixtures.length > 0 ? { slug, file, claims, fixtures } : [];
  });
}

export async function findImpact(root: string, name: string): Promise<Impact> {
  const commit = findBase(root, name);
  const files = changedFiles(root, commit);
  const now = await loadProject(root);
  const scratch = mkdtempSync(join(tmpdir(), 'dune-audit-base-'));
  try {
    const copy = extract(root, commit, scratch);
    // Most files are the same on both sides, and need not be parsed twice.
    const parsed = cachePath(root, 'parsed');
    if (existsSync(parsed)) cpSync(parsed, cachePath(copy, 'parsed'), { recursive: true });
    const base = await loadProject(copy);
    const played = await replay(base, now, files);
    const causes = played.fixtures.map(({ id, claims }) => ({ claims, reason: `its fixture ${id} ends differently` }));
    const claims = touchedClaims(base, now, files, causes);
    return { base: { name, commit }, files, claims, ...played, audits: auditsToReread(now, claims, played.fixtures) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
