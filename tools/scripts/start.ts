// `npm start` is `dune-audit serve`, and takes its flags after `--`.
process.argv.splice(2, 0, 'serve');
await import('../cli.ts');
export {};
