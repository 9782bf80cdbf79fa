import { Factions, Leaders, type Scene, type Seat } from '../../../../../engine/core.ts';
import { counted, listOf } from '../../words.ts';
import type { Dossier, Passage } from '../dossiers.ts';
import { CLASSIC } from './classic.ts';
import { EXPANSIONS } from './expansions.ts';
import { TAGLINES } from './taglines.ts';

const SHEETS = { ...CLASSIC, ...EXPANSIONS };

/** Zoal has no strength of his own. */
const ZOAL = 'zoal';

/** A faction's sheet, with only what holds in this game's mode. */
export function factionDossier({ rules }: Scene, seat: Seat): Dossier {
  const { name, spice, freeRevivals } = rules.get(Factions, seat);
  const lore = SHEETS[seat];
  if (!lore) return { title: name, standing: 'No sheet has been written for this faction.', passages: [] };
  const { figures, forces, advancedForces = forces, karama } = lore;
  const leaders = rules
    .all(Leaders)
    .filter(({ faction, aside }) => faction === seat && !aside)
    .map((leader) => `${leader.name} ${leader.id === ZOAL ? 'X' : leader.strength}`);
  const advanced: Passage[] = [
    { heading: 'In the Advanced game', lines: lore.advanced },
    ...(karama ? [{ heading: 'Special Karama, once in a game', lines: [karama] }] : []),
  ];
  return {
    title: name,
    standing: TAGLINES[seat],
    passages: [
      {
        heading: 'Start',
        lines: [
          [`${spice} spice.`, figures.spice],
          rules.advanced ? advancedForces : forces,
          [`${counted(freeRevivals, 'free revival')} in each turn.`, figures.revival],
        ],
      },
      { heading: 'Leaders', lines: [[`${listOf(leaders)}.`, figures.leaders]] },
      { heading: 'Advantages', lines: lore.advantages },
      { heading: 'In an alliance', lines: lore.alliance },
      ...(rules.advanced ? advanced : []),
    ],
  };
}
