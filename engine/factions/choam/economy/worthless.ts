import type * as z from 'zod';
import { Cards, discard, holds, PartingBar, removeOne, type CardId } from '../../../board/index.ts';
import {
  attempt,
  definePower,
  denyUse,
  pendingUses,
  type Game,
  type Part,
  type Power,
  type Scene,
  type Use,
} from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { isStopped, stopForPhase } from './scope.ts';

interface WorthlessSpec<Data> {
  card: CardId;
  /** The claim that states the power. */
  claim: string;
  /** What CHOAM chose, all of which is public. */
  schema: z.ZodType<Data>;
  /** What the card is to do, after "discard it to". */
  intent(scene: Scene, data: Data): string;
  /** Runs once the card is discarded, unless a Karama has stopped it. */
  effect(game: Game, data: Data): void;
}

export interface WorthlessPower<Data> extends Part {
  /** Whether CHOAM might use it, by public facts: this is what opens a window. */
  possible(scene: Scene): boolean;
  /** Whether CHOAM can use it now: this is what offers the action. */
  ready(game: Game): boolean;
  /** Whether it has been declared, and its Karama window is still open. */
  pending(game: Game): boolean;
  /** Declares it. The card waits in escrow through the Karama window. */
  play(game: Game, data: Data): void;
}

/** @rule choam.worthless */
function spendCard(game: Game, card: CardId, claim: string): void {
  removeOne(game.own(CHOAM).escrow.cards, card);
  discard(game, CHOAM, card);
  game.say(CHOAM, claim, `discarded ${game.name(card)} for its power.`);
}

/** @rule choam.karama.worthless */
function keepCard(game: Game, use: Use, card: CardId): void {
  removeOne(game.own(CHOAM).escrow.cards, card);
  stopForPhase(game, 'power', card);
  denyUse(game, use, 'choam.karama.worthless', `kept ${game.name(card)}, and may not use its power this phase.`);
}

/** The power that CHOAM has from discarding one Worthless card. List it among the pack's parts. */
export function defineWorthlessPower<Data>(spec: WorthlessSpec<Data>): WorthlessPower<Data> {
  const { card, claim, schema } = spec;
  const power: Power<Data> = definePower({
    id: claim,
    schema,
    show: (data) => data,
    misfit: (game) => (game.own(CHOAM).escrow.cards.includes(card) ? undefined : 'its card is not in escrow'),
    resolve(game, { data }) {
      spendCard(game, card, claim);
      spec.effect(game, data);
    },
    deny: (game, use) => keepCard(game, use, card),
  });
  const possible = (scene: Scene): boolean =>
    scene.rules.find(Cards, card) !== undefined && !isStopped(scene, 'power', card);
  return {
    entries: power.entries,
    possible,
    ready: (game) => holds(game, CHOAM, card) && possible(game) && !PartingBar.check(game.sight(CHOAM), { card }),
    pending: (game) => pendingUses(game, power).length > 0,
    play(game, data) {
      game.own(CHOAM).escrow.cards.push(card);
      attempt(game, power.use(CHOAM, `discard ${game.name(card)} to ${spec.intent(game, data)}`, data));
    },
  };
}
