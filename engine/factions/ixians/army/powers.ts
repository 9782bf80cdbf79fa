import { StarredInBasic } from '../../../board/index.ts';
import type { Chapter } from '../../../kernel/index.ts';
import { IXIANS } from '../sheet.ts';

export const ixiansArmy: Chapter = {
  parts: [StarredInBasic.on((_ruled, seat, starred) => starred || seat === IXIANS)],
};
