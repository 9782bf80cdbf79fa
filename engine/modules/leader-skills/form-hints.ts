import { gatherHints, groupHints, type FieldHints, type FormHints, type PackHints } from '../../board/pack-hints.ts';
import type { Hint } from '../../board/presentation.ts';

const SKILL: FieldHints = {
  hint: ['You keep this skill. The other is shuffled back.', 'skills.setup.deal'],
  kind: 'skill',
};
const SAVED: Hint = ['It goes to reserves, and not to the Tanks.', 'skills.suk.standing'];
const STAYS: Hint = ['It stays, and the others saved go to reserves.', 'skills.suk.battle'];

function asSecond(hints: FormHints): FormHints {
  return Object.fromEntries(Object.entries(hints).map(([name, hint]) => [`second-${name}`, hint]));
}

export const skillHints: PackHints = {
  forms: {
    'assign-skill': {
      skill: SKILL,
      leader: [
        'This leader has the skill for good, and both are shown to everybody. The skill is lost if the leader dies.',
        'skills.setup.assign',
      ],
    },
    'keep-skill': {
      skill: {
        ...SKILL,
        hint: ['The leader just revived gets this skill. The other is shuffled back.', 'skills.revival'],
      },
    },
    'skill-posture': {
      posture: {
        hint: ['Your opponent sees which you choose, before the plans are made.', 'skills.posture'],
        kind: 'posture',
      },
    },
    'mentat-ask': {
      weapon: [
        'Your opponent must show you this weapon if it is held, or else another card. It need not be played.',
        'skills.mentat.standing',
      ],
    },
    'mentat-show': {
      card: ["Only the Mentat's side sees this card, and you need not play it.", 'skills.mentat.standing'],
    },
    'copy-defense': {
      card: {
        hint: [
          'You played no defense, so the Diplomat lets a Worthless card in your plan serve as one.',
          'skills.diplomat.standing',
        ],
        options: () => ["Acts as your opponent's defense, and is then discarded.", 'skills.diplomat.standing'],
      },
    },
    retreat: {
      to: ["Undialed forces, up to the Diplomat's strength, escape to this empty territory.", 'skills.diplomat.battle'],
      ...groupHints('escape', 'skills.diplomat.battle'),
    },
    'save-force': {
      kind: {
        hint: ['One of the forces that you lost is saved.', 'skills.suk.standing'],
        options: { normal: SAVED, elite: SAVED },
      },
    },
    'save-forces': {
      ...groupHints('are saved from the Tanks, of 3 at most in all', 'skills.suk.battle'),
      stays: {
        hint: ['One of those saved stays in the territory.', 'skills.suk.battle'],
        options: { normal: STAYS, elite: STAYS },
      },
      at: ['The sector where that force stays.', 'skills.suk.battle'],
    },
    'pick-pile': {
      at: ['The pile that your Smuggler takes from first, or that your Sandmaster adds to.', 'q.skill-piles'],
    },
    'swap-traitor': {
      keep: ['You keep this card, in secret. The other one drawn is shuffled back.', 'skills.rihani.battle'],
      give: ['Everybody sees this card of yours, and it is shuffled into the Traitor deck.', 'skills.rihani.battle'],
    },
    converge: {
      to: ['Forces from two territories both end here, as your one move.', 'skills.planetologist.standing'],
      from: ['Where the first group starts.', 'skills.planetologist.standing'],
      ...gatherHints('move in the first group', 'skills.planetologist.standing'),
      'second-from': ['Where the second group starts, in another territory.', 'skills.planetologist.standing'],
      ...asSecond(gatherHints('move in the second group', 'skills.planetologist.standing')),
    },
    glean: {
      '*': ['Yes takes 1 spice from a pile that your move entered or passed through.', 'skills.sandmaster.standing'],
    },
  },
};
