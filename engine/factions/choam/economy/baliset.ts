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
  defineRuling,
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
  type Ruling,
  type Scene,
  type Seat,
  type Waiting,
} from '../../../kernel/index.ts';
import { BeforeLanding, ClosedTerritories, MoveBar, AfterMoveDeclared, Mover } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';
import { defineWorthlessPower, type WorthlessPower } from './worthless.ts';

const CLAIM = 'choam.worthless.baliset';
const KeptOut: EffectDef<TerritoryId> = defineEffect('baliset', 'phase');
/** The territory that is shut to every move, by the other reading. */
const Shut: EffectDef<TerritoryId> = defineEffect('baliset-shut', 'mover');

const scope: Ruling<'one-player' | 'everybody'> = defineRuling({
  id: 'baliset-scope',
  claim: 'q.baliset',
  question: "Whom does CHOAM's Baliset bind, and for how long?",
  readings: {
    'one-player': 'One named player, for the phase.',
    everybody: 'Anybody who would move in or through, until the next shipment or the end of the turn to move.',
  },
  default: () => 'one-player',
  presets: { 'treachery-online': 'everybody' },
});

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
    if (scope.in(game) === 'everybody') {
      Shut.set(game, null, territory);
      return game.announce(economyEvents.shut({ territory }));
    }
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
 * @rule q.baliset.through
 */
const keepOut: Part = MoveBar.on((scene, { seat, from, to }) =>
  [KeptOut.get(scene, seat), Shut.get(scene)].includes(territoryOf(to)) && entersOnChoam(scene, from, to)
    ? illegal(CLAIM, `Baliset bars a move into ${scene.rules.name(territoryOf(to))}.`)
    : undefined,
);

/** @rule q.baliset */
const barPassage: Part = ClosedTerritories.on((scene, _seat, closed) => closed.concat(Shut.get(scene) ?? []));

/** @rule q.baliset */
const reopen: Part = BeforeLanding.on((game) => Shut.clear(game));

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

/** Its parameter is what CHOAM does not choose: all of a ban, when it answers a move. */
export const balisetForm: Form<Partial<Ban>, Ban> = {
  type: 'baliset',
  label: 'Baliset: bar a move',
  claim: CLAIM,
  *fields(sight, { target, territory }) {
    const seats = target ? [target] : otherSeats(sight, CHOAM);
    const lands = territory ? [territory] : distinct(fieldedStacks(sight, CHOAM).map(({ at }) => territoryOf(at)));
    return {
      target: yield* choice({ name: 'target', label: 'Keep out', claim: CLAIM, of: 'faction', values: seats }),
      territory: yield* choice({ name: 'territory', label: 'Of', claim: CLAIM, of: 'territory', values: lands }),
    };
  },
};

function opening(game: Game, seat: Seat): Partial<Ban> | undefined {
  if (seat !== CHOAM || game.table.phase !== 'shipment' || !power.ready(game)) return undefined;
  const warning = game.top(Warning);
  if (warning) return { target: warning.target, territory: warning.territory };
  const mover = game.top(Mover)?.seat;
  if (!mover || fieldedStacks(game, CHOAM).length === 0) return undefined;
  if (scope.in(game) === 'one-player') return {};
  return mover === CHOAM ? undefined : { target: mover };
}

export const baliset: Part[] = [
  KeptOut,
  Shut,
  scope,
  power,
  keepOut,
  barPassage,
  reopen,
  Warning,
  warn,
  defineOffer({
    form: power.form(balisetForm),
    timing: 'timely',
    seat: CHOAM,
    params: opening,
    run(game, _seat, { answer, using }) {
      const warning = game.top(Warning);
      if (warning) warning.waiting = [];
      power.play(game, answer, using);
    },
  }),
];
