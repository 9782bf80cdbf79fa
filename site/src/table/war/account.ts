// A battle's account is read from events alone. The table moves on, but a saved game and a room keep every event.
import {
  battleEvents,
  boardEvents,
  isEvent,
  territoryOf,
  verdictIn,
  type BattleShown,
  type GameEvent,
  type Group,
  type Plan,
  type Scene,
  type Seat,
  type Verdict,
} from '../../../../engine/core.ts';
import { chaptersOf } from '../panels/chapters.ts';
import { presentationsOf } from '../presentation.ts';

/** What a battle cost one side, and what it brought. */
export interface Toll {
  lost: Group;
  paid: number;
  bounty: number;
  kept: string[];
  discarded: string[];
}

/** A battle that has been decided. */
export interface Account {
  turn: number;
  /** Its territory is blank where no event names it. */
  battle: BattleShown;
  verdict: Verdict;
  tolls: Record<string, Toll>;
  /** The places of its events in the list. */
  lines: number[];
  /** The place of its verdict, or of the last toll to follow that. */
  settled: number;
  /** Every event since the reveal. */
  sequel: GameEvent[];
  /** All that neither a plan, a toll nor the verdict tells: before the reveal, until the verdict, and after it. */
  before: GameEvent[];
  during: GameEvent[];
  after: GameEvent[];
}

const { attacked, planSealed, planRevealed } = battleEvents;

/** Adds an event to a toll, if it belongs in one. */
function charge(toll: Toll | undefined, event: GameEvent): boolean {
  if (!toll || event.audience) return false;
  if (isEvent(event, boardEvents.forcesLost)) {
    const { normal, elite } = event.data.group;
    toll.lost = { normal: toll.lost.normal + normal, elite: toll.lost.elite + elite };
  } else if (isEvent(event, battleEvents.supportPaid)) toll.paid += event.data.spice;
  else if (isEvent(event, battleEvents.bounty)) toll.bounty += event.data.spice;
  else if (isEvent(event, battleEvents.cardsKept)) toll.kept.push(...event.data.cards);
  else if (isEvent(event, battleEvents.cardsDiscarded)) toll.discarded.push(...event.data.cards);
  else return false;
  return true;
}

/** Whether an event is the fall of a side's leader in the battle itself, which its plan shows. */
export function fellIn({ plans }: BattleShown, seat: Seat, event: GameEvent): boolean {
  return (
    event.kind === 'battle' && isEvent(event, boardEvents.leaderKilled) && event.data.leader === plans[seat].leader
  );
}

/** A game that was taken up in mid-battle has no word of the attack, but the losses say where it was. */
function groundOf(told: readonly GameEvent[]): string {
  const lost = told.find((event) => isEvent(event, boardEvents.forcesLost));
  return told.find((event) => isEvent(event, attacked))?.data.territory ?? (lost ? territoryOf(lost.data.at) : '');
}

function accountOf(events: readonly GameEvent[], turn: number, lines: number[]): Account | undefined {
  const told = lines.map((at) => events[at]);
  const reveals = told.filter((event) => isEvent(event, planRevealed));
  const verdict = verdictIn(told);
  if (reveals.length !== 2 || !verdict) return undefined;
  const sides = reveals.map(({ faction }) => faction as Seat);
  const battle: BattleShown = {
    territory: groundOf(told),
    aggressor: sides[0],
    defender: sides[1],
    plans: Object.fromEntries(reveals.map(({ faction, data }) => [faction, data as Plan])),
    betrayed: verdict.by === 'treachery' ? sides.filter((seat) => seat !== verdict.winner) : [],
    winner: verdict.winner,
    spoils: [],
  };
  const tolls = Object.fromEntries(
    sides.map((seat): [Seat, Toll] => [
      seat,
      { lost: { normal: 0, elite: 0 }, paid: 0, bounty: 0, kept: [], discarded: [] },
    ]),
  );
  const [revealed, decided] = [told.indexOf(reveals[1]), told.indexOf(verdict.event)];
  const sequel = told.slice(revealed + 1);
  const charged = sequel.filter((event) => charge(tolls[event.faction ?? ''], event));
  const untold = (event: GameEvent): boolean =>
    ![attacked.type, planSealed.type, planRevealed.type].includes(event.type) &&
    !charged.includes(event) &&
    !sides.some((seat) => fellIn(battle, seat, event));
  return {
    turn,
    battle,
    verdict,
    tolls,
    lines,
    settled: lines[told.findLastIndex((event) => event === verdict.event || charged.includes(event))],
    sequel,
    before: told.slice(0, revealed).filter(untold),
    during: told.slice(revealed, decided).filter(untold),
    after: told.slice(decided + 1).filter(untold),
  };
}

/** Every battle that these events have decided, oldest first. Each runs until the next one, or the end of its phase. */
export function accountsOf({ rules, table }: Scene, events: readonly GameEvent[]): Account[] {
  const openers = [attacked.type, ...presentationsOf(rules).flatMap(({ opensBattle = [] }) => opensBattle)];
  const opens = (at: number): boolean => openers.includes(events[at].type);
  const reveals = (at: number): boolean => events[at].type === planRevealed.type;
  return chaptersOf(events, table, () => true).flatMap(({ turn, phases }) => {
    const battles: number[][] = [[]];
    for (const at of phases.find(({ phase }) => phase === 'battle')?.lines ?? []) {
      const current = battles[battles.length - 1];
      if (opens(at) && (current.some(reveals) || !current.some(opens))) battles.push([at]);
      else current.push(at);
    }
    return battles.flatMap((lines) => accountOf(events, turn, lines) ?? []);
  });
}

/** Whether a seat fought a battle, or lost forces in it as an ally or a bystander. */
export function tookPart({ battle, sequel }: Account, seat: Seat | null): boolean {
  if (seat === null) return false;
  return (
    seat in battle.plans || sequel.some((event) => event.faction === seat && isEvent(event, boardEvents.forcesLost))
  );
}
