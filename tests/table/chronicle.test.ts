import { describe, expect, test } from 'vitest';
import { createBot } from '../../engine/bots/index.ts';
import { apply, createGame, engine, PHASE_NAMES, view } from '../../engine/internal.ts';
import { chaptersOf, opensPhase } from '../../site/src/table/panels/chapters.ts';

function playInto(turn, phase) {
  const factions = ['atreides', 'emperor', 'guild'];
  const bots = Object.fromEntries(factions.map((seat) => [seat, createBot('easy', seat)]));
  let { state, events } = createGame({ factions, seed: 1 });
  while (state.table.turn < turn || state.table.phase !== phase) {
    const [seat] = engine.awaiting(state);
    const played = apply(state, seat, bots[seat].act(view(state, seat)));
    if (!played.ok) throw new Error(played.refusal.message);
    [state, events] = [played.state, [...events, ...played.events]];
  }
  return { events, table: state.table };
}

const { events, table } = playInto(2, 'shipment');
const everything = () => true;

/** The heading that each line is filed under, worded as the engine announces a phase. */
function filed(chapters) {
  return chapters.flatMap(({ turn, phases }) =>
    phases.flatMap(({ phase, lines }) =>
      lines.map((at) => [at, turn === 0 ? 'The game was set up.' : `Turn ${turn}: ${PHASE_NAMES[phase]}.`]),
    ),
  );
}

describe('the chronicle', () => {
  const announced = events.flatMap((event, at) =>
    opensPhase(event) ? [] : [[at, events.slice(0, at).findLast(opensPhase)?.text ?? 'The game was set up.']],
  );

  test('files every line under the turn and phase in which it happened', () => {
    const chapters = chaptersOf(events, table, everything);
    expect(chapters.map(({ turn }) => turn)).toEqual([0, 1, 2]);
    expect(filed(chapters)).toEqual(announced);
  });

  test('does so for a game that began in the middle of a phase', () => {
    const [start] = announced.findLast(([, heading]) => heading === 'Turn 2: Bidding.');
    expect(filed(chaptersOf(events.slice(start), table, everything))).toEqual(
      announced.filter(([at]) => at >= start).map(([at, heading]) => [at - start, heading]),
    );
  });

  test("keeps one faction's lines under the same headings", () => {
    const guilds = announced.filter(([at]) => events[at].faction === 'guild');
    expect(guilds.length).toBeGreaterThan(2);
    expect(filed(chaptersOf(events, table, ({ faction }) => faction === 'guild'))).toEqual(guilds);
  });
});
