import { describePlan, NONE, WORM, type Plan, type Seat } from '../../../../engine/core.ts';
import { counted, listOf } from '../words.ts';
import type { Dressing } from './dressing.ts';

interface Foreseen {
  element: string;
  value: string | number;
}

export const classic: Dressing = {
  slices: {
    prediction: ({ rules }, { faction, turn }: { faction: Seat; turn: number }) => [
      'Prediction',
      `${rules.name(faction)} wins on turn ${turn}`,
    ],
    'auction-peek': ({ rules }, card: string) => ['On the block', rules.name(card)],
    notebook: ({ rules }, notes: { seat: Seat; card: string }[]) => [
      'Seen sold',
      listOf(notes.map(({ seat, card }) => `${rules.name(card)} to ${rules.name(seat)}`)),
    ],
    'spice-peek': ({ rules }, card: string) => ['Next blow', card === WORM ? 'Shai-Hulud' : rules.name(card)],
    'storm-peek': (_scene, distance: number) => ['Next storm', counted(distance, 'sector')],
    'battle-losses': (_scene, lost: number) => ['Lost in battle', lost > 0 ? counted(lost, 'force') : ''],
    prescience: ({ rules }, { seat, second, ...first }: Foreseen & { seat: Seat; second?: Foreseen }) => {
      const said = ({ element, value }: Foreseen): string =>
        value === NONE ? `no ${element}` : `${element} ${rules.name(String(value))}`;
      return ['Foreseen', `${rules.name(seat)}: ${listOf((second ? [first, second] : [first]).map(said))}`];
    },
    'full-plan': (scene, { seat, plan }: { seat: Seat; plan: Plan }) => [
      'Plan seen',
      `${scene.rules.name(seat)}: ${describePlan(scene, plan)}`,
    ],
    vows: (_scene, vows: { text: string; answer: boolean }[]) => [
      'Sworn',
      vows.map(({ text, answer }) => `“${text}” ${answer ? 'Yes' : 'No'}.`).join(' '),
    ],
  },
  effects: {
    'voice:play': ({ rules }, { value }) => ['The Voice', `must play a ${rules.name(String(value)).toLowerCase()}`],
    'voice:not-play': ({ rules }, { value }) => [
      'The Voice',
      `must not play a ${rules.name(String(value)).toLowerCase()}`,
    ],
    'karama-rate': () => ['Karama', 'ships at the Guild rate'],
    'special-karama-used': () => ['Special Karama', 'used'],
    'free-revivals-granted': () => ['Revival', 'free, by grant of the Fremen'],
  },
};
