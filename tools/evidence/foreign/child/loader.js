// Node's module hooks: they give a file its probes, and an assertion library its counter.
import { createRequire } from 'node:module';
import { job, use, watchReads } from './job.js';

const COUNTED = 'dune-audit-counted:';
const BUILT_IN = /^(node:)?assert(\/strict)?$/;
const LIBRARIES = ['chai', 'expect'];

// tsx reads CommonJS files for itself, on this thread.
watchReads();

export async function resolve(specifier, context, next) {
  if (specifier.startsWith(COUNTED)) return { url: specifier, shortCircuit: true };
  const resolved = await next(specifier, context);
  const isAssertion = BUILT_IN.test(specifier) || LIBRARIES.includes(specifier);
  if (!isAssertion || context.parentURL?.startsWith(COUNTED) || context.conditions.includes('require')) return resolved;
  return { url: COUNTED + encodeURIComponent(resolved.url), format: 'module', shortCircuit: true };
}

function countedModule(url) {
  const names = url.startsWith('node:') ? Object.keys(createRequire(`${job.home}/`)(url)) : ['assert', 'expect'];
  return `import * as real from ${JSON.stringify(url)};
    export * from ${JSON.stringify(url)};
    const { counted } = globalThis.__duneAuditCounting;
    export default counted(real.default);
    ${names.map((name) => `export const ${name} = counted(real.${name});`).join('\n')}`;
}

export async function load(url, context, next) {
  if (url.startsWith(COUNTED)) {
    const source = countedModule(decodeURIComponent(url.slice(COUNTED.length)));
    return { format: 'module', source, shortCircuit: true };
  }
  const loaded = await next(url, context);
  const text = url.startsWith('file:') ? use(url) : undefined;
  // Without a source, the file is CommonJS and is yet to be read.
  return text === undefined || !loaded.source ? loaded : { ...loaded, source: text };
}
