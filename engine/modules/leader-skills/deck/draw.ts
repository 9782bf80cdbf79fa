import * as z from 'zod';
import { factionOf, secret, SecretPiles, without, type LeaderId } from '../../../board/index.ts';
import {
  choice,
  defineComponents,
  defineSlice,
  pickAtRandom,
  type Components,
  type Fields,
  type Game,
  type Hidden,
  type Own,
  type Part,
  type Scene,
  type Seat,
  type Sight,
  type Slice,
} from '../../../kernel/index.ts';
import { SKILLS, skillSchema, type Skill } from './cards.ts';
import { skillDeckEvents } from './events.ts';
import { skills, skillsInPlay } from './skilled.ts';

const DRAWN = 2;

export const skillCards: Components<Skill> = defineComponents('Leader Skill', () => SKILLS);

function shifted(cards: Skill[]): Skill[] {
  return cards.map((card) => SKILLS[(SKILLS.indexOf(card) + 1) % SKILLS.length]);
}

/** The deck is shuffled whenever a card goes back, so it keeps no order beyond any top cards that a position stacks. */
export const deckTop: Slice<Skill[], Hidden> = defineSlice({
  id: 'skill-deck',
  zone: 'hidden',
  schema: z.array(skillSchema),
  initial: () => [],
  vary: shifted,
});

export const unstackDeck: Part = SecretPiles.add({
  slice: deckTop,
  redraw({ hidden }, history) {
    if (history.length === 0) deckTop.set(hidden, []);
  },
});

/** The cards that a seat is choosing from. */
export const drawn: Slice<Skill[], Own> = defineSlice({
  id: 'skills-drawn',
  zone: { seats: 'all' },
  schema: z.array(skillSchema).max(DRAWN),
  initial: () => [],
  vary: shifted,
});

/** The cards in play and those being chosen from. */
export function cardsOut(game: Game): Skill[] {
  return [
    ...skillsInPlay(game).map(([skill]) => skill),
    ...game.rules.seats.flatMap((seat) => drawn.get(game.own(seat))),
  ];
}

/**
 * @rule skills.module
 * @rule skills.setup.deal
 */
export function drawSkills(game: Game, seat: Seat, claim: string): void {
  const cards = drawn.get(game.own(seat));
  while (cards.length < DRAWN)
    cards.push(
      deckTop.get(game.hidden).shift() ?? pickAtRandom(game.random, without(skillCards.in(game.rules), cardsOut(game))),
    );
  const reveals = [secret.slice(deckTop.id), secret.slice(drawn.id), secret.random];
  game.tellOnly([seat], seat, skillDeckEvents.drawn({ cards }, claim), reveals);
}

/**
 * Only a faction's own five can learn a skill: not the Auditor, Duke Vidal or a ghola.
 * @rule skills.setup.assign
 * @rule skills.revival.ghola
 * @rule choam.auditor.immune
 */
export function pupilsOf(scene: Scene, seat: Seat): LeaderId[] {
  return factionOf(scene, seat).leaders.map(({ id }) => id);
}

export function skillField({ own }: Sight, claim: string): Fields<Skill> {
  return choice({ name: 'skill', label: 'Skill', claim, values: drawn.get(own), outside: 'That skill was not drawn.' });
}

/**
 * @rule skills.setup.deal
 * @rule skills.setup.assign
 */
export function teach(game: Game, seat: Seat, leader: LeaderId, skill: Skill, claim: string): void {
  drawn.set(game.own(seat), []);
  skills.get(game.table)[skill] = { seat, leader };
  game.tell(seat, skillDeckEvents.taught({ leader, skill }, claim), [secret.sealed, secret.slice(drawn.id)]);
}
