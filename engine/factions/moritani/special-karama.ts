import type { CardId } from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import { choice, type Form, type FrameDef, type Game, type Part } from '../../kernel/index.ts';
import {
  Battle,
  BeforeSpoils,
  discardPlayed,
  opponentOf,
  settleSpoil,
  targetingSchema,
  type Targeting,
} from '../../phases/index.ts';
import { moritaniEvents } from './events.ts';
import { MORITANI } from './sheet.ts';

const CLAIM = 'moritani.special-karama';
const FATES = ['discard', 'keep', 'free'] as const;
type Fate = (typeof FATES)[number];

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

/** @rule moritani.special-karama */
function dictate(game: Game, { seat, target }: Targeting, fates: Fate[]): void {
  const battle = game.within(Battle);
  spendSpecial(game, seat, CLAIM);
  for (const [index, card] of [...battle.spoils].entries()) {
    const fate = fates[index];
    if (fate === 'free') continue;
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
  params: (game) => (specialReady(game, MORITANI) ? game.within(Battle).spoils : undefined),
  run: dictate,
});

/**
 * @rule moritani.special-karama
 * @rule q.moritani-special-karama
 */
const offerDictation: Part = BeforeSpoils.on((game, battle) => {
  const { winner, spoils } = battle;
  if (winner !== null && opponentOf(battle, winner) === MORITANI && spoils.length > 0)
    game.push(Dictate, { seat: MORITANI, target: winner });
});

export const dictation: Part[] = [Dictate, offerDictation];
