import { counted } from '../../board/index.ts';
import { defineEvents, event } from '../../kernel/index.ts';

export const stormEvents = defineEvents('storm', {
  dialed: event(null, ({ sectors }: { sectors: number }) => `dialed ${sectors}.`),
  moved: event(
    null,
    ({ sectors, to }: { sectors: number; to: number }) =>
      `The storm moved ${counted(sectors, 'sector')}, to sector ${to}.`,
  ),
});
