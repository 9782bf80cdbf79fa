/** One word of the report, as a reader meets it. */
export interface Term<Id extends string = string> {
  id: Id;
  label: string;
  meaning: string;
}

/** The first five are a ladder, lowest rung first. */
export const STATUSES = [
  { id: 'stated', label: 'Stated', meaning: 'Written down, with no code that claims it.' },
  { id: 'anchored', label: 'Anchored', meaning: 'Code claims it, but it has no test, or one that was not run.' },
  { id: 'tested', label: 'Tested', meaning: 'All its tests pass, but none was seen to run its code.' },
  { id: 'executed', label: 'Executed', meaning: 'All its tests pass, and one of them ran its code during play.' },
  { id: 'proven', label: 'Proven', meaning: 'Executed, and its tests notice when its code is broken.' },
  { id: 'open', label: 'Open finding', meaning: 'The code is known to break it, as a finding says.' },
  { id: 'failing', label: 'Failing', meaning: 'One of its tests fails.' },
  { id: 'stale', label: 'Stale', meaning: 'One of its results is older than the code or the test.' },
  { id: 'exempt', label: 'Exempt', meaning: 'Software cannot enforce it.' },
  { id: 'superseded', label: 'Superseded', meaning: 'A later claim replaces it.' },
] as const satisfies readonly Term[];
export type Status = (typeof STATUSES)[number]['id'];

export const BASES = [
  { id: 'printed', label: 'Printed', meaning: 'In a rulebook or on a component.' },
  { id: 'faq', label: 'FAQ', meaning: "In the publisher's FAQ, or a designer's ruling." },
  { id: 'community', label: 'Community', meaning: 'Held by players, compilations or other implementations.' },
  { id: 'composition', label: 'Composition', meaning: 'Follows from printed rules taken together.' },
  { id: 'policy', label: 'Policy', meaning: "This project's choice where the rules are silent." },
  { id: 'engineering', label: 'Engineering', meaning: 'A promise of the software.' },
  { id: 'unresolved', label: 'Unresolved', meaning: 'Disputed: its readings are listed, and one is the default.' },
] as const satisfies readonly Term[];
export type Basis = (typeof BASES)[number]['id'];

/** The columns of the matrix. */
export const FACETS = [
  { id: 'implementation', label: 'Implementation', meaning: 'Code claims the rule, and one of its tests ran it.' },
  { id: 'basic', label: 'Basic', meaning: 'Verification: its tests pass in the Basic game.' },
  { id: 'advanced', label: 'Advanced', meaning: 'Verification: its tests pass in the Advanced game.' },
  { id: 'controls', label: 'Player controls', meaning: "Chromium enters its fixtures through the table's controls." },
  { id: 'ai', label: 'AI', meaning: 'At each prompt of its fixtures, every bot level gives an accepted answer.' },
  { id: 'privacy', label: 'Privacy', meaning: 'Changing a secret changes nothing for a seat that does not know it.' },
  { id: 'recovery', label: 'Recovery', meaning: 'Saved and loaded after every move, its fixtures end the same.' },
  { id: 'documentation', label: 'Documentation', meaning: 'Sourced, and unchanged in text and code since its review.' },
] as const satisfies readonly Term[];
export type Facet = (typeof FACETS)[number]['id'];

/** What a cell of the matrix can say. */
export const VERDICTS = [
  { id: 'passed', label: 'Passed', meaning: 'Shown by current results.' },
  { id: 'partial', label: 'Partial', meaning: 'Shown in part: code that no test ran, results missing, or no source.' },
  { id: 'open', label: 'Open finding', meaning: 'A fixture fails in the way that a finding states.' },
  { id: 'failed', label: 'Failed', meaning: 'A current result is a failure.' },
  { id: 'stale', label: 'Stale', meaning: 'The result is older than the code or the test.' },
  { id: 'not-run', label: 'Not run', meaning: 'There is a test, but it has no result.' },
  { id: 'needs-review', label: 'Needs review', meaning: 'Its text or its code has changed since its last review.' },
  { id: 'not-reviewed', label: 'Not reviewed', meaning: 'No review of its text beside its code is on record.' },
  { id: 'missing', label: 'Missing', meaning: 'There is no code, or no test, to judge.' },
  { id: 'not-applicable', label: 'Not applicable', meaning: 'The facet does not apply.' },
] as const satisfies readonly Term[];
export type Verdict = (typeof VERDICTS)[number]['id'];

/** The first three are a finding's life. */
export const FINDING_STATES = [
  { id: 'open', label: 'Open', meaning: 'Its probe fails in the stated way.' },
  { id: 'fixed', label: 'Fixed', meaning: 'Its probe passes.' },
  { id: 'regressed', label: 'Regressed', meaning: 'Its probe passed once, and fails again.' },
  { id: 'failing', label: 'Failing', meaning: 'Its probe fails, but not in the stated way.' },
  { id: 'stale', label: 'Stale', meaning: 'The result of its probe is older than the code or the probe.' },
  { id: 'not-run', label: 'Not run', meaning: 'Its probe has no result.' },
] as const satisfies readonly Term[];
export type FindingState = (typeof FINDING_STATES)[number]['id'];

/** The most pressing first. */
export const PRIORITIES = ['high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const LENSES = ['ai', 'privacy', 'recovery'] as const satisfies readonly Facet[];
export type Lens = (typeof LENSES)[number];

export const AUDIT_KINDS = ['source', 'integration', 'engineering', 'imported'] as const;
export type AuditKind = (typeof AUDIT_KINDS)[number];

/** The kinds of source that carry the publisher's own word. */
export const PUBLISHER_KINDS = ['rulebook', 'faq', 'component', 'designer'] as const;
export const SOURCE_KINDS = [...PUBLISHER_KINDS, 'community', 'implementation', 'audit'] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

/** How near a copy comes to the source that it reports, nearest first. */
export const NEARNESS = [
  { id: 'scan', label: 'Scan', meaning: 'The page or the card itself, or a picture of it.' },
  { id: 'transcription', label: 'Transcription', meaning: 'Its words, typed out by somebody else.' },
  { id: 'paraphrase', label: 'Paraphrase', meaning: 'Its rules in other words, by somebody who had it before them.' },
  { id: 'report', label: 'Report', meaning: 'What somebody says that it says.' },
] as const satisfies readonly Term[];
export type Nearness = (typeof NEARNESS)[number]['id'];

export const PASSAGE_STATUSES = [
  { id: 'covered', label: 'Covered', meaning: 'Claims answer it, and their tests pass.' },
  { id: 'departs', label: 'Departs', meaning: 'The engine does otherwise, or cannot enforce it, for a stated reason.' },
  { id: 'not-covered', label: 'Not covered', meaning: 'No claim answers it, or one that does has no passing test.' },
  { id: 'not-a-rule', label: 'Not a rule', meaning: 'Advice, story, or text that the publisher has since replaced.' },
] as const satisfies readonly Term[];
export type PassageStatus = (typeof PASSAGE_STATUSES)[number]['id'];

/** In the order of the index. A `card` has its face in the `cards` source. */
export const THING_KINDS = [
  { id: 'faction', label: 'Factions', meaning: 'A faction.', card: false },
  { id: 'phase', label: 'Phases', meaning: 'A phase of the game.', card: false },
  { id: 'module', label: 'Modules', meaning: 'An optional module.', card: false },
  { id: 'term', label: 'Powers, pieces and terms', meaning: 'A term of the game.', card: false },
  { id: 'treachery-card', label: 'Treachery cards', meaning: 'A Treachery card.', card: true },
  { id: 'spice-card', label: 'Spice cards', meaning: 'A card of the Spice deck.', card: true },
  { id: 'nexus-card', label: 'Nexus cards', meaning: 'A Nexus card.', card: true },
  { id: 'leader-skill', label: 'Leader Skills', meaning: 'A Leader Skill card.', card: true },
  { id: 'stronghold-card', label: 'Stronghold Cards', meaning: 'A Stronghold Card.', card: true },
  { id: 'homeworld', label: 'Homeworlds', meaning: 'A Homeworld.', card: true },
  { id: 'token', label: 'Tokens', meaning: 'A token.', card: false },
] as const satisfies readonly (Term & { card: boolean })[];
export type ThingKind = (typeof THING_KINDS)[number]['id'];

export function idsOf<Id extends string>(terms: readonly Term<Id>[]): Id[] {
  return terms.map(({ id }) => id);
}
