import {
  costRefusal,
  groupFields,
  pay,
  revivableLeaders,
  BeforeRevival,
  reviveForces,
  reviveLeader,
  sizeOf,
  smallestOf,
  spendable,
  starredRefusal,
  type Group,
  type LeaderId,
} from '../../../board/index.ts';
import {
  choice,
  defineRuling,
  illegal,
  openIf,
  type Form,
  type Game,
  type Part,
  type Refusal,
  type Ruling,
  type Seat,
  type Sight,
} from '../../../kernel/index.ts';
import { leaderTurnRefusal, RevivalPhase, RevivedForces, RevivedLeader } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { tleilaxuCardEvents } from './events.ts';

const CLAIM = 'nexus-tleilaxu.secret-ally';
const QUESTION = 'q.nexus-tleilaxu-revival';
const MOST_FORCES = 5;
const NO_LEADER = 'none';

const allowance: Ruling<'on-top' | 'shared'> = defineRuling({
  id: 'nexus-tleilaxu-revival',
  claim: QUESTION,
  question: "Does the Tleilaxu Secret Ally come on top of the turn's ordinary revival?",
  readings: {
    'on-top': 'Yes, and both the leader and the forces are optional.',
    shared: "No: it must revive the turn's one leader, and its forces count towards a limit of 5.",
  },
  default: () => 'on-top',
  table: { without: 'tleilaxu' },
});

interface Order {
  leader: LeaderId | null;
  group: Group;
}

/** @rule nexus-tleilaxu.secret-ally */
function priceOf(group: Group): number {
  return sizeOf(group);
}

/** @rule q.nexus-tleilaxu-revival */
function overSharedLimit(sight: Sight, group: Group): Refusal | undefined {
  return allowance.in(sight) === 'shared' && RevivedForces.of(sight, sight.seat) + sizeOf(group) > MOST_FORCES
    ? illegal(QUESTION, `At most ${MOST_FORCES} forces return this turn, counting those revived already.`)
    : undefined;
}

/**
 * @rule nexus-tleilaxu.secret-ally
 * @rule nexus-tleilaxu.secret-ally-elites
 * @rule q.nexus-tleilaxu-revival
 */
function groupRefusal(sight: Sight, group: Group): Refusal | undefined {
  if (sizeOf(group) > MOST_FORCES) return illegal(CLAIM, `At most ${MOST_FORCES} forces return this way.`);
  return (
    overSharedLimit(sight, group) ??
    starredRefusal(sight, sight.seat, group) ??
    costRefusal(spendable(sight.own), priceOf(group), CLAIM)
  );
}

/**
 * Why the card cannot be played with a leader, or for forces alone.
 * @rule q.nexus-tleilaxu-revival
 */
function leaderRefusal(sight: Sight, leader: LeaderId): Refusal | undefined {
  const shared = allowance.in(sight) === 'shared';
  if (leader !== NO_LEADER) return shared ? leaderTurnRefusal(sight, sight.seat) : undefined;
  if (shared) return illegal(QUESTION, 'The card must revive a leader.');
  const { tanks } = sight.table.players[sight.seat];
  return sizeOf(tanks) > 0 ? groupRefusal(sight, smallestOf(tanks)) : illegal(CLAIM, 'No forces are in the Tanks.');
}

function leaderChoices(sight: Sight): LeaderId[] {
  return [...revivableLeaders(sight), NO_LEADER];
}

const form: Form<null, Order> = {
  type: 'nexus-tleilaxu-secret-ally',
  label: 'Secret Ally: revive a leader and forces',
  claim: CLAIM,
  barred(sight) {
    const refusals = leaderChoices(sight).map((leader) => leaderRefusal(sight, leader));
    return refusals.includes(undefined) ? undefined : refusals[0];
  },
  *fields(sight) {
    const leader = yield* choice({
      name: 'leader',
      label: 'Leader',
      claim: CLAIM,
      of: 'leader',
      values: leaderChoices(sight),
      names: { [NO_LEADER]: 'None' },
      outside: 'That is no leader of yours in the Tanks.',
      fallback: NO_LEADER,
      check: (id) => leaderRefusal(sight, id),
    });
    const group = yield* groupFields(sight, {
      available: sight.table.players[sight.seat].tanks,
      claim: CLAIM,
      optional: leader !== NO_LEADER,
      check: (chosen) => groupRefusal(sight, chosen),
    });
    return { leader: leader === NO_LEADER ? null : leader, group };
  },
  summary: (_sight, { group }) => (sizeOf(group) > 0 ? `Costs ${priceOf(group)} spice.` : 'Free.'),
};

/** @rule q.nexus-tleilaxu-revival */
function useAllowance(game: Game, seat: Seat, group: Group): void {
  if (allowance.in(game) === 'on-top') return;
  RevivedLeader.set(game, seat);
  RevivedForces.add(game, seat, sizeOf(group));
}

/**
 * @rule nexus-tleilaxu.secret-ally
 * @rule q.nexus-tleilaxu-revival
 */
function revive(game: Game, seat: Seat, { leader, group }: Order): void {
  const spice = priceOf(group);
  useAllowance(game, seat, group);
  BeforeRevival.fire(game, { payer: seat, spice, free: 0 });
  if (leader !== null) reviveLeader(game, seat, leader, CLAIM);
  if (sizeOf(group) === 0) return;
  pay(game, seat, spice);
  reviveForces(game, { seat, group, source: 'card', free: 0, bought: group, claim: CLAIM });
  game.tell(seat, tleilaxuCardEvents.revivalPaid({ spice }));
}

export const cheapRevival: Part[] = [
  allowance,
  defineNexusOffer({
    card: 'tleilaxu',
    panel: 'secret-ally',
    form,
    timing: 'timely',
    during: [RevivalPhase],
    /** @rule nexus-tleilaxu.secret-ally */
    params: (game) => openIf(game.top(RevivalPhase)),
    run: revive,
  }),
];
