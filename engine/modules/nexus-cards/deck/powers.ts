import { Errands } from '../../../board/index.ts';
import type { Part, PartGroup } from '../../../kernel/index.ts';
import { drawing } from './draw.ts';
import { nexusDeckEvents } from './events.ts';
import { holdsNexusCard, nexusStock } from './stock.ts';

/** Some Nexus cards are played in these, and the table does not know which card a seat holds. */
const errands: Part = Errands.add(...['revival', 'mover', 'mentat'].map((kind) => ({ kind, has: holdsNexusCard })));

export const nexusDeck: PartGroup = { parts: [...nexusStock, ...drawing, nexusDeckEvents, errands] };
