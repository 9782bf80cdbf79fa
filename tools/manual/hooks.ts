import { isHook, packs, PHASE_NAMES, type HookInfo } from '../../engine/internal.ts';
import { code, table } from './markdown.ts';

const TITLES: Readonly<Record<string, string>> = { any: 'Any phase', ...PHASE_NAMES };

/** The ids of the packs that subscribe to each hook. */
function subscribers(): Map<HookInfo, Set<string>> {
  const found = new Map<HookInfo, Set<string>>();
  for (const { id, parts, advanced = [] } of packs)
    for (const { point } of [...parts, ...advanced].flatMap(({ entries }) => entries))
      if (isHook(point)) found.set(point, (found.get(point) ?? new Set<string>()).add(id));
  return found;
}

export function hookTables(): string {
  const hooks = [...subscribers()].sort(([a], [b]) => a.name.localeCompare(b.name, 'en'));
  for (const [{ name, phase }] of hooks)
    if (!(phase in TITLES))
      throw new Error(`The hook ${name} is of the phase "${phase}". Give one of: ${Object.keys(TITLES).join(', ')}.`);
  return Object.entries(TITLES)
    .flatMap(([phase, title]) => {
      const rows = hooks
        .filter(([hook]) => hook.phase === phase)
        .map(([{ name, kind, stages }, ids]) => [
          code(name),
          kind,
          stages.map(code).join(', '),
          [...ids].sort().join(', '),
        ]);
      return [`## ${title}`, table(['Hook', 'Kind', 'Stages', 'Packs that subscribe'], rows)];
    })
    .join('\n\n');
}
