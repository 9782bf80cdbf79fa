import { ambassadorName, type Ambassador, type Seat } from '../../../../engine/core.ts';
import { dukeText } from '../pieces.ts';
import { counted, listOf, namesOf } from '../words.ts';
import type { Dressing, Fact } from './dressing.ts';

interface Vendetta {
  targets: Seat[];
  shown: string[];
  retired: string[];
  forfeited: boolean;
}

export const ecazMoritani: Dressing = {
  drawn: ['duke', 'ambassadors', 'terror', 'terror-signs', 'aftermath', 'occupiers'],
  slices: {
    duke: (scene) => ['Duke Vidal', dukeText(scene)],
    ambassadors: ({ rules }, { placed, supply }: { placed: Record<string, Ambassador>; supply: Ambassador[] }) => [
      ...Object.entries(placed).map(([land, token]): Fact => [
        `Ambassador in ${rules.name(land)}`,
        ambassadorName(token),
      ]),
      ...supply.map((token): Fact => ['Ambassadors in supply', ambassadorName(token)]),
    ],
    terror: ({ rules }, faces: Record<string, string[]>) =>
      Object.entries(faces).map(([land, stack]): Fact => [
        `Terror faces in ${rules.name(land)}`,
        namesOf(rules, stack),
      ]),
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
  },
  effects: {
    'tally:extortion': (_scene, { value }) => ['Extortion', `${value} spice, waiting for the Mentat Pause`],
    'leader-gap': () => ['Karama', 'adds the gap between the leaders to its dial'],
    passage: (_scene, { value }) => ['Passage', `may use the Guild's routes at ${value} price`],
  },
};
