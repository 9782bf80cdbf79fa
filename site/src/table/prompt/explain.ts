// What an action, a field or an option does, from what the packs declare and from one seat's sight alone.
import {
  Cards,
  Leaders,
  leaderValue,
  NONE,
  section,
  type FieldOptions,
  type Hint,
  type Prompt,
  type Section,
  type Sight,
  type Value,
} from '../../../../engine/core.ts';
import { inFull, PACK_HINTS, type FieldHints, type OptionHint } from '../../../../engine/hints.ts';
import { actionShown, declared, factionShown, presentationsOf } from '../presentation.ts';
import { isMimic } from '../war/forces.ts';

/** A form that is open to a seat. */
export interface Asking {
  sight: Sight;
  prompt: Prompt;
}

/** The name under which a form's hints list a field, if they do. */
export function hintKey(type: string, name: string): string | undefined {
  const form = PACK_HINTS.find(({ forms }) => forms?.[type])?.forms?.[type] ?? {};
  return [name, name.replace(/@.*/, '@'), '*'].find((key) => Object.hasOwn(form, key));
}

/** A field that its pack has not described falls back on its own claim. */
function hintsOf({ type }: Prompt, { name, claim }: FieldOptions): FieldHints {
  const key = hintKey(type, name) ?? name;
  return inFull(PACK_HINTS.find(({ forms }) => forms?.[type])?.forms?.[type][key] ?? claim);
}

export function fieldHint({ sight, prompt }: Asking, field: FieldOptions): Hint {
  const { hint, advanced = hint } = hintsOf(prompt, field);
  return sight.rules.advanced ? advanced : hint;
}

/** For an action that its button sends at once. */
export function buttonHints({ sight, prompt }: Asking): Hint[] {
  const { type, claim } = prompt;
  const hint = PACK_HINTS.find(({ buttons }) => buttons?.[type])?.buttons?.[type] ?? claim;
  return [hint, ...(actionShown(sight.rules, type)?.notes?.(sight, prompt) ?? [])];
}

function cardHint(id: string, { rules }: Sight): Hint | undefined {
  const card = rules.find(Cards, id);
  return card && [card.summary, card.claim];
}

function leaderHint(id: string, { rules, seat }: Sight): Hint | undefined {
  const leader = rules.find(Leaders, id);
  if (!leader) return rules.find(Cards, id) && ['Stands for any Cheap Hero.', 'card.cheap-hero'];
  const { faction, strength } = leader;
  const whose = faction === seat ? 'Yours' : rules.name(faction);
  return [`${whose}, strength ${factionShown(faction)?.discs?.[id] ?? strength}`, 'setup.assets'];
}

function fighterHint(id: string, sight: Sight): Hint | undefined {
  if (!sight.rules.find(Leaders, id)) return cardHint(id, sight);
  return [
    isMimic(sight, id) ? "Adds the opposing leader's strength" : `+${leaderValue(sight, id, NONE)}`,
    'battle.total',
  ];
}

/** The kinds of thing whose words the packs already declare for the table's other uses. */
const KINDS: Readonly<Record<string, ((id: string, sight: Sight) => Hint | undefined) | undefined>> = {
  card: cardHint,
  leader: leaderHint,
  fighter: fighterHint,
  power: (id, { rules }) => declared(rules, ({ cancelled }) => cancelled?.[id]),
};

function sectionsOf(hint: OptionHint | undefined): readonly Section[] {
  if (hint === undefined) return [];
  return typeof hint[0] === 'string' ? [section('', hint as Hint)] : (hint as readonly Section[]);
}

/** Empty where the field's hint says all, as it does of a place or a number. */
export function optionHints({ sight, prompt }: Asking, field: FieldOptions, value: Value): readonly Section[] {
  const id = String(value);
  const { options, kind = field.of ?? '' } = hintsOf(prompt, field);
  const own = typeof options === 'function' ? options(id, sight) : options?.[id];
  if (own) return sectionsOf(own);
  const added = presentationsOf(sight.rules).flatMap((shown) => shown.options?.[kind]?.(id, sight, prompt) ?? []);
  return [...sectionsOf(KINDS[kind]?.(id, sight)), ...added];
}
