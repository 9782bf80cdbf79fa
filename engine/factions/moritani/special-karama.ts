import { CardPauses, hasRoom, secret, without, type CardId } from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  choice,
  defineRuling,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import {
  Battle,
  BeforeSpoils,
  cardsIn,
  discardPlayed,
  opponentOf,
  settleSpoil,
  targetingSchema,
  type BattleData,
  type Targeting,
} from '../../phases/index.ts';
import { moritaniEvents } from './events.ts';
import { MORITANI } from './sheet.ts';

const CLAIM = 'moritani.special-karama';
const FATES = ['discard', 'keep', 'free'] as const;
type Fate = (typeof FATES)[number];

const spentCards: Ruling<'must-discard' | 'may-keep'> = defineRuling({
  id: 'moritani-special-karama',
  claim: 'q.moritani-special-karama',
  question: "Can Moritani's special Karama make the winner keep a card that must be discarded?",
  readings: {
    'must-discard': 'No.',
    'may-keep': 'Yes: it comes back from the discards.',
  },
  default: () => 'must-discard',
  presets: { 'treachery-online': 'may-keep' },
});

export const dictateForm: Form<CardId[], Fate[]> = {
  type: 'karama-dictate',
  label: "Karama: dictate the winner's cards",
  claim: CLAIM,
  *fields({ rules }, cards) {
    const names = { discard: 'Must be discarded', keep: 'Must be kept', free: 'As the winner likes' };
    const fates: Fate[] = [];
    for (const card of cards)
      fates.push(
        yield* choice({ name: card, label: rules.name(card), claim: CLAIM, values: FATES, names, fallback: 'free' }),
      );
    return fates;
  },
};

/**
 * The cards that the winner could keep and then, on one reading, those that it has had to discard.
 * @rule q.moritani-special-karama
 */
function cardsAtStake(scene: Scene, { plans, spoils }: BattleData, winner: Seat): CardId[] {
  if (spentCards.in(scene) === 'must-discard') return [...spoils];
  return [...spoils, ...without(cardsIn(scene, plans[winner]), spoils)];
}

/**
 * Whether a spent card was there to be taken back.
 * @rule q.moritani-special-karama
 */
function takeBack(game: Game, seat: Seat, card: CardId): boolean {
  const pile = game.hidden.treacheryDiscards;
  if (!pile.includes(card) || !hasRoom(game, seat)) return false;
  pile.splice(pile.lastIndexOf(card), 1);
  game.own(seat).hand.push(card);
  return true;
}

/** @rule moritani.special-karama */
function dictate(game: Game, { seat, target }: Targeting, fates: Fate[]): void {
  const battle = game.within(Battle);
  spendSpecial(game, seat, CLAIM);
  const keepable = battle.spoils.length;
  for (const [index, card] of cardsAtStake(game, battle, target).entries()) {
    const fate = fates[index];
    if (fate === 'free') continue;
    if (index >= keepable) {
      if (fate === 'keep' && takeBack(game, target, card))
        game.tell(target, moritaniEvents.cardDictated({ card, fate }), [secret.handSize(target), secret.treacheryDeck]);
      continue;
    }
    settleSpoil(game, battle, card);
    if (fate === 'discard') discardPlayed(game, target, card);
    game.tell(target, moritaniEvents.cardDictated({ card, fate }));
  }
}

const Dictate: FrameDef<Targeting> = defineSpecialOption({
  kind: 'dictate-cards',
  schema: targetingSchema,
  title: () => 'Moritani may spend a Karama to say which cards the winner keeps.',
  stands: (scene) => specialUnused(scene, MORITANI),
  form: dictateForm,
  params: (game, { target }) =>
    specialReady(game, MORITANI) ? cardsAtStake(game, game.within(Battle), target) : undefined,
  run: dictate,
});

/**
 * @rule moritani.special-karama
 * @rule q.moritani-special-karama
 */
const offerDictation: Part = BeforeSpoils.on((game, battle) => {
  const { winner } = battle;
  if (winner !== null && opponentOf(battle, winner) === MORITANI && cardsAtStake(game, battle, winner).length > 0)
    game.push(Dictate, { seat: MORITANI, target: winner });
});

export const dictation: Part[] = [
  spentCards,
  Dictate,
  offerDictation,
  CardPauses.add({ kind: Dictate.kind, card: 'karama', seat: MORITANI }),
];
