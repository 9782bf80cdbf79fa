import { inspect } from 'node:util';
import { raised, tell } from './job.js';

function failureOf(error) {
  const cause = error?.cause ?? error;
  return {
    message: cause?.message ?? (typeof cause === 'string' ? cause : inspect(cause)),
    kind: error?.failureType,
    raised: error?.failureType === 'testCodeFailure' ? raised(cause) : undefined,
  };
}

export default async function* report(events) {
  for await (const { type, data } of events) {
    const { name, nesting, skip, todo, expectFailure, details, message } = data ?? {};
    if (type === 'test:start') tell({ type: 'start', name, nesting });
    else if (type === 'test:plan') tell({ type: 'plan', nesting });
    else if (type === 'test:diagnostic') tell({ type: 'note', message });
    else if (type === 'test:pass' || type === 'test:fail') {
      const failure = type === 'test:fail' ? failureOf(details.error) : undefined;
      const marks = { skip: skip !== undefined && skip !== false, todo: todo !== undefined && todo !== false };
      const isSuite = details.type === 'suite';
      tell({ type: 'end', name, nesting, line: data.line, isSuite, failure, ...marks, fails: !!expectFailure });
    }
  }
}
