import * as z from 'zod';
import {
  atMost,
  counted,
  countSchema,
  entryRefusal,
  fieldedStacks,
  groupFields,
  homePiles,
  homesOf,
  inStorm,
  inWords,
  lift,
  place,
  RESERVES,
  sizeOf,
  territory,
  territoryOf,
  territorySchema,
  totalOf,
  type Detachment,
  type Leap,
  type PieceId,
  type TerritoryId,
} from '../../../board/index.ts';
import {
  choice,
  defineChance,
  defineRuling,
  seatSchema,
  type Fields,
  type FrameDef,
  type Game,
  type Part,
  type Refusal,
  type Ruling,
  type Scene,
  type Seated,
  type Sight,
} from '../../../kernel/index.ts';
import { TLEILAXU } from '../sheet.ts';

const CLAIM = 'tleilaxu.dancers.replace';

const dancerStorm: Ruling<'barred' | 'any-source'> = defineRuling({
  id: 'dancer-storm',
  claim: 'q.dancer-storm',
  question: "May a Face Dancer's replacements come out of the storm?",
  readings: {
    barred: 'They neither come from the storm nor land in it.',
    'any-source': 'They may come from the storm, but not land in it.',
  },
  default: () => 'barred',
});

export interface Vacancy extends Seated {
  territory: TerritoryId;
  /** How many forces went home. */
  limit: number;
}

/** @rule q.dancer-storm */
function isStormbound(scene: Scene, at: string): boolean {
  return at !== RESERVES && dancerStorm.in(scene) === 'barred' && inStorm(scene, at);
}

/** @rule tleilaxu.dancers.replace */
function sources(scene: Scene, land: TerritoryId): Detachment[] {
  return [...homePiles(scene, TLEILAXU), ...fieldedStacks(scene, TLEILAXU)].filter(
    ({ at }) => (at === RESERVES || territoryOf(at) !== land) && !isStormbound(scene, at),
  );
}

/** @rule q.dancer-storm */
function landingRefusal(scene: Scene, to: PieceId): Refusal | undefined {
  if (homesOf(scene, TLEILAXU).includes(to)) return undefined;
  return entryRefusal(scene, { seat: TLEILAXU, to, cause: 'face-dancer', advisors: false });
}

/**
 * Asks for `forces` from reserves, and `forces@PIECE` from each stack on Arrakis.
 * @rule tleilaxu.dancers.replace
 */
function* replacementFields(sight: Sight, { territory: land, limit }: Vacancy): Fields<Leap> {
  const to = yield* choice({
    name: 'to',
    label: 'To',
    claim: CLAIM,
    of: 'piece',
    values: territory(land).pieces,
    check: (at) => landingRefusal(sight, at),
  });
  const parts: Detachment[] = [];
  for (const pile of sources(sight, land)) {
    const suffix = homesOf(sight, TLEILAXU).includes(pile.at)
      ? { name: '', label: ' from reserves' }
      : { name: `@${pile.at}`, label: ` from ${sight.rules.name(pile.at)}` };
    const group = yield* groupFields(sight, {
      available: pile,
      claim: CLAIM,
      optional: true,
      suffix,
      check: (more) => atMost(limit, CLAIM)(totalOf([...parts, more])),
    });
    if (sizeOf(group) > 0) parts.push({ at: pile.at, ...group });
  }
  return { to, parts };
}

function describeSources(game: Game, parts: readonly Detachment[]): string {
  const origin = (at: string): string => (at === RESERVES ? 'reserves' : game.name(at));
  return inWords(parts.map((part) => `${counted(sizeOf(part), 'force')} from ${origin(part.at)}`));
}

/**
 * They were there all along, in disguise: nothing arrives, so nothing reacts.
 * @rule tleilaxu.dancers.replace
 * @rule tleilaxu.dancers.no-trigger
 * @rule q.ambassador-no-field
 */
function takeOver(game: Game, { seat }: Vacancy, { to, parts }: Leap): void {
  place(game, seat, to, lift(game, seat, parts));
  game.say(seat, CLAIM, `put ${describeSources(game, parts)} in ${game.name(to)}.`);
}

export const Replace: FrameDef<Vacancy> = defineChance({
  kind: 'replace-forces',
  schema: z.strictObject({ seat: seatSchema, territory: territorySchema, limit: countSchema }),
  title: ({ rules }, { territory: land, limit }) =>
    `The Tleilaxu may put up to ${counted(limit, 'force')} in ${rules.name(land)}.`,
  stands: (scene, { territory: land, limit }) =>
    limit > 0 && sources(scene, land).length > 0 && territory(land).pieces.some((at) => !landingRefusal(scene, at)),
  form: { type: 'replace-forces', label: "Take the winner's place", claim: CLAIM, fields: replacementFields },
  params: (_game, vacancy) => vacancy,
  run: takeOver,
});

export const replacement: Part[] = [dancerStorm, Replace];
