import { useEffect, useState } from 'preact/hooks';
import type { Routes } from '../../../tools/server/protocol.ts';
import { call } from './api.ts';

/** Where another device finds this server. The page's own address may work on this machine alone. */
export function useOrigin(): string {
  const [origin, setOrigin] = useState(location.origin);
  useEffect(() => {
    void call<Routes['GET /']['reply']>('').then((reply) => reply.ok && reply.origin && setOrigin(reply.origin));
  }, []);
  return origin;
}
