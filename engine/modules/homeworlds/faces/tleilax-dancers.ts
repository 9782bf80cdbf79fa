import { isWorld, sideOf } from '../../../board/index.ts';
import { DancerBar } from '../../../factions/tleilaxu/dancers/stock.ts';
import { hasEffect, illegal, setEffect, type Part } from '../../../kernel/index.ts';
import { AfterBattleChosen } from '../../../phases/index.ts';
import { occupierOf } from '../worlds.ts';

const WORLD = 'tleilax';
const IMMUNE = 'dancer-proof';

/** @rule homeworld.face-dancers */
const onlyAtHome: Part = DancerBar.on((scene, { territory: land }) =>
  isWorld(land) && land !== WORLD
    ? illegal('homeworld.face-dancers', `No Face Dancer can be revealed on ${scene.rules.name(land)}.`)
    : undefined,
);

/**
 * Judged as a battle begins, or whoever won on Tleilax would be its occupier before any reveal.
 * @rule tleilax.occupied
 * @rule tleilax.occupied-when
 */
const noteOccupier: Part = AfterBattleChosen.on((game) => {
  const occupier = occupierOf(game, WORLD);
  if (occupier) for (const seat of sideOf(game, occupier)) setEffect(game, IMMUNE, seat, 'battle');
});

/** @rule tleilax.occupied */
const spareOccupier: Part = DancerBar.on((scene, { winner }) =>
  hasEffect(scene, IMMUNE, winner)
    ? illegal('tleilax.occupied', 'No Face Dancer can be revealed against the occupier of Tleilax, or its ally.')
    : undefined,
);

export const tleilaxDancersFace: Part[] = [onlyAtHome, noteOccupier, spareOccupier];
