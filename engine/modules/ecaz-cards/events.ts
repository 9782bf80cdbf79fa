import { describeGroup, type Group } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const ecazCardEvents = defineEvents('ecaz-cards', {
  withdrew: event(
    'harass.withdraw',
    ({ seat, group }: { seat: Seat; group: Group }, wording) =>
      `withdrew ${describeGroup(wording, seat, group)} to reserves.`,
  ),
});
