import type { Command } from 'commander';
import { FIXTURE_FILE } from '../catalog/ids.ts';
import { listFiles } from '../files.ts';
import { printJson } from '../terminal.ts';
import { UsageError, findAudit, findRoot, jsonOption, rootOption, type ProjectOptions } from './options.ts';

const HELP = `
Chromium enters each step of each fixture through the table's own controls. Prints the steps that
could not be entered, and stores the results for "report" and the site. Such a step is a finding.

Examples:
  dune-audit controls
  dune-audit controls --audit battle-plans`;

async function findBrowser(): Promise<string | undefined> {
  const { findChromium } = await import('../chromium.ts');
  try {
    return findChromium();
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}

interface ControlsFlags extends Omit<ProjectOptions, 'audit'> {
  audit?: string[];
  force?: boolean;
}

async function controls({ audit, force, json, ...options }: ControlsFlags): Promise<void> {
  const root = findRoot(options.root);
  const all = listFiles(root);
  const folders = audit?.map((given) => `audits/${findAudit(given, all)}/`) ?? ['audits/'];
  const files = all.filter((file) => FIXTURE_FILE.test(file) && folders.some((folder) => file.startsWith(folder)));
  const executablePath = await findBrowser();
  if (!executablePath) console.error('There is no Chromium, so nothing is entered: see "npm run browser".');
  const { formatControls, runControls } = await import('../controls/controls.ts');
  const runs = await runControls(root, files, { executablePath, force });
  const ok = runs.every(({ verdict }) => verdict !== 'failed');
  if (json) printJson({ ok, runs });
  else console.log(formatControls(runs));
  process.exitCode = ok ? 0 : 1;
}

export function addControls(program: Command): void {
  program
    .command('controls')
    .description("enter the fixtures through the table's controls, in Chromium")
    .addOption(rootOption())
    .option('--audit <slug>', "only this audit's fixtures; may be repeated", (slug, earlier: string[] = []) => [
      ...earlier,
      slug,
    ])
    .option('--force', 'enter what has not changed too')
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(controls);
}
