import type { Scene, Seat, View } from '../../../engine/core.ts';
import type { Fact } from './dressing/dressing.ts';
import { DRESSINGS } from './dressing/index.ts';
import { listOf } from './words.ts';

export type { Fact };

const DRAWN = DRESSINGS.flatMap(({ drawn = [] }) => drawn);
const SLICES = new Map(DRESSINGS.flatMap(({ slices = {} }) => Object.entries(slices)));
const EFFECTS = new Map(DRESSINGS.flatMap(({ effects = {} }) => Object.entries(effects)));

function spelt(scene: Scene, value: unknown): string {
  const { rules } = scene;
  if (value === null || value === undefined || value === false) return '';
  if (value === true) return 'yes';
  if (typeof value !== 'object') return rules.name(String(value));
  if (Array.isArray(value)) return listOf(value.map((item) => spelt(scene, item)).filter(Boolean));
  const parts = Object.entries(value).map(([key, inner]) => [rules.name(key), spelt(scene, inner)]);
  return parts.flatMap(([key, text]) => (text ? `${key}: ${text}` : [])).join(', ');
}

/** The slices of a zone that hold something, in words. */
export function slicesOf(scene: Scene, packs: Record<string, unknown>): Fact[] {
  return Object.entries(packs)
    .filter(([, value]) => value !== null)
    .flatMap(([id, value]) => {
      const said = SLICES.get(id)?.(scene, value as never) ?? [scene.rules.name(id), spelt(scene, value)];
      return (typeof said[0] === 'string' ? [said] : said) as Fact[];
    })
    .filter(([, text]) => text !== '');
}

/** The same, less those that are drawn. */
export function undrawnSlicesOf(scene: Scene, packs: Record<string, unknown>): Fact[] {
  return slicesOf(scene, Object.fromEntries(Object.entries(packs).filter(([id]) => !DRAWN.includes(id))));
}

export function effectsOn(scene: Scene, seat: Seat): Fact[] {
  return scene.table.effects.flatMap((effect) => {
    const fact = effect.seat === seat ? EFFECTS.get(effect.id)?.(scene, effect) : undefined;
    return fact ? [fact] : [];
  });
}

/** The card up for auction, if any of these views has seen it. */
export function peekedCard(views: readonly View[]): string | undefined {
  return views
    .map(({ own }) => own?.packs['auction-peek'] ?? own?.packs['occupier-peek'])
    .find((card) => typeof card === 'string');
}
