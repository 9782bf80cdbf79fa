import { territory } from '../../board/index.ts';
import type { Part } from '../../kernel/index.ts';
import { AfterForcesPlaced, Placement } from '../../phases/index.ts';
import { ECAZ } from './sheet.ts';

/** @rule ecaz.start-forces */
const startInBasin: Part = AfterForcesPlaced.on(
  (game) =>
    game.push(Placement, {
      seat: ECAZ,
      forces: 6,
      places: [...territory('imperial-basin').pieces],
      claim: 'ecaz.start-forces',
    }),
  'first',
);

export const ecazStart: Part[] = [startInBasin];
