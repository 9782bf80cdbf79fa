import {
  cardForm,
  cardOf,
  discard,
  handLimit,
  HandLimit,
  homesOf,
  isPresent,
  otherSeats,
  playable,
  secret,
  stormOrder,
  type CardSheet,
} from '../../../board/index.ts';
import { CHOAM } from '../../../factions/choam/sheet.ts';
import {
  AfterStep,
  choice,
  defineEffect,
  defineFrame,
  defineOffer,
  done,
  illegal,
  openIf,
  PowerBar,
  reply,
  seatedSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Scene,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import { isHigh, isLow, occupierOf, sideOccupies } from '../worlds.ts';
import { faceEvents } from './events.ts';

const WORLD = 'tupile';
const Inspected: EffectDef = defineEffect('tupile-inspected', 'game');
const Roomy: EffectDef = defineEffect('tupile-hand', 'cleared');
const KINDS = ['weapon', 'defense'] as const;

/** @rule tupile.high */
const noWorthlessSales: Part = PowerBar.on((scene, { power }) =>
  power === 'choam.sale.worthless' && isHigh(scene, WORLD)
    ? illegal('tupile.high', 'With Tupile high, CHOAM cannot sell Worthless cards.')
    : undefined,
);

interface Inspection {
  target: Seat;
  kind: (typeof KINDS)[number];
}

/**
 * @rule tupile.low
 * @rule tupile.occupied.no-inspection
 */
function inspectable(scene: Scene): Seat[] {
  if (!isLow(scene, WORLD) || occupierOf(scene, WORLD)) return [];
  const inTouch = (seat: Seat): boolean =>
    isPresent(scene, seat, WORLD) || homesOf(scene, seat).some((home) => isPresent(scene, CHOAM, home));
  return otherSeats(scene, CHOAM).filter((seat) => inTouch(seat) && !Inspected.has(scene, seat));
}

const inspectForm: Form<null, Inspection> = {
  type: 'inspect',
  label: "Tupile: learn a faction's means",
  claim: 'tupile.low',
  *fields(sight) {
    const claim = 'tupile.low';
    const names = { weapon: 'Weapons', defense: 'Defenses' };
    return {
      target: yield* choice({ name: 'target', label: 'Whose', claim, of: 'faction', values: inspectable(sight) }),
      kind: yield* choice({ name: 'count', label: 'Its spice, and its', claim, values: KINDS, names }),
    };
  },
};

/** A card that fits either slot counts as what it is when played alone, and a Worthless card as neither. */
function countsAs({ slots, classes }: CardSheet, kind: Inspection['kind']): boolean {
  return slots.length === 1 ? slots[0] === kind : classes.some((each) => each.endsWith(kind));
}

/** @rule tupile.low */
function inspect(game: Game, seat: Seat, { target, kind }: Inspection): void {
  const { spice, hand } = game.own(target);
  const cards = hand.filter((card) => countsAs(cardOf(game, card), kind));
  Inspected.set(game, target);
  game.tell(seat, faceEvents.inspected({ target, kind }));
  game.tellOnly([seat, target], target, faceEvents.meansShown({ spice, cards: cards.length, kind }), [
    secret.spice(target),
    secret.hand(target),
    secret.handSize(target),
  ]);
}

/** @rule tupile.occupied */
const oneMoreCard: Part = HandLimit.on(
  (scene, seat, limit) => limit + (sideOccupies(scene, seat, WORLD) ? 1 : 0),
  'adjust',
);

/** @rule tupile.occupied */
function isOverLimit(game: Game, seat: Seat): boolean {
  const own = game.own(seat);
  return own.hand.length > handLimit(game, seat) && playable(own).length > 0;
}

const Shed: FrameDef<Seated> = defineFrame({
  kind: 'discard-down',
  schema: seatedSchema,
  steps: {
    announce(game: Game, { seat }: Seated): Next<'discard'> {
      game.tell(seat, faceEvents.handLimitRestored({ limit: handLimit(game, seat) }), [secret.handSize(seat)]);
      return 'discard';
    },
    discard: {
      claim: 'tupile.occupied',
      title: ({ rules }, { seat }) => `${rules.name(seat)} to discard down to the hand limit.`,
      halts: true,
      awaits: (game, { seat }) => (isOverLimit(game, seat) ? [seat] : []),
      replies: [
        reply({
          form: cardForm('discard-down', 'Discard a card', 'tupile.occupied'),
          run(game, _data: Seated, seat, card) {
            discard(game, seat, card);
            game.tell(seat, faceEvents.discardedDown({ card }), [secret.handSize(seat)]);
          },
        }),
      ],
      close: () => done(),
    },
  },
});

/**
 * An ally loses the extra card with the alliance too, so each seat's place is watched, not the occupation alone.
 * @rule tupile.occupied
 */
function watchHand(game: Game, seat: Seat): void {
  if (sideOccupies(game, seat, WORLD)) Roomy.set(game, seat);
  else if (Roomy.has(game, seat)) {
    Roomy.clear(game, seat);
    game.push(Shed, { seat });
  }
}

export const tupileFace: Part[] = [
  Inspected,
  Roomy,
  noWorthlessSales,
  oneMoreCard,
  Shed,
  AfterStep.on((game) => {
    if (occupierOf(game, WORLD) || Roomy.isSet(game)) for (const seat of stormOrder(game)) watchHand(game, seat);
  }),
  defineOffer({
    form: inspectForm,
    timing: 'any-time',
    seat: CHOAM,
    params: (game) => openIf(inspectable(game).length > 0),
    run: inspect,
  }),
];
