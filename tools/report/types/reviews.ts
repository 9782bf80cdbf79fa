export interface Review {
  date: string;
  reason: string;
  /** A language model made it, and no person. */
  byModel?: true;
  /** What has changed since. With any, the claim needs review. */
  changes: ClaimChange[];
}

/** A change to a claim's text, or to one of its anchors. */
export interface ClaimChange {
  part: 'text' | 'code';
  /** A clause, such as "winnerOf has changed". */
  summary: string;
  /** The anchor's. */
  file: string | null;
  lines: DiffLine[];
}

export interface DiffLine {
  sign: '+' | '-' | ' ';
  text: string;
}
