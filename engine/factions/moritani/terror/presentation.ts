import {
  acceptAllianceForm,
  counted,
  namesIfAny,
  section,
  sliceWords,
  type Fact,
  type Marker,
  type MarkerChoices,
  type Presentation,
  type Secrets,
  type Section,
} from '../../../board/index.ts';
import { paramsOf, type Prompt, type Scene, type Sight } from '../../../kernel/index.ts';
import { MORITANI } from '../sheet.ts';
import { aftermath } from './atomics.ts';
import { terrorForm } from './entry.ts';
import { buriedTerror, terrorFaces, terrorSigns, terrorSupply, type Terror } from './stock.ts';

const EFFECTS: Readonly<Record<Terror, Section>> = {
  assassination: section('Effect', 'terror.assassination', 'terror.assassination-pay'),
  atomics: section('Effect', 'terror.atomics', 'terror.aftermath', 'terror.atomics-hand-limit'),
  extortion: section('Effect', 'terror.extortion', 'terror.extortion-offer', 'terror.extortion-return'),
  robbery: section('Effect', 'terror.robbery'),
  sabotage: section('Effect', 'terror.sabotage', 'terror.sabotage-gift'),
  'sneak-attack': section('Effect', 'terror.sneak-attack'),
};
const WHEN = section('When', 'terror.trigger');
const WHO_KNOWS = section('Who knows', 'terror.face-down');
const AFTERMATH = [
  section('Shipping', 'terror.aftermath'),
  section('Moving', 'terror.aftermath-movement'),
  section('Hands', 'terror.atomics-hand-limit'),
];

function markers(scene: Scene, { [MORITANI]: own }: Secrets): Marker[] {
  const { rules, table } = scene;
  const { stacks, spent } = terrorSigns.get(table);
  const tokens = (faces: readonly Terror[], row: string, status = 'A Terror token.'): Marker[] =>
    faces.map((face) => ({
      id: `terror-${face}`,
      name: rules.name(face),
      faction: MORITANI,
      row,
      status,
      sections: [EFFECTS[face], WHEN],
    }));
  const onBoard = Object.entries(stacks).flatMap(([at, size]): Marker[] => {
    const faces = (own && terrorFaces.get(own)[at]) ?? [];
    const [name, label] = [`Terror in ${rules.name(at)}`, `${counted(size, 'token')}, face down`];
    const plaque = [`Terror ×${size}`, ...faces.map((face) => rules.name(face))];
    const sections = [...faces.map((face) => ({ ...EFFECTS[face], heading: rules.name(face) })), WHO_KNOWS, WHEN];
    const stack = { id: `terror-in-${at}`, name, label, row: name, at, plaque, status: `${label}.`, sections };
    return [{ ...stack, faction: MORITANI, thing: 'terror' }, ...tokens(faces, name)];
  });
  const at = aftermath.get(table);
  const status = `Left in ${rules.name(at ?? '')} by the Atomics token.`;
  return [
    ...onBoard,
    ...tokens(own ? terrorSupply({ ...scene, seat: MORITANI, own }) : [], 'Terror in supply'),
    ...tokens(spent, 'Terror revealed', 'A Terror token that has been revealed.'),
    ...(at ? [{ id: 'aftermath', name: 'Aftermath', at, status, sections: AFTERMATH }] : []),
  ];
}

function revealChoices({ rules, own }: Sight, prompt: Prompt): MarkerChoices[] {
  const { territory } = paramsOf(prompt, terrorForm);
  return (terrorFaces.get(own)[territory] ?? []).map((token) => ({
    marker: `terror-${token}`,
    choices: [
      { label: `Reveal ${rules.name(token)}`, answers: { token, alliance: false } },
      { label: 'Stake it on an alliance offer', answers: { token, alliance: true }, optional: true },
    ],
  }));
}

function allianceAnswer(accept: string, _sight: Sight, prompt: Prompt): Section[] {
  if (paramsOf(prompt, acceptAllianceForm).from !== MORITANI) return [];
  return [accept === 'true' ? section('', 'enemy.accept', 'enemy.accept-token') : section('', 'enemy.refuse')];
}

export const terrorPresentation: Presentation = {
  slices: [
    sliceWords(
      terrorFaces,
      (scene, faces) =>
        Object.entries(faces).map(([land, stack]): Fact => [
          `Terror faces in ${scene.rules.name(land)}`,
          namesIfAny(scene, stack),
        ]),
      { drawn: true },
    ),
    sliceWords(
      terrorSigns,
      (scene, { stacks, spent }) => [
        ...Object.entries(stacks).map(([land, size]): Fact => [
          `Terror in ${scene.rules.name(land)}`,
          counted(size, 'token'),
        ]),
        ['Terror revealed', namesIfAny(scene, spent)],
      ],
      { drawn: true },
    ),
    sliceWords(buriedTerror, (scene, faces) => ['Terror removed unseen', namesIfAny(scene, faces)]),
    sliceWords(aftermath, ({ rules }, land) => ['Aftermath', rules.name(land)], { drawn: true }),
  ],
  effects: { 'tally:extortion': (_scene, { value }) => ['Extortion', `${value} spice, waiting for the Mentat Pause`] },
  markers,
  sections: [...Object.values(EFFECTS), WHEN, WHO_KNOWS, ...AFTERMATH],
  options: { terror: (face) => [EFFECTS[face as Terror]], 'alliance-answer': allianceAnswer },
  actions: { terror: { choices: revealChoices, decline: 'Leave it hidden' } },
};
