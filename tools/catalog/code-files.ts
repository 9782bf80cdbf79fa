/** Of the files that a link from an audit gives a page under /code/, in somebody else's project. */
export const CODE_EXTENSIONS = (
  'ts tsx mts cts js jsx mjs cjs vue svelte astro css scss html json yaml yml toml sql sh ' +
  'py rb go rs java kt swift cs cpp hpp php lua'
).split(' ');

export function isCodeFile(file: string): boolean {
  return CODE_EXTENSIONS.includes(file.slice(file.lastIndexOf('.') + 1));
}
