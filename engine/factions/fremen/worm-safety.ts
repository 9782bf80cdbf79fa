import * as z from 'zod';
import {
  allyOf,
  BeforeHazard,
  HazardPowers,
  ForceToll,
  sideOf,
  stacksInDanger,
  type HazardData,
} from '../../board/index.ts';
import {
  attempt,
  defineEffect,
  defineOption,
  definePower,
  denyPower,
  isDenied,
  seatedSchema,
  seatSchema,
  type EffectDef,
  type FrameDef,
  type Part,
  type Power,
  type Scene,
  type Seat,
  type Seated,
} from '../../kernel/index.ts';
import { fremenEvents } from './events.ts';
import { FREMEN } from './sheet.ts';

const Shielded: EffectDef = defineEffect('shielded-from-worm', 'hazard');

function wormThreatens(scene: Scene, hazard: HazardData, seat: Seat | null): boolean {
  return hazard.cause === 'worm' && stacksInDanger(scene, hazard).some((stack) => stack.seat === seat);
}

const immunity: Power<null> = definePower({
  id: 'fremen.worm-immunity',
  schema: z.null(),
  /** @rule karama.fremen-worm */
  deny: (game, use) => denyPower(game, use, fremenEvents.wormSafetyDenied(), 'hazard'),
});

/**
 * @rule fremen.worm-immunity
 * @rule karama.fremen-worm
 */
const spareFremen: Part = ForceToll.on((scene, { cause, stack }, toll) =>
  cause === 'worm' && stack.seat === FREMEN && !isDenied(scene, immunity)
    ? { count: 0, claim: 'fremen.worm-immunity' }
    : toll,
);

const shield: Power<Seat> = definePower({
  id: 'fremen.ally-worm',
  schema: seatSchema,
  resolve: (game, { data: ally }) => Shielded.set(game, ally),
  /** @rule karama.fremen-ally-worm */
  deny: (game, use) => denyPower(game, use, fremenEvents.allyShieldDenied()),
});

/** @rule fremen.ally-worm */
const spareAlly: Part = ForceToll.on((scene, { stack }, toll) =>
  Shielded.has(scene, stack.seat) ? { count: 0, claim: 'fremen.ally-worm' } : toll,
);

const ShieldAlly: FrameDef<Seated> = defineOption({
  kind: 'shield-ally',
  schema: seatedSchema,
  title: () => 'The Fremen may shield their ally from the worm.',
  form: { type: 'shield-ally', label: 'Shield ally from the worm', claim: 'fremen.ally-worm' },
  run(game, { seat }) {
    const [, ally] = sideOf(game, seat);
    attempt(game, shield.use(seat, `shield ${game.name(ally)} from the worm`, ally));
  },
});

export const wormSafety: Part[] = [
  Shielded,
  immunity,
  spareFremen,
  shield,
  spareAlly,
  ShieldAlly,
  BeforeHazard.on((game, hazard) => {
    if (wormThreatens(game, hazard, allyOf(game, FREMEN))) game.push(ShieldAlly, { seat: FREMEN });
  }),
  HazardPowers.on((scene, hazard) =>
    wormThreatens(scene, hazard, FREMEN) ? immunity.use(FREMEN, 'be safe from the worm', null) : undefined,
  ),
];
