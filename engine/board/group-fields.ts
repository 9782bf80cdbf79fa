import * as z from 'zod';
import { amount, choice, illegal, type Fields, type Refusal, type Seat, type Sight } from '../kernel/index.ts';
import { DepartureBar, departureRefusal, entryRefusal, stormRefusal } from './entry.ts';
import type { Detachment } from './forces.ts';
import { piece, territoryOf, type PieceId } from './map.ts';
import { placesOf } from './places.ts';
import { sizeOf, stacksIn, totalOf } from './presence.ts';
import { byHome, homeByKind, pileAt, RESERVES } from './reserves.ts';
import { areJoined } from './routes.ts';
import { factionOf } from './sheets.ts';
import { countSchema, pieceSchema, type Group, type Stack } from './zones.ts';

export const detachmentSchema: z.ZodType<Detachment> = z.strictObject({
  at: z.union([z.literal(RESERVES), pieceSchema]),
  normal: countSchema,
  elite: countSchema,
});

interface GroupSpec {
  available: Group;
  claim: string;
  /** Whose forces they are, if not the answering seat's. */
  seat?: Seat;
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
  /** Whether the group is shipped rather than moved. */
  shipped?: boolean;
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
  const check = (group: Group): Refusal | undefined =>
    (spec.shipped ? undefined : DepartureBar.check(sight, { seat: source.seat, group })) ?? spec.check?.(group);
  const taken = [{ at: source.at, ...(yield* groupFields(sight, { available: source, claim: spec.claim, check })) }];
  for (const stack of stacksIn(sight, territoryOf(source.at), source.seat)) {
    if (stack.at === source.at) continue;
    const { sector } = piece(stack.at);
    const more = yield* groupFields(sight, {
      available: stack,
      claim: 'movement.gather',
      optional: true,
      suffix: { name: `@${sector}`, label: ` from sector ${sector}` },
      check: (group) => (spec.apart ?? divided)(stack) ?? check(totalOf([...taken, group])),
    });
    if (sizeOf(more) > 0) taken.push({ at: stack.at, ...more });
  }
  return taken;
}

/** A limit on the size of a group. */
export function atMost(limit: number, claim: string): (group: Group) => Refusal | undefined {
  return (group) => (sizeOf(group) > limit ? illegal(claim, `At most ${limit} forces may be chosen.`) : undefined);
}

/**
 * Asks for forces from reserves. With two homes, `forces` and `elite` come each from its own, and any that have
 * strayed to the other are asked for as `forces@WORLD` and `elite@WORLD`, so that nothing is guessed.
 * @rule homeworld.emperor-shipment
 * @rule deploy.native-deposit.withdrawal
 */
export function* reserveFields(sight: Sight, spec: Pick<GroupSpec, 'claim' | 'check'>): Fields<Detachment[]> {
  const { seat, rules } = sight;
  const homes = homeByKind(sight, seat);
  const piles = { normal: pileAt(sight, seat, homes.normal), elite: pileAt(sight, seat, homes.elite) };
  const strays =
    homes.normal === homes.elite
      ? []
      : [
          { at: homes.elite, normal: piles.elite.normal, elite: 0 },
          { at: homes.normal, normal: 0, elite: piles.normal.elite },
        ].filter((pile) => sizeOf(pile) > 0);
  const available = { normal: piles.normal.normal, elite: piles.elite.elite };
  const parts = byHome(
    sight,
    seat,
    yield* groupFields(sight, { claim: spec.claim, available, optional: strays.length > 0, check: spec.check }),
  );
  for (const pile of strays) {
    const more = yield* groupFields(sight, {
      claim: spec.claim,
      available: pile,
      optional: pile !== strays.at(-1) || parts.length > 0,
      suffix: { name: `@${pile.at}`, label: ` from ${rules.name(pile.at)}` },
      check: (group) => spec.check?.(totalOf([...parts, group])),
    });
    if (sizeOf(more) > 0) parts.push({ at: pile.at, ...more });
  }
  return parts;
}

/** A group's journey to any piece, by no route. */
export interface Leap {
  to: PieceId;
  parts: Detachment[];
}

/** Asks for a group from one of some stacks' territories, and for anywhere that it may enter. Neither end may be in the storm. */
export function* leapFields(sight: Sight, stacks: readonly Stack[], cause: string, claim: string): Fields<Leap> {
  const values = stacks.map(({ at }) => at);
  const from = yield* choice({
    name: 'from',
    label: 'From',
    claim,
    of: 'piece',
    values,
    check: (at) => departureRefusal(sight, stacks[values.indexOf(at)]),
  });
  const stack = stacks[values.indexOf(from)];
  const check = (to: PieceId): Refusal | undefined =>
    to === from
      ? illegal(claim, 'The group is there already.')
      : entryRefusal(sight, { seat: sight.seat, to, cause, advisors: stack.advisors });
  const to = yield* choice({ name: 'to', label: 'To', claim, of: 'piece', values: placesOf(sight), check });
  return { to, parts: yield* gatherFields(sight, stack, { claim, apart: ({ at }) => stormRefusal(sight, at) }) };
}
