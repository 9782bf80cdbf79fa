import * as z from 'zod';
import {
  distinct,
  fieldedStacks,
  occupies,
  otherSeats,
  territoryOf,
  territorySchema,
  type PieceId,
  type TerritoryId,
} from '../../../board/index.ts';
import {
  choice,
  defineEffect,
  defineFrame,
  defineOffer,
  done,
  illegal,
  seatSchema,
  waitingShape,
  windowStep,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Scene,
  type Seat,
  type Waiting,
} from '../../../kernel/index.ts';
import { MoveBar, AfterMoveDeclared, Mover } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';
import { defineWorthlessPower, type WorthlessPower } from './worthless.ts';

const CLAIM = 'choam.worthless.baliset';
const KeptOut: EffectDef<TerritoryId> = defineEffect('baliset', 'phase');

export interface Ban {
  target: Seat;
  territory: TerritoryId;
}

const banShape = { target: seatSchema, territory: territorySchema };

const power: WorthlessPower<Ban> = defineWorthlessPower({
  card: 'baliset',
  claim: CLAIM,
  schema: z.strictObject(banShape),
  intent: ({ rules }, { target, territory }) => `keep ${rules.name(target)} from moving into ${rules.name(territory)}`,
  /** @rule q.baliset */
  effect(game, { target, territory }) {
    KeptOut.set(game, target, territory);
    game.tell(target, economyEvents.keptOut({ territory }));
  },
});

/** @rule choam.worthless.baliset */
function entersOnChoam(scene: Scene, from: PieceId, to: PieceId): boolean {
  return territoryOf(from) !== territoryOf(to) && occupies(scene, CHOAM, territoryOf(to));
}

/**
 * @rule choam.worthless.baliset
 * @rule q.baliset
 */
const keepOut: Part = MoveBar.on((scene, { seat, from, to }) =>
  KeptOut.get(scene, seat) === territoryOf(to) && entersOnChoam(scene, from, to)
    ? illegal(CLAIM, `Baliset bars a move into ${scene.rules.name(territoryOf(to))}.`)
    : undefined,
);

const Warning: FrameDef<Ban & Waiting> = defineFrame({
  kind: 'baliset-warning',
  schema: z.strictObject({ ...banShape, ...waitingShape }),
  steps: {
    open: windowStep('brief', {
      claim: CLAIM,
      title: ({ rules }, { target, territory }: Ban & Waiting) =>
        `${rules.name(target)} would move into ${rules.name(territory)}. CHOAM may answer with Baliset.`,
      close: () => done(),
    }),
  },
});

/** @rule choam.worthless.baliset */
const warn: Part = AfterMoveDeclared.on((game, { seat, to, parts }) => {
  if (seat !== CHOAM && entersOnChoam(game, parts[0].at, to) && power.possible(game))
    game.push(Warning, { target: seat, territory: territoryOf(to), waiting: [CHOAM] });
});

/** Its parameter is the move that CHOAM is answering, if there is one. */
export const balisetForm: Form<Ban | null, Ban> = {
  type: 'baliset',
  label: 'Baliset: bar a move',
  claim: CLAIM,
  *fields(sight, move) {
    const seats = move ? [move.target] : otherSeats(sight, CHOAM);
    const lands = move ? [move.territory] : distinct(fieldedStacks(sight, CHOAM).map(({ at }) => territoryOf(at)));
    return {
      target: yield* choice({ name: 'target', label: 'Keep out', claim: CLAIM, of: 'faction', values: seats }),
      territory: yield* choice({ name: 'territory', label: 'Of', claim: CLAIM, of: 'territory', values: lands }),
    };
  },
};

function opening(game: Game, seat: Seat): Ban | null | undefined {
  if (seat !== CHOAM || game.table.phase !== 'shipment' || !power.ready(game)) return undefined;
  const warning = game.top(Warning);
  if (warning) return { target: warning.target, territory: warning.territory };
  return game.top(Mover) && fieldedStacks(game, CHOAM).length > 0 ? null : undefined;
}

export const baliset: Part[] = [
  KeptOut,
  power,
  keepOut,
  Warning,
  warn,
  defineOffer({
    form: power.form(balisetForm),
    timing: 'timely',
    params: opening,
    run(game, _seat, { answer, using }) {
      const warning = game.top(Warning);
      if (warning) warning.waiting = [];
      power.play(game, answer, using);
    },
  }),
];
