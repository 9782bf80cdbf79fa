import { defineLeader, type LeaderSheet } from '../../../board/index.ts';
import type { Game, Part } from '../../../kernel/index.ts';
import { AfterPlansRevealed } from '../../../phases/index.ts';
import { IsCapturable } from '../../harkonnen/capture-bar.ts';
import { CHOAM } from '../sheet.ts';
import { trail, unplayedCards } from './unplayed.ts';

/** @rule choam.auditor.setup */
const AUDITOR: LeaderSheet = { id: 'auditor', name: 'Auditor', faction: CHOAM, strength: 2 };

export function isAuditor(leader: string | undefined): boolean {
  return leader === AUDITOR.id;
}

function deaths({ table }: Game): number {
  return table.deaths[AUDITOR.id] ?? 0;
}

/** @rule choam.auditor.audit */
export function cardsDue(game: Game): number {
  return deaths(game) === trail.get(game.table)?.deaths ? 2 : 1;
}

/** @rule choam.auditor.audit */
const openTrail: Part = AfterPlansRevealed.on((game, { plans }) =>
  trail.set(game.table, isAuditor(plans[CHOAM]?.leader) ? { deaths: deaths(game), discards: [], kept: [] } : null),
);

/** @rule choam.auditor.immune */
const neverCaptive: Part = IsCapturable.on((_scene, leader, capturable) => (isAuditor(leader) ? false : capturable));

export const auditor: Part[] = [defineLeader(AUDITOR), ...unplayedCards, openTrail, neverCaptive];
