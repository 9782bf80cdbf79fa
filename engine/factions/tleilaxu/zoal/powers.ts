import type { Part, PartGroup } from '../../../kernel/index.ts';
import { leaderStrength, LeaderValue, PlanSummary } from '../../../phases/index.ts';

/**
 * The number on his sheet is his value in the Tanks, and counts in no battle.
 * @rule tleilaxu.zoal.strength
 * @rule tleilaxu.zoal.bounty
 * @rule tleilaxu.zoal.bonuses
 */
const mimic: Part = LeaderValue.on((scene, { leader, opposing }, value) =>
  leader === 'zoal' ? leaderStrength(scene, opposing) : value,
);

const summary: Part = PlanSummary.on((_sight, { leader }, text) =>
  leader === 'zoal' ? `${text} Alive, Zoal also adds the strength of the opposing leader.` : text,
);

export const tleilaxuZoal: PartGroup = { parts: [mimic, summary] };
