import type { ScannedFile } from '../anchors/scan.ts';
import type { Parser } from '../parse-cache.ts';
import type { Finding } from '../report/history.ts';
import type { Claim } from '../report/types.ts';
import type { ParsedAudit } from './audit.ts';
import { engineNames } from './engine-names.ts';
import type { ParsedFixture } from './fixture.ts';
import { readFixes, type Fixes, type Probed } from './findings.ts';
import {
  AUDIT_FILE,
  FIXTURE_FILE,
  GLOSSARY_FILE,
  OTHER_LANGUAGE,
  PASSAGES_FILE,
  PATCH_FILE,
  SCRIPT_FILE,
  SETTINGS_FILE,
  SNAPSHOT_FILE,
  SOURCES_FILE,
  TEST_FILE,
  THINGS_FILE,
  TOPICS_FILE,
} from './ids.ts';
import { loadManual, type Manual } from './manual.ts';
import type { ParsedGlossary } from './glossary.ts';
import type { ParsedPassages } from './passages.ts';
import type { ParsedPatches } from './patches.ts';
import { withRuling, type Rulings } from './readings.ts';
import { diskReader, type Reader } from './reader.ts';
import type { ParsedSettings } from './settings.ts';
import type { ParsedSnapshot } from './snapshots.ts';
import type { ParsedSources } from './sources.ts';
import type { ParsedThings } from './things.ts';
import type { ParsedTopics } from './topics.ts';

export interface ProjectFixture extends ParsedFixture {
  /** The finding whose probe it is. */
  finding?: Probed;
}

/** Everything that is written in a project: no results, and no judgement. */
export interface Project {
  root: string;
  /** Read its files through this, since an editor may hold newer text than the disk. */
  reader: Reader;
  files: string[];
  audits: ParsedAudit[];
  sources: ParsedSources;
  settings: ParsedSettings;
  topics: ParsedTopics;
  fixtures: ProjectFixture[];
  findings: Finding[];
  fixes: Fixes;
  patches: ParsedPatches[];
  passages: ParsedPassages[];
  glossaries: ParsedGlossary[];
  snapshots: ParsedSnapshot[];
  code: ScannedFile[];
  manual: Manual;
  rulings: Rulings;
  /** The ids of the engine's factions and modules; left empty if nothing needs them. */
  packs: string[];
  things: ParsedThings[];
  /** The ids of the things that the engine names; left empty if nothing needs them. */
  engineThings: string[];
  /** In the order written, duplicates included. */
  claims: Claim[];
  /** By id and by alias. */
  claimsByName: Map<string, Claim>;
}

const AUDITS: Parser<ParsedAudit> = {
  name: 'audits',
  code: ['tools/catalog'],
  load: async () => (await import('./audit.ts')).parseAudit,
};

const SOURCES: Parser<ParsedSources> = {
  name: 'sources',
  code: ['tools/catalog'],
  load: async () => (await import('./sources.ts')).parseSources,
};

const SETTINGS: Parser<ParsedSettings> = {
  name: 'settings',
  code: ['tools/catalog'],
  load: async () => (await import('./settings.ts')).parseSettings,
};

const TOPICS: Parser<ParsedTopics> = {
  name: 'topics',
  code: ['tools/catalog'],
  load: async () => (await import('./topics.ts')).parseTopics,
};

const THINGS: Parser<ParsedThings> = {
  name: 'things',
  code: ['tools/catalog', 'tools/report/vocabulary.ts'],
  load: async () => (await import('./things.ts')).parseThings,
};

const FIXTURES: Parser<ParsedFixture> = {
  name: 'fixtures',
  code: [
    'tools/catalog',
    'engine/staging/fixture.ts',
    'engine/staging/runs.ts',
    'engine/kernel/refusal.ts',
    'engine/kernel/presets.ts',
  ],
  version: async () => (await engineNames()).version,
  load: async () => (await import('./fixture.ts')).parseFixture,
};

const PATCHES: Parser<ParsedPatches> = {
  name: 'patches',
  code: ['tools/catalog'],
  load: async () => (await import('./patches.ts')).parsePatches,
};

const SNAPSHOTS: Parser<ParsedSnapshot> = {
  name: 'snapshots',
  code: ['tools/catalog'],
  load: async () => (await import('./snapshots.ts')).parseSnapshot,
};

const PASSAGES: Parser<ParsedPassages> = {
  name: 'passages',
  code: ['tools/catalog'],
  load: async () => (await import('./passages.ts')).parsePassages,
};

const GLOSSARIES: Parser<ParsedGlossary> = {
  name: 'glossaries',
  code: ['tools/catalog'],
  load: async () => (await import('./glossary.ts')).parseGlossary,
};

const CODE: Parser<ScannedFile> = {
  name: 'code',
  code: ['tools/anchors', 'tools/catalog/ids.ts'],
  load: async () => (await import('../anchors/scan.ts')).scanFile,
};

function mayNameClaims(reader: Reader, file: string): boolean {
  if (!SCRIPT_FILE.test(file)) return OTHER_LANGUAGE.test(file) && reader.read(file).includes('@rule');
  if (file.startsWith('engine/') || TEST_FILE.test(file)) return true;
  return /@rule|['"](node:test|vitest)['"]/.test(reader.read(file));
}

function indexByName(claims: readonly Claim[]): Map<string, Claim> {
  const byName = new Map<string, Claim>();
  for (const claim of claims) if (!byName.has(claim.id)) byName.set(claim.id, claim);
  for (const claim of claims) for (const alias of claim.aliases) if (!byName.has(alias)) byName.set(alias, claim);
  return byName;
}

export function fixtureId(file: string): string {
  return file.replace(FIXTURE_FILE, '$1/$2');
}

/** A follow-up that gives no date for its source takes the source's own, and so do its claims. */
function withSourceDates(audit: ParsedAudit, sources: ParsedSources | undefined): ParsedAudit {
  const followUps = audit.followUps.map((followUp) => ({
    ...followUp,
    said: followUp.said ?? sources?.sources.find(({ id }) => id === followUp.source)?.date ?? null,
  }));
  const saidIn = (followUp: string | null): string | null => followUps.find(({ id }) => id === followUp)?.said ?? null;
  return { ...audit, followUps, claims: audit.claims.map((claim) => ({ ...claim, said: saidIn(claim.followUp) })) };
}

function withFindings(fixtures: ParsedFixture[], findings: Finding[], { days }: Fixes): ProjectFixture[] {
  const probed = new Map(findings.map(({ id, probe, fails }) => [probe, { id, fails, fixed: days.get(id) ?? null }]));
  return fixtures.map((parsed) => ({ ...parsed, finding: probed.get(fixtureId(parsed.file)) }));
}

export async function loadProject(root: string, reader: Reader = diskReader(root)): Promise<Project> {
  const files = reader.list();
  const parse = <T>(parser: Parser<T>, wanted: (file: string) => boolean): Promise<T[]> =>
    reader.parse(files.filter(wanted), parser);
  const [sources] = await parse(SOURCES, (file) => file === SOURCES_FILE);
  const audits = (await parse(AUDITS, (file) => AUDIT_FILE.test(file))).map((each) => withSourceDates(each, sources));
  const findings = audits.flatMap((audit) => audit.findings);
  const fixes = readFixes(root);
  const [settings] = await parse(SETTINGS, (file) => file === SETTINGS_FILE);
  const [topics] = await parse(TOPICS, (file) => file === TOPICS_FILE);
  const code = await parse(CODE, (file) => mayNameClaims(reader, file));
  const rulings = new Map(code.flatMap((file) => file.rulings).map((ruling) => [ruling.id, ruling]));
  const claims = audits.flatMap((audit) => audit.claims).map((claim) => withRuling(claim, rulings));
  const things = await parse(THINGS, (file) => THINGS_FILE.test(file));
  const namesPacks = [...audits, sources].some((file) => file?.packMentions.length);
  const linksThings = audits.some(({ outline }) => outline?.links.some(({ url }) => url.includes('things/')));
  const named = namesPacks || linksThings || things.length > 0 ? await engineNames() : undefined;
  return {
    root,
    reader,
    files,
    audits,
    sources: sources ?? { sources: [], ids: [], sourceMentions: [], packMentions: [], problems: [] },
    settings: settings ?? { problems: [] },
    topics: topics ?? { topics: [], problems: [] },
    fixtures: withFindings(await parse(FIXTURES, (file) => FIXTURE_FILE.test(file)), findings, fixes),
    findings,
    fixes,
    patches: await parse(PATCHES, (file) => PATCH_FILE.test(file)),
    snapshots: await parse(SNAPSHOTS, (file) => SNAPSHOT_FILE.test(file)),
    passages: await parse(PASSAGES, (file) => PASSAGES_FILE.test(file)),
    glossaries: await parse(GLOSSARIES, (file) => GLOSSARY_FILE.test(file)),
    code,
    manual: await loadManual(root, reader, audits),
    rulings,
    packs: named?.packs ?? [],
    things,
    engineThings: named?.things ?? [],
    claims,
    claimsByName: indexByName(claims),
  };
}
