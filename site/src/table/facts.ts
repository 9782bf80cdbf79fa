import type { Fact, Own, Scene, Seat, SliceWords } from '../../../engine/core.ts';
import { declared, presentationsOf } from './presentation.ts';
import { listOf } from './words.ts';

export type { Fact };

function sliceWordsOf({ rules }: Scene): SliceWords[] {
  return presentationsOf(rules).flatMap(({ slices = [] }) => slices);
}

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
  const words = sliceWordsOf(scene);
  return Object.entries(packs)
    .filter(([, value]) => value !== null)
    .flatMap(
      ([id, value]): Fact[] =>
        words.find((each) => each.id === id)?.facts(scene, value) ?? [[scene.rules.name(id), spelt(scene, value)]],
    )
    .filter(([, text]) => text !== '');
}

/** The same, less those that are drawn. */
export function undrawnSlicesOf(scene: Scene, packs: Record<string, unknown>): Fact[] {
  const drawn = presentationsOf(scene.rules)
    .flatMap(({ drawn = [], slices = [] }) => [...drawn, ...slices.filter((words) => words.drawn)])
    .map(({ id }) => id);
  return slicesOf(scene, Object.fromEntries(Object.entries(packs).filter(([id]) => !drawn.includes(id))));
}

export function effectsOn(scene: Scene, seat: Seat, effects = scene.table.effects): Fact[] {
  return effects.flatMap((effect) => {
    const say = effect.seat === seat && declared(scene.rules, ({ effects }) => effects?.[effect.id]);
    return say ? [say(scene, effect)] : [];
  });
}

/** What some seats have foreseen of one thing, by slice. */
export function foreseen(
  scene: Scene,
  what: SliceWords['foresees'],
  zones: readonly (Own | null | undefined)[],
): Record<string, unknown> {
  const ids = sliceWordsOf(scene).flatMap(({ id, foresees }) => (foresees === what ? id : []));
  const held = zones.flatMap((own) => ids.map((id) => [id, own?.packs[id] ?? null] as const));
  return Object.fromEntries(held.filter(([, value]) => value !== null));
}
