import * as z from 'zod';
import { draw, gain, hasRoom, sideOf } from '../../../board/index.ts';
import { IsBonusCardDiverted } from '../../../factions/harkonnen/cards.ts';
import { HARKONNEN } from '../../../factions/harkonnen/sheet.ts';
import {
  choice,
  defineDecision,
  seatSchema,
  type FrameDef,
  type Part,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import { AfterCollection, desertTakings } from '../../../phases/index.ts';
import { isHigh, occupierOf, worldsInPlay } from '../worlds.ts';
import { faceEvents } from './events.ts';

const WORLD = 'giedi-prime';
const BONUS = 2;

/**
 * @rule giedi-prime.high
 * @rule giedi-prime.high-once
 * @rule giedi-prime.high-sources
 */
const payBonus: Part = AfterCollection.on((game) => {
  const fromWorlds = worldsInPlay(game).some(({ id, income }) => income > 0 && occupierOf(game, id) === HARKONNEN);
  if (!isHigh(game, WORLD) || (desertTakings(game, HARKONNEN) === 0 && !fromWorlds)) return;
  gain(game, HARKONNEN, BONUS);
  game.tell(HARKONNEN, faceEvents.collectionBonus({ spice: BONUS }));
}, 'bonus');

const TakeBonusCard: FrameDef<Seated & { takers: Seat[] }> = defineDecision({
  kind: 'divert-card',
  schema: z.strictObject({ seat: seatSchema, takers: z.array(seatSchema).min(1) }),
  title: ({ rules }, { seat }) => `${rules.name(seat)} to say who draws the Harkonnen bonus card.`,
  halts: true,
  form: {
    type: 'divert-card',
    label: 'Take the bonus card',
    claim: 'giedi-prime.occupied',
    fields: (_sight, values: Seat[]) =>
      choice({ name: 'for', label: 'For', claim: 'giedi-prime.occupied', of: 'faction', values }),
  },
  params: (_game, { takers }) => takers,
  run: (game, _data, taker) => draw(game, taker, 'giedi-prime.occupied'),
});

/** @rule giedi-prime.occupied */
const divertCard: Part = IsBonusCardDiverted.on((game, _query, diverted) => {
  const seat = occupierOf(game, WORLD);
  if (!seat) return diverted;
  const takers = sideOf(game, seat).filter((each) => hasRoom(game, each));
  if (takers.length > 1) game.push(TakeBonusCard, { seat, takers });
  else if (takers.length === 1) draw(game, takers[0], 'giedi-prime.occupied');
  else game.tell(seat, faceEvents.noRoomForBonusCard());
  return true;
});

export const giediPrime: Part[] = [payBonus, TakeBonusCard, divertCard];
