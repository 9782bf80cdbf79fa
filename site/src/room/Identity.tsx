import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as z from 'zod';
import { LIMITS } from '../../../tools/server/protocol.ts';
import { invitationUrl, recoveryUrl, spacedCode } from './address.ts';
import { post } from './api.ts';
import { Copyable, submitting, Tick } from './controls.tsx';
import { recall, remember } from './memory.ts';
import type { InRoom } from './people.ts';
import { useOrigin } from './useOrigin.ts';
import { draftKey, useDraft } from './useDraft.ts';
import { useVerdict } from './useVerdict.tsx';

export function Invitation({ code }: { code: string }): JSX.Element {
  const origin = useOrigin();
  return (
    <>
      <Copyable name="code" label="Code" text={spacedCode(code)} />
      <Copyable name="invitation" label="Invitation link" text={invitationUrl(origin, code)} />
      <p class="dt-hint">Anybody who has either can watch, talk and take a free seat.</p>
    </>
  );
}

export function NameField({ name, onInput }: { name: string; onInput(name: string): void }): JSX.Element {
  return (
    <label>
      Your name
      <input
        type="text"
        data-control="name"
        required
        pattern=".*\S.*"
        maxLength={LIMITS.name}
        autocomplete="username"
        value={name}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

/** Joins under a name, or changes it. */
export function NameForm({ feed, me, send, join, field = 'name' }: InRoom & { field?: string }): JSX.Element {
  const [typed, setTyped] = useDraft(draftKey(feed.room, field), z.string().nullable(), null);
  const { attempt, complaint } = useVerdict();
  const name = typed ?? me?.name ?? recall().name;
  const submit = async (): Promise<void> => {
    const request = me ? send('seats', { type: 'rename', name: name.trim() }) : join(name.trim());
    if (await attempt(request)) remember({ name: name.trim() });
  };
  return (
    <form data-form="name" onSubmit={submitting(submit)}>
      <div class="rm-copy">
        <NameField name={name} onInput={setTyped} />
        <button disabled={name.trim() === me?.name}>{me ? 'Rename' : 'Join to talk'}</button>
      </div>
      {complaint}
    </form>
  );
}

/** The key is shown once and kept nowhere in the browser, where a script could read it. */
export function Recovery({ code }: { code: string }): JSX.Element {
  const origin = useOrigin();
  const [key, setKey] = useState<string>();
  const [signOutOthers, setSignOutOthers] = useState(false);
  const [making, setMaking] = useState(false);
  const { attempt, complaint } = useVerdict();
  const make = async (): Promise<void> => {
    setMaking(true);
    const request = post(code, 'recovery', { signOutOthers });
    await attempt(request);
    const reply = await request;
    if (reply.ok) setKey(reply.recovery);
    setMaking(false);
  };
  return (
    <>
      <p class="dt-hint">
        A cookie keeps your place in this browser. A recovery link brings you back on another device, or if the cookie
        is lost. <b>Keep it private:</b> whoever opens it sees your hand and plays as you. A new link cancels the last.
      </p>
      {key && <Copyable key={key} name="recovery" label="Recovery link" text={recoveryUrl(origin, code, key)} />}
      <p class="dt-row">
        <button type="button" data-control="recovery" aria-disabled={making} onClick={() => !making && void make()}>
          {key ? 'Make another' : 'Make a recovery link'}
        </button>
        <Tick name="sign-out" checked={signOutOthers} toggle={() => setSignOutOthers(!signOutOthers)}>
          Also sign out my other devices
        </Tick>
      </p>
      {complaint}
    </>
  );
}
