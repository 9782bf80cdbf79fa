// `npm run try-package`: installs this working tree as a user would, and uses it. See docs/installing.md.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { ROOMS_PATH } from '../server/protocol.ts';
import { PACKAGE_ROOT } from '../files.ts';
import { servedUrl } from '../served-url.ts';
import { Snapshot, type Stamp } from '../snapshot.ts';
import { consumerFiles } from './consumer.ts';
import { auditAnotherGame } from './other-game.ts';

const { site } = parseArgs({ options: { site: { type: 'boolean' } } }).values;
const scratch = mkdtempSync(join(tmpdir(), 'dune-audit-trial-'));
const home = join(scratch, 'home');
const installed = join(home, 'node_modules/dune-audit');
const cli = join(home, 'node_modules/.bin/dune-audit');
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('DUNE_AUDIT_')));
// These reach the install that npm runs inside its clone, as flags would not.
Object.assign(env, { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' });
env.npm_config_allow_git = 'all';

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout;
}

/** A repository of the working tree, so that what is not committed yet is tried too. */
async function gitUrl(): Promise<string> {
  const repository = join(scratch, 'dune-audit.git');
  await run(scratch, 'git', 'init', '--quiet', '--bare', repository);
  const git = (...args: string[]): Promise<string> =>
    run(PACKAGE_ROOT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  await git('add', '--all');
  await git('rm', '--cached', '--ignore-unmatch', 'node_modules');
  await git('-c', 'user.name=trial', '-c', 'user.email=trial@example.invalid', 'commit', '--no-gpg-sign', '-qm', 'Try');
  return `git+${pathToFileURL(repository).href}`;
}

async function install(source: string): Promise<Stamp> {
  rmSync(installed, { recursive: true, force: true });
  await run(home, 'npm', 'install', source);
  return new Snapshot(installed).stamp(readdirSync(installed).filter((name) => name !== 'node_modules'));
}

async function installBothWays(): Promise<void> {
  const [fromGit] = await Promise.all([
    gitUrl().then(install),
    run(PACKAGE_ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch),
  ]);
  const [tarball] = readdirSync(scratch).filter((name) => name.endsWith('.tgz'));
  assert.deepEqual(await install(join(scratch, tarball)), fromGit);
}

async function importEngine(): Promise<void> {
  await run(home, process.execPath, join(PACKAGE_ROOT, 'node_modules/typescript/bin/tsc'));
  await run(home, process.execPath, 'main.js');
}

async function playFixtures(): Promise<void> {
  assert.match(await run(home, cli, 'run', 'right.yaml'), /1 fixture passed, 0 failed/);
  await assert.rejects(run(home, cli, 'run', 'wrong.yaml'), { code: 1, stdout: /0 fixtures passed, 1 failed/ });
}

async function serving(args: string[], visit: (url: string) => Promise<void>): Promise<void> {
  const server = spawn(cli, ['serve', '--port', '0', ...args], {
    cwd: home,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    await visit(await servedUrl(server.stdout));
  } finally {
    server.kill();
    await exited;
  }
}

function serveRooms(): Promise<void> {
  return serving(site ? [] : ['--no-site'], async (url) => {
    assert.equal((await fetch(url + ROOMS_PATH)).status, 200);
    if (site) assert.match(await (await fetch(`${url}/matrix/`)).text(), /<title>.*dune-audit/);
    assert(existsSync(join(home, '.data/rooms.sqlite')), "The rooms are not in the user's folder.");
  });
}

const STEPS: [string, () => Promise<void>][] = [
  ['A git URL and a tarball install the same files', installBothWays],
  ['The engine imports in plain Node, with its types', importEngine],
  ["run judges the user's own fixtures", playFixtures],
  [`serve answers${site ? ' with a page' : ''}, and keeps its rooms in the user's folder`, serveRooms],
  [
    'Another game goes from init and import to a proven claim on its page, which a reversed rule turns red',
    () => auditAnotherGame({ home, serving, cli: (...args) => run(home, cli, ...args) }),
  ],
];

mkdirSync(home);
for (const [name, text] of Object.entries(consumerFiles(join(PACKAGE_ROOT, 'node_modules/@types'))))
  writeFileSync(join(home, name), text);
console.log(`Trying the package in ${home}, which is kept if a step fails.`);
for (const [claim, step] of STEPS) {
  await step();
  console.log(`✓ ${claim}`);
}
rmSync(scratch, { recursive: true });
