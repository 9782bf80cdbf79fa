import { engine, PHASE_NAMES, reservesOf, view, type State } from '../../../../engine/core.ts';
import type { Playthrough } from '../../../../engine/staging/core.ts';
import { effectsOn, slicesOf, type Fact } from '../facts.ts';
import { secretsOf } from '../presentation.ts';
import { perspectiveOf, SEE_ALL, type Eyes } from '../session/perspective.ts';
import { groupText, namesOf } from '../words.ts';

/** One respect in which two outcomes differ, with what each has that the other lacks. */
export interface OutcomeDifference {
  label: string;
  sides: [string[], string[]];
}

function standing(state: State, eyes: Eyes): Fact[] {
  const { view: main, alsoSeen } = perspectiveOf(state, eyes, []);
  const secrets = secretsOf([main, ...alsoSeen]);
  const { table, question } = main;
  const rules = engine.rulesFor(state.ruleset);
  const scene = { rules, table };
  const names = (ids: readonly string[]): string => namesOf(rules, ids.toSorted());
  const seats = rules.seats.flatMap((seat) => {
    const own = secrets[seat];
    const { tanks, ally, bribes } = table.players[seat];
    const ownFacts: Fact[] = own
      ? [
          ['spice', `${own.spice}`],
          ['hand', names(own.hand)],
          ['traitors', names(own.traitors)],
          ...slicesOf(scene, own.packs),
        ]
      : [];
    const facts: Fact[] = [
      ...ownFacts,
      ['bribes', `${bribes}`],
      ['reserves', groupText(reservesOf(scene, seat))],
      ['forces in the Tanks', groupText(tanks)],
      ['ally', names(ally ? [ally] : [])],
      ...table.forces
        .filter((stack) => stack.seat === seat)
        .map((stack): Fact => [
          `${stack.advisors ? 'advisors' : 'forces'} in ${rules.name(stack.at)}`,
          groupText(stack),
        ]),
      ...effectsOn(scene, seat),
    ];
    return facts.map(([label, text]): Fact => [`${rules.name(seat)}: ${label}`, text]);
  });
  return [
    ['Winners', names(table.outcome?.winners ?? [])],
    ...seats,
    ['Dead leaders', names(table.deadLeaders)],
    ...table.spice.map(({ at, amount }): Fact => [`Spice in ${rules.name(at)}`, `${amount}`]),
    ...slicesOf(scene, table.packs),
    ['Play has reached', `Turn ${table.turn}, ${PHASE_NAMES[table.phase]}`],
    ['Now asked', question ? `${names(question.awaiting)}: ${question.title}` : ''],
  ];
}

/** What was asked, refused and played on the way. A seat's attempts are its own secret. */
function course({ steps }: Playthrough, eyes: Eyes): Fact[] {
  return steps.flatMap(({ text, moves }) =>
    moves.flatMap(({ automatic, before, seat, refusal }): Fact[] => {
      if (automatic) return [];
      const known = eyes === SEE_ALL || eyes === seat;
      if (refusal) return known ? [['Refused', `${text}. ${refusal.message}`]] : [];
      const title = view(before, null).question?.title ?? '';
      return [
        ['Asked on the way', title],
        ['Played on this side alone', known ? text : ''],
      ];
    }),
  );
}

function outcomeOf(playthrough: Playthrough, eyes: Eyes): Fact[] {
  const state = playthrough.steps.at(-1)?.state ?? playthrough.opening?.state;
  return state ? [...course(playthrough, eyes), ...standing(state, eyes)].filter(([, text]) => text !== '') : [];
}

/** How two runs end differently, as far as these eyes can tell. */
export function differencesOf(one: Playthrough, other: Playthrough, eyes: Eyes): OutcomeDifference[] {
  const outcomes = [outcomeOf(one, eyes), outcomeOf(other, eyes)];
  return [...new Set(outcomes.flat().map(([label]) => label))].flatMap((label): OutcomeDifference[] => {
    const [left, right] = outcomes.map((facts) => [
      ...new Set(facts.flatMap(([name, text]) => (name === label ? text : []))),
    ]);
    const sides: OutcomeDifference['sides'] = [
      left.filter((text) => !right.includes(text)),
      right.filter((text) => !left.includes(text)),
    ];
    return sides.flat().length > 0 ? [{ label, sides }] : [];
  });
}
