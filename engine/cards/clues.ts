import { cluesOf, nothingNew, type Clues, type Memory } from '../board/clues.ts';
import { cardsInPlay } from '../board/index.ts';
import type { Seat } from '../kernel/index.ts';
import type { baseCardEvents } from './events.ts';
import type { Condition, Query } from './truthtrance/questions.ts';

const SWORN = 'Answered under Truthtrance';

function settle(memory: Memory, seat: Seat, { topic, value }: Condition, holds: boolean): void {
  if (topic !== 'holds' && topic !== 'traitor') return;
  const { rules } = memory;
  const id = String(value);
  const holding = topic === 'holds' ? memory.hand(seat) : memory.traitors(seat);
  const kinds = cardsInPlay(rules).filter((card) => card.id === id || card.classes.some((kind) => kind === id));
  const cards = topic === 'holds' ? kinds.map((card) => card.id) : [id];
  if (!holds) holding.lacks(cards, `${topic === 'holds' ? 'No' : 'Not'} ${rules.name(id)}`, SWORN);
  else if (cards.length === 1) holding.has(cards, SWORN);
  else holding.hasOneOf(cards, `Some ${rules.name(id)}`, SWORN);
}

export const clues: Clues = cluesOf<typeof baseCardEvents>('base-cards', {
  usedAsKarama: (memory, _data, by) => memory.hand(by).lacks(['karama'], 'No Karama', 'Used another card as one'),
  shieldWallDestroyed: (memory, _data, by) => memory.hand(by).loses('family-atomics'),
  truthtranceDeclared: nothingNew,
  truthtranceKept: (memory, _data, by) => memory.hand(by).has(['truthtrance'], 'Declared, and kept'),
  answered(memory, { verdict }, by) {
    const asked = memory.heard('base-cards:asked').at(-1);
    if (!asked) return;
    memory.note(`${asked.text} The answer was ${verdict}.`);
    // An older game's question has only its words.
    const { conditions = [], join } = asked.data as Partial<Query>;
    const yes = verdict === 'yes';
    // Yes to "or", and no to "and", leave each part open.
    if (conditions.length === 1 || yes === (join === 'and'))
      for (const condition of conditions) settle(memory, by, condition, yes);
  },
});
