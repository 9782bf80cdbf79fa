// A module hook: a project that has installed nothing may still import Vitest in its configuration.
import { pathToFileURL } from 'node:url';
import { job } from './job.js';

export async function resolve(specifier, context, next) {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!/^vite(st)?(\/|$)/.test(specifier)) throw error;
    return next(specifier, { ...context, parentURL: pathToFileURL(job.vitest).href });
  }
}
