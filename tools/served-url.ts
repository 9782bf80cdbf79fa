import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';

/** Reads the output of `serve` until it gives its address, and lets the rest run off. */
export async function servedUrl(output: Readable): Promise<string> {
  let url: string | undefined;
  for await (const line of createInterface(output)) if ((url = /Serving at (\S+)\//.exec(line)?.[1])) break;
  if (!url) throw new Error('The server stopped before it served.');
  output.resume();
  return url;
}
