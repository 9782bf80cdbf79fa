import type { Chapter } from '../../../kernel/index.ts';
import { places } from './places.ts';

export const discoveryLocations: Chapter = { parts: [...places] };
