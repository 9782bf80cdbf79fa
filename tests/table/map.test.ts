import { expect, test } from 'vitest';
import { PIECE_IDS, PIECES, TERRITORY_IDS } from '../../engine/internal.ts';
import { CLOSEST, framing, panned, WHOLE_BOARD, zoomed } from '../../site/src/table/map/camera.ts';
import {
  CENTRE,
  outlineOf,
  PIECE_SHAPES,
  SECTOR_DEGREES,
  sectorStart,
  TERRITORY_SHAPES,
} from '../../site/src/table/map/geometry.ts';
import { spread } from '../../site/src/table/map/layout.ts';

test('the drawing has the same places as the engine, each with an outline', () => {
  expect(Object.keys(PIECE_SHAPES).sort()).toEqual([...PIECE_IDS].sort());
  expect(Object.keys(TERRITORY_SHAPES).sort()).toEqual([...TERRITORY_IDS].sort());
  for (const place of [...PIECE_IDS, ...TERRITORY_IDS]) expect(outlineOf(place)).toMatch(/^M.+z$/);
});

test('tokens stand in the sector that the engine gives their piece', () => {
  for (const { id, sector } of PIECES.filter((part) => part.sector > 0)) {
    const [x, y] = PIECE_SHAPES[id].anchors[0];
    const degrees = (Math.atan2(CENTRE - y, x - CENTRE) * 180) / Math.PI;
    expect((degrees - sectorStart(sector) + 1080) % 360, id).toBeLessThan(SECTOR_DEGREES);
  }
});

test('a piece has a printed spice mark exactly where spice blows', () => {
  for (const { id, blow } of PIECES) expect(PIECE_SHAPES[id].spiceAt !== undefined, id).toBe(blow > 0);
});

test('a frame holds its places, and is the whole board when they lie far apart', () => {
  const { x, y, size } = framing(['carthag', 'arrakeen']);
  expect(size).toBeLessThan(WHOLE_BOARD.size / 2);
  for (const [left, top, right, bottom] of [PIECE_SHAPES.carthag.box, PIECE_SHAPES.arrakeen.box]) {
    expect(Math.max(x - left, right - x, y - top, bottom - y)).toBeLessThan(size / 2);
  }
  expect(framing(['red-chasm', 'the-great-flat'])).toEqual(WHOLE_BOARD);
  expect(framing([])).toEqual(WHOLE_BOARD);
});

test('zooming and panning never leave the board', () => {
  expect(zoomed(WHOLE_BOARD, 100).size).toBe(CLOSEST);
  expect(zoomed(framing(['carthag']), 0.01)).toEqual(WHOLE_BOARD);
  expect(panned(zoomed(WHOLE_BOARD, 2), -9, 9)).toEqual({ x: 300, y: 900, size: 600 });
});

test('tokens that want one spot do not cover each other', () => {
  const placed = spread(Array.from({ length: 6 }, () => ({ spots: [[100, 100]] as const, width: 60, height: 30 })));
  const covering = (a, b) => a !== b && Math.abs(a.x - b.x) < 60 && Math.abs(a.y - b.y) < 30;
  expect(placed.filter((a) => placed.some((b) => covering(a, b)))).toEqual([]);
  expect(placed.map(({ strayed }) => strayed)).toEqual([false, true, true, true, true, true]);
});
