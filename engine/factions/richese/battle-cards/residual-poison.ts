import {
  CardPauses,
  defineCards,
  killLeader,
  playable,
  playSpecial,
  secret,
  type LeaderId,
} from '../../../board/index.ts';
import {
  defineOption,
  illegal,
  pickAtRandom,
  type FrameDef,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import {
  Battle,
  BeforeLeaders,
  isFreeToFight,
  opponentOf,
  sidesOf,
  targetingSchema,
  type Targeting,
} from '../../../phases/index.ts';
import { battleCardEvents } from './events.ts';

const CARD = 'residual-poison';
const CLAIM = 'cards.residual-poison';

const sheet: Part = defineCards({
  id: CARD,
  name: 'Residual Poison',
  copies: 0,
  summary: "Before leaders are chosen in your battle, kills one of the opponent's at random.",
  claim: CLAIM,
  classes: [],
  slots: [],
});

/** @rule cards.residual-poison.pool */
function victims(game: Game, target: Seat): LeaderId[] {
  const { territory } = game.within(Battle);
  return game.own(target).leaders.filter((leader) => isFreeToFight(game, leader, territory));
}

/**
 * @rule cards.residual-poison
 * @rule cards.residual-poison.discard
 */
function poison(game: Game, { seat, target }: Targeting): void {
  playSpecial(game, seat, CARD, CLAIM);
  const pool = victims(game, target);
  // The victim may be a captive, and so tell where another faction's leader was.
  const reveals = [...game.rules.seats.map(secret.leaders), secret.random];
  if (pool.length === 0) return game.tell(target, battleCardEvents.noneToPoison(), reveals);
  const victim = pickAtRandom(game.random, pool);
  game.announce(battleCardEvents.poisoned({ leader: victim }), reveals);
  killLeader(game, target, victim, CLAIM);
}

const Poison: FrameDef<Targeting> = defineOption({
  kind: CARD,
  schema: targetingSchema,
  title: ({ rules }, { seat }) => `Before leaders are chosen, ${rules.name(seat)} may play Residual Poison.`,
  form: {
    type: CARD,
    label: 'Play Residual Poison',
    claim: CLAIM,
    barred: ({ own }) => (playable(own).includes(CARD) ? undefined : illegal(CLAIM, 'That takes Residual Poison.')),
  },
  run: poison,
});

/**
 * Each side is asked whether or not it holds the card.
 * @rule cards.residual-poison
 */
const offer: Part = BeforeLeaders.on((game, battle) => {
  for (const seat of sidesOf(battle)) game.push(Poison, { seat, target: opponentOf(battle, seat) });
}, 'strike');

export const residualPoison: Part[] = [sheet, Poison, offer, CardPauses.add({ kind: Poison.kind, card: CARD })];
