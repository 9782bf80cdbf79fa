import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { dropRecoveryKey } from './address.ts';
import { post, type RequestFailure } from './api.ts';
import { Room } from './Room.tsx';
import { announceSignIn } from './tabs.ts';

/** Any other failure says nothing about the key. */
const VERDICTS: readonly RequestFailure['code'][] = ['not-a-member', 'bad-request', 'no-room', 'conflict'];

/** Somebody else's link would cost this browser its own place, so that is asked first. */
async function recover(code: string, recovery: string): Promise<RequestFailure | undefined> {
  let reply = await post(code, 'recover', { recovery, replace: false });
  if (!reply.ok && reply.code === 'conflict') {
    const warning = 'Switch? Only your own recovery link, or another of your devices, can then bring your place back.';
    if (!confirm(`${reply.message} ${warning}`)) return undefined;
    reply = await post(code, 'recover', { recovery });
  }
  if (!reply.ok) return reply;
  announceSignIn(code);
  return undefined;
}

/** Signs in, and then opens the room. The key stays in the address until the server has judged it. */
export function Recovering({ code, recovery }: { code: string; recovery: string }): JSX.Element {
  const [trouble, setTrouble] = useState<RequestFailure>();
  const [judged, setJudged] = useState(false);
  useEffect(() => {
    const attempt = async (): Promise<void> => {
      const failure = await recover(code, recovery);
      setTrouble(failure);
      if (failure && !VERDICTS.includes(failure.code)) return void setTimeout(() => void attempt(), LIMITS.pollMs);
      dropRecoveryKey();
      setJudged(true);
    };
    void attempt();
  }, []);
  if (judged) return <Room code={code} notice={trouble && `The recovery link did not work. ${trouble.message}`} />;
  return (
    <div class="dt-position rm-columns" data-room="recovering">
      <p role="status">
        {trouble ? `${trouble.message} Your recovery link has not been used yet. Trying again…` : 'Signing you in…'}
      </p>
    </div>
  );
}
