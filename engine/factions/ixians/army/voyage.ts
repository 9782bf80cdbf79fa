import {
  addSpice,
  CardPauses,
  gain,
  isActive,
  isOpening,
  isPresent,
  sizeOf,
  spiceAt,
  stacksIn,
  totalOf,
} from '../../../board/index.ts';
import { defineSpecialKarama, specialReady, spendSpecial } from '../../../cards/karama/special.ts';
import {
  attempt,
  defineOption,
  definePower,
  denyPower,
  illegal,
  mayDeclare,
  openIf,
  PowerBar,
  seatedSchema,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Seated,
} from '../../../kernel/index.ts';
import { BeforeStorm, isTurnSpent, Mover } from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';
import { berthOf, courseFields, courseSchema, pilesAlong, stormBound, type Allowance, type Course } from './course.ts';
import { armyEvents } from './events.ts';
import { strongholdCrew, strongholdRoute } from './rulings.ts';
import { HMS, pointer } from './stronghold.ts';

/** @rule hms.move */
export const STORM_ALLOWANCE: Allowance = { territories: 3, claim: 'hms.move' };
/** @rule ixians.special-karama */
export const KARAMA_ALLOWANCE: Allowance = { territories: 2, claim: 'ixians.special-karama' };

/**
 * The most that it takes from one pile.
 * @rule hms.spice
 * @rule q.hms-spice
 */
export function haulOf(scene: Scene): number {
  const crew = stacksIn(scene, HMS, strongholdCrew.in(scene) === 'ixians' ? IXIANS : undefined);
  return 2 * sizeOf(totalOf(crew.filter(isActive)));
}

/** @rule hms.spice */
function collectAlong(game: Game, course: Course): void {
  for (const at of pilesAlong(game, course)) {
    const spice = Math.min(spiceAt(game, at), haulOf(game));
    addSpice(game, at, -spice);
    gain(game, IXIANS, spice);
    game.tell(IXIANS, armyEvents.collectedInPassing({ spice, at }));
  }
}

/**
 * @rule hms.move
 * @rule hms.spice
 */
function sail(game: Game, course: Course, claim: string): void {
  game.tell(IXIANS, armyEvents.strongholdMoved({ to: course.to, via: course.via }, claim));
  if (course.collect) collectAlong(game, course);
  pointer.set(game.table, course.to);
}

/**
 * @rule hms.move.owner
 * @rule hms.move.storm
 * @rule ixians.special-karama.limits
 */
function mooringRefusal(scene: Scene): Refusal | undefined {
  if (!isPresent(scene, IXIANS, HMS)) return illegal('hms.move', 'It moves only with an Ixian force inside.');
  return stormBound(scene, berthOf(scene));
}

const relocation: Power<Course> = definePower({
  id: 'hms.move',
  schema: courseSchema,
  show: (course) => course,
  resolve: (game, { data }) => sail(game, data, 'hms.move'),
  /** @rule ixians.karama.hms */
  deny: (game, use) => denyPower(game, use, armyEvents.strongholdMoveDenied()),
});

const Voyage: FrameDef<Seated> = defineOption({
  kind: 'move-stronghold',
  schema: seatedSchema,
  title: () => 'The Ixians may move the Hidden Mobile Stronghold.',
  form: {
    type: 'move-stronghold',
    label: 'Move the Hidden Mobile Stronghold',
    claim: 'hms.move',
    fields: (sight) => courseFields(sight, STORM_ALLOWANCE),
  },
  run: (game, { seat }, course: Course) =>
    attempt(game, relocation.use(seat, `move the Hidden Mobile Stronghold to ${game.name(course.to)}`, course)),
});

/** @rule hms.move */
const offerVoyage: Part = BeforeStorm.on((game) => {
  if (!isOpening(game) && !mooringRefusal(game) && mayDeclare(game, relocation.id)) game.push(Voyage, { seat: IXIANS });
}, 'places');

export const voyage: Part[] = [strongholdRoute, strongholdCrew, relocation, Voyage, offerVoyage];

/** @rule ixians.special-karama */
export const karamaVoyage: Part = defineSpecialKarama<null, Course>({
  form: {
    type: 'karama-stronghold',
    label: 'Karama: move the Hidden Mobile Stronghold',
    claim: 'ixians.special-karama',
    barred: (sight) => mooringRefusal(sight) ?? PowerBar.check(sight, { power: relocation.id }),
    fields: (sight) => courseFields(sight, KARAMA_ALLOWANCE),
  },
  timing: 'timely',
  params: (game, seat) => openIf(seat === IXIANS && game.top(Mover)?.seat === seat && specialReady(game, seat)),
  run(game, seat, course) {
    spendSpecial(game, seat, 'ixians.special-karama');
    sail(game, course, 'ixians.special-karama');
  },
});

export const voyagePause: Part = CardPauses.add({ kind: Mover.kind, card: 'karama', seat: IXIANS, when: isTurnSpent });
