import { isWorld, sideOf } from '../../../board/index.ts';
import { DancerBar } from '../../../factions/tleilaxu/dancers/stock.ts';
import { defineEffect, illegal, type EffectDef, type Part } from '../../../kernel/index.ts';
import { AfterBattleChosen } from '../../../phases/index.ts';
import { occupierOf } from '../worlds.ts';

const WORLD = 'tleilax';
const Immune: EffectDef = defineEffect('dancer-proof', 'battle');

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
  if (occupier) for (const seat of sideOf(game, occupier)) Immune.set(game, seat);
});

/** @rule tleilax.occupied */
const spareOccupier: Part = DancerBar.on((scene, { winner }) =>
  Immune.has(scene, winner)
    ? illegal('tleilax.occupied', 'No Face Dancer can be revealed against the occupier of Tleilax, or its ally.')
    : undefined,
);

export const tleilaxDancersFace: Part[] = [Immune, onlyAtHome, noteOccupier, spareOccupier];
