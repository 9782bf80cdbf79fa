import * as z from 'zod';
import { amount, illegal, type Fields, type Refusal, type Sight } from '../kernel/index.ts';
import type { Detachment } from './forces.ts';
import { piece, territoryOf } from './map.ts';
import { sizeOf, stacksIn, totalOf } from './presence.ts';
import { areJoined } from './routes.ts';
import { factionOf } from './sheets.ts';
import { countSchema, pieceSchema, type Group, type Stack } from './zones.ts';

export const detachmentSchema: z.ZodType<Detachment> = z.strictObject({
  at: pieceSchema,
  normal: countSchema,
  elite: countSchema,
});

interface GroupSpec {
  available: Group;
  claim: string;
  /** Whose forces they are, if not the answering seat's. */
  seat?: string;
  /** Whether choosing none is an answer. */
  optional?: boolean;
  /** Added to each field's name and label, where a form asks for several groups. */
  suffix?: { name: string; label: string };
  /** A limit on the group. Any group within one that passes must pass too. */
  check?(group: Group): Refusal | undefined;
}

/** Asks for `forces` and, where there are any to be had, `elite`. */
export function* groupFields(sight: Sight, spec: GroupSpec): Fields<Group> {
  const { available, claim, optional = false, suffix = { name: '', label: '' } } = spec;
  const check = (normal: number, elite: number): Refusal | undefined => {
    if (normal + elite > 0) return spec.check?.({ normal, elite });
    return optional ? undefined : illegal(claim, 'Choose at least one force.');
  };
  const starred = available.elite > 0;
  const normal = yield* amount({
    name: `forces${suffix.name}`,
    label: `${starred ? 'Ordinary forces' : 'Forces'}${suffix.label}`,
    claim,
    min: optional || starred ? 0 : 1,
    max: available.normal,
    fallback: optional || starred ? 0 : undefined,
    check: (n) => check(n, n === 0 && !optional ? 1 : 0),
  });
  if (!starred) return { normal, elite: 0 };
  const elite = yield* amount({
    name: `elite${suffix.name}`,
    label: `${factionOf(sight, spec.seat ?? sight.seat).elite?.name}${suffix.label}`,
    claim,
    min: 0,
    max: available.elite,
    fallback: 0,
    check: (n) => check(normal, n),
  });
  return { normal, elite };
}

interface GatherSpec extends Pick<GroupSpec, 'claim' | 'check'> {
  /** Why another stack in the territory may not join. By default, that the storm divides them. */
  apart?(stack: Stack): Refusal | undefined;
}

/**
 * Asks for a group from one stack, then for any more from its owner's other sectors there, as `forces@SECTOR`.
 * @rule movement.gather
 */
export function* gatherFields(sight: Sight, source: Stack, spec: GatherSpec): Fields<Detachment[]> {
  const divided = (stack: Stack): Refusal | undefined =>
    areJoined(sight, source.at, stack.at)
      ? undefined
      : illegal('movement.gather', 'The storm divides those forces from the group.');
  const taken = [
    { at: source.at, ...(yield* groupFields(sight, { available: source, claim: spec.claim, check: spec.check })) },
  ];
  for (const stack of stacksIn(sight, territoryOf(source.at), source.seat)) {
    if (stack.at === source.at) continue;
    const { sector } = piece(stack.at);
    const more = yield* groupFields(sight, {
      available: stack,
      claim: 'movement.gather',
      optional: true,
      suffix: { name: `@${sector}`, label: ` from sector ${sector}` },
      check: (group) => (spec.apart ?? divided)(stack) ?? spec.check?.(totalOf([...taken, group])),
    });
    if (sizeOf(more) > 0) taken.push({ at: stack.at, ...more });
  }
  return taken;
}
