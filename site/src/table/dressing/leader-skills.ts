import type { Scene, Seat } from '../../../../engine/core.ts';
import type { Shields } from '../pieces.ts';
import { namesOf } from '../words.ts';
import { sliceIn, type Dressing, type Fact, type Lore, type Prop } from './dressing.ts';

type Halves = readonly [standing: string, battle: string];

/** The five that reward a card in the plan. */
const DISCIPLINES: Readonly<Record<string, string>> = {
  warmaster: 'a Worthless card',
  'master-of-assassins': 'a poison weapon',
  'swordmaster-of-ginaz': 'a projectile weapon',
  'killer-medic': 'a poison defense',
  'prana-bindu-adept': 'a projectile defense',
};

const OTHERS: Readonly<Record<string, Halves>> = {
  bureaucrat: [
    'Once a phase, send to the bank 2 of a payment of 5 or more between two other players.',
    "The opponent's total drops by 1 for each stronghold that it occupies.",
  ],
  diplomat: [
    "With no defense of your own, a Worthless card in your plan may copy the opponent's.",
    "If you lose, undialed forces up to the leader's strength may retreat.",
  ],
  mentat: ['Name a weapon before plans. The opponent shows it, or else another card.', '+2 to the leader.'],
  planetologist: [
    'Move one territory further (3 at most), or from two territories to one.',
    'A green card in the weapon slot gives +2, and is discarded.',
  ],
  'rihani-decipherer': [
    'After a win, see 2 cards of the Traitor deck.',
    'After a win, draw 2 Traitor cards, and swap one for a card that you never called.',
  ],
  sandmaster: ['Take 1 spice from each territory that you move into or through.', 'A win adds 3 to spice lying there.'],
  smuggler: [
    'A shipment to an empty territory carries 1 more force free.',
    "Take spice from the territory, up to the leader's strength.",
  ],
  'spice-banker': [
    'Once a phase, earn 1 spice when another player pays the bank 4 or more.',
    'Pay 1 to 3 spice to add as much to the leader.',
  ],
  'suk-graduate': [
    'When you win, 1 lost force goes to reserves.',
    'When you win, save up to 3 lost forces: 1 stays, and the rest go to reserves.',
  ],
};

function loreOf(skill: string): Lore {
  const card = DISCIPLINES[skill];
  const [standing, battle] = OTHERS[skill] ?? [
    `+1 to your other leaders with ${card}.`,
    `+3 to the leader with ${card}.`,
  ];
  const claim = (half: string): string =>
    card ? 'skills.bonus.table' : `skills.${skill.replace(/-(decipherer|graduate)/, '')}.${half}`;
  return [
    ['While shown', standing, claim('standing')],
    ['When this leader fights', battle, claim('battle')],
    ['Before a battle', 'The leader stays shown and out of it, or hides and may fight.', 'skills.posture'],
    ['If the leader dies', 'The card goes back to the deck.', 'skills.death.card'],
  ];
}

function inPlay({ rules, table }: Scene): Prop[] {
  const held = sliceIn<Record<string, { seat: Seat; leader: string }>>(table, 'skills') ?? {};
  return Object.entries(held).map(([skill, { seat, leader }]) => ({
    id: `${skill}-skill`,
    name: `${rules.name(skill)}: ${rules.name(leader)}`,
    holder: seat,
    standing: `A Leader Skill. ${rules.name(seat)} holds it, with ${rules.name(leader)}.`,
    lore: loreOf(skill),
  }));
}

function onOffer({ rules }: Scene, shields: Shields): Prop[] {
  return rules.seats.flatMap((holder) =>
    (sliceIn<string[]>(shields[holder], 'skills-drawn') ?? []).map((skill) => ({
      id: `${skill}-skill`,
      name: `${rules.name(skill)}, drawn`,
      holder,
      standing: 'A Leader Skill, seen by nobody else. One of the two is kept.',
      lore: loreOf(skill),
    })),
  );
}

export const leaderSkills: Dressing = {
  drawn: ['skills', 'skills-drawn'],
  slices: {
    'skills-drawn': ({ rules }, cards: string[]) => ['Skills drawn', namesOf(rules, cards)],
    'banker-spice': ({ rules }, earned: Record<string, number>) =>
      Object.entries(earned).map(([seat, spice]): Fact => [
        'Spice Banker',
        `${spice} spice for ${rules.name(seat)} in the Mentat Pause`,
      ]),
    'mentat-sight': ({ rules }, seen: { named: string; shown: string } | null) => [
      'Mentat',
      seen
        ? `asked for ${rules.name(seen.named)}, and saw ${seen.shown === 'none' ? 'no card' : rules.name(seen.shown)}`
        : '',
    ],
  },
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
  props: (scene, shields) => [...inPlay(scene), ...onOffer(scene, shields)],
};
