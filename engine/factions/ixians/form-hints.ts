import { type FormHints, type PackHints } from '../../board/pack-hints.ts';
import type { Hint } from '../../board/presentation.ts';

const ROUTE: Hint = ['The route decides which spice it passes.', 'hms.spice'];

function courseHints(to: Hint): FormHints {
  return {
    to,
    via: ROUTE,
    collect: ['Yes takes up to 2 spice for each force inside, from each pile on the route.', 'hms.spice'],
  };
}

export const ixianHints: PackHints = {
  forms: {
    'starting-card': {
      card: ['You keep this card. The rest are shuffled and dealt, one to each other faction.', 'ixians.starting-card'],
    },
    'return-card': {
      card: ['This card goes back to the deck. The rest are shuffled and auctioned.', 'ixians.bidding.pool'],
      to: {
        hint: ['Where in the deck it goes.', 'ixians.bidding.pool'],
        options: {
          top: ['It is the next card drawn.', 'ixians.bidding.pool'],
          bottom: ['It is the last card drawn.', 'ixians.bidding.pool'],
        },
      },
    },
    technology: {
      card: ['This card is auctioned in place of the next one, which you take into your hand.', 'ixians.technology'],
    },
    'place-stronghold': {
      to: ['Forces walk into and out of the stronghold through the sector that it points at.', 'hms.entry'],
    },
    'move-stronghold': {
      ...courseHints(['It moves up to 3 territories, with everybody in it, and points at this sector.', 'hms.move']),
      next: ROUTE,
    },
    'karama-stronghold': courseHints([
      'Spend a Karama, once in a game: it moves up to 2 territories, and points at this sector.',
      'ixians.special-karama',
    ]),
    substitute: {
      cyborgs: ['For each Cyborg saved, one surviving Suboid there goes to the Tanks.', 'ixians.substitution'],
      'forces@': ['How many of those Suboids come from each sector.', 'ixians.substitution'],
    },
  },
};
