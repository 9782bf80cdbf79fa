// A moment as a set of small facts, so that two can be compared whatever the order of their lists.
import type { Value } from '../../kernel/index.ts';
import type { SeenMoment } from '../../replay.ts';

export interface Fact {
  /** The keys that lead to it. An entry of a list goes by its own words, such as its seat and place. */
  path: string[];
  value: Value | null;
}

type Facts = Map<string, Fact>;

/** What one moment has that another lacks, and the reverse. */
export interface Mismatch {
  missing: Fact[];
  surplus: Fact[];
}

export function sizeOf({ missing, surplus }: Mismatch): number {
  return missing.length + surplus.length;
}

function gather(value: unknown, path: string[], facts: Facts): Facts {
  if (Array.isArray(value)) {
    for (const item of value as unknown[]) {
      const words = typeof item === 'object' ? Object.values(item ?? {}).filter((one) => typeof one === 'string') : [];
      gather(item, [...path, ...words.sort()], facts);
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) gather(inner, [...path, key], facts);
  } else if (value !== undefined) {
    let text = `${path.join('.')}=${String(value)}`;
    while (facts.has(text)) text += '+';
    facts.set(text, { path, value: value as Fact['value'] });
  }
  return facts;
}

function lacking(facts: Facts, other: Facts): Fact[] {
  const lacked: Fact[] = [];
  if (facts !== other) for (const [text, fact] of facts) if (!other.has(text)) lacked.push(fact);
  return lacked;
}

/** Most parts of a moment are those of the one before, so each is taken apart once. */
export class FactFinder {
  private readonly byText = new Map<string, Facts>();
  private readonly byMoment = new WeakMap<SeenMoment, Facts[]>();

  compare(wanted: SeenMoment, found: SeenMoment): Mismatch {
    const [ours, theirs] = [this.partsOf(wanted), this.partsOf(found)];
    return {
      missing: ours.flatMap((part, index) => lacking(part, theirs[index])),
      surplus: theirs.flatMap((part, index) => lacking(part, ours[index])),
    };
  }

  /** What a moment's events tell, and then what it shows that the one before did not. */
  newsOf(moment: SeenMoment, before?: SeenMoment): Fact[] {
    const told = [...this.partsOf(moment)[0].values()];
    return before ? [...told, ...this.compare({ ...moment, events: [] }, before).missing] : told;
  }

  private partsOf(moment: SeenMoment): Facts[] {
    let parts = this.byMoment.get(moment);
    if (parts) return parts;
    const { view, alsoSeen = [view], events } = moment;
    parts = [
      events.map(({ type, faction, data }) => ({ type, faction, data })),
      view.frames,
      view.question,
      view.table,
      Object.fromEntries(alsoSeen.map(({ seat, own }) => [seat, own])),
    ].map((part) => {
      const text = JSON.stringify(part);
      if (!this.byText.has(text)) this.byText.set(text, gather(part, [], new Map()));
      return this.byText.get(text) as Facts;
    });
    this.byMoment.set(moment, parts);
    return parts;
  }
}
