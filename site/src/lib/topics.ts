import type { AuditReport } from '../../../tools/index.ts';

export interface Topic {
  name: string;
  audits: AuditReport[];
}

/** Topics that name a part of the game come in the order of play. Any other follows, alphabetically. */
const ORDER_OF_PLAY = [
  /set-?up|foundation|board|component|^the game/i,
  /turn|phase/i,
  /storm/i,
  /spice/i,
  /bid|econom/i,
  /reviv/i,
  /ship|move/i,
  /battle/i,
  /allian|deal|diplom|victory/i,
  /faction/i,
  /card|treachery|karama/i,
];

function rank(topic: string): number {
  const index = ORDER_OF_PLAY.findIndex((pattern) => pattern.test(topic));
  return index === -1 ? ORDER_OF_PLAY.length : index;
}

export function byTopic(audits: AuditReport[]): Topic[] {
  return [...new Set(audits.map(({ topic }) => topic))]
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, 'en'))
    .map((name) => ({
      name,
      audits: audits
        .filter(({ topic }) => topic === name)
        .sort((a, b) => a.date.localeCompare(b.date) || a.title.localeCompare(b.title, 'en')),
    }));
}

export function inReadingOrder(audits: AuditReport[]): AuditReport[] {
  return byTopic(audits).flatMap((topic) => topic.audits);
}
