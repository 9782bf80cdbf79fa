import {
  namesIfAny,
  section,
  sliceWords,
  type Fact,
  type Hint,
  type Marker,
  type Presentation,
  type Secrets,
  type Section,
} from '../../board/index.ts';
import type { Scene, Seat, Sight } from '../../kernel/index.ts';
import { SKILLS, type Skill } from './deck/cards.ts';
import { drawn } from './deck/draw.ts';
import { ownSkill, skills } from './deck/skilled.ts';
import { mentatSight } from './strength/mentat.ts';
import { commissions } from './trade/spice-banker.ts';

type Halves = readonly [shown: Hint, fighting: Hint];

/** Five skills reward a card in the plan, and share one claim. */
function rewards(card: string): Halves {
  return [
    [`+1 to your other leaders with ${card}.`, 'skills.bonus.table'],
    [`+3 to the leader with ${card}.`, 'skills.bonus.table'],
  ];
}

const HALVES: Readonly<Record<Skill, Halves>> = {
  warmaster: rewards('a Worthless card'),
  'master-of-assassins': rewards('a poison weapon'),
  'swordmaster-of-ginaz': rewards('a projectile weapon'),
  'killer-medic': rewards('a poison defense'),
  'prana-bindu-adept': rewards('a projectile defense'),
  bureaucrat: ['skills.bureaucrat.standing', 'skills.bureaucrat.battle'],
  diplomat: ['skills.diplomat.standing', 'skills.diplomat.battle'],
  mentat: ['skills.mentat.standing', 'skills.mentat.battle'],
  planetologist: ['skills.planetologist.standing', 'skills.planetologist.battle'],
  'rihani-decipherer': ['skills.rihani.standing', 'skills.rihani.battle'],
  sandmaster: ['skills.sandmaster.standing', 'skills.sandmaster.battle'],
  smuggler: ['skills.smuggler.standing', 'skills.smuggler.battle'],
  'spice-banker': ['skills.spice-banker.standing', 'skills.spice-banker.battle'],
  'suk-graduate': ['skills.suk.standing', 'skills.suk.battle'],
};

function halvesOf(skill: Skill): Section[] {
  const [shown, fighting] = HALVES[skill];
  return [section('While shown', shown), section('When this leader fights', fighting)];
}

function sectionsOf(skill: Skill): Section[] {
  return [
    ...halvesOf(skill),
    section('Before a battle', 'skills.posture'),
    section('If the leader dies', 'skills.death.card'),
  ];
}

function markers({ rules, table }: Scene, secrets: Secrets): Marker[] {
  const card = (skill: Skill, holder: Seat, name: string, status: string): Marker => ({
    id: `${skill}-skill`,
    name,
    holder,
    status,
    sections: sectionsOf(skill),
  });
  const inPlay = SKILLS.flatMap((skill) => {
    const held = skills.get(table)[skill];
    if (!held) return [];
    const [seat, leader] = [rules.name(held.seat), rules.name(held.leader)];
    return card(
      skill,
      held.seat,
      `${rules.name(skill)}: ${leader}`,
      `A Leader Skill. ${seat} holds it, with ${leader}.`,
    );
  });
  const onOffer = rules.seats.flatMap((seat) => {
    const own = secrets[seat];
    const status = 'A Leader Skill, seen by nobody else. One of the two is kept.';
    return own ? drawn.get(own).map((skill) => card(skill, seat, `${rules.name(skill)}, drawn`, status)) : [];
  });
  return [...inPlay, ...onOffer];
}

function fighter(leader: string, { rules, table }: Sight): Section[] {
  return SKILLS.filter((skill) => skills.get(table)[skill]?.leader === leader).map((skill) =>
    section(rules.name(skill), HALVES[skill][1]),
  );
}

function posture(value: string, sight: Sight): Section[] {
  const own = ownSkill(sight, sight.seat);
  if (!own) return [];
  const [shown, fighting] = halvesOf(own[0]);
  return value === 'shown' ? [shown] : [fighting, section('', 'skills.hidden.bluff')];
}

export const leaderSkillsPresentation: Presentation = {
  slices: [
    sliceWords(drawn, (scene, cards) => ['Skills drawn', namesIfAny(scene, cards)], { drawn: true }),
    sliceWords(commissions, ({ rules }, earned) =>
      Object.entries(earned).map(([seat, spice]): Fact => [
        'Spice Banker',
        `${spice} spice for ${rules.name(seat)} in the Mentat Pause`,
      ]),
    ),
    sliceWords(
      mentatSight,
      ({ rules }, { named, shown }) => [
        'Mentat',
        `asked for ${rules.name(named)}, and saw ${shown === 'none' ? 'no card' : rules.name(shown)}`,
      ],
      { foresees: 'battle' },
    ),
  ],
  drawn: [skills],
  effects: {
    'bureaucrat-used': () => ['Bureaucrat', 'has acted in this phase'],
    'banker-used': () => ['Spice Banker', 'has earned in this phase'],
    'diplomat-copy': ({ rules }, { value }) => [
      'Diplomat',
      `${rules.name(String(value))} acts as the opposing defense`,
    ],
    'skill-posture': (_scene, { value }) => [
      'Skilled leader',
      value === 'shown' ? 'shown, and cannot fight' : 'hidden, and may fight',
    ],
  },
  markers,
  options: { skill: (skill) => halvesOf(skill as Skill), fighter, posture },
  sections: SKILLS.flatMap(sectionsOf),
};
