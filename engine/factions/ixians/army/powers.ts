import { StarredInBasic } from '../../../board/index.ts';
import type { Chapter } from '../../../kernel/index.ts';
import { IXIANS } from '../sheet.ts';
import { ixianStart } from './start.ts';
import { stronghold } from './stronghold.ts';

export const ixiansArmy: Chapter = {
  parts: [StarredInBasic.on((_ruled, seat, starred) => starred || seat === IXIANS), ...stronghold, ...ixianStart],
};
