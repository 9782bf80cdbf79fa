// What another project's results depend on. Reports, logs and built sites come and go in its folder, and do not count.
import type { ScannedFile } from '../../anchors/scan.ts';
import { isTestPath } from '../../anchors/test-files.ts';
import { OTHER_LANGUAGE, SCRIPT_FILE } from '../../catalog/ids.ts';

/** In a stamp: all of a project's code but its tests, with the data beside that code and its settings. */
export const PROJECT_CODE = "The project's code";
/** In a stamp: its tests and their helpers. */
export const PROJECT_TESTS = "The project's test code";
/** In a stamp: the code that runs tests and records their results, wherever it is installed. */
export const HARNESS = "dune-audit's test harness";

const DATA = /\.(json5?|ya?ml|toml|csv|tsv)$/;
const SETTINGS =
  /(^|\/)(package(-lock)?\.json|[jt]sconfig.*\.json|pnpm-lock\.yaml|yarn\.lock|pyproject\.toml|requirements.*\.txt|go\.(mod|sum)|Cargo\.(toml|lock)|pom\.xml)$/;
const NOT_SOURCE = /^(docs|coverage|target|venv)\/|(^|\/)(__pycache__|test-results|site-packages)\//;

/** Of a project's files, those that one of the two names above stands for. */
export function filesOf(name: string, files: readonly string[]): string[] {
  const sites = new Set(files.flatMap((file) => /^(.+\/)(_astro|pagefind)\//.exec(file)?.[1] ?? []));
  const written = files.filter((file) => !NOT_SOURCE.test(file) && ![...sites].some((site) => file.startsWith(site)));
  const isCode = (file: string): boolean => SCRIPT_FILE.test(file) || OTHER_LANGUAGE.test(file);
  const topOf = (file: string): string => file.slice(0, file.indexOf('/') + 1);
  const homes = new Set(['data/', ...written.filter(isCode).map(topOf).filter(Boolean)]);
  // Code may lie beside an audit, but the audits' own data is no input of a test.
  homes.delete('audits/');
  return written
    .filter((file) => isCode(file) || SETTINGS.test(file) || (DATA.test(file) && homes.has(topOf(file))))
    .filter((file) => isTestPath(file) === (name === PROJECT_TESTS));
}

/** These count wherever they lie, even in a folder that `filesOf` takes for a tool's output. */
export function filesWithClaims(code: readonly ScannedFile[]): string[] {
  return code.flatMap(({ file, anchors, tests }) => (anchors.length + tests.length > 0 ? file : []));
}
