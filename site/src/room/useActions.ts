import { useRef, useState } from 'preact/hooks';
import type { Action, Refusal, View } from '../../../engine/core.ts';
import type { Requests } from './useRoom.ts';

/** An action that met an interruption. */
export interface HeldAction {
  action: Action;
  label: string;
  /** Whether its prompt stands again. */
  ready: boolean;
}

interface Actions {
  act(action: Action): void;
  /** The label of the action that awaits the server's verdict. No other is sent meanwhile. */
  sending?: string;
  refusal?: Refusal;
  kept?: HeldAction;
  discard(): void;
}

function phaseOf({ table }: View): string {
  return `${table.turn} ${table.phase}`;
}

/** A suspended action is kept, but only the player sends it again: what interrupted it may have changed their mind. */
export function useActions(view: View, send: Requests['send']): Actions {
  const [refused, setRefused] = useState<{ refusal: Refusal; phase: string }>();
  const [held, hold] = useState<{ action: Action; label: string; phase: string }>();
  const [sending, setSending] = useState<{ prompt: string; label: string }>();
  const onItsWay = useRef<typeof sending>();
  // The verdict can arrive before the update that takes the prompt away.
  const answered = useRef<{ prompt: string; view: View }>();
  const phase = phaseOf(view);

  const act = async (action: Action): Promise<void> => {
    const asked = view.prompts.find(({ type }) => type === action.type);
    const prompt = action.prompt ?? asked?.id;
    // Once its prompt has gone from the view, the player has seen what came of it.
    if (prompt === undefined || view.prompts.some(({ id }) => id === onItsWay.current?.prompt)) return;
    if (prompt === answered.current?.prompt && view === answered.current.view) return;
    const label = asked?.label ?? action.type;
    const sent = { ...action, prompt };
    setRefused(undefined);
    const mine = { prompt, label };
    setSending((onItsWay.current = mine));
    const reply = await send('actions', { action: sent }, prompt);
    if (onItsWay.current === mine) setSending((onItsWay.current = undefined));
    if (!reply) return;
    if (reply.ok) answered.current = { prompt, view };
    if (!reply.ok && reply.refusal?.code === 'suspended') return hold({ action: sent, label, phase });
    // Answering the same question in another way settles what was kept.
    if (prompt === kept?.action.prompt || (kept?.ready && asked?.timing === 'question')) hold(undefined);
    if (!reply.ok)
      setRefused({ refusal: reply.refusal ?? { code: 'not-offered', message: reply.message, claim: null }, phase });
  };

  const kept =
    held?.phase === phase ? { ...held, ready: view.prompts.some(({ id }) => id === held.action.prompt) } : undefined;
  return {
    act: (action) => void act(action),
    sending: sending?.label,
    refusal: refused?.phase === phase ? refused.refusal : undefined,
    kept,
    discard: () => hold(undefined),
  };
}
