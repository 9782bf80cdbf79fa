// A `hears-not` or `not-logged` of what no event could say.
import { Cards, Leaders } from '../../board/index.ts';
import { engine } from '../../instance.ts';
import { Names, type Rules } from '../../kernel/index.ts';
import { seatExpectations, type Finding, type Judged, type Literals } from './finding.ts';

const CLAIM_ID = /^[a-z][\w-]*(\.[\w-]+)+$/;

function literalsInPlay(literals: Literals, { ruleset: { factions, modules } }: Rules): string[] {
  const ids: string[] = [...factions, ...modules];
  const used = engine.packs.flatMap(({ id, uses = [] }) => (ids.includes(id) ? uses : []));
  return [...new Set(['core', ...ids, ...used])].flatMap((folder) => literals[folder] ?? []);
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** A pack may use the code of one that is not in play, but never its cards or leaders. */
function namesOutOfPlay(rules: Rules): Set<string> {
  const entries = engine.packs.flatMap(({ parts, advanced = [] }) => [...parts, ...advanced]).flatMap((p) => p.entries);
  const things = entries.flatMap(({ point, value }) =>
    point.name === Cards.name || point.name === Leaders.name ? (value as { id: string; name: string }) : [],
  );
  return new Set(things.filter(({ id }) => !rules.find(Names, id)).flatMap(({ id, name }) => [id, name]));
}

/** Whether words could be cut from a text made of these pieces, their plurals and numbers. */
function canBeMade(words: readonly string[], pieces: readonly string[]): boolean {
  const whole = new Set(pieces);
  const part = (from: number, to?: number): string => words.slice(from, to).join(' ');
  const isPiece = (text: string): boolean => whole.has(text) || whole.has(text.replace(/s$/, '')) || /^\d+$/.test(text);
  if (isPiece(part(0)) || pieces.some((piece) => piece.includes(part(0)))) return true;
  const cuts: number[] = [];
  for (let to = 1; to <= words.length; to++) {
    const head = part(0, to);
    const opens = isPiece(head) || pieces.some((piece) => piece.endsWith(head));
    if (opens || cuts.some((from) => isPiece(part(from, to)))) cuts.push(to);
  }
  return cuts.map((cut) => part(cut)).some((rest) => pieces.some((piece) => piece.startsWith(rest)));
}

export function impossibleWords(judged: Judged, literals: () => Literals): Finding[] {
  const { rules, step, earlier } = judged;
  const phrases = seatExpectations(step).flatMap(([seat, expected]) =>
    (expected['hears-not'] ?? []).map((phrase, index) => ({ phrase, path: ['expect', seat, 'hears-not', index] })),
  );
  if (phrases.length === 0) return [];
  // What was said in this run takes in the players' own words.
  const said = [...earlier, judged].flatMap(({ moves }) => moves).flatMap(({ events }) => events.map((e) => e.text));
  const known = [...said, ...rules.all(Names).map(({ name }) => name)].map((text) => text.toLowerCase());
  const doubtful = phrases.filter(({ phrase }) => !known.some((text) => text.includes(phrase.toLowerCase())));
  if (doubtful.length === 0) return [];
  const absent = namesOutOfPlay(rules);
  const texts = [
    ...literalsInPlay(literals(), rules).filter((text) => !CLAIM_ID.test(text) && !absent.has(text)),
    ...rules.all(Names).map(({ name }) => name),
  ];
  const pieces = texts.map((text) => wordsOf(text).join(' '));
  // Punctuation is ignored below, so a curly quote or a doubled space is caught by itself.
  const characters = new Set(`${texts.join('').toLowerCase()}0123456789`);
  const isOdd = (phrase: string): boolean =>
    phrase.includes('  ') || [...phrase.toLowerCase()].some((character) => !characters.has(character));
  return doubtful
    .filter(({ phrase }) => isOdd(phrase) || !canBeMade(wordsOf(phrase), pieces))
    .map(({ phrase, path }) => ({
      path,
      message: `No event of this game could hold the words "${phrase}".`,
      suggestion: 'Copy them from a run in which they are heard ("run -v" prints it), or use "not-logged".',
    }));
}

export function uncitedClaims({ rules, step }: Judged, literals: () => Literals): Finding[] {
  const claims = step.expect?.['not-logged'] ?? [];
  const texts = claims.length > 0 ? literalsInPlay(literals(), rules) : [];
  // An id may be put together, as in `terror.${token}`.
  const cites = (claim: string, text: string): boolean =>
    text === claim || (/\w[.-]$/.test(text) && claim.startsWith(text));
  return claims.flatMap((claim, index) =>
    texts.some((text) => cites(claim, text))
      ? []
      : {
          path: ['expect', 'not-logged', index],
          message: `No event of this game can cite "${claim}".`,
          suggestion: 'Name the claim that the event cites when it does happen ("run -v" prints it).',
        },
  );
}

/** A step hears only its own events. The first also hears the phase open. */
export function silentSteps({ step, moves, earlier }: Judged): Finding[] {
  if (earlier.length === 0 || moves.some(({ refusal }) => !refusal)) return [];
  const paths = [
    ...(step.expect?.['not-logged']?.length ? [['not-logged']] : []),
    ...seatExpectations(step).flatMap(([seat, expected]) =>
      expected['hears-not']?.length ? [[seat, 'hears-not']] : [],
    ),
  ];
  return paths.map((path) => ({
    path: ['expect', ...path],
    message: `Nothing is played in this step, so "${path.at(-1)}" has no events to look at.`,
    suggestion: 'Move it to the step in which the event would happen.',
  }));
}
