import { section, type Marker, type Presentation, type Section } from '../../board/index.ts';
import type { Scene } from '../../kernel/index.ts';
import { TECH_TOKENS, techOwners, type TechToken } from './tokens.ts';

const TRIGGERS: Readonly<Record<TechToken, Section>> = {
  'spice-production': section('Trigger', ['A faction other than the Bene Gesserit takes charity.', 'tech.triggers']),
  'axlotl-tanks': section('Trigger', ['A faction other than the Tleilaxu takes free revival.', 'tech.triggers']),
  heighliners: section('Trigger', ['A faction other than the Guild ships from off-planet.', 'tech.triggers']),
};
const COMMON = [
  section('Income', 'tech.income'),
  section('Capture', 'tech.capture'),
  section('Victory', 'tech.victory'),
];

function markers({ rules, table }: Scene): Marker[] {
  return TECH_TOKENS.map((id) => {
    const holder = techOwners.get(table)[id];
    const status = holder ? `A Tech Token, held by ${rules.name(holder)}.` : 'A Tech Token, yet to be dealt.';
    return { id, name: rules.name(id), holder, status, sections: [TRIGGERS[id], ...COMMON] };
  });
}

export const techTokensPresentation: Presentation = {
  drawn: [techOwners],
  markers,
  options: { 'tech-token': (id) => [TRIGGERS[id as TechToken]] },
  sections: [...Object.values(TRIGGERS), ...COMMON],
};
