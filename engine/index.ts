// The package's main entry: what the manual shows, and no more. Our own code takes the rest from internal.ts.
export { engine, packs } from './dune.ts';

// Playing, saving and loading
export { apply, createGame, load, options, view } from './core.ts';
export { EngineError, eventsFor, save, SAVE_VERSION } from './kernel/index.ts';
export { redeal } from './redeal.ts';

// Standing orders
export { NO_ORDERS, offeredOrders, passesUnder, topicsOf, type Orders, type Topic } from './orders.ts';
export { orderedAction } from './unasked.ts';

// Reading a view
export { allyOf, PHASES, placesOf, reservesOf, sectorOf, stormOrder, TERRITORIES } from './board/index.ts';

// What the manual names for writing a rule
export { arrive, EscrowOwed, escrowSpice, feeSchema, kill, receiveIncome, uncover } from './board/index.ts';

export type {
  Action,
  Answers,
  FieldOptions,
  GameEvent,
  Options,
  Own,
  Pack,
  Played,
  Prompt,
  Refusal,
  Result,
  Ruleset,
  Seat,
  SeenEvent,
  Setup,
  State,
  Table,
  Value,
  View,
  Viewer,
} from './kernel/index.ts';
