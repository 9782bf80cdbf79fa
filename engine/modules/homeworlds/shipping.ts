import {
  AllianceBar,
  allyOf,
  EntryBar,
  homesOf,
  isPresent,
  isWorld,
  occupants,
  RESERVES,
  without,
} from '../../board/index.ts';
import { defineRuling, illegal, type Part, type Ruling, type Scene, type Seat } from '../../kernel/index.ts';
import { MayTransport, OffWorldDestinations, ShipmentBar } from '../../phases/index.ts';
import { worldOf, worldsInPlay } from './worlds.ts';

const departure: Ruling<'other-worlds' | 'cross-ship-only'> = defineRuling({
  id: 'homeworld-departure',
  claim: 'q.homeworld-departure',
  question: 'Where may forces on a foreign world be shipped?',
  readings: {
    'other-worlds': 'Anybody may go on to another foreign world.',
    'cross-ship-only': 'To another world or to Arrakis, given a right to cross-ship.',
  },
  default: () => 'other-worlds',
  presets: { 'treachery-online': 'cross-ship-only' },
});

const fremenInvade: Ruling<'allowed' | 'cross-ship-only'> = defineRuling({
  id: 'fremen-invade',
  claim: 'q.fremen-invade',
  question: 'May the Fremen ship reserves to another world?',
  readings: {
    allowed: 'Yes, at 1 spice a force.',
    'cross-ship-only': 'Only with a right to cross-ship.',
  },
  default: () => 'allowed',
  presets: { 'treachery-online': 'cross-ship-only' },
});

const capacity: Ruling<'unlimited' | 'two'> = defineRuling({
  id: 'homeworld-capacity',
  claim: 'q.homeworld-capacity',
  question: 'How many factions may be on one world?',
  readings: {
    unlimited: 'Any number.',
    two: 'Two, as in a stronghold.',
  },
  default: () => 'unlimited',
  presets: { 'treachery-online': 'two' },
});

function mayCrossShip(scene: Scene, seat: Seat): boolean {
  return MayTransport.apply(scene, { seat, from: 'board', to: 'board' }, false);
}

/**
 * A faction's own world is not listed: going there is a return to reserves.
 * @rule homeworld.invade
 * @rule homeworld.own-world
 * @rule q.fremen-invade
 */
const otherWorlds: Part = OffWorldDestinations.on((scene, seat, places) => [
  ...places,
  ...worldsInPlay(scene)
    .filter(({ native }) => native !== seat)
    .map(({ id }) => id),
]);

/** @rule q.homeworld-departure */
const worldToWorld: Part = MayTransport.on((scene, { seat, from, to }, may) => {
  if (may || from !== 'world') return may;
  return departure.in(scene) === 'other-worlds' ? to === 'world' : to !== 'reserves' && mayCrossShip(scene, seat);
});

/** @rule q.fremen-invade */
const fremenGrounded: Part = ShipmentBar.on((scene, { seat, from, to }) =>
  seat === 'fremen' &&
  from === RESERVES &&
  isWorld(to) &&
  fremenInvade.in(scene) === 'cross-ship-only' &&
  !mayCrossShip(scene, seat)
    ? illegal('q.fremen-invade', 'The Fremen need a right to cross-ship to reach another world.')
    : undefined,
);

/** @rule q.homeworld-capacity */
const twoFactions: Part = EntryBar.on((scene, { seat, to }) =>
  isWorld(to) && capacity.in(scene) === 'two' && without(occupants(scene, to), [seat]).length >= 2
    ? illegal('q.homeworld-capacity', `${scene.rules.name(to)} already holds two other factions.`)
    : undefined,
);

/** @rule homeworld.not-ally */
const spareAlly: Part = EntryBar.on((scene, { seat, to }) =>
  isWorld(to) && worldOf(scene, to)?.native === allyOf(scene, seat)
    ? illegal('homeworld.not-ally', "Nobody may go to an ally's Homeworld.")
    : undefined,
);

/** @rule homeworld.no-advisors */
const noAdvisors: Part = EntryBar.on((_scene, { to, advisors }) =>
  advisors && isWorld(to) ? illegal('homeworld.no-advisors', 'Advisors cannot go to a Homeworld.') : undefined,
);

function invades(scene: Scene, invader: Seat, native: Seat): boolean {
  return homesOf(scene, native).some((home) => isPresent(scene, invader, home));
}

/** @rule homeworld.no-alliance */
const noAllianceWithInvader: Part = AllianceBar.on((scene, [a, b]) =>
  invades(scene, a, b) || invades(scene, b, a)
    ? illegal('homeworld.no-alliance', "One of them has forces on the other's Homeworld.")
    : undefined,
);

export const worldShipping: Part[] = [
  departure,
  fremenInvade,
  capacity,
  otherWorlds,
  worldToWorld,
  fremenGrounded,
  twoFactions,
  spareAlly,
  noAdvisors,
  noAllianceWithInvader,
];
