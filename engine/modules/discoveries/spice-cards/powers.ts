import type { PartGroup } from '../../../kernel/index.ts';
import { greatMaker } from './great-maker.ts';
import { reserveRide } from './reserve-ride.ts';
import { territoryCards } from './territories.ts';
import { Vote } from './vote.ts';

export const discoverySpiceCards: PartGroup = { parts: [...territoryCards, ...greatMaker, Vote, ...reserveRide] };
