import { section, type Marker, type Presentation, type Section } from '../../board/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { holders } from './holders.ts';

const ADVANTAGES: Readonly<Record<string, Section>> = {
  arrakeen: section('In a battle there', 'strongholds.arrakeen'),
  carthag: section('In a battle there', 'strongholds.carthag'),
  'habbanya-sietch': section('In a battle there', 'strongholds.habbanya'),
  'sietch-tabr': section('In a battle there', 'strongholds.tabr'),
  'tueks-sietch': section('In a battle there', 'strongholds.tuek'),
  'hidden-mobile-stronghold': section('In a battle there', 'strongholds.hms'),
};
const CHANGING_HANDS = section('Changing hands', 'strongholds.claim');

function markers({ rules, table }: Scene): Marker[] {
  return Object.entries(holders.get(table)).map(([land, holder]) => ({
    id: `${land}-card`,
    name: `${rules.name(land)} card`,
    holder,
    status: `A Stronghold Card, held by ${rules.name(holder)}.`,
    sections: [ADVANTAGES[land], CHANGING_HANDS],
  }));
}

export const strongholdCardsPresentation: Presentation = {
  drawn: [holders],
  effects: { 'borrowed-advantage': ({ rules }, { value }) => ['Borrowed advantage', rules.name(String(value))] },
  markers,
  options: { advantage: (land) => [ADVANTAGES[land]] },
  sections: [...Object.values(ADVANTAGES), CHANGING_HANDS],
};
