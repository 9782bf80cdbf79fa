/** How esbuild makes one CommonJS script, in memory, for this process or a worker to evaluate. */
export const NODE_SCRIPT = {
  bundle: true,
  write: false,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  tsconfigRaw: {},
} as const;
