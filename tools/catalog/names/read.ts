import type * as z from 'zod';
import { fixtureSchema, type Fixture, type Position } from '../../../engine/staging/index.ts';
import type { Problem } from '../../report/types.ts';
import { respell } from '../respell.ts';
import { isKeyed } from '../spelling.ts';
import { MOST_PROBLEMS, validate, type Path } from '../validate.ts';
import { parseYaml, type YamlFile } from '../yaml.ts';
import { fixtureNames, positionNames } from './fixture.ts';
import type { Fault, Findings, Resolve } from './resolver.ts';

export interface OpenFixture {
  fixture: Fixture;
  lineOf(path: Path): number;
  /** Likely slips in its actions, to mention if play refuses one. */
  doubts: Fault[];
}

const CODE = 'invalid-fixture';
const VERSION = fixtureSchema.shape.version.unwrap().value;

interface Format {
  name: string;
  schema: z.ZodType<object>;
  names: Resolve<object>;
}

function resolve(
  file: string,
  yaml: YamlFile,
  { name, schema, names }: Format,
  problems: Problem[],
): { clean: unknown; doubts: Fault[] } | undefined {
  const parsed = validate(schema, { ...yaml, file, name, code: CODE }, problems);
  if (!parsed) return undefined;
  const findings: Findings = { faults: [], doubts: [] };
  const clean = names(parsed, [], findings);
  for (const { path, message, suggestion } of findings.faults.slice(0, MOST_PROBLEMS))
    problems.push({ file, line: yaml.lineOf(path), code: CODE, message, suggestion });
  return findings.faults.length === 0 ? { clean, doubts: findings.doubts } : undefined;
}

/** A newer format may have keys that this one lacks, so its version is the only thing to report. */
function newerVersion(file: string, { data, lineOf }: YamlFile): Problem | undefined {
  const written = isKeyed(data) && Object.entries(data).filter(([key]) => key.toLowerCase() === 'version');
  const { version } = respell(fixtureSchema, Object.fromEntries(written || []));
  if (typeof version !== 'number' || version <= VERSION) return undefined;
  const message = `This fixture is of version ${version}, and this dune-audit reads up to version ${VERSION}.`;
  return { file, line: lineOf(['version']), code: CODE, message, suggestion: 'Update dune-audit.' };
}

/** A fixture with every name turned into its id, or undefined after adding to `problems`. */
export function readFixture(file: string, text: string, problems: Problem[]): OpenFixture | undefined {
  const yaml = parseYaml(file, text, problems);
  const newer = yaml && newerVersion(file, yaml);
  if (newer) problems.push(newer);
  if (!yaml || newer) return undefined;
  const read = resolve(file, yaml, { name: 'the fixture', schema: fixtureSchema, names: fixtureNames }, problems);
  return read && { fixture: read.clean as Fixture, lineOf: yaml.lineOf, doubts: read.doubts };
}

/** As `readFixture`, for a position by itself. */
export function readPosition(file: string, text: string, problems: Problem[]): Position | undefined {
  const yaml = parseYaml(file, text, problems);
  const format = { name: 'the position', schema: fixtureSchema.shape.position, names: positionNames };
  return (yaml && resolve(file, yaml, format, problems))?.clean as Position | undefined;
}
