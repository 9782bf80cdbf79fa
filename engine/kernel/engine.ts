import * as z from 'zod';
import { choicesOf, inventoryOf } from './components.ts';
import { copyState } from './copy.ts';
import type { GameEvent } from './events.ts';
import { fillForm, Forms, nextOptions, readAnswer, type Answers, type Chooser, type Options } from './forms.ts';
import { Game } from './game.ts';
import { Glance } from './glance.ts';
import type { Offer } from './offers.ts';
import { Playout } from './playout.ts';
import { readingsIn, readKnownPreset, readPreset } from './presets.ts';
import { perform, type Action, type Prompt } from './prompts.ts';
import { seedRandom } from './random.ts';
import { EngineError, refused, type Refusal, type Result } from './refusal.ts';
import type { Pack, Rules, Sight } from './rules.ts';
import { checkRuleset, RulesCache, rulesetSchema } from './rulesets.ts';
import { advance, openQuestion, settle } from './run.ts';
import { load } from './saves.ts';
import { initialSlices } from './slices.ts';
import { brokenInvariant } from './soundness.ts';
import { describeIssue } from './state-schema.ts';
import type { Ruleset, Seat, State } from './state.ts';
import { viewOf, type View } from './views.ts';
import type { World } from './world.ts';

/** Names come from outside, so they are any text here and are checked as the game is made. */
export interface Setup extends Partial<Omit<Ruleset, 'factions'>> {
  factions: string[];
  /** A book's id or a table's link, which gives each reading that `rulings` leaves out. Default: `publisher`. */
  preset?: string;
  seed: string | number;
}

export type Played = Result<{ state: State; events: GameEvent[] }>;

const setupSchema = rulesetSchema.extend({
  preset: z.string().optional(),
  seed: z.union([z.string(), z.number()]),
});

function blankState(world: World, rules: Rules, seed: Setup['seed']): State {
  const bySeat = <T>(valueOf: (seat: Seat) => T): Record<string, T> =>
    Object.fromEntries(rules.seats.map((seat) => [seat, valueOf(seat)]));
  return {
    ruleset: rules.ruleset,
    components: inventoryOf(rules),
    table: { ...world.table.create(rules), effects: [], packs: initialSlices(rules, 'table') },
    own: bySeat((seat) => ({ ...world.own.create(rules, seat), packs: initialSlices(rules, { seat }) })),
    hidden: { ...world.hidden.create(rules), packs: initialSlices(rules, 'hidden') },
    random: seedRandom(seed),
    stack: [],
    counters: { frames: 0, publicEvents: 0, privateEvents: bySeat(() => 0), actions: bySeat(() => 0) },
  };
}

/** The kernel, given a world and its packs. Every method is bound, and only `applyInPlace` and `playOut` change their input. */
export class Engine {
  private readonly cache: RulesCache;
  /** Set once every pack that exists has been installed. */
  complete = false;

  constructor(
    private readonly world: World,
    packs: readonly Pack[],
  ) {
    this.cache = new RulesCache(packs);
  }

  get packs(): readonly Pack[] {
    return this.cache.packs;
  }

  /** Makes more factions and modules available. One that is installed already is left as it is. */
  readonly install = (...packs: Pack[]): void => {
    this.cache.packs = [...this.packs, ...packs.filter(({ id }) => !this.packs.some((known) => known.id === id))];
  };

  readonly rulesFor = (ruleset: Ruleset): Rules => this.cache.for(ruleset);

  /** The rules of a ruleset that a game may be started with, or why none may. */
  readonly check = (ruleset: Ruleset): Result<{ rules: Rules }> => checkRuleset(this.world, this.cache, ruleset);

  /**
   * Starts a game. `begin` stages a position in place of the usual set-up, and pushes its first frame;
   * `onChecked` is called once that position has been found sound, before anything is played.
   */
  readonly createGame = (
    setup: Setup,
    begin: (game: Game) => void = this.world.begin,
    onChecked?: () => void,
  ): Played => {
    const parsed = setupSchema.safeParse(setup);
    if (!parsed.success) return refused('bad-setup', `${describeIssue(parsed.error)}.`);
    const { seed } = parsed.data;
    // With only some packs installed, a ruling that none of them has may be another's.
    const read = this.complete ? readKnownPreset(this, parsed.data.preset) : readPreset(parsed.data.preset);
    if (!read.ok) return read;
    const ruleset = choicesOf(parsed.data);
    // A pack's own string is compared by its address, and a copy from outside letter by letter.
    const asInPack = <Id extends string>(id: Id): Id => (this.packs.find((pack) => pack.id === id)?.id as Id) ?? id;
    ruleset.factions = ruleset.factions.map(asInPack);
    ruleset.modules = ruleset.modules.map(asInPack);
    // Every reading is written down, so that a later change of default leaves a saved game as it was.
    ruleset.rulings = readingsIn(this.cache.for(ruleset), read.preset);
    const checked = checkRuleset(this.world, this.cache, ruleset);
    if (!checked.ok) return checked;
    // The copy gives every game's zones one shape, which the engine reads much faster than a new shape for each game.
    const game = new Game(checked.rules, copyState(this.world, blankState(this.world, checked.rules, seed)));
    begin(game);
    const problem = brokenInvariant(game);
    if (problem) return refused('bad-setup', `This position cannot exist: ${problem}.`);
    game.rules = this.rulesAt(game.state);
    if (onChecked) {
      // Whoever watches play must see it work out for itself what staging has already.
      game.rules.kept.length = 0;
      onChecked();
    }
    advance(game);
    settle(game);
    return { ok: true, state: game.state, events: game.events };
  };

  readonly apply = (state: State, seat: string, action: Action): Played =>
    this.applyInPlace(copyState(this.world, state), seat, action);

  /** As `apply`, without the copy, for simulation. Views taken earlier go out of date. */
  readonly applyInPlace = (state: State, seat: string, action: Action): Played => {
    const game = this.open(state);
    const performed = perform(game, seat, action);
    return performed.ok ? { ok: true, state, events: game.events } : performed;
  };

  readonly view = (state: State, viewer: string | null): View => viewOf(this.open(state), viewer);

  /** Plays on from a state in place, for a simulation. Its views have only the offers that `offersIn` gives. */
  readonly playOut = (state: State, offersIn: (rules: Rules) => readonly Offer[]): Playout =>
    new Playout(state, this.world, (now) => this.rulesAt(now), offersIn);

  /** The seats that play is waiting for; none once the game is over. */
  readonly awaiting = (state: State): readonly Seat[] => openQuestion(this.open(state))?.awaiting ?? [];

  /** What a seated view's owner knows, in the shape that the rules' own queries take. */
  readonly sightOf = (view: View): Sight => {
    const { table, seat, own } = view;
    if (seat === null || own === null) throw new EngineError('A spectator has no prompts to answer.');
    return { rules: view instanceof Glance ? view.rules : this.rulesAt(view), table, seat, own };
  };

  /** The legal values of the first field that `partial` leaves open, and the reason against each of the others. */
  readonly options = (view: View, prompt: Prompt, partial: Answers = {}): Options => {
    const sight = this.sightOf(view);
    return nextOptions(sight.rules.get(Forms, prompt.type), sight, prompt.params, partial ?? {});
  };

  /** The refusal that `apply` would give a whole answer, or nothing. */
  readonly refusalOf = (view: View, prompt: Prompt, answers: Answers = {}): Refusal | undefined => {
    const sight = this.sightOf(view);
    const form = sight.rules.get(Forms, prompt.type);
    const read = readAnswer(form, sight, prompt.params, answers);
    if (!read.ok) return read.refusal;
    if (view instanceof Glance) view.vetted = { form, answers, answer: read.answer };
    return undefined;
  };

  /** A whole legal answer, with each field's value picked by `choose`; nothing if it gives up. */
  readonly fill = (view: View, prompt: Prompt, choose: Chooser): Answers | undefined => {
    const sight = this.sightOf(view);
    const filled = fillForm(sight.rules.get(Forms, prompt.type), sight, prompt.params, choose);
    if (view instanceof Glance) view.vetted = filled;
    return filled?.answers;
  };

  readonly brokenInvariant = (state: State): string | undefined => brokenInvariant(this.open(state));

  readonly load = (text: string): Result<{ state: State }> => load(this.world, this.cache, text);

  /** As `load`, for a stored game that may rest on a question that no longer awaits anybody. That one is settled. */
  readonly reopen = (text: string): Played => {
    const loaded = load(this.world, this.cache, text, 'maybe-idle');
    if (!loaded.ok) return loaded;
    const game = this.open(loaded.state);
    settle(game);
    return { ok: true, state: game.state, events: game.events };
  };

  private open(state: State): Game {
    return new Game(this.rulesAt(state), state);
  }

  /** The rules of a game, with its seats in the order of their circles. */
  rulesAt({ ruleset, table }: Pick<State, 'ruleset' | 'table'>): Rules {
    return this.cache.for(ruleset).seatedAt(table, this.world.seats.placeOf);
  }
}
