// The choices that come before a battle plan, each judged by the best plan that would follow it.
import { distinct, sum, type CardClass } from '../../board/index.ts';
import type { Answers, Value } from '../../kernel/index.ts';
import { frontOf, PlanSpace, sidesOf, type Front, type PlanElement } from '../../phases/index.ts';
import { best, type Mind } from '../mind.ts';
import { battleOf } from './battle-odds.ts';
import { guessPlans, termsOf } from './battle-reading.ts';
import { ReplySearch } from './battle-reply.ts';

const FORBIDDEN: readonly CardClass[] = ['poison-defense', 'projectile-defense', 'poison-weapon', 'projectile-weapon'];
/** How many dials are tried, when one has to be told. */
const DIALS_TRIED = 5;

/** The bot's own front, unless the battle is its ally's. */
export function ownFront(mind: Mind): Front | undefined {
  const battle = battleOf(mind);
  return sidesOf(battle).includes(mind.seat) ? frontOf(battle, mind.seat) : undefined;
}

export function bestCommand(mind: Mind, front: Front): Answers {
  const [search, terms] = [new ReplySearch(mind, front), termsOf(mind, front)];
  const commands = FORBIDDEN.map((card) => ({ order: 'not-play' as const, card }));
  const worth = (command: (typeof commands)[number]): number =>
    search.bestAgainst(guessPlans(mind, front, { ...terms, command }))?.worth ?? 0;
  return best(commands, worth) ?? commands[0];
}

/** The element of the opposing plan that it would gain most by knowing. */
export function bestQuestion(mind: Mind, front: Front): Answers {
  const [search, guesses] = [new ReplySearch(mind, front), guessPlans(mind, front)];
  const worth = (element: PlanElement): number =>
    sum(
      distinct(guesses.map((guess) => guess[element])).map(
        (answer) => search.bestAgainst(guesses.filter((guess) => guess[element] === answer))?.worth ?? 0,
      ),
    );
  return { element: best(['weapon', 'defense', 'dial'] as const, worth) };
}

/** What to tell of its plan, given that the opponent will make use of the answer. */
export function bestDisclosure(mind: Mind, front: Front, element: PlanElement): Value | undefined {
  const [search, terms, space] = [new ReplySearch(mind, front), termsOf(mind, front), new PlanSpace(mind, front)];
  const legal = space.candidates(element).filter((value) => !space.refusal({ [element]: value }));
  if (legal.length === 1) return legal[0];
  const stride = element === 'dial' ? Math.ceil(legal.length / DIALS_TRIED) : 1;
  const tried = legal.filter((_value, index) => index % stride === 0 || index === legal.length - 2);
  return best(tried, (value) => {
    const fixed = { [element]: value };
    const guesses = guessPlans(mind, front, { ...terms, told: { ...terms.told, ...fixed } });
    return search.bestAgainst(guesses, fixed)?.worth ?? -Infinity;
  });
}
