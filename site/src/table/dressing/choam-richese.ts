import type { Scene, Seat } from '../../../../engine/core.ts';
import type { Shields } from '../pieces.ts';
import { namesOf } from '../words.ts';
import { sliceIn, type Dressing, type Lore, type Prop } from './dressing.ts';

type Inflation = 'unplayed' | 'removed' | { face: 'double' | 'cancel'; flipped: boolean };

const INFLATION_LORE: Lore = [
  ['Placing', 'Once a game, in a Mentat Pause, CHOAM puts it out showing Double or Cancel.', 'choam.inflation.place'],
  ['Double', "All charity is doubled, and so is CHOAM's income.", 'choam.inflation.double'],
  ['Bribes', 'None can be made while Double shows.', 'choam.inflation.bribes'],
  ['Cancel', 'Nobody gets charity, and CHOAM has no income.', 'choam.inflation.cancel'],
  ['Its course', 'It flips after one turn, and leaves the game after the next.', 'choam.inflation.cycle'],
];

const NO_FIELD_LORE: Lore = [
  ['Face down', 'It counts as one force for everything, even if it is the 0.', 'richese.no-field.presence'],
  ['Revealed', 'It becomes 0, 3 or 5 forces from reserves.', 'richese.no-field.forces'],
  ['In battle', 'It is revealed with the plans.', 'richese.no-field.battle'],
  ['The next one', 'The same token cannot be used twice running.', 'richese.no-field.no-repeat'],
];

const ADVANTAGES: Readonly<Record<string, readonly [text: string, claim: string]>> = {
  arrakeen: ['The bank pays the first 2 spice for your forces.', 'strongholds.arrakeen'],
  carthag: ['If you play no poison weapon, your defense also works as a Snooper.', 'strongholds.carthag'],
  'habbanya-sietch': ['You win ties.', 'strongholds.habbanya'],
  'sietch-tabr': ["When you win, the bank pays you your opponent's dial.", 'strongholds.tabr'],
  'tueks-sietch': ['The bank pays you 2 spice for each Worthless card in your plan.', 'strongholds.tuek'],
  'hidden-mobile-stronghold': ["You borrow the advantage of another stronghold's card.", 'strongholds.hms'],
};

function inflation({ rules, table }: Scene): Prop[] {
  const token = sliceIn<Inflation>(table, 'inflation');
  if (token === undefined || token === 'removed') return [];
  const prop = { id: 'inflation', livery: 'choam', lore: INFLATION_LORE };
  if (token === 'unplayed') return [{ ...prop, name: 'Inflation', holder: 'choam', standing: 'Not yet played.' }];
  const standing = `In the next Mentat Pause it ${token.flipped ? 'leaves the game' : 'flips'}.`;
  return [{ ...prop, name: `Inflation: ${rules.name(token.face)}`, standing }];
}

function noFields({ rules, table }: Scene, { richese }: Shields): Prop[] {
  const last = sliceIn<number | null>(table, 'last-no-field') ?? null;
  const number = sliceIn<number | null>(richese, 'no-field') ?? null;
  const landed = table.forces.find(({ seat, elite }) => seat === 'richese' && elite > 0);
  const prop = { livery: 'richese', holder: 'richese' as const, lore: NO_FIELD_LORE };
  const secret = number === null ? 'Only Richese knows its number.' : `It is the ${number}, as only Richese knows.`;
  return [
    ...(landed
      ? [
          {
            ...prop,
            id: 'no-field',
            name: `No-Field ${number ?? '?'}, face down`,
            standing: `In ${rules.name(landed.at)}. ${secret}`,
          },
        ]
      : []),
    ...(last === null
      ? []
      : [{ ...prop, id: 'last-no-field', name: `No-Field ${last}, used last`, standing: 'Face up beside the board.' }]),
  ];
}

function strongholdCards({ rules, table }: Scene): Prop[] {
  return Object.entries(sliceIn<Record<string, Seat>>(table, 'stronghold-cards') ?? {}).map(([land, holder]) => ({
    id: `${land}-card`,
    name: `${rules.name(land)} card`,
    holder,
    standing: `A Stronghold Card, held by ${rules.name(holder)}.`,
    lore: [
      [`In a battle in ${rules.name(land)}`, ...ADVANTAGES[land]],
      ['Changing hands', 'At the end of each turn it goes to whoever controls the stronghold.', 'strongholds.claim'],
    ],
  }));
}

export const choamRichese: Dressing = {
  drawn: ['inflation', 'no-field', 'last-no-field', 'stronghold-cards', 'audit-trail'],
  slices: {
    cache: ({ rules }, cards: string[]) => ['Cache', namesOf(rules, cards)],
    'choam-pledge': (_scene, spice: number) => ['Pledged by CHOAM', spice > 0 ? `${spice} spice` : ''],
    'audit-trail': () => [],
  },
  effects: {
    baliset: ({ rules }, { value }) => ['Baliset', `may not move into ${rules.name(String(value))}`],
    kulon: () => ['Kulon', 'moves one territory further'],
    'kull-wahad': () => ['Kull Wahad', 'may play no Karama in this phase'],
    'no-free-revival': () => ['La La La', 'no free revival'],
    'tupile-hand': () => ['Tupile', 'may hold one more card'],
    'no-field-loan': (_scene, { value }) => ['No-Field on offer', String(value)],
    'borrowed-advantage': ({ rules }, { value }) => ['Borrowed advantage', rules.name(String(value))],
    'sapho-place': (_scene, { value }) => ['Juice of Sapho', `goes ${value}`],
    'sapho-aggressor': () => ['Juice of Sapho', 'wins a tie'],
    'ornithopter-range': () => ['Ornithopter', 'its next move reaches 3 territories'],
  },
  props: (scene, shields) => [...inflation(scene), ...noFields(scene, shields), ...strongholdCards(scene)],
};
