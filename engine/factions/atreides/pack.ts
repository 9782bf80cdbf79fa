import type { Pack } from '../../kernel/index.ts';
import { auctionPeek } from './auction-peek.ts';
import { atreidesEvents } from './events.ts';
import { fullPlan } from './full-plan.ts';
import { kwisatzHaderach } from './kwisatz-haderach.ts';
import { prescience } from './prescience.ts';
import { atreidesPresentation } from './presentation.ts';
import { ATREIDES, atreidesSheet } from './sheet.ts';
import { spicePeek } from './spice-peek.ts';

export const atreidesPack: Pack = {
  id: ATREIDES,
  name: 'Atreides',
  kind: 'faction',
  presentation: atreidesPresentation,
  parts: [atreidesSheet, atreidesEvents, ...auctionPeek, ...spicePeek, ...prescience],
  advanced: [...kwisatzHaderach, ...fullPlan],
};
