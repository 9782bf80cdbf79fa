import {
  acceptAllianceForm,
  section,
  sideOf,
  sliceWords,
  type Fact,
  type Marker,
  type MarkerChoices,
  type Presentation,
  type Section,
} from '../../../board/index.ts';
import { paramsOf, type Prompt, type Scene, type Sight } from '../../../kernel/index.ts';
import { ECAZ } from '../sheet.ts';
import { lendsByPromise } from './ecaz-token.ts';
import { ambassadorName, type Ambassador } from './names.ts';
import { embassy, poolOf } from './stock.ts';
import { triggerForm } from './trigger.ts';

const EFFECTS: Readonly<Record<Ambassador, Section>> = {
  ecaz: section('Effect', 'ambassador.ecaz-choice'),
  atreides: section('Effect', 'ambassador.atreides'),
  'bene-gesserit': section('Effect', 'ambassador.bg'),
  choam: section('Effect', 'ambassador.choam'),
  emperor: section('Effect', 'ambassador.emperor'),
  fremen: section('Effect', 'ambassador.fremen'),
  guild: section('Effect', 'ambassador.guild'),
  harkonnen: section('Effect', 'ambassador.harkonnen'),
  ixians: section('Effect', 'ambassador.ixian'),
  richese: section('Effect', 'ambassador.richese'),
  tleilaxu: section('Effect', 'ambassador.tleilaxu'),
};

const USE = [
  section('When', 'ambassador.trigger', 'ambassador.excludes-ally', 'ambassador.excludes-matching'),
  section('For whom', 'ambassador.ally-benefit'),
];

function marker(token: Ambassador, row: string, status: string, at?: string): Marker {
  const name = ambassadorName(token);
  const label = `⚑ ${name.replace(' Ambassador', '')}`;
  return { id: `ambassador-${token}`, name, label, faction: ECAZ, row, at, status, sections: [EFFECTS[token], ...USE] };
}

/** @rule duke.inspectors */
function markers(scene: Scene): Marker[] {
  const { rules, table } = scene;
  const { supply, placed, aside, out } = embassy.get(table);
  return [
    ...Object.entries(placed).map(([at, token]) => marker(token, rules.name(at), `Face up in ${rules.name(at)}.`, at)),
    ...supply.map((token) => marker(token, 'Supply', 'In supply.')),
    ...aside.map((token) => marker(token, 'Set aside', 'Used, and set aside.')),
    ...out.map((token) => marker(token, 'Out of the game', 'Out of the game.')),
    ...poolOf(scene).map((token) => marker(token, 'Unused pool', 'In the unused pool.')),
  ];
}

function triggerChoices(sight: Sight, prompt: Prompt): MarkerChoices[] {
  const { token, entrant } = paramsOf(prompt, triggerForm);
  const { rules } = sight;
  const side = sideOf(sight, ECAZ);
  const choices: MarkerChoices['choices'] =
    token === ECAZ
      ? [
          ...side.map((seat) => ({
            label: `Duke Vidal for ${rules.name(seat)}`,
            answers: { effect: 'duke', for: seat },
          })),
          { label: `Offer ${rules.name(entrant)} an alliance`, answers: { effect: 'alliance' } },
          ...(lendsByPromise(sight)
            ? [{ label: 'Offer it with Duke Vidal', answers: { effect: 'alliance-and-loan' } }]
            : []),
        ]
      : side.map((seat) => ({ label: `Trigger it for ${rules.name(seat)}`, answers: { for: seat } }));
  return [{ marker: `ambassador-${token}`, choices }];
}

function allianceAnswer(accept: string, _sight: Sight, prompt: Prompt): Section[] {
  if (paramsOf(prompt, acceptAllianceForm).from !== ECAZ) return [];
  return [section('', accept === 'true' ? 'ambassador.alliance-accept' : 'ambassador.alliance-refuse')];
}

export const ambassadorsPresentation: Presentation = {
  slices: [
    sliceWords(
      embassy,
      ({ rules }, { placed, supply }) => [
        ...Object.entries(placed).map(([land, token]): Fact => [
          `Ambassador in ${rules.name(land)}`,
          ambassadorName(token),
        ]),
        ...supply.map((token): Fact => ['Ambassadors in supply', ambassadorName(token)]),
      ],
      { drawn: true },
    ),
  ],
  markers,
  tray: {
    id: 'ambassadors',
    summary({ table }) {
      const { supply, placed } = embassy.get(table);
      return `Ambassadors: ${supply.length} in supply, ${Object.keys(placed).length} placed`;
    },
    needed: ({ claim }) => claim.startsWith('ambassador.'),
  },
  sections: [...Object.values(EFFECTS), ...USE],
  options: { ambassador: (token) => [EFFECTS[token as Ambassador]], 'alliance-answer': allianceAnswer },
  actions: { ambassador: { choices: triggerChoices, decline: 'Leave it in place' } },
};
