import * as z from 'zod';
import { occupies, stormOrder, territoryOf, type PieceId } from '../../../board/index.ts';
import {
  defineOption,
  defineTask,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Scene,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import { AfterCollection } from '../../../phases/index.ts';
import { CARD_STASH, ORNITHOPTER, SPICE_STASH } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';
import { buriedSites, locations, newLocations, siteSchema } from '../state.ts';
import { keepOrnithopter } from './ornithopter.ts';
import { openCardStash, openSpiceStash } from './stashes.ts';
import { FACE, look, unearth } from './stock.ts';

interface Dig extends Seated {
  at: PieceId;
}

const digSchema: z.ZodType<Dig> = z.strictObject({ seat: seatSchema, at: siteSchema });

const PRIZES: Readonly<Record<string, (game: Game, seat: Seat) => void>> = {
  [CARD_STASH]: openCardStash,
  [SPICE_STASH]: openSpiceStash,
  [ORNITHOPTER]: keepOrnithopter,
};

/** @rule discovery.inspect */
function canDig(scene: Scene, { seat, at }: Dig): boolean {
  return buriedSites.get(scene.table).includes(at) && occupies(scene, seat, territoryOf(at));
}

/**
 * @rule discovery.reveal
 * @rule discovery.location
 */
function reveal(game: Game, { seat, at }: Dig): void {
  const token = unearth(game, at);
  game.tell(seat, discoveryEvents.tokenRevealed({ token, at }), FACE);
  if (token in PRIZES) return PRIZES[token](game, seat);
  locations.get(game.table)[token] = at;
  newLocations.get(game.table).push(token);
}

export const revealForm: Form<PieceId, undefined> = {
  type: 'reveal-discovery',
  label: 'Reveal the token',
  claim: 'discovery.reveal',
};

const Revealing: FrameDef<Dig> = defineOption({
  kind: 'reveal-discovery',
  schema: digSchema,
  title: ({ rules }, { seat, at }) => `${rules.name(seat)} may reveal the Discovery token in ${rules.name(at)}.`,
  stands: canDig,
  form: revealForm,
  params: (_game, { at }) => at,
  run: reveal,
});

/** @rule discovery.inspect */
const Inspection: FrameDef<Dig> = defineTask('inspect-discovery', digSchema, (game, dig) => {
  if (!canDig(game, dig)) return;
  look(game, dig.seat, dig.at, 'discovery.inspect');
  game.push(Revealing, dig);
});

/** @rule discovery.inspect */
const inspectInTurn: Part = AfterCollection.on((game) => {
  for (const seat of stormOrder(game))
    for (const at of buriedSites.get(game.table)) game.push(Inspection, { seat, at });
}, 'last');

export const inspection: Part[] = [Inspection, Revealing, inspectInTurn];
