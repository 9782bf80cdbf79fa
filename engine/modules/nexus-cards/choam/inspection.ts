import { CHOAM } from '../../../factions/choam/sheet.ts';
import { noteKeptCards, showUnplayed, trail, unplayedCards } from '../../../factions/choam/war/unplayed.ts';
import type { Part, Seat } from '../../../kernel/index.ts';
import { AfterSpoils, opponentOf, AfterPlansRevealed, targetingSchema, type Targeting } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';

const CLAIM = 'nexus-choam.secret-ally-inspect';
const TYPE = 'nexus-choam-secret-ally-inspect';

/** @rule nexus-choam.secret-ally-inspect */
const Inspection: NexusWindow<Targeting> = defineNexusWindow({
  card: CHOAM,
  panel: 'secret-ally',
  kind: TYPE,
  schema: targetingSchema,
  title: ({ rules }, { target }) => `The CHOAM Nexus card may show the winner a card of ${rules.name(target)}.`,
  asks: (_scene, battle: Targeting, seat) => seat === battle.seat,
  form: { type: TYPE, label: "Secret Ally: see one of the loser's cards", claim: CLAIM },
  run(game, battle) {
    showUnplayed(game, battle, 1, CLAIM);
  },
});

/** A seated CHOAM keeps the trail for its Auditor. */
const openTrail: Part = AfterPlansRevealed.on((game) => {
  if (!game.rules.seats.includes(CHOAM)) trail.set(game.table, { deaths: 0, discards: [], kept: [] });
});

/** @rule nexus-choam.secret-ally-inspect */
const offerInspection: Part = AfterSpoils.on((game, battle) => {
  const seat = battle.winner as Seat;
  const target = opponentOf(battle, seat);
  if (Inspection.open(game, { seat, target })) noteKeptCards(game, battle.plans[target]);
}, 'audit');

export const secretInspection: Part[] = [...unplayedCards, Inspection, openTrail, offerInspection];
