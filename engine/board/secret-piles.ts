// What a pack tells `redeal` about its secrets.
import {
  defineRegistry,
  type Hidden,
  type Own,
  type Registry,
  type Rules,
  type Slice,
  type SliceSpec,
  type State,
} from '../kernel/index.ts';

export type Deck = Pick<Slice<string[], Hidden>, 'id' | 'get'>;

/** A hidden slice, and how it is dealt again. Every hidden slice needs one. */
export type SecretPile =
  /** A deck, top card first. It is shuffled, but for the cards whose place is known. */
  | { slice: Deck; deck: true }
  /** `history` is every state since a position was staged, or empty if that is unknown. What was staged should stay. */
  | { slice: SliceSpec<unknown>; redraw(state: State, history: readonly State[], rules: Rules): void }
  /** Why it stays as it is. */
  | { slice: SliceSpec<unknown>; leave: string };

export const SecretPiles: Registry<SecretPile> = defineRegistry('secret-piles', ({ slice }) => slice.id);

type SeatSlice = Pick<Slice<unknown, Own>, 'get'>;

/** A seat's slice that, while it holds anything, shows the seat some of the board's face-down cards. */
export interface Peek {
  slice: SeatSlice;
  sees: 'row' | 'top-of-row' | 'top-of-spice-deck';
}

export const Peeks: Registry<Peek> = defineRegistry('peeks');

/** Whether any seat's copy of the slice holds something. */
export function someoneKnows(state: State, slice: SeatSlice): boolean {
  return Object.values(state.own).some((own) => [slice.get(own) ?? []].flat().length > 0);
}
