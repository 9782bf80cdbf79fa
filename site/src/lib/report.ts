import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { root } from 'astro:config/server';
import type * as Tools from '../../../tools/index.ts';
import type { Report } from '../../../tools/index.ts';
import { readReport } from '../../../tools/report/read.ts';

export const PROJECT_ROOT = fileURLToPath(new URL('..', root));
export const SITE_TITLE = 'dune-audit';
/** Files that have a listing only because an audit links to them. */
export const LINKED_FILES: string[] = [];

/** The tools find their own files by their address, so they run where they stand and are kept out of the bundle. */
async function buildReport(): Promise<Report> {
  const entry = new URL('../tools/index.ts', root).href;
  const { tsImport } = await import('tsx/esm/api');
  const tools = (await tsImport(entry, entry)) as typeof Tools;
  return tools.buildReport(PROJECT_ROOT);
}

async function loadReport(): Promise<Report> {
  const file = process.env.DUNE_AUDIT_REPORT;
  if (!file) return buildReport();
  try {
    return readReport(await (file === '-' ? text(process.stdin) : readFile(file, 'utf8')));
  } catch (cause) {
    throw new Error(`DUNE_AUDIT_REPORT names ${file}, which cannot be read as a report. ${(cause as Error).message}`, {
      cause,
    });
  }
}

let report: Promise<Report> | undefined;

/** Loaded once. In development, integrations/reload.ts discards this module when the report changes. */
export function getReport(): Promise<Report> {
  return (report ??= loadReport());
}
