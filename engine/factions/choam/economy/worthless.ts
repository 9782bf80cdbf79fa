import type * as z from 'zod';
import { Cards, discard, distinct, PartingBar, playable, removeOne, type CardId } from '../../../board/index.ts';
import {
  attempt,
  choice,
  defineEffect,
  definePower,
  denyPower,
  illegal,
  pendingUses,
  type EffectDef,
  type Fields,
  type Form,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Sight,
  type Use,
} from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';
import { isStopped, stopForPhase } from './scope.ts';
import { StandInRights } from './stand-in.ts';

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

/** A form's own answer, and the card to be discarded for it. */
export interface Paid<Answer> {
  answer: Answer;
  using: CardId;
}

export interface WorthlessPower<Data> extends Part {
  /** Whether CHOAM might use it, by public facts: this is what opens a window. */
  possible(scene: Scene): boolean;
  /** Whether CHOAM can use it now: this is what offers the action. */
  ready(game: Game): boolean;
  /** Whether it has been declared, and its Karama window is still open. */
  pending(game: Game): boolean;
  /** The form, which also asks for the card to discard wherever another could stand in. */
  form<Params, Answer>(form: Form<Params, Answer>): Form<Params, Paid<Answer>>;
  /** Declares it. The card waits in escrow through the Karama window. */
  play(game: Game, data: Data, using: CardId): void;
}

/** About a Worthless card: the card that stands in for it, through the Karama window. */
export const StandIn: EffectDef<CardId> = defineEffect('stand-in', 'cleared');

function escrowedFor(scene: Scene, card: CardId): CardId {
  return StandIn.about(card).get(scene) ?? card;
}

function release(game: Game, card: CardId): CardId {
  const using = escrowedFor(game, card);
  StandIn.about(card).clear(game);
  removeOne(game.own(CHOAM).escrow.cards, using);
  return using;
}

/** @rule choam.worthless */
function spendCard(game: Game, card: CardId, claim: string): void {
  const using = release(game, card);
  discard(game, CHOAM, using);
  game.tell(CHOAM, economyEvents.worthlessPlayed({ card, using }, claim));
}

/**
 * @rule choam.karama.worthless
 * @rule nexus-choam.cunning-karama
 */
function keepCard(game: Game, use: Use, card: CardId): void {
  const using = release(game, card);
  stopForPhase(game, 'power', card);
  denyPower(game, use, economyEvents.worthlessDenied({ card, using }));
}

/** @rule nexus-choam.cunning-deck */
function isInDeck({ rules }: Scene, card: CardId): boolean {
  return rules.find(Cards, card) !== undefined;
}

function standIns(sight: Sight): CardId[] {
  return sight.rules.all(StandInRights).flatMap((right) => right.cards(sight));
}

function cardRefusal(sight: Sight, card: CardId): Refusal | undefined {
  return playable(sight.own).includes(card)
    ? PartingBar.check(sight, { card })
    : illegal('choam.worthless', `${sight.rules.name(card)} is not in hand: name another card to discard.`);
}

/** Its fallback is the printed card, so that no right is spent unless a stand-in is named. */
function* usingField(sight: Sight, card: CardId): Fields<CardId> {
  const others = standIns(sight);
  if (others.length === 0) return card;
  return yield* choice({
    name: 'using',
    label: `Discard (any card but ${sight.rules.name(card)} spends the Nexus card)`,
    claim: sight.rules.all(StandInRights)[0].claim,
    of: 'card',
    values: distinct([card, ...others]),
    fallback: card,
    check: (each) => cardRefusal(sight, each),
  });
}

/** The power that CHOAM has from discarding one Worthless card. List it among the pack's parts. */
export function defineWorthlessPower<Data>(spec: WorthlessSpec<Data>): WorthlessPower<Data> {
  const { card, claim, schema } = spec;
  const power: Power<Data> = definePower({
    id: claim,
    schema,
    show: (data) => data,
    loadProblem: (game) =>
      game.own(CHOAM).escrow.cards.includes(escrowedFor(game, card)) ? undefined : 'its card is not in escrow',
    touches: ({ rules }) => rules.seats,
    resolve(game, { data }) {
      spendCard(game, card, claim);
      spec.effect(game, data);
    },
    deny: (game, use) => keepCard(game, use, card),
  });
  const possible = (scene: Scene): boolean => isInDeck(scene, card) && !isStopped(scene, 'power', card);
  return {
    entries: power.entries,
    possible,
    ready(game) {
      const sight = game.sight(CHOAM);
      const cards = playable(sight.own).includes(card) ? [card, ...standIns(sight)] : standIns(sight);
      return cards.some((each) => !cardRefusal(sight, each)) && possible(game);
    },
    pending: (game) => pendingUses(game, power).length > 0,
    form: <Params, Answer>({ type, label, barred, fields }: Form<Params, Answer>) => ({
      type,
      label,
      claim,
      barred,
      *fields(sight: Sight, params: Params) {
        const answer = (fields ? yield* fields(sight, params) : undefined) as Answer;
        return { answer, using: yield* usingField(sight, card) };
      },
    }),
    play(game, data, using) {
      if (using !== card) {
        game.rules.all(StandInRights)[0].spend(game);
        StandIn.about(card).set(game, null, using);
      }
      game.own(CHOAM).escrow.cards.push(using);
      attempt(game, power.use(CHOAM, `discard ${game.name(using)} to ${spec.intent(game, data)}`, data));
    },
  };
}
