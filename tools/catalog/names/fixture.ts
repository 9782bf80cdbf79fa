import { PRESETS } from '../../../engine/core.ts';
import { readWholePreset } from '../../../engine/internal.ts';
import { EXPECTATION_KEYS, POSITION_KEYS, STEP_KEYS, type Step } from '../../../engine/staging/index.ts';
import { booleanIn, SPELLINGS } from '../spelling.ts';
import { suggest } from '../suggest.ts';
import { action } from './actions.ts';
import * as lexicons from './lexicon.ts';
import { asWritten, listOf, mapOf, nameIn, shaped, type Resolve } from './resolver.ts';
import { packState, seen } from './state.ts';

const { ACTIONS, CARDS, EVENTS, FACTIONS, LEADERS, MODULES, PLACES, READINGS, RULINGS, SPICE_CARDS, TRAITORS } =
  lexicons;

const namesIn = (lexicon: lexicons.Lexicon): Resolve => listOf(nameIn(lexicon));
const [factions, cards, leaders, traitors] = [FACTIONS, CARDS, LEADERS, TRAITORS].map(namesIn);
const byPlace = mapOf(nameIn(PLACES));
const claim: Resolve<string> = SPELLINGS.id;

/** An object in which any key that is not one of `keys` names a seat. */
function seated(keys: readonly string[], resolvers: Record<string, Resolve>, seat: Resolve): Resolve<object> {
  const key: Resolve<string> = (written, path, { faults }) => {
    const id = keys.includes(written) ? written : FACTIONS.find(written);
    if (id !== undefined) return id;
    const known = [...keys, ...FACTIONS.ids];
    const suggestion = suggest(written, known, `Use a faction, or one of: ${keys.join(', ')}.`);
    faults.push({ path, message: `"${written.slice(0, 80)}" is neither a known key nor a faction.`, suggestion });
    return written;
  };
  return mapOf(key, (id) => (keys.includes(id) ? (resolvers[id] ?? asWritten) : seat));
}

const holdings = { hand: cards, traitors, forces: byPlace, dead: leaders, ally: nameIn(FACTIONS), packs: packState };

const table = {
  spice: byPlace,
  discards: cards,
  'treachery-deck': cards,
  'spice-deck': namesIn(SPICE_CARDS),
  packs: packState,
};

const preset: Resolve<string> = (written, path, { faults }) => {
  const read = readWholePreset(written);
  if (!read.ok)
    faults.push({
      path,
      message: read.refusal.message,
      suggestion: suggest(written, PRESETS, 'See "Presets" in the manual.'),
    });
  return written;
};

export const positionNames: Resolve<object> = seated(
  POSITION_KEYS,
  {
    ...table,
    seats: factions,
    dialers: factions,
    modules: namesIn(MODULES),
    preset,
    rulings: mapOf(nameIn(RULINGS), (id) => nameIn(READINGS.get(id) ?? RULINGS)),
    'last-blows': namesIn(PLACES),
    'spice-discards': namesIn(SPICE_CARDS),
    removed: cards,
    'traitor-deck': traitors,
    reshuffled: shaped({ ...table, 'traitor-deck': traitors }),
  },
  shaped({
    ...holdings,
    captives: leaders,
    buried: leaders,
    'shown-traitors': traitors,
    deaths: mapOf(nameIn(LEADERS)),
  }),
);

const expect = seated(
  EXPECTATION_KEYS,
  {
    ...table,
    'storm-order': factions,
    awaiting: factions,
    winners: factions,
    removed: cards,
    row: cards,
    'traitor-deck-bottom': traitors,
    question: claim,
    'won-by': claim,
    logged: listOf(claim),
    'not-logged': listOf(claim),
    events: listOf(shaped({ type: nameIn(EVENTS), faction: nameIn(FACTIONS) })),
    battle: shaped({ winner: nameIn(FACTIONS), totals: mapOf(nameIn(FACTIONS)) }),
  },
  shaped({ ...holdings, leaders, can: namesIn(ACTIONS), cannot: namesIn(ACTIONS), sees: seen }),
);

const refused: Resolve<string | true> = (written, ...rest) =>
  written === true || booleanIn(written) === true || claim(written, ...rest);

const steps = listOf((step: Step, ...rest) => {
  const strict = step.refused !== undefined && step.message === undefined;
  return seated(STEP_KEYS, { refused, expect }, action(strict))(step, ...rest);
});

/** Turns every name in a fixture into its id, so that whatever plays it, a page included, meets only ids. */
export const fixtureNames: Resolve<object> = shaped({
  claims: listOf(claim),
  position: positionNames,
  steps,
  branches: listOf(shaped({ position: positionNames, steps })),
});
