import { holdsAlly, inStorm, isFullFor, stacksIn, type TerritoryId } from '../../board/index.ts';
import {
  attempt,
  choice,
  defineOption,
  illegal,
  seatedSchema,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Seated,
} from '../../kernel/index.ts';
import { BeforeFirstMover } from '../../phases/index.ts';
import { BENE_GESSERIT } from './sheet.ts';
import { advisorLands, defineFlip, stanceWasKept } from './stance.ts';

const declare: Power<TerritoryId> = defineFlip('bg.declare-battle', false);

/**
 * @rule bg.declare-limit
 * @rule bg.declare-limit.full-stronghold
 */
function declarationRefusal(scene: Scene, land: TerritoryId): Refusal | undefined {
  const claim = 'bg.declare-limit';
  if (holdsAlly(scene, BENE_GESSERIT, land)) return illegal(claim, 'Their ally is there.');
  if (stacksIn(scene, land, BENE_GESSERIT).some(({ at }) => inStorm(scene, at)))
    return illegal(claim, 'Those advisors are in the storm.');
  if (isFullFor(scene, BENE_GESSERIT, land))
    return illegal('bg.declare-limit.full-stronghold', 'Two other factions are there.');
  return stanceWasKept(scene, land) ? illegal('karama.bg-flip', 'A Karama has kept them advisors.') : undefined;
}

const declareForm: Form<null, TerritoryId> = {
  type: 'declare-battle',
  label: 'Turn advisors into fighters',
  claim: 'bg.declare-battle',
  fields: (sight) =>
    choice({
      name: 'territory',
      label: 'In',
      claim: 'bg.declare-battle',
      of: 'territory',
      values: advisorLands(sight),
      check: (land) => declarationRefusal(sight, land),
    }),
};

/** @rule bg.declare-battle */
function declareIn(game: Game, { seat }: Seated, land: TerritoryId): void {
  attempt(game, declare.use(seat, `become fighters in ${game.name(land)}`, land));
  game.push(Declaration, { seat });
}

const Declaration: FrameDef<Seated> = defineOption({
  kind: 'declare-battle',
  schema: seatedSchema,
  title: () => 'Before any shipment, the Bene Gesserit may turn advisors into fighters.',
  stands: (scene) => advisorLands(scene).some((land) => !declarationRefusal(scene, land)),
  form: declareForm,
  run: declareIn,
});

export const declareBattle: Part[] = [
  declare,
  Declaration,
  BeforeFirstMover.on((game) => game.push(Declaration, { seat: BENE_GESSERIT })),
];
