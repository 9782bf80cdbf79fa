import * as z from 'zod';
import { reservesOf, stacksOf, territoryOf, type Stack, type TerritoryId } from '../../../board/index.ts';
import {
  defineModifier,
  defineSlice,
  illegal,
  type Modifier,
  type Own,
  type Refusal,
  type Scene,
  type Seat,
  type Slice,
} from '../../../kernel/index.ts';
import { RICHESE } from '../sheet.ts';

/** @rule richese.no-field.tokens */
export const NO_FIELDS: readonly number[] = [0, 3, 5];

const tokenSchema: z.ZodType<number> = z.literal(NO_FIELDS, 'a No-Field is a 0, a 3 or a 5');

/** The number on the face-down token. The token itself is the starred piece of one of Richese's stacks. */
export const faceDown: Slice<number | null, Own> = defineSlice({
  id: 'no-field',
  zone: { seats: [RICHESE] },
  schema: tokenSchema.nullable(),
  initial: () => null,
  vary: (token) => (token === null ? null : NO_FIELDS[(NO_FIELDS.indexOf(token) + 1) % NO_FIELDS.length]),
});

/** The token last revealed, which lies face up until another is placed. */
export const faceUp: Slice<number | null> = defineSlice({
  id: 'last-no-field',
  zone: 'table',
  schema: tokenSchema.nullable(),
  initial: () => null,
});

/** Whether ordinary forces may be shipped together with the token. */
export const MayEscortNoField: Modifier<void, boolean> = defineModifier('shipment', 'MayEscortNoField');

export function maskedStack(scene: Scene): Stack | undefined {
  return stacksOf(scene, RICHESE).find(({ elite }) => elite > 0);
}

export function isMaskedIn(scene: Scene, land: TerritoryId): boolean {
  const stack = maskedStack(scene);
  return stack !== undefined && territoryOf(stack.at) === land;
}

/**
 * @rule richese.no-field.forces
 * @rule richese.alliance.no-field
 */
export function forcesBehind(scene: Scene, seat: Seat, token: number): number {
  const { normal, elite } = reservesOf(scene, seat);
  return Math.min(token, normal + elite);
}

/** @rule richese.no-field.one */
export function secondTokenRefusal(scene: Scene): Refusal | undefined {
  return maskedStack(scene) && illegal('richese.no-field.one', 'The No-Field on the board must be revealed first.');
}

/** @rule richese.no-field.no-repeat */
export function repeatRefusal({ table }: Scene, token: number): Refusal | undefined {
  return token === faceUp.get(table)
    ? illegal('richese.no-field.no-repeat', `The ${token} was the last No-Field used.`)
    : undefined;
}
