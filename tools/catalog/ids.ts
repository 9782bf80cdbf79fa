import type { Place } from '../report/types.ts';

export const CLAIM_ID = /^[a-z0-9-]+(\.[a-z0-9-]+)+$/;

export const SOURCES_FILE = 'audits/sources.yaml';
export const SETTINGS_FILE = 'audits/project.yaml';
export const TOPICS_FILE = 'audits/topics.yaml';
export const THINGS_FILE = /^(audits|engine\/.+)\/things\.yaml$/;
export const AUDIT_FILE = /^audits\/([^/]+)\/index\.mdx$/;
export const FIXTURE_FILE = /^audits\/([^/]+)\/fixtures\/([^/]+)\.yaml$/;
export const PATCH_FILE = /^audits\/([^/]+)\/patches\.yaml$/;
export const SNAPSHOT_FILE = /^audits\/([^/]+)\/snapshot\.json$/;
export const PASSAGES_FILE = /^audits\/passages\/[^/]+(?<!\/patches)\.yaml$/;
export const GLOSSARY_FILE = /^(audits|engine\/.+)\/glossary\.yaml$/;
export const TEST_FILE = /\.(test|spec)\.[cm]?[jt]sx?$/;
export const SCRIPT_FILE = /(?<!\.d)\.[cm]?[jt]sx?$/;
export const OTHER_LANGUAGE =
  /\.(py|go|rs|java|kt|scala|groovy|cs|fs|swift|dart|rb|php|lua|gd|ex|exs|hs|ml|clj|jl|zig|c|h|cc|cpp|hpp)$/;

/** Ids that the site itself puts on an audit's page. */
export const AUDIT_SECTIONS = [
  'contents',
  'today',
  'sources',
  'coverage',
  'code',
  'positions',
  'tests',
  'findings',
].map((name) => `audit-${name}`);

/** An id, at the place where it is used. */
export interface Mention extends Place {
  id: string;
}
