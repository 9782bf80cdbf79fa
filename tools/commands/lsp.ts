import { Option, type Command } from 'commander';
import { findRoot } from './options.ts';

const HELP = `
An editor starts it. It shows the problems of "check" as you type, completes and explains ids,
follows and renames them, and runs fixtures. docs/editors.md has the set-up.

Example:
  dune-audit lsp --stdio`;

async function lsp({ root }: { root?: string }): Promise<void> {
  const given = root === undefined ? undefined : findRoot(root);
  (await import('../lsp/server.ts')).serveEditor(given);
}

export function addLsp(program: Command): void {
  program
    .command('lsp')
    .description('serve an editor, by the Language Server Protocol')
    .option('--stdio', 'speak on stdin and stdout, which is the only way')
    .option('--root <dir>', "the project (default: the editor's workspace)")
    // VS Code's client adds it, and the protocol's library reads it.
    .addOption(new Option('--clientProcessId <pid>').hideHelp())
    .addHelpText('after', HELP)
    .action(lsp);
}
