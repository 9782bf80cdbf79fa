import {
  counted,
  describeGroup,
  inWords,
  namesOf,
  type Detachment,
  type LeaderId,
  type PieceId,
} from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const setupEvents = defineEvents('setup', {
  circleTaken: event(
    'setup.players',
    ({ sector }: { sector: number }) => `took the player circle in sector ${sector}.`,
  ),
  traitorsDealt: event(
    'setup.traitor-deal',
    ({ cards }: { cards: number }) => `Each player was dealt ${cards} Traitor cards.`,
  ),
  traitorsDrawn: event(
    'setup.traitor-deal',
    ({ leaders }: { leaders: LeaderId[] }, wording) => `drew ${namesOf(wording, leaders)}.`,
  ),
  traitorKept: event(
    'setup.traitor-keep',
    ({ leader }: { leader: LeaderId }, { name }) => `kept ${name(leader)} as a traitor.`,
  ),
  started: event(
    'setup.assets',
    ({ spice, forces }: { spice: number; forces: Readonly<Record<PieceId, number>> }, { name }) => {
      const places = Object.entries(forces).map(([at, count]) => `${counted(count, 'force')} in ${name(at)}`);
      return `started with ${inWords([`${spice} spice`, ...places])}.`;
    },
  ),
  forcesPlaced: event(
    null,
    ({ seat, parts }: { seat: Seat; parts: Detachment[] }, wording) =>
      `placed ${inWords(parts.map((part) => `${describeGroup(wording, seat, part)} in ${wording.name(part.at)}`))}.`,
  ),
});
