import type { Report } from './types.ts';

export function buildReport(root: string): Promise<Report> {
  return Promise.reject(new Error(`The report of ${root} cannot be built yet.`));
}
