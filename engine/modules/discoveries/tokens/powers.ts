import type { PartGroup } from '../../../kernel/index.ts';
import { inspection } from './inspection.ts';
import { ornithopter } from './ornithopter.ts';
import { StashDiscard } from './stashes.ts';
import { stock } from './stock.ts';

export const discoveryTokens: PartGroup = { parts: [...stock, ...inspection, StashDiscard, ...ornithopter] };
