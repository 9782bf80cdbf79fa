import {
  describePlan,
  NONE,
  WORM,
  type Effect,
  type Plan,
  type Scene,
  type Seat,
  type View,
} from '../../../engine/index.ts';
import { counted, listOf } from './words.ts';

export type Fact = [label: string, text: string];

const AUCTION_PEEK = 'auction-peek';

/** How to say each pack's slice. One that is not listed is spelt out from its shape. */
const SLICES: Readonly<Record<string, ((scene: Scene, value: never) => Fact) | undefined>> = {
  prediction: ({ rules }, { faction, turn }: { faction: Seat; turn: number }) => [
    'Prediction',
    `${rules.name(faction)} wins on turn ${turn}`,
  ],
  [AUCTION_PEEK]: ({ rules }, card: string) => ['On the block', rules.name(card)],
  notebook: ({ rules }, notes: { seat: Seat; card: string }[]) => [
    'Seen sold',
    listOf(notes.map(({ seat, card }) => `${rules.name(card)} to ${rules.name(seat)}`)),
  ],
  'spice-peek': ({ rules }, card: string) => ['Next blow', card === WORM ? 'Shai-Hulud' : rules.name(card)],
  'storm-peek': (_scene, distance: number) => ['Next storm', counted(distance, 'sector')],
  'battle-losses': (_scene, lost: number) => ['Lost in battle', lost > 0 ? counted(lost, 'force') : ''],
  prescience: ({ rules }, { seat, element, value }: { seat: Seat; element: string; value: string | number }) => [
    'Foreseen',
    `${rules.name(seat)}: ${value === NONE ? `no ${element}` : `${element} ${rules.name(String(value))}`}`,
  ],
  'full-plan': (scene, { seat, plan }: { seat: Seat; plan: Plan }) => [
    'Plan seen',
    `${scene.rules.name(seat)}: ${describePlan(scene, plan)}`,
  ],
  vows: (_scene, vows: { text: string; answer: boolean }[]) => [
    'Sworn',
    vows.map(({ text, answer }) => `“${text}” ${answer ? 'Yes' : 'No'}.`).join(' '),
  ],
};

/** The lasting effects that bind or favour a seat. The rest are the engine's bookkeeping. */
const EFFECTS: Readonly<Record<string, ((scene: Scene, effect: Effect) => Fact) | undefined>> = {
  'voice:play': ({ rules }, { value }) => ['The Voice', `must play a ${rules.name(String(value)).toLowerCase()}`],
  'voice:not-play': ({ rules }, { value }) => [
    'The Voice',
    `must not play a ${rules.name(String(value)).toLowerCase()}`,
  ],
  'karama-rate': () => ['Karama', 'ships at the Guild rate'],
  'special-karama-used': () => ['Special Karama', 'used'],
  'free-revivals-granted': () => ['Revival', 'free, by grant of the Fremen'],
};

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
    .map(([id, value]): Fact => SLICES[id]?.(scene, value as never) ?? [scene.rules.name(id), spelt(scene, value)])
    .filter(([, text]) => text !== '');
}

export function effectsOn(scene: Scene, seat: Seat): Fact[] {
  return scene.table.effects.flatMap((effect) => {
    const fact = effect.seat === seat ? EFFECTS[effect.id]?.(scene, effect) : undefined;
    return fact ? [fact] : [];
  });
}

/** The card up for auction, if any of these views has seen it. */
export function peekedCard(views: readonly View[]): string | undefined {
  return views.map(({ own }) => own?.packs[AUCTION_PEEK]).find((card) => typeof card === 'string');
}
