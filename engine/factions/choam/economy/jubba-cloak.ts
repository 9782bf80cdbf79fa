import * as z from 'zod';
import {
  distinct,
  BeforeHazard,
  ForceToll,
  stacksInDanger,
  territoryOf,
  territorySchema,
  type TerritoryId,
} from '../../../board/index.ts';
import {
  choice,
  defineEffect,
  defineOption,
  seatSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Part,
  type Seated,
} from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';
import { defineWorthlessPower, type WorthlessPower } from './worthless.ts';

const CLAIM = 'choam.worthless.jubba';
const Cloaked: EffectDef<TerritoryId> = defineEffect('jubba-cloak', 'hazard');

const power: WorthlessPower<TerritoryId> = defineWorthlessPower({
  card: 'jubba-cloak',
  claim: CLAIM,
  schema: territorySchema,
  intent: ({ rules }, land) => `shelter its forces in ${rules.name(land)}`,
  effect: (game, land) => Cloaked.set(game, CHOAM, land),
});

export const cloakForm: Form<TerritoryId[], TerritoryId> = {
  type: 'jubba-cloak',
  label: 'Jubba Cloak: shelter forces',
  claim: CLAIM,
  fields: (_sight, values) => choice({ name: 'territory', label: 'In', claim: CLAIM, of: 'territory', values }),
};

const Shelter: FrameDef<Seated & { lands: TerritoryId[] }> = defineOption({
  kind: 'jubba-cloak',
  schema: z.strictObject({ seat: seatSchema, lands: z.array(territorySchema).min(1) }),
  title: () => 'CHOAM may shelter one territory from the storm with Jubba Cloak.',
  form: power.form(cloakForm),
  params: (game, { lands }) => (power.ready(game) ? lands : undefined),
  run: (game, _data, { answer, using }) => power.play(game, answer, using),
});

/** @rule choam.worthless.jubba */
const offerShelter: Part = BeforeHazard.on((game, hazard) => {
  if (hazard.cause !== 'storm' || !power.possible(game)) return;
  const exposed = stacksInDanger(game, hazard).filter(({ seat }) => seat === CHOAM);
  if (exposed.length > 0)
    game.push(Shelter, { seat: CHOAM, lands: distinct(exposed.map(({ at }) => territoryOf(at))) });
});

/**
 * @rule choam.worthless.jubba
 * @rule choam.worthless.jubba.scope
 */
const spare: Part = ForceToll.on((scene, { stack }, toll) =>
  Cloaked.get(scene, stack.seat) === territoryOf(stack.at) ? { count: 0, claim: CLAIM } : toll,
);

export const jubbaCloak: Part[] = [Cloaked, power, Shelter, offerShelter, spare];
