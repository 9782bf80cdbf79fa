import type { Place } from './places.ts';

export interface Anchor extends Place {
  /** Such as `viewOf`, or `Battle.steps.reveal` for a member. */
  symbol: string;
  endLine: number;
  /** Whole lines, `line` to `endLine`, without the doc comment and with their shared indent removed. */
  excerpt: string;
  /** A hash of its tokens: moving, reformatting or commenting leaves it alone. */
  fingerprint: string;
  /** False for a table of figures, which holds no function. */
  executable: boolean;
  /** It is in another language, so no test can be seen to enter it. It is not `executable`. */
  opaque?: boolean;
}

export interface AnchorReport extends Anchor {
  /** A current, passing test of this claim entered it. */
  executed: boolean;
}
