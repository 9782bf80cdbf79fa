import {
  ambassadorName,
  describePlan,
  NONE,
  WORM,
  type Ambassador,
  type Effect,
  type Plan,
  type Scene,
  type Seat,
  type View,
} from '../../../engine/core.ts';
import { dukeText } from './pieces.ts';
import { counted, listOf, namesOf } from './words.ts';

export type Fact = [label: string, text: string];

const AUCTION_PEEK = 'auction-peek';

interface Vendetta {
  targets: Seat[];
  shown: string[];
  retired: string[];
  forfeited: boolean;
}

/** Slices that the table draws in places of their own. */
const DRAWN = ['duke', 'ambassadors', 'terror', 'terror-signs', 'aftermath', 'occupiers'];

/** How to say each pack's slice. One that is not listed is spelt out from its shape. */
const SLICES: Readonly<Record<string, ((scene: Scene, value: never) => Fact | Fact[]) | undefined>> = {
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
  duke: (scene) => ['Duke Vidal', dukeText(scene)],
  ambassadors: ({ rules }, { placed, supply }: { placed: Record<string, Ambassador>; supply: Ambassador[] }) => [
    ...Object.entries(placed).map(([land, token]): Fact => [
      `Ambassador in ${rules.name(land)}`,
      ambassadorName(token),
    ]),
    ...supply.map((token): Fact => ['Ambassadors in supply', ambassadorName(token)]),
  ],
  terror: ({ rules }, faces: Record<string, string[]>) =>
    Object.entries(faces).map(([land, stack]): Fact => [`Terror faces in ${rules.name(land)}`, namesOf(rules, stack)]),
  'terror-signs': ({ rules }, { stacks, spent }: { stacks: Record<string, number>; spent: string[] }) => [
    ...Object.entries(stacks).map(([land, size]): Fact => [`Terror in ${rules.name(land)}`, counted(size, 'token')]),
    ['Terror revealed', namesOf(rules, spent)],
  ],
  'terror-removed': ({ rules }, faces: string[]) => ['Terror removed unseen', namesOf(rules, faces)],
  aftermath: ({ rules }, land: string) => ['Aftermath', rules.name(land)],
  occupiers: ({ rules }, occupiers: Record<string, Seat>) =>
    Object.entries(occupiers).map(([world, seat]): Fact => [`Occupier of ${rules.name(world)}`, rules.name(seat)]),
  'occupier-peek': ({ rules }, card: string) => ['On the block', rules.name(card)],
  'ecaz-revival-rounds': (_scene, rounds: number) => ['Rounds of leader revival', rounds > 0 ? `${rounds}` : ''],
  deployments: (_scene, offers: { group: { elite: number } }[]) => [
    'May be deployed',
    listOf(offers.map(({ group }) => `${group.elite} Fedaykin`)),
  ],
  'loyal-leader': ({ rules }, leader: string) => ['Loyal to Ecaz', rules.name(leader)],
  assassinations: ({ rules }, { targets, shown, retired, forfeited }: Vendetta) => [
    ['Moritani has assassinated against', namesOf(rules, targets)],
    ['Traitor cards shown for that', namesOf(rules, [...retired, ...shown])],
    ['Assassination', forfeited ? 'lost to Moritani for the rest of the game' : ''],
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
  'tally:extortion': (_scene, { value }) => ['Extortion', `${value} spice, waiting for the Mentat Pause`],
  'leader-gap': () => ['Karama', 'adds the gap between the leaders to its dial'],
  passage: (_scene, { value }) => ['Passage', `may use the Guild's routes at ${value} price`],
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
    .flatMap(([id, value]) => {
      const said = SLICES[id]?.(scene, value as never) ?? [scene.rules.name(id), spelt(scene, value)];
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
    const fact = effect.seat === seat ? EFFECTS[effect.id]?.(scene, effect) : undefined;
    return fact ? [fact] : [];
  });
}

/** The card up for auction, if any of these views has seen it. */
export function peekedCard(views: readonly View[]): string | undefined {
  return views
    .map(({ own }) => own?.packs[AUCTION_PEEK] ?? own?.packs['occupier-peek'])
    .find((card) => typeof card === 'string');
}
