import { createContext, type ComponentChildren, type JSX } from 'preact';
import { useContext } from 'preact/hooks';

/** Something at the table that can be looked at closely. `spice` and a `worm` go by place. */
export interface Subject {
  kind: 'card' | 'leader' | 'marker' | 'forces' | 'spice' | 'worm' | 'faction' | 'victory' | 'phase';
  id: string;
}

/** Opens the table's inspector. Null where a button would be out of place, as inside another control. */
export const Inspecting = createContext<((subject: Subject) => void) | null>(null);

export function Inspectable({ kind, id, children }: Subject & { children: ComponentChildren }): JSX.Element {
  const inspect = useContext(Inspecting);
  if (!inspect) return <>{children}</>;
  return (
    <button
      type="button"
      class="dt-inspectable"
      data-inspect={`${kind}:${id}`}
      aria-haspopup="dialog"
      onClick={() => inspect({ kind, id })}
    >
      {children}
    </button>
  );
}
