import * as z from 'zod';
import {
  attempt,
  choice,
  defineOption,
  definePower,
  defineRuling,
  defineSlice,
  denyPower,
  illegal,
  seatedSchema,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Ruling,
  type Scene,
  type Seated,
  type Slice,
} from '../../../kernel/index.ts';
import { BeforeVictoryCheck, BribeBar, CharityBar, CharityBonus, CharityDue } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';

const FACES = ['double', 'cancel'] as const;
type Face = (typeof FACES)[number];
type Token = 'unplayed' | { face: Face; flipped: boolean } | 'removed';

const faceSchema: z.ZodType<Face> = z.enum(FACES);

export const token: Slice<Token> = defineSlice<Token>({
  id: 'inflation',
  zone: 'table',
  schema: z.union([z.enum(['unplayed', 'removed']), z.strictObject({ face: faceSchema, flipped: z.boolean() })]),
  initial: () => 'unplayed',
});

const lowWorldBonus: Ruling<'flat' | 'doubled'> = defineRuling({
  id: 'low-charity-inflation',
  claim: 'q.low-charity-inflation',
  question: "Does Inflation double a low Homeworld's extra charity?",
  readings: { flat: 'No: it stays 1.', doubled: 'Yes: it becomes 2.' },
  default: () => 'flat',
});

function shows({ table }: Scene, face: Face): boolean {
  const state = token.get(table);
  return typeof state === 'object' && state.face === face;
}

/** @rule choam.inflation.double */
export function charityRate(scene: Scene): number {
  return shows(scene, 'double') ? 2 : 1;
}

const placing: Power<Face> = definePower({
  id: 'choam.inflation.place',
  schema: faceSchema,
  show: (face) => face,
  loadProblem: ({ table }) =>
    table.phase === 'mentat' && token.get(table) === 'unplayed' ? undefined : 'Inflation cannot be placed now',
  touches: ({ rules }) => rules.seats,
  /** @rule choam.inflation.place */
  resolve(game, { data: face }) {
    token.set(game.table, { face, flipped: false });
    game.tell(CHOAM, economyEvents.inflationPlaced({ face }));
  },
  /** @rule choam.karama.inflation */
  deny: (game, use) => denyPower(game, use, economyEvents.inflationDenied()),
});

const Inflate: FrameDef<Seated> = defineOption({
  kind: 'inflation',
  schema: seatedSchema,
  title: () => 'CHOAM may put out the Inflation token.',
  form: {
    type: 'inflation',
    label: 'Put out Inflation',
    claim: 'choam.inflation.place',
    fields: () =>
      choice({
        name: 'face',
        label: 'Next turn, charity is',
        claim: 'choam.inflation.place',
        values: FACES,
        names: { double: 'Doubled', cancel: 'Cancelled' },
      }),
    summary: () => 'The turn after has the other face, and then the token leaves the game.',
  },
  run: (game, { seat }, face) =>
    attempt(game, placing.use(seat, `put out Inflation, showing ${game.name(face)}`, face)),
});

/**
 * The flip is no choice of CHOAM's, so it opens no window.
 * @rule choam.inflation.cycle
 * @rule choam.inflation.place
 */
function settleToken(game: Game): void {
  const state = token.get(game.table);
  if (state === 'unplayed') game.push(Inflate, { seat: CHOAM });
  if (typeof state === 'string') return;
  if (state.flipped) {
    token.set(game.table, 'removed');
    game.announce(economyEvents.inflationRemoved());
  } else {
    const face = state.face === 'double' ? 'cancel' : 'double';
    token.set(game.table, { face, flipped: true });
    game.announce(economyEvents.inflationTurned({ face }));
  }
}

/** @rule choam.inflation.amounts */
const doubleClaims: Part = CharityDue.on((sight, _query, due) => due * charityRate(sight), 'rate');

/** @rule q.low-charity-inflation */
const doubleBonus: Part = CharityBonus.on(
  (scene, _seat, bonus) => (lowWorldBonus.in(scene) === 'doubled' ? bonus * charityRate(scene) : bonus),
  'rate',
);

/** @rule choam.inflation.cancel */
const barCharity: Part = CharityBar.on((scene) =>
  shows(scene, 'cancel') ? illegal('choam.inflation.cancel', 'Inflation has cancelled all charity.') : undefined,
);

/** @rule choam.inflation.bribes */
const barBribes: Part = BribeBar.on((scene) =>
  shows(scene, 'double') ? illegal('choam.inflation.bribes', 'No bribes while Inflation shows Double.') : undefined,
);

export const inflation: Part[] = [
  token,
  lowWorldBonus,
  placing,
  Inflate,
  BeforeVictoryCheck.on(settleToken, 'upkeep'),
  doubleClaims,
  doubleBonus,
  barCharity,
  barBribes,
];
