import type { PartGroup } from '../../../kernel/index.ts';
import { drawing } from './draw.ts';
import { nexusDeckEvents } from './events.ts';
import { nexusStock } from './stock.ts';

export const nexusDeck: PartGroup = { parts: [...nexusStock, ...drawing, nexusDeckEvents] };
