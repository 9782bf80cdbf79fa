import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { addAsk } from './ask.ts';
import { addBackup } from './backup.ts';
import { addBuild } from './build.ts';
import { addCheck } from './check.ts';
import { addClaim } from './claim.ts';
import { addControls } from './controls.ts';
import { addLsp } from './lsp.ts';
import { addMerge } from './merge.ts';
import { addNew } from './new.ts';
import { addImpact } from './impact.ts';
import { addImport } from './import.ts';
import { addInit } from './init.ts';
import { addNext } from './next.ts';
import { UsageError } from './options.ts';
import { addProve } from './prove.ts';
import { addRename } from './rename.ts';
import { addReport } from './report.ts';
import { addReview } from './review.ts';
import { addRooms } from './rooms.ts';
import { addRun } from './run.ts';
import { addServe } from './serve.ts';
import { addShow } from './show.ts';
import { addSimulate } from './simulate.ts';
import { addSnapshot } from './snapshot.ts';
import { addTest } from './test.ts';
import { addWhy } from './why.ts';
import { PACKAGE_ROOT } from '../files.ts';

const { version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')) as { version: string };

export function createProgram(): Command {
  const program = new Command('dune-audit')
    .description('Checks audits of the rules of Dune against the code and the fixtures that back them.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('(add --help for usage)')
    .addHelpText('after', '\nExit codes: 0 fine, 1 a finding, 2 a wrong call. With --json, stdout holds JSON alone.');

  // Each command imports what it needs inside its action, so that none waits for another's libraries.
  addInit(program);
  addCheck(program);
  addRun(program);
  addTest(program);
  addMerge(program);
  addProve(program);
  addControls(program);
  addReport(program);
  addAsk(program);
  addShow(program);
  addWhy(program);
  addNext(program);
  addImpact(program);
  addReview(program);
  addSnapshot(program);
  addNew(program);
  addImport(program);
  addClaim(program);
  addRename(program);
  addLsp(program);
  addSimulate(program);
  addBuild(program);
  addServe(program);
  addBackup(program);
  addRooms(program);

  return program;
}

/** Runs one command, and leaves its verdict in `process.exitCode`. */
export async function runCommand(args: readonly string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof UsageError) console.error(`error: ${error.message}`);
    else if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
  }
}
