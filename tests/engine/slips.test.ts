// Each slip that a pack's author might make, beside the same code written rightly.
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../../tools/files.ts';

const HEAD = `import * as z from 'zod';
import { HandLimit, gain } from './board/index.ts';
import { defineEffect, defineEvents, defineFrame, defineSlice, done, event, illegal, paramsOf, shown } from './kernel/index.ts';
import type { FrameDef, Game, Prompt, View } from './kernel/index.ts';
import { Battle, payForm } from './phases/index.ts';
declare const game: Game, prompt: Prompt, view: View;
const Rested = defineEffect('rested', 'turn');
const Target = defineEffect<number>('target', 'battle');
const secret = defineSlice({ id: 'secret', zone: { seats: 'all' }, schema: z.number(), initial: () => 0 });
const events = defineEvents('toy', { paid: event('toy.pay', ({ spice }: { spice: number }) => \`paid \${spice}.\`) });
`;

/** Code with a gap, what belongs there, and the slip. */
const SLIPS = {
  'a misspelt step': [
    `defineFrame({ kind: 'a', schema: z.null(), steps: { open: () => '§' as const, close: () => done() } });`,
    'close',
    'clsoe',
  ],
  'a misspelt step to resume at': [
    `const A = defineFrame({ kind: 'a', schema: z.null(), steps: { open: () => done() } }); game.push(A, null, '§');`,
    'open',
    'opne',
  ],
  'a misspelt stage': [`HandLimit.on((_scene, _seat, limit) => limit + 1, '§');`, 'adjust', 'ajust'],
  'a misspelt effect': [`§.set(game, 'guild');`, 'Rested', 'Restd'],
  'an effect with the wrong value': [`Target.set(game, 'guild', §);`, '3', `'three'`],
  'a misspelt scope': [`defineEffect('a', '§');`, 'battle', 'batle'],
  'a misspelt faction': [`gain(game, '§', 2);`, 'harkonnen', 'harkonen'],
  'a secret slice written to the public zone': [`secret.set(§, 1);`, `game.own('guild')`, 'game.table'],
  'a frame ending with the wrong type': [
    `const A: FrameDef<null, boolean> = defineFrame({ kind: 'a', schema: z.null(), steps: { open: () => done(§) } });`,
    'true',
    `'yes'`,
  ],
  'claim and text swapped in a refusal': [
    `illegal(§);`,
    `'toy.pay', 'That costs more.'`,
    `'That costs more.', 'toy.pay'`,
  ],
  'claim and text swapped in an event': [`event(§);`, `'toy.pay', () => 'paid up.'`, `'paid up.', () => 'toy.pay'`],
  'words in place of an event': [`game.tell('guild', §);`, 'events.paid({ spice: 1 })', `'paid 1.'`],
  "a misspelt field of an event's data": [`events.paid({ §: 1 });`, 'spice', 'spcie'],
  'a misspelt parameter of a prompt': [`paramsOf(prompt, payForm).§;`, 'price', 'cost'],
  'a misspelt field of an open frame': [`shown(view, Battle)?.§;`, 'aggressor', 'attacker'],
};

const fileOf = (index, version) => join(PACKAGE_ROOT, 'engine', `slip-${index}-${version}.ts`);
const sources = new Map(
  Object.values(SLIPS).flatMap(([code, ...fillings], index) =>
    fillings.map((filling, version) => [fileOf(index, version), HEAD + code.replace('§', filling)]),
  ),
);

const config = ts.readConfigFile(join(PACKAGE_ROOT, 'tsconfig.json'), ts.sys.readFile).config;
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, PACKAGE_ROOT);
const disk = ts.createCompilerHost(options);
const host = {
  ...disk,
  getSourceFile: (file, target) =>
    sources.has(file) ? ts.createSourceFile(file, sources.get(file), target) : disk.getSourceFile(file, target),
};
const program = ts.createProgram([join(PACKAGE_ROOT, 'engine/dune.ts'), ...sources.keys()], options, host);

function errorsIn(file) {
  const source = program.getSourceFile(file);
  return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
    ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'),
  );
}

test.each(Object.keys(SLIPS).map((name, index) => [name, index]))(
  'the compiler refuses %s',
  { timeout: 60_000 },
  (_name, index) => {
    expect(errorsIn(fileOf(index, 0))).toEqual([]);
    expect(errorsIn(fileOf(index, 1))).not.toEqual([]);
  },
);
