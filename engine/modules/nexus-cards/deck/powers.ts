import type { Chapter } from '../../../kernel/index.ts';
import { nexusStock } from './stock.ts';

export const nexusDeck: Chapter = { parts: [...nexusStock] };
