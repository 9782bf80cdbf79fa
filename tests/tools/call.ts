import { format } from 'node:util';
// It keeps the folder that it is first loaded in, which must not be a test's own.
import 'esbuild';
import { vi } from 'vitest';
import { runCommand } from '../../tools/commands/program.ts';

/** A command's exit code and output, from this process: a new one would spend a second loading its libraries. */
export async function callIn(folder, ...args) {
  const printed = { stdout: '', stderr: '' };
  const into = (stream) => (text) => Boolean((printed[stream] += text));
  const lineInto =
    (stream) =>
    (...parts) =>
      into(stream)(`${format(...parts)}\n`);
  const spies = [
    vi.spyOn(process.stdout, 'write').mockImplementation(into('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(into('stderr')),
    vi.spyOn(console, 'log').mockImplementation(lineInto('stdout')),
    vi.spyOn(console, 'error').mockImplementation(lineInto('stderr')),
  ];
  const home = process.cwd();
  process.chdir(folder);
  try {
    await runCommand(args);
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
