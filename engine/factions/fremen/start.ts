import { territory } from '../../board/index.ts';
import type { Part } from '../../kernel/index.ts';
import { AfterForcesPlaced, Placement } from '../../phases/index.ts';
import { FREMEN } from './sheet.ts';

const HOMES = ['false-wall-south', 'false-wall-west', 'sietch-tabr'].flatMap((land) => territory(land).pieces);

/**
 * @rule setup.assets
 * @rule fremen.fedaykin.start
 */
const shareHomes: Part = AfterForcesPlaced.on(
  (game) => game.push(Placement, { seat: FREMEN, forces: 10, places: HOMES, claim: 'setup.assets' }),
  'first',
);

export const desertStart: Part[] = [shareHomes];
