// A step's expectations in the words of the table, where the runner has only a path or an id.
import { Forms, type Rules } from '../../../../engine/core.ts';
import {
  describeValue,
  type Check,
  type EventSpec,
  type PlayedStep,
  type Subject,
} from '../../../../engine/staging/core.ts';
import { SEE_ALL } from '../session/perspective.ts';
import { checkText, unbraced } from '../words.ts';
import { figuresOf, mayLabel, sceneOf, type Figure } from './figures.ts';

export interface WordedCheck {
  label: string;
  text: string;
  passed: boolean;
}

const SIZES: Readonly<Record<string, string>> = {
  'treachery-deck': 'Cards in the Treachery deck',
  discards: 'Treachery discards',
  row: 'Cards left for auction',
  'spice-deck': 'Cards in the Spice deck',
  'spice-discards': 'Spice discards',
  'traitor-deck': 'Cards in the Traitor deck',
};

/** Steps of a path that only say where the state keeps a thing. */
const ZONES = ['table', 'own', 'packs', 'players', 'frames'];
const PLAIN: Readonly<Record<string, string>> = {
  true: 'yes',
  false: 'no',
  yes: 'yes',
  no: 'no',
  none: 'none',
  length: 'how many',
};

function word(rules: Rules, id: string): string {
  if (Object.hasOwn(PLAIN, id)) return PLAIN[id];
  return rules.name(id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`));
}

/** Names the ids in a value, and leaves a sentence as it is. */
function valueWords(rules: Rules, value: string): string {
  if (/[a-z] [a-z]/i.test(value)) return unbraced(value);
  return unbraced(value).replace(/[a-z][\w-]*(?:[:.][\w-]+)*/gi, (id) => word(rules, id));
}

function stepWords(rules: Rules, steps: readonly string[]): string[] {
  return steps
    .filter((step) => !ZONES.includes(step))
    .map((step) => (/^\d+$/.test(step) ? `number ${Number(step) + 1}` : word(rules, step)));
}

function eventWords(rules: Rules, { type, faction, data }: EventSpec): string {
  const details = [faction && rules.name(faction), data && valueWords(rules, describeValue(data))].filter(Boolean);
  return `${rules.name(type.slice(type.indexOf(':') + 1))}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
}

/** The figures at a path, or else those of the nearest thing that holds it. */
function figuresAt(figures: readonly Figure[], path: string): Figure[] {
  const holding = figures.filter((figure) => `${path}.`.startsWith(`${figure.path}.`));
  const longest = Math.max(...holding.map((figure) => figure.path.length));
  return holding.filter((figure) => figure.path.length === longest);
}

function worded(played: PlayedStep, figures: readonly Figure[], check: Check, about: Subject): WordedCheck {
  const scene = sceneOf(played.state);
  const { rules } = scene;
  const { passed } = check;
  const { seat = '', seen } = about;
  const [root, key] = about.path.split('.');
  const [wanted, found] = [check.expected, check.actual].map((value) => valueWords(rules, value));
  const text = passed ? wanted : `expected ${wanted}, but was ${found}`;
  if (root === 'sizes' && !seen) return { label: SIZES[key], text, passed };
  if (root === 'prompts' && !seen)
    return { label: mayLabel(scene, seat, rules.find(Forms, key)?.label ?? rules.name(key)), text, passed };
  if (root === 'events' && !seen) {
    const events = played.step.expect?.events?.map((spec) => eventWords(rules, spec)).join('; ');
    return { label: check.label, text: (passed && events) || text, passed };
  }

  const path = about.path.replace(/^own\b/, `own.${seat}`);
  const nearest = figuresAt(figures, path);
  const owner = seat && `${rules.name(seat)}: `;
  const labelOf = ({ label }: Figure): string => (root === 'own' ? label.replace(owner, '') : label);
  const lead = seen ? `${rules.name(seat)} sees: ` : owner;
  const isSlice = nearest[0]?.path.includes('.packs.');
  // A pack words a slice as a whole, so its words serve only where all of it was expected, and was found.
  if (isSlice && passed && nearest[0].path === path) {
    const facts = nearest.map((figure) => `${labelOf(figure)}: ${[figure.value].flat().join(', ')}`);
    return { label: lead.trim(), text: facts.join('; '), passed };
  }
  const [figure] = isSlice ? [] : nearest;
  const steps = figure
    ? [labelOf(figure), ...stepWords(rules, path.slice(figure.path.length).split('.').slice(1))]
    : stepWords(rules, about.path.split('.'));
  return { label: lead + (steps.join(', ') || 'its secrets'), text, passed };
}

export function wordedChecks(played: PlayedStep): WordedCheck[] {
  const { rules } = sceneOf(played.state);
  // The figures of the effects and the question say less than their paths hold.
  const figures = played.checks.some(({ about }) => about)
    ? figuresOf(played.state, SEE_ALL).filter(
        ({ weight, path }) => weight !== 'raw' && !['table.effects', 'question'].includes(path),
      )
    : [];
  return played.checks.map((check) =>
    check.about
      ? worded(played, figures, check, check.about)
      : { label: check.label, text: checkText(rules, check), passed: check.passed },
  );
}
