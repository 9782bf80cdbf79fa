import type { Place, Problem } from '../report/types.ts';
import { readLock } from '../review/lock.ts';
import type { Embed } from './audit.ts';
import type { ParsedFixture } from './fixture.ts';
import { historyProblems } from './history-problems.ts';
import { SOURCES_FILE, type Mention } from './ids.ts';
import { brokenLinks, repeatedIds } from './links.ts';
import { unknownCopies, unsupportedClaims } from './passage-problems.ts';
import { stalePatches } from './patch-place.ts';
import { fixtureId, type Project } from './project.ts';
import { readingProblems } from './readings.ts';
import { strayFiles } from './strays.ts';
import { oneOf, suggest } from './suggest.ts';
import { supersededCitations } from './superseded.ts';
import { thingProblems } from './thing-problems.ts';

function problem({ file, line }: Place, code: string, message: string, suggestion: string): Problem {
  return { file, line, code, message, suggestion };
}

function unknown(what: string, mentions: readonly Mention[], known: ReadonlySet<string>, advice: string): Problem[] {
  return mentions
    .filter(({ id }) => !known.has(id))
    .map((mention) =>
      problem(mention, `unknown-${what}`, `There is no ${what} "${mention.id}".`, suggest(mention.id, known, advice)),
    );
}

function unknownClaims({ audits, fixtures, patches, passages, code, claims, claimsByName }: Project): Problem[] {
  const known = new Set([...claimsByName.keys(), ...audits.flatMap(({ faultyIds }) => faultyIds)]);
  const prefixOf = (id: string): string => id.split('.')[0];
  // Only our engine cites claims by bare strings. In another, "battle.started" may be an event's name.
  const isOurEngine = code.some(({ file }) => file === 'engine/kernel/index.ts');
  const prefixes = new Set(isOurEngine ? [...known].map(prefixOf) : []);
  const mentions = [
    ...claims.flatMap(({ supersedes, file, line }) => supersedes.map((id) => ({ id, file, line }))),
    ...[...fixtures, ...patches, ...passages].flatMap(({ claimMentions }) => claimMentions),
    ...code.flatMap(({ claimMentions }) => claimMentions),
    ...code.flatMap(({ idLikeStrings }) => idLikeStrings.filter(({ id }) => prefixes.has(prefixOf(id)))),
  ];
  return unknown('claim', mentions, known, 'State it with <Claim> in an audit, or use the id of one that exists.');
}

function unknownSources({ audits, sources, passages }: Project): Problem[] {
  // A list that could not be read is reported once, and not again at each citation.
  if (sources.ids.length === 0 && sources.problems.length > 0) return [];
  const mentions = [...audits, sources, ...passages].flatMap(({ sourceMentions }) => sourceMentions);
  return unknown('source', mentions, new Set(sources.ids), `Add it to ${SOURCES_FILE}.`);
}

function unknownRulings({ audits, claims, rulings }: Project): Problem[] {
  const compared = audits.flatMap(({ embeds }) =>
    embeds.map((embed) => ({ ...embed, ruling: embed.compares?.ruling })),
  );
  const mentions = [...claims, ...compared].flatMap(({ ruling, file, line }) =>
    ruling ? [{ id: ruling, file, line }] : [],
  );
  const known = new Set(rulings.keys());
  return unknown('ruling', mentions, known, 'Define it in the engine with defineRuling, or remove "ruling".');
}

/** A project with no engine of its own has no list to hold a claim's module against. */
function unknownModules({ claims, files }: Project): Problem[] {
  const known = new Set(files.flatMap((file) => /^engine\/modules\/([^/]+)\/pack\.ts$/.exec(file)?.[1] ?? []));
  const mentions = claims.flatMap(({ module, file, line }) => (module ? [{ id: module, file, line }] : []));
  return known.size === 0 ? [] : unknown('module', mentions, known, oneOf([...known]));
}

function unknownPacks({ audits, sources, packs }: Project): Problem[] {
  const mentions = [...audits, sources].flatMap(({ packMentions }) => packMentions);
  return mentions
    .filter(({ id }) => !packs.includes(id))
    .map(({ id, ...place }) =>
      problem(place, 'unknown-pack', `There is no faction or module "${id}".`, suggest(id, packs, oneOf(packs))),
    );
}

function badTopics({ audits, topics: { topics } }: Project): Problem[] {
  // An audit whose front matter could not be read may be of any topic.
  if (audits.some(({ frontMatter }) => !frontMatter)) return [];
  const names = new Set(audits.flatMap(({ frontMatter }) => frontMatter?.topic ?? []));
  const listed = topics.flatMap((topic) => topic.audits);
  const repeats = [topics, listed].flatMap((all) => all.filter((one) => all.find(({ id }) => id === one.id) !== one));
  const misplaced = topics.flatMap((topic) =>
    topic.audits.flatMap((mention) => {
      const own = audits.find(({ slug }) => slug === mention.id)?.frontMatter?.topic;
      if (own === undefined || own === topic.id || !names.has(topic.id)) return [];
      return problem(mention, 'invalid-topics', `The topic of "${mention.id}" is "${own}".`, 'List it there.');
    }),
  );
  return [
    ...unknown('topic', topics, names, 'Give an audit this topic, or remove it here.'),
    ...unknown('audit', listed, new Set(audits.map(({ slug }) => slug)), 'Use the name of a folder of audits/.'),
    ...repeats.map((one) => problem(one, 'duplicate-id', `"${one.id}" is listed twice.`, 'Keep one of the two.')),
    ...misplaced,
  ];
}

/** Reported at every place, since either may be the one to change. */
function duplicates({ claims }: Project): Problem[] {
  const places = new Map<string, Place[]>();
  for (const claim of claims) {
    for (const id of [claim.id, ...claim.aliases]) places.set(id, [...(places.get(id) ?? []), claim]);
  }
  return [...places].flatMap(([id, all]) =>
    (all.length > 1 ? all : []).map((place, index) => {
      const other = all[index === 0 ? 1 : 0];
      const message = `Duplicate id "${id}": it is also a claim's id or alias at ${other.file}:${other.line}.`;
      return problem(place, 'duplicate-id', message, 'State the rule once and link to it, or give one a new id.');
    }),
  );
}

function circularSupersessions({ claims, claimsByName }: Project): Problem[] {
  return claims.flatMap((claim) => {
    const replaced = new Set(claim.supersedes);
    for (const id of replaced) claimsByName.get(id)?.supersedes.forEach((earlier) => replaced.add(earlier));
    if (![...replaced].some((id) => claimsByName.get(id) === claim)) return [];
    const message = `The claim "${claim.id}" supersedes itself, directly or through others.`;
    return [problem(claim, 'invalid-audit', message, 'Keep "supersedes" on the later claim only.')];
  });
}

function embedProblems(embed: Embed, { runs }: ParsedFixture): Problem[] {
  let left = runs;
  for (const key of ['branch', 'mode', 'seat'] as const) {
    const wanted = embed[key];
    const valuesOf = (run: (typeof runs)[number]): string[] => (key === 'seat' ? run.seats : [run[key] ?? []].flat());
    const choices = [...new Set(left.flatMap(valuesOf))];
    // A fixture that names no seats has the engine's default ones.
    if (wanted === null || (key === 'seat' && choices.length === 0)) continue;
    left = left.filter((run) => valuesOf(run).includes(wanted));
    if (left.length > 0) continue;
    const suggestion = suggest(wanted, choices, choices.length > 0 ? oneOf(choices) : `Remove "${key}".`);
    return [problem(embed, 'invalid-audit', `The fixture "${embed.id}" has no ${key} "${wanted}".`, suggestion)];
  }
  return [];
}

/** Each side of a comparison is a branch that sets its reading, and the two must share a mode. */
function comparisonProblems(embed: Embed, { runs }: ParsedFixture): Problem[] {
  if (!embed.compares) return [];
  const { ruling, readings } = embed.compares;
  const staged = [...new Set(runs.flatMap(({ rulings }) => rulings[ruling] ?? []))];
  const missing = readings.filter((reading) => !staged.includes(reading));
  if (missing.length > 0)
    return missing.map((reading) => {
      const message = `No branch of "${embed.id}" plays the reading "${reading}" of "${ruling}".`;
      const advice = `Give it a branch with position: { rulings: { ${ruling}: ${reading} } }.`;
      const spare = staged.filter((other) => !readings.includes(other));
      return problem(embed, 'unknown-reading', message, suggest(reading, spare, advice));
    });
  const playsBoth = (mode: string): boolean =>
    readings.every((reading) => runs.some((run) => run.mode === mode && run.rulings[ruling] === reading));
  if (runs.some(({ mode }) => (embed.mode ?? mode) === mode && playsBoth(mode))) return [];
  const message = `"${embed.id}" does not play both readings in ${embed.mode ? `the ${embed.mode}` : 'one'} game.`;
  return [problem(embed, 'invalid-audit', message, 'Give the two branches the same "modes".')];
}

function badEmbeds({ audits, fixtures, rulings }: Project): Problem[] {
  const byId = new Map(fixtures.map((parsed) => [fixtureId(parsed.file), parsed]));
  const embeds = audits.flatMap((audit) => audit.embeds);
  const advice = 'Write it as audits/<audit>/fixtures/<name>.yaml, and name it here as "<audit>/<name>".';
  const unfit = embeds.flatMap((embed) => {
    const parsed = byId.get(embed.id);
    if (!parsed?.fixture) return [];
    const problems = embedProblems(embed, parsed);
    return problems.length === 0 && rulings.has(embed.compares?.ruling ?? '')
      ? comparisonProblems(embed, parsed)
      : problems;
  });
  return [...unknown('fixture', embeds, new Set(byId.keys()), advice), ...unfit];
}

function noClaims({ audits, claims }: Project): Problem[] {
  if (claims.length > 0 || audits.some(({ faultyIds }) => faultyIds.length > 0)) return [];
  // An imported audit starts with none, and its page says so.
  if (audits.some(({ frontMatter }) => frontMatter?.kind === 'imported')) return [];
  const suggestion = 'Write one in audits/<audit>/index.mdx: <Claim id="topic.rule" basis="policy">…</Claim>.';
  return [
    problem({ file: audits[0]?.file ?? 'audits', line: 1 }, 'no-claims', 'There are no claims at all.', suggestion),
  ];
}

function damagedLock({ root }: Project): Problem[] {
  return readLock(root).problems;
}

const CHECKS = [
  noClaims,
  duplicates,
  unknownClaims,
  unknownSources,
  unknownRulings,
  unknownModules,
  unknownPacks,
  readingProblems,
  badTopics,
  thingProblems,
  circularSupersessions,
  historyProblems,
  supersededCitations,
  unsupportedClaims,
  unknownCopies,
  brokenLinks,
  repeatedIds,
  badEmbeds,
  strayFiles,
  stalePatches,
  damagedLock,
];

/** All that `check` reports, by file and line, with those that only playing the fixtures finds. */
export function findProblems(project: Project, inPlay: readonly Problem[] = []): Problem[] {
  const { audits, sources, topics, fixtures, code } = project;
  return [
    ...[
      ...audits,
      sources,
      project.settings,
      topics,
      ...project.things,
      ...fixtures,
      ...project.patches,
      ...project.passages,
      ...project.glossaries,
      ...project.snapshots,
      ...code,
    ].flatMap(({ problems }) => problems),
    ...inPlay,
    ...CHECKS.flatMap((check) => check(project)),
  ].sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
}
