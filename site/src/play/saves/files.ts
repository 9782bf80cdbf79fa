import type { Result } from '../../../../engine/core.ts';
import { saveFile } from '../../lib/download.ts';
import { readRecord, RECORD_LIMIT, unreadable, writeRecord, type GameRecord } from './record.ts';

export function exportText(name: string, text: string): void {
  saveFile(`dune-${name}.json`, text, 'application/json');
}

export function exportRecord(record: GameRecord): void {
  const { turn, phase } = record.state.table;
  exportText(`turn-${turn}-${phase}`, writeRecord(record));
}

export async function importFile(file: Blob): Promise<Result<{ record: GameRecord }>> {
  if (file.size > RECORD_LIMIT)
    return unreadable(`A saved game is at most ${RECORD_LIMIT / 1e6} MB, and this is larger.`);
  return file.text().then(readRecord, () => unreadable('The file could not be read.'));
}
