import type { MiddlewareHandler } from 'hono';
import type { ClientOf, NodeEnv } from './client.ts';
import type { Limits } from './limits.ts';
import { refuseRequest } from './refusal.ts';

export function limitStreams({ streams, clientStreams }: Limits, clientOf: ClientOf): MiddlewareHandler<NodeEnv> {
  const byClient = new Map<string, number>();
  let total = 0;

  function count(client: string, change: 1 | -1): void {
    total += change;
    const open = (byClient.get(client) ?? 0) + change;
    if (open > 0) byClient.set(client, open);
    else byClient.delete(client);
  }

  return async (context, next) => {
    const client = clientOf(context);
    if ((byClient.get(client) ?? 0) >= clientStreams)
      return refuseRequest(
        context,
        'too-fast',
        `Too many open rooms: the limit is ${clientStreams}. Close another tab.`,
      );
    if (total >= streams)
      return refuseRequest(context, 'full', `This server is at its limit of ${streams} connections. Try again later.`);
    const { outgoing } = context.env;
    if (!outgoing.closed) {
      count(client, 1);
      outgoing.once('close', () => count(client, -1));
    }
    return next();
  };
}
