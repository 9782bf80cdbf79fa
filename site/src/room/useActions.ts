import { useRef, useState } from 'preact/hooks';
import type { Action, Refusal, View } from '../../../engine/core.ts';
import type { Requests } from './useRoom.ts';

/** An action that met an interruption. */
export interface Kept {
  action: Action;
  label: string;
  /** Whether its prompt stands again. */
  ready: boolean;
}

interface Actions {
  act(action: Action): void;
  refusal?: Refusal;
  kept?: Kept;
  discard(): void;
}

function phaseOf({ table }: View): string {
  return `${table.turn} ${table.phase}`;
}

/** A suspended action is kept, but only the player sends it again: what interrupted it may have changed their mind. */
export function useActions(view: View, send: Requests['send']): Actions {
  const [refused, setRefused] = useState<{ refusal: Refusal; phase: string }>();
  const [held, hold] = useState<{ action: Action; label: string; phase: string }>();
  // The verdict can arrive before the update that takes the prompt away.
  const answered = useRef<string>();
  const phase = phaseOf(view);

  const act = async (action: Action): Promise<void> => {
    const asked = view.prompts.find(({ type }) => type === action.type);
    const prompt = action.prompt ?? asked?.id;
    if (prompt === undefined || prompt === answered.current) return;
    const sent = { ...action, prompt };
    setRefused(undefined);
    const reply = await send('actions', { action: sent }, prompt);
    if (!reply) return;
    if (reply.ok) answered.current = prompt;
    if (!reply.ok && reply.refusal?.code === 'suspended')
      return hold({ action: sent, label: asked?.label ?? action.type, phase });
    // Answering the same question in another way settles what was kept.
    if (prompt === kept?.action.prompt || (kept?.ready && asked?.timing === 'question')) hold(undefined);
    if (!reply.ok)
      setRefused({ refusal: reply.refusal ?? { code: 'not-offered', message: reply.message, claim: null }, phase });
  };

  const kept =
    held?.phase === phase ? { ...held, ready: view.prompts.some(({ id }) => id === held.action.prompt) } : undefined;
  return {
    act: (action) => void act(action),
    refusal: refused?.phase === phase ? refused.refusal : undefined,
    kept,
    discard: () => hold(undefined),
  };
}
