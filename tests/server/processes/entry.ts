import { NO_LIMITS } from '../../../tools/server/guards/limits.ts';
import { serve } from '../../../tools/server/index.ts';

process.on('disconnect', () => process.exit());
void serve({ port: 0, database: process.argv[2], limits: NO_LIMITS, rooms: { botPauseMs: 5, botBatch: 3 } }).then(
  ({ url }) => console.log(url),
);
