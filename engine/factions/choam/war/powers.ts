import { defineLeader } from '../../../board/index.ts';
import type { Chapter } from '../../../kernel/index.ts';
import { CHOAM } from '../sheet.ts';

export const choamWar: Chapter = {
  parts: [],
  advanced: [defineLeader({ id: 'auditor', name: 'Auditor', faction: CHOAM, strength: 2 })],
};
