// The engine's interface, without any faction or module installed. A page fetches those that its game names.
import { engine } from './instance.ts';

export { engine };
export const { createGame, apply, view, options, load } = engine;

export {
  Engine,
  EngineError,
  eventsFor,
  factionSchema,
  Forms,
  isEvent,
  isSeat,
  paramsOf,
  seatsIn,
  PRESET_NAMES,
  PRESETS,
  PUBLISHER,
  readingsIn,
  readingUnder,
  readPreset,
  type Preset,
  type TablePreset,
  Rulings,
  save,
  SAVE_VERSION,
  seedRandom,
  shown,
  shuffled,
} from './kernel/index.ts';
export type {
  Action,
  Answers,
  Effect,
  FieldOptions,
  GameEvent,
  OpenQuestion,
  Options,
  Own,
  Pack,
  Played,
  Prompt,
  Refusal,
  Result,
  Rules,
  Ruleset,
  RulingSpec,
  Scene,
  Seat,
  SeenEvent,
  Setup,
  Sight,
  State,
  Table,
  Value,
  View,
  Viewer,
} from './kernel/index.ts';

export { LEVELS, type Level } from './bots/levels.ts';
export * from './history.ts';
export * from './orders.ts';
export * from './unasked.ts';
export { biddingEvents } from './phases/bidding/events.ts';
export { PHASE_HINTS } from './phases/hints.ts';
export * from './board/index.ts';
export type { Clues, Holding, Memory } from './board/clues.ts';
export { endingOf, type Ending, type Ground, type PackEnding, type Standing } from './phases/mentat/ending.ts';
export { turnEvents } from './phases/events.ts';
export {
  armsAsPlayed,
  armsOf,
  armyOf,
  battleEvents,
  cardsIn,
  causeOfDeath,
  commitments,
  describePlan,
  DialBonuses,
  dialedBy,
  DoesExplode,
  fareFor,
  freeRevivalsLeft,
  frontOf,
  frontsOf,
  goalOf,
  hasDefaultVictory,
  HasFoughtJointly,
  isDisc,
  lastTurn,
  leaderStrength,
  leaderValue,
  lossesFitting,
  NONE,
  opponentOf,
  quoteForces,
  rangeOf,
  revivalsLeft,
  scoreOf,
  sidesOf,
  strongholdsOf,
  termsFor,
  totalStrength,
  UNARMED,
  verdictIn,
  victoryCount,
  KillingRule,
} from './phases/index.ts';
// The frames and forms that the table reads with `shown` and `paramsOf`.
export { Attempt as AttemptFrame } from './kernel/index.ts';
export {
  Auction as AuctionFrame,
  Battle as BattleFrame,
  BiddingPhase,
  Mover as MoverFrame,
  Nexus as NexusFrame,
  payForm,
  planForm,
  Plans as PlansFrame,
  ShipmentPhase,
  SilentBids,
  StormDials,
  StormPhase,
} from './phases/index.ts';
export type {
  AuctionShown,
  BattleShown,
  BiddingShown,
  DialBonus,
  Front,
  MoverData,
  Plan,
  Proposal,
  Verdict,
} from './phases/index.ts';
