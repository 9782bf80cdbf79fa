import { XMLParser, XMLValidator } from 'fast-xml-parser';
import type { TestResult } from '../results.ts';

export class JUnitError extends Error {}

export interface Case extends Pick<TestResult, 'outcome' | 'message'> {
  /** The names of its suites, outermost first. */
  suites: string[];
  className: string;
  name: string;
  file: string | undefined;
  /** The values of its `rule` properties. */
  rules: string[];
}

interface Element {
  $?: Record<string, string | undefined>;
  '#text'?: string;
  testsuites?: Element[];
  testsuite?: Element[];
  testcase?: Element[];
  failure?: Element[];
  error?: Element[];
  skipped?: Element[];
  properties?: Element[];
  property?: Element[];
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  attributesGroupName: '$',
  alwaysCreateTextNode: true,
  parseTagValue: false,
  removeNSPrefix: true,
  htmlEntities: true,
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
});

function failureIn({ failure = [], error = [] }: Element): string | undefined {
  const [first] = [...failure, ...error];
  return first && (first.$?.message || first['#text'] || 'It failed.');
}

function judge(test: Element, around: string | undefined): Pick<Case, 'outcome' | 'message'> {
  const { status = '', assertions } = test.$ ?? {};
  const notRun = (message: string): ReturnType<typeof judge> => ({ outcome: 'not-run', message });
  if (test.skipped?.[0].$?.type === 'todo') return notRun('It is still to do.');
  const failure = failureIn(test) ?? around ?? (/^(fail|error)/i.test(status) ? 'It failed.' : undefined);
  if (failure) return { outcome: 'failed', message: failure };
  if (test.skipped || /^(not.?run|skip|disabled|pending|ignored)/i.test(status)) return notRun('It was skipped.');
  return assertions === '0' ? notRun('It asserts nothing, so it shows nothing.') : { outcome: 'passed', message: null };
}

function casesIn(suite: Element, suites: string[], around?: string): Case[] {
  const failure = failureIn(suite) ?? around;
  const own = (suite.testcase ?? []).map((test) => ({
    suites,
    className: test.$?.classname ?? '',
    name: test.$?.name ?? '',
    file: test.$?.file ?? suite.$?.file,
    rules: (test.properties ?? [])
      .flatMap(({ property = [] }) => property)
      .flatMap(({ $, '#text': text }) => (/^@?rule$/.test($?.name ?? '') ? ($?.value ?? text ?? []) : [])),
    ...judge(test, failure),
  }));
  const inner = (suite.testsuite ?? []).flatMap((each) => casesIn(each, [...suites, each.$?.name ?? ''], failure));
  return [...own, ...(suite.testsuites ?? []).flatMap((each) => casesIn(each, suites, failure)), ...inner];
}

export function parseJUnit(name: string, text: string): Case[] {
  const refusal = (cause: string): JUnitError => new JUnitError(`${name} is not JUnit XML: ${cause}`);
  if (text.includes('\0')) throw refusal('it is not UTF-8 text. Save it as UTF-8.');
  const checked = XMLValidator.validate(text.trimStart());
  if (checked !== true) throw refusal(`${checked.err.msg} (line ${checked.err.line})`);
  let document: Element;
  try {
    document = parser.parse(text) as Element;
  } catch (error) {
    throw refusal((error as Error).message);
  }
  if (!document.testsuites && !document.testsuite) throw refusal('it has no <testsuites> or <testsuite>.');
  return casesIn(document, []);
}
