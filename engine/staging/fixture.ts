import * as z from 'zod';
import { PHASES, SECTORS, LONGEST_GAME } from '../board/index.ts';
import { factionSchema, PRESETS, REFUSAL_CODES } from '../kernel/index.ts';

export const MODES = ['basic', 'advanced'] as const;
export type Mode = (typeof MODES)[number];

const count = z.int().nonnegative();
const ids = z.array(z.string());
const phase = z.enum(['setup', ...PHASES]);
const value = z.union([z.string(), z.number(), z.boolean()]);

const forces = z
  .union([count, z.strictObject({ normal: count.optional(), elite: count.optional(), advisors: count.optional() })])
  .describe('A number of ordinary forces, or { normal, elite }, or { advisors }.');
export type ForcesSpec = z.infer<typeof forces>;

const packs = z.record(z.string(), z.unknown());

const seatPosition = z.strictObject({
  spice: count.optional().describe('Spice behind the shield. Default: 10.'),
  hand: ids.optional().describe('Treachery cards. Default: none.'),
  traitors: ids.optional().describe('Leaders whose Traitor cards it holds. Default: none.'),
  forces: z.record(z.string(), forces).optional().describe('Forces on the board, by place. The rest are in reserves.'),
  tanks: forces.optional().describe('Forces in the Tanks.'),
  reserves: forces.optional().describe('Exactly what is left in reserves; any more go to the Tanks.'),
  dead: ids.optional().describe('Its leaders in the Tanks.'),
  deaths: z.record(z.string(), count).optional().describe('How often a leader has died. Default: once if dead.'),
  buried: ids.optional().describe('Its leaders that were put in the Tanks face down, unseen by the table.'),
  'revival-round': count.optional().describe('The round of leader revival that was open when one last came back.'),
  captives: ids.optional().describe("Other factions' leaders that it holds."),
  ally: factionSchema.optional().describe('Its ally, since an earlier turn. One side is enough.'),
  'allied-on': count.optional().describe('The turn in which that alliance was made. State it for both sides.'),
  'shown-traitors': ids.optional().describe('The traitors that it has called.'),
  bribes: count.optional().describe('Spice waiting in front of the shield.'),
  circle: z.int().optional().describe('The sector of its player circle. Default: `seats` are in storm order.'),
  packs: packs.optional().describe("This seat's secret pack state, by slice id, such as a prediction."),
});
export type SeatPosition = z.infer<typeof seatPosition>;

const positionShape = {
  seats: z.array(factionSchema).optional().describe('The factions in play, in storm order.'),
  modules: ids.optional().describe('Optional modules in play.'),
  preset: z
    .string()
    .optional()
    .describe(`The readings to play: ${PRESETS.join(', ')} or a table's link. Default: the first.`),
  rulings: z.record(z.string(), z.string()).optional().describe("Readings that differ from the preset's."),
  seed: z.union([z.string(), z.number()]).optional().describe('Seeds shuffles and random draws.'),
  random: z
    .strictObject({ key: z.array(z.uint32()).length(8), counter: count })
    .optional()
    .describe("A real game's dice, in place of `seed`."),
  shuffled: z.boolean().optional().describe('Shuffle the unstated cards by the seed, as a real game does.'),
  turn: z.int().min(1).max(LONGEST_GAME).optional().describe('Default: 3.'),
  phase: phase.optional().describe('Play starts as this phase opens. `setup` starts a new game.'),
  storm: z.int().min(1).max(SECTORS).optional().describe("The storm's sector. Default: 4."),
  dialers: z
    .array(factionSchema)
    .length(2)
    .optional()
    .describe('Who dials the next storm. Default: the first and last in storm order.'),
  'shield-wall': z.boolean().optional().describe('False once Family Atomics has been played.'),
  spice: z.record(z.string(), count).optional().describe('Spice on the board, by place.'),
  'last-blows': ids.max(2).optional().describe('The territory on top of Spice discard pile A, then pile B.'),
  'spice-deck': ids.optional().describe('The top of the Spice deck: territories, or `shai-hulud`.'),
  'treachery-deck': ids.optional().describe('The top of the Treachery deck.'),
  'traitor-deck': ids.optional().describe('The top of the Traitor deck.'),
  discards: ids.optional().describe('The Treachery discards.'),
  'spice-discards': ids.optional().describe('All the Spice discards. Default: those of `last-blows`.'),
  removed: ids.optional().describe('Treachery cards out of the game, besides a played Family Atomics.'),
  effects: z
    .array(
      z.strictObject({
        id: z.string(),
        seat: factionSchema.optional(),
        until: z.string(),
        value: z.union([z.string(), z.number()]).optional(),
      }),
    )
    .optional()
    .describe('What earlier play has left in `table.effects`, such as a special Karama used.'),
  exhausted: z
    .array(z.enum(['spice-deck', 'treachery-deck']))
    .optional()
    .describe('Decks whose unstated cards are all discarded.'),
  reshuffled: z
    .partialRecord(z.enum(['spice-deck', 'treachery-deck', 'traitor-deck']), ids.min(1))
    .optional()
    .describe('The top of a deck after the next shuffle that holds all these cards.'),
  'stop-after': phase.optional().describe('Play waits as this phase ends, so that the next has done nothing yet.'),
  packs: packs.optional().describe('Public or hidden pack state, by slice id.'),
};

/** Any key that is not listed names a seat. */
const position = z.object(positionShape).catchall(seatPosition);
export type Position = z.infer<z.ZodObject<typeof positionShape>> & Record<string, unknown>;

const seatExpectation = z.strictObject({
  spice: count.optional(),
  hand: ids.optional().describe('The whole hand, in any order.'),
  'hand-size': count.optional(),
  traitors: ids.optional(),
  'traitor-count': count.optional(),
  forces: z
    .record(z.string(), forces)
    .optional()
    .describe('By place or whole territory; places not named are not checked.'),
  reserves: forces.optional(),
  tanks: forces.optional(),
  leaders: ids.optional().describe('All the living leaders that it holds.'),
  dead: ids.optional().describe('All its leaders in the Tanks.'),
  ally: z.string().nullable().optional(),
  bribes: count.optional(),
  aid: count.optional().describe('Spice that its ally has set aside for it.'),
  packs: packs.optional(),
  can: ids.optional().describe('Actions that are open to it.'),
  cannot: ids.optional().describe('Actions that are not.'),
  hears: ids.optional().describe('Words that occur in the events that it heard during this step.'),
  'hears-not': ids.optional().describe('Words that occur in none of them, in capitals or not.'),
  sees: z.record(z.string(), z.unknown()).optional().describe('Values in its view, by dotted path; null for absent.'),
});
export type SeatExpectation = z.infer<typeof seatExpectation>;

const eventSpec = z.strictObject({
  type: z.string().describe('Such as `board:forces-lost`. See docs/events.md.'),
  faction: z.string().nullable().optional(),
  data: z.record(z.string(), z.unknown()).optional().describe('The part of its data that matters.'),
});
export type EventSpec = z.infer<typeof eventSpec>;

const expectationShape = {
  turn: z.int().optional(),
  phase: phase.optional(),
  storm: z.int().optional(),
  'storm-order': ids.optional(),
  'shield-wall': z.boolean().optional(),
  awaiting: ids.optional().describe('The seats that play is waiting for, in any order.'),
  question: z.string().optional().describe('The claim of the open question.'),
  spice: z.record(z.string(), count).optional().describe('Spice on the board, by place or whole territory.'),
  winners: ids.optional().describe('In any order; empty while the game goes on.'),
  'won-by': z.string().optional().describe('The claim by which the game was won.'),
  discards: ids.optional().describe('All Treachery discards, in any order.'),
  removed: ids.optional().describe('Cards out of the game.'),
  row: ids.optional().describe('The cards still to be auctioned, in order.'),
  'treachery-deck': ids.optional().describe('The top of the deck, in order.'),
  'spice-deck': ids.optional().describe('The top of the deck, in order.'),
  'traitor-deck-bottom': ids.optional().describe('The bottom of the deck, in any order.'),
  sizes: z
    .partialRecord(z.enum(['treachery-deck', 'discards', 'row', 'spice-deck', 'spice-discards', 'traitor-deck']), count)
    .optional()
    .describe('How many cards a pile holds.'),
  logged: ids.optional().describe('Claims that events of this step cite, in this order.'),
  'not-logged': ids.optional().describe('Claims that no event of this step cites.'),
  events: z.array(eventSpec).min(1).optional().describe('Events of this step, in this order. Others may come between.'),
  battle: z
    .strictObject({
      winner: z.string().nullable().optional(),
      by: z.enum(['totals', 'treachery', 'explosion']).optional(),
      totals: z.record(z.string(), z.number()).optional().describe('By faction.'),
    })
    .optional()
    .describe('The last battle that this step decided.'),
  packs: packs.optional(),
};

const expectation = z.object(expectationShape).catchall(seatExpectation);
export type Expectation = z.infer<z.ZodObject<typeof expectationShape>> & Record<string, unknown>;

const action = z
  .union([z.string(), z.record(z.string(), z.union([value, z.record(z.string(), value), z.null()]))])
  .describe('An action: `pass`, `{ bid: 3 }` for its first field, or `{ ship: { to: carthag, forces: 3 } }`.');
export type ActionSpec = z.infer<typeof action>;

const damage = z.strictObject({
  note: z.string().min(1).describe('What is done to the save, in words for the reader.'),
  set: z.record(z.string(), z.unknown()).optional().describe('New values, by dotted path in the state.'),
  remove: ids.optional().describe('Dotted paths to take out. A negative index counts from the end.'),
});
export type DamageSpec = z.infer<typeof damage>;

const stepShape = {
  note: z.string().optional().describe('A line for the reader.'),
  all: z.literal('pass').optional().describe('Every awaited seat passes the open window.'),
  until: phase.exclude(['setup']).optional().describe('Everybody passes until this phase opens.'),
  hold: z.boolean().optional().describe('Stay in the next window in place of passing through it.'),
  damage: damage.optional().describe('Tries to load a damaged save of the game. It needs `refused: bad-save`.'),
  refused: z
    .union([z.string(), z.literal(true)])
    .optional()
    .describe(
      `The action must be refused, citing this claim or code (${REFUSAL_CODES.slice(0, 3).join(', ')}). With true, any will do.`,
    ),
  message: z.string().min(1).optional().describe('Words that the refusal must hold.'),
  expect: expectation.optional().describe('What must hold after the step.'),
};

/** A key that is not listed names the seat that acts. A step with no action looks at the position as it stands. */
const step = z.object(stepShape).catchall(action);
export type Step = z.infer<z.ZodObject<typeof stepShape>> & Record<string, unknown>;

const branch = z.strictObject({
  name: z.string().describe('What sets this branch apart.'),
  modes: z.array(z.enum(MODES)).min(1).optional().describe("Narrows the fixture's modes."),
  position: position.optional().describe("Changes to the fixture's position; a seat's keys are replaced one by one."),
  steps: z.array(step).min(1).describe("Played after the fixture's own steps."),
});

export const fixtureSchema = z.strictObject({
  version: z.literal(1).optional().describe('The format version. Default: 1.'),
  title: z.string().min(1).describe('What the fixture shows, as a sentence.'),
  claims: ids.default([]).describe('The claims that it would fail for, were they broken. Needed in an audit.'),
  case: z.string().optional().describe('The id of the real dispute that it stages.'),
  modes: z
    .array(z.enum(MODES))
    .min(1)
    .default([...MODES])
    .describe('It is run in each; the worse result counts.'),
  recorded: z.boolean().optional().describe('Its expectations came from the engine, so it raises no status.'),
  position: position.describe('Only what matters; the rest is filled in so that every piece exists once.'),
  steps: z.array(step).default([]),
  branches: z.array(branch).optional().describe('Separate runs from the same start.'),
});

export type Fixture = Omit<z.infer<typeof fixtureSchema>, 'position' | 'steps' | 'branches'> & {
  position: Position;
  steps: Step[];
  branches?: { name: string; modes?: Mode[]; position?: Position; steps: Step[] }[];
};

export const POSITION_KEYS: readonly string[] = Object.keys(positionShape);
export const EXPECTATION_KEYS: readonly string[] = Object.keys(expectationShape);
export const STEP_KEYS: readonly string[] = Object.keys(stepShape);

/** The entries of a position, step or expectation that name seats. */
export function seatEntries<T>(object: Record<string, unknown>, keys: readonly string[]): [string, T][] {
  return Object.entries(object).filter(([key]) => !keys.includes(key)) as [string, T][];
}
