import type { Rule } from '../format/fields.ts';
import type { Address, EntryKey, Kind, ListKind } from '../format/kinds.ts';
import type { Range } from '../format/problems.ts';
import type { Annotation } from './annotation.ts';

export interface Point {
  x: number;
  y: number;
}

/**
 * What the graph and the forms ask for. Addresses and values are those of the loaded data, where short forms are
 * written out; how that is best put in the text is decided when the edit is planned.
 */
export type Edit =
  /** Sets a value, making the mappings around it where they are absent. */
  | { do: 'set'; at: Address; value: unknown }
  /** Removes a key or an element of a list. */
  | { do: 'remove'; at: Address }
  /** Adds an element to the list at `at`, which may be absent; by default at its end. */
  | { do: 'insert'; at: Address; value: unknown; index?: number }
  /** Moves an element of the list at `at`, so that its position is then `to`. */
  | { do: 'move'; at: Address; from: number; to: number }
  /** Changes the last key of `at`: an exit's label. */
  | { do: 'relabel'; at: Address; to: string }
  /** Adds an entry, or declares a flag or a counter. */
  | { do: 'add'; kind: Kind; data: Rule & { id: string } }
  /** Moves an entry in front of another of its kind, or to the end. */
  | { do: 'reorder'; kind: ListKind; id: string; before: string | null }
  /** Moves an entry to the end of another file of its list, which may be a new one. */
  | { do: 'refile'; kind: ListKind; id: string; file: string }
  /** Deletes entries, and what refers to them. */
  | { do: 'delete'; keys: EntryKey[] }
  /** Changes an id, and every reference to it. */
  | ({ do: 'rename' } & Rename)
  /** Changes the id of a choice, and every reference to it. */
  | { do: 'renameChoice'; id: Address; to: string }
  /** Adds the entries of a clipping under fresh ids, with the links among them. */
  | { do: 'paste'; clipping: string; offset: Point }
  /** Makes answers under `on` of an action's fixed phrases. The action stays for those that can't be, unless `dropsRest`. */
  | { do: 'actionToAnswers'; id: string; dropsRest?: boolean }
  /** Brings the world to the newest format, and its playtests with it. */
  | { do: 'upgrade' }
  /** Records where nodes are in `layout.json`. Null forgets a position. */
  | { do: 'place'; positions: [key: string, position: Point | null][] }
  /** Records notes and frames in `layout.json`. Null deletes one. */
  | { do: 'annotate'; annotations: [key: string, annotation: Annotation | null][] };

export interface Rename {
  kind: Kind;
  id: string;
  to: string;
}

export interface Splice extends Range {
  text: string;
}

/** Splices are in order, don't overlap, and all refer to the text before the change. A file that doesn't exist counts as empty. */
export type FileChange = { path: string; splices: Splice[] } | { path: string; deleted: true };

export type Plan =
  | {
      changes: FileChange[];
      created: EntryKey[];
      /** For what names entries outside the world's files. */
      renames: Rename[];
      /** What the author should know about it, such as an alias that was written out. */
      notices: string[];
    }
  | { refusal: string };
