import type { CompletionItem, Diagnostic, Hover, Position, Range, TextEdit } from 'vscode-languageserver';
import type { Statuses } from './statuses.ts';

/** What the editor holds. Files are named by their paths from the root. */
export interface Texts {
  open: Map<string, string>;
  /** It rises whenever a file changes on the disk. */
  diskVersion: number;
}

export interface Cursor {
  file: string;
  position: Position;
}

export interface Spot {
  file: string;
  range: Range;
}

/** Where a fixture is written or embedded. */
export interface Playable {
  fixture: string;
  range: Range;
}

export type Question =
  | { about: 'problems' }
  | { about: 'playable'; file: string }
  | ({ about: 'completion' | 'hover'; statuses: Statuses | undefined } & Cursor)
  | ({ about: 'definition' | 'anchors' | 'renamable' } & Cursor)
  | ({ about: 'references'; includeDeclaration: boolean } & Cursor)
  | ({ about: 'rename'; to: string } & Cursor);

export interface Answers {
  problems: Map<string, Diagnostic[]>;
  playable: Playable[];
  completion: CompletionItem[];
  hover: Hover | null;
  definition: Spot[];
  anchors: Spot[];
  references: Spot[];
  renamable: Range | null;
  rename: Map<string, TextEdit[]>;
}
