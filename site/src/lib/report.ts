import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { root } from 'astro:config/server';
import { buildReport, type Report } from '../../../tools/index.ts';

export const PROJECT_ROOT = fileURLToPath(new URL('..', root));

async function loadReport(): Promise<Report> {
  const file = process.env.DUNE_AUDIT_REPORT;
  if (!file) return buildReport(PROJECT_ROOT);
  try {
    return JSON.parse(await readFile(file, 'utf8')) as Report;
  } catch (cause) {
    throw new Error(`DUNE_AUDIT_REPORT names ${file}, which cannot be read as a report.`, { cause });
  }
}

let report: Promise<Report> | undefined;

/** Loaded once. In development, integrations/reload.ts discards this module when the report changes. */
export function getReport(): Promise<Report> {
  return (report ??= loadReport());
}
