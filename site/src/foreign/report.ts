// In place of lib/report.ts.
import type { Report } from '../../../tools/index.ts';
import { PLAN } from './plan.ts';

export const PROJECT_ROOT = PLAN.root;
export const SITE_TITLE = PLAN.title;
export const LINKED_FILES = PLAN.linkedFiles;

export function getReport(): Promise<Report> {
  return Promise.resolve(PLAN.report);
}
