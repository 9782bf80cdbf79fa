import type { Context } from 'hono';
import { FAILURE_STATUS, type Failure, type FailureCode } from '../protocol.ts';

export function refuseRequest(context: Context, code: FailureCode, message: string): Response {
  return context.json({ ok: false, code, message } satisfies Failure, FAILURE_STATUS[code]);
}
