import type { Chapter } from '../../../kernel/index.ts';
import { drawing } from './draw.ts';
import { nexusStock } from './stock.ts';

export const nexusDeck: Chapter = { parts: [...nexusStock, ...drawing] };
