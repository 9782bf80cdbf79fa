import { AllianceBar, allyOf, EntryBar, homesOf, isPresent, isWorld } from '../../board/index.ts';
import { illegal, type Part, type Scene, type Seat } from '../../kernel/index.ts';
import { MayTransport, OffWorldDestinations } from '../../phases/index.ts';
import { worldOf, worldsInPlay } from './worlds.ts';

/**
 * A faction's own world is not listed: going there is a return to reserves.
 * @rule homeworld.invade
 * @rule homeworld.own-world
 * @rule q.fremen-invade
 */
const otherWorlds: Part = OffWorldDestinations.on((scene, seat, places) => [
  ...places,
  ...worldsInPlay(scene).flatMap(({ id, native }) => (native === seat ? [] : id)),
]);

/** @rule q.homeworld-departure */
const worldToWorld: Part = MayTransport.on((_scene, { from, to }, may) => may || (from === 'world' && to === 'world'));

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

export const worldShipping: Part[] = [otherWorlds, worldToWorld, spareAlly, noAdvisors, noAllianceWithInvader];
