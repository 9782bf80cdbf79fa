import { EventTypes, packs, type EventType } from '../../engine/internal.ts';
import { code, table } from './markdown.ts';

export function eventTables(): string {
  return packs
    .flatMap(({ name, parts, advanced = [] }) => {
      const types = [...parts, ...advanced]
        .flatMap(({ entries }) => entries)
        .flatMap(({ point, value }) => (point === EventTypes ? (value as EventType) : []));
      const rows = [...new Set(types)].map(({ type, claim }) => [code(type), claim ? code(claim) : 'varies']);
      return rows.length > 0 ? [`## ${name}`, table(['Type', 'Cites'], rows)] : [];
    })
    .join('\n\n');
}
