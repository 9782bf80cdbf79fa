import { BurialCountBar, costRefusal, factionOf, otherSeats, secret, spendable, unbury } from '../../../board/index.ts';
import {
  choice,
  defineOffer,
  type Form,
  type Game,
  type Part,
  type Refusal,
  type Seat,
  type Sight,
} from '../../../kernel/index.ts';
import { declareLeader, leaderTurnRefusal, RevivalPhase } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';
import { poolRefusal, priceOf } from './gholas.ts';

const CLAIM = 'tleilaxu.ghola.unseen';

/**
 * The real price would give the leader away, so they must be able to pay for any that it could be.
 * @rule tleilaxu.ghola.unseen
 */
function purseRefusal(sight: Sight, faction: Seat): Refusal | undefined {
  const dearest = Math.max(...factionOf(sight, faction).leaders.map(({ id }) => priceOf(sight, id)));
  return costRefusal(spendable(sight.own), dearest, CLAIM);
}

export const unseenForm: Form<Seat[], Seat> = {
  type: 'make-unseen-ghola',
  label: 'Regrow a leader that was killed unseen',
  claim: CLAIM,
  barred(sight, factions) {
    const purses = factions.map((faction) => purseRefusal(sight, faction));
    return (
      leaderTurnRefusal(sight, TLEILAXU) ?? poolRefusal(sight) ?? (purses.includes(undefined) ? undefined : purses[0])
    );
  },
  fields: (sight, values) =>
    choice({
      name: 'faction',
      label: 'Of',
      claim: CLAIM,
      of: 'faction',
      values,
      check: (faction) => purseRefusal(sight, faction),
    }),
  summary: () => 'The leader is shown to the table, and costs what any ghola of its strength does.',
};

/** @rule tleilaxu.ghola.unseen */
function turnUp(game: Game, seat: Seat, faction: Seat): void {
  const [leader] = game.own(faction).buried;
  unbury(game, faction, leader);
  game.tell(seat, revivalEvents.leaderTurnedUp({ leader }), [secret.leaders(faction)]);
  declareLeader(game, seat, leader, { cost: priceOf(game, leader), claim: 'tleilaxu.ghola' });
}

export const unseenGhola: Part = defineOffer({
  form: unseenForm,
  timing: 'timely',
  /**
   * The table was told whose leader the Harkonnen killed, though not which.
   * @rule tleilaxu.ghola.unseen
   */
  params(game, seat) {
    if (seat !== TLEILAXU || !game.top(RevivalPhase) || BurialCountBar.check(game, undefined)) return undefined;
    const bereaved = otherSeats(game, seat).filter((other) => game.own(other).buried.length > 0);
    return bereaved.length > 0 ? bereaved : undefined;
  },
  run: turnUp,
});
