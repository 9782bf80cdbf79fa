// Why a game ended as it did, from the final table and one viewer's events. No rule reads any of it.
import {
  counted,
  inWords,
  isStronghold,
  namesOf,
  occupants,
  occupies,
  sideOf,
  stormOrder,
  type Outcome,
  type TerritoryId,
} from '../../board/index.ts';
import type { GameEvent, Pack, Scene, Seat } from '../../kernel/index.ts';
import { hasDefaultVictory, lastTurn } from './variants.ts';
import {
  DoesControl,
  fallbackCount,
  goalOf,
  mostStrongholds,
  OtherVictory,
  simultaneousWin,
  strongholdsOf,
  victoryCount,
  victoryLands,
} from './victory.ts';

const PRINTED_LAST_TURN = 10;
const MOST = 'victory.fallback-most';

/** One fact behind an outcome, and the rule that made it count. */
export interface Ground {
  text: string;
  claim: string;
}

/** What a side, or a faction that counts alone, had at the end. */
export interface Standing {
  seats: readonly Seat[];
  /** Each stronghold with those who stood in it, and whatever else counts as one. */
  held: readonly { name: string; by: readonly Seat[] }[];
}

export interface Finish extends Scene {
  outcome: Outcome;
  /** What the viewer has heard. A game opened from a bare save has no events. */
  events: readonly GameEvent[];
}

/** What a pack says of an ending. It is exported as `ending` from an `ending.ts` in the pack's folder. */
export interface PackEnding {
  pack: Pack;
  /** The facts behind each of its ways to win, by that way's claim. */
  wins?: Readonly<Record<string, (finish: Finish, winners: readonly Seat[]) => string>>;
  /** The claims of those that take over a win which somebody else has earned. */
  takesOver?: readonly string[];
  /** What a seat holds off the board that counts as a stronghold, each in words. */
  extras?(scene: Scene, seat: Seat): string[];
  /** Anything else that bore on the outcome, such as a way to win that was missed. */
  remarks?(finish: Finish): Ground[];
}

export interface Ending {
  /** What decided the game, and then what else bore on it. */
  grounds: Ground[];
  /** Most strongholds first. */
  standings: Standing[];
  /** Strongholds that counted for nobody, because several sides stood in them or none did. */
  unheld: Standing['held'];
}

function landName({ rules }: Scene, land: TerritoryId): string {
  return isStronghold(land) ? rules.name(land) : `the ${rules.name(land)}`;
}

function sidesIn(scene: Scene): Seat[][] {
  const order = stormOrder(scene);
  return order.flatMap((seat) => {
    const side = order.filter((other) => sideOf(scene, seat).includes(other));
    return side[0] === seat ? [side] : [];
  });
}

function standingOf(scene: Scene, packs: readonly PackEnding[], seats: readonly Seat[]): Standing {
  const side = sideOf(scene, seats[0]);
  const counts = (land: TerritoryId): boolean =>
    seats.length === side.length || DoesControl.apply(scene, { seat: seats[0], land }, occupies(scene, seats[0], land));
  const lands = strongholdsOf(scene, side).filter(counts);
  const extras = seats.flatMap((seat) =>
    packs.flatMap(({ extras }) => extras?.(scene, seat) ?? []).map((name) => ({ name, by: [seat] })),
  );
  const by = (land: TerritoryId): Seat[] => seats.filter((seat) => occupies(scene, seat, land));
  return { seats, held: [...lands.map((land) => ({ name: landName(scene, land), by: by(land) })), ...extras] };
}

function holdings(scene: Scene, { seats, held }: Standing): string {
  const each = held.map(({ name, by }) => (seats.length > 1 ? `${name} (${namesOf(scene, by)})` : name));
  return `${namesOf(scene, seats)} held ${each.length > 0 ? inWords(each) : 'no stronghold'}.`;
}

/** The conditions for an outright win that the final table meets. */
function conditionsMet(scene: Scene): Outcome[] {
  const other = OtherVictory.apply(scene, undefined, null);
  return sidesIn(scene).flatMap((winners) => {
    const { strongholds, claim } = goalOf(scene, winners);
    if (victoryCount(scene, winners) >= strongholds) return { winners, claim };
    return other?.winners.includes(winners[0]) ? other : [];
  });
}

function mostGrounds(scene: Scene, standings: readonly Standing[], winners: readonly Seat[]): Ground[] {
  const leaders = standings.filter(({ held }) => held.length === standings[0].held.length);
  const most = counted(standings[0].held.length, 'stronghold');
  const held = leaders.map((standing) => holdings(scene, standing)).join(' ');
  const grounds = [
    { text: `The last turn ended with no other win, so it went to the most held: ${most}. ${held}`, claim: MOST },
  ];
  const together = fallbackCount.in(scene) === 'together';
  if (leaders.length > 1) {
    const text = together
      ? `Storm order broke the tie for ${namesOf(scene, winners)}.`
      : 'Tied factions share the win.';
    grounds.push({ text, claim: 'q.fallback' });
  }
  if (sidesIn(scene).some((side) => side.length > 1))
    grounds.push({ text: `Allies counted their strongholds ${together ? 'together' : 'apart'}.`, claim: 'q.fallback' });
  if (!hasDefaultVictory(scene))
    grounds.push({ text: 'This table gave no faction a win by default.', claim: 'variant.default-victory' });
  return grounds;
}

function severalSides(scene: Scene, [first]: readonly Outcome[]): Ground {
  const rule =
    simultaneousWin.in(scene) === 'shared'
      ? 'At this table they share the win.'
      : `At this table it goes to the first in storm order: ${namesOf(scene, first.winners)}.`;
  return { text: `More than one side met a condition for victory. ${rule}`, claim: 'q.simultaneous-win' };
}

/** Null while the game goes on. `packs` are the endings of the packs in play. */
export function endingOf(scene: Scene, events: readonly GameEvent[], packs: readonly PackEnding[]): Ending | null {
  const { outcome, turn } = scene.table;
  if (!outcome) return null;
  const finish: Finish = { rules: scene.rules, table: scene.table, outcome, events };
  const met = conditionsMet(scene);
  const takenOver = packs.some(({ takesOver }) => takesOver?.includes(outcome.claim));
  const earned = met.length > 0 ? met : [takenOver ? mostStrongholds(scene) : outcome];
  const apart = earned[0].claim === MOST && fallbackCount.in(scene) === 'alone';
  const standings = (apart ? stormOrder(scene).map((seat) => [seat]) : sidesIn(scene))
    .map((seats) => standingOf(scene, packs, seats))
    .sort((a, b) => b.held.length - a.held.length);

  const explain = ({ winners, claim }: Outcome): Ground[] => {
    if (claim === MOST) return mostGrounds(scene, standings, winners);
    const declared = packs.find(({ wins }) => wins?.[claim])?.wins?.[claim];
    if (declared) return [{ text: declared(finish, winners), claim }];
    const goal = goalOf(scene, winners);
    if (claim !== goal.claim) return [];
    const held = holdings(scene, standingOf(scene, packs, winners));
    return [{ text: `${held} It took ${goal.strongholds} strongholds to win.`, claim }];
  };
  const grounds = [...(takenOver ? [outcome] : []), ...earned].flatMap(explain);
  if (met.length > 1) grounds.push(severalSides(scene, met));
  grounds.push(...packs.flatMap(({ remarks }) => remarks?.(finish) ?? []));
  if (met.length === 0 && turn === lastTurn(scene) && turn !== PRINTED_LAST_TURN) {
    const text = `This table made turn ${turn} the last, in place of turn ${PRINTED_LAST_TURN}.`;
    grounds.push({ text, claim: 'variant.last-turn' });
  }

  const held = sidesIn(scene).flatMap((side) => strongholdsOf(scene, side));
  const unheld = victoryLands(scene)
    .filter((land) => !held.includes(land))
    .map((land) => ({ name: landName(scene, land), by: occupants(scene, land) }));
  return { grounds, standings, unheld };
}

/** Whether the game ran to the end of its last turn with no outright win. */
export function wentTheDistance(scene: Scene): boolean {
  return scene.table.turn === lastTurn(scene) && conditionsMet(scene).length === 0;
}

/** A sentence to add where an ally shares a faction's own way of winning. */
export function sharedWith(scene: Scene, seat: Seat, winners: readonly Seat[]): string {
  const allies = winners.filter((other) => other !== seat);
  return allies.length > 0 ? ` Their ally, ${namesOf(scene, allies)}, shares the win.` : '';
}
