import { oneLine, shortened } from '../../../common/wording.ts';
import type { Point } from '../../../edits/edit.ts';
import { idFromWords } from '../../../edits/fresh-id.ts';
import { escaped } from '../../../format/marks.ts';
import { COUNTER_PLACEHOLDER } from '../../../format/words.ts';
import { Lines } from '../../../load/entries/line-numbers.ts';
import type { Remark } from './report.ts';

export type Condition =
  { flag: string } | { notFlag: string } | { all: Condition[] } | { any: Condition[] } | { not: Condition };
export type AnyCondition = Condition | { test: string } | { seen: string };
export type Effect =
  | { setFlag: string }
  | { clearFlag: string }
  | { say: string }
  | { setCounter: string; to: string | number }
  | { addCounter: string; by?: string | number }
  | { startScene: string }
  | { type: 'end-game'; ending?: string }
  | { if: AnyCondition[]; then: Effect[]; else?: Effect[] };
export type Way = { to: string; door?: string; when?: Condition[]; effects?: Effect[] };
export type Wording = { when?: Condition[]; text: string };

export interface Noted {
  key: string;
  notes: string[];
}

export interface DraftRoom extends Noted {
  id: string;
  name: string;
  description?: string | Wording[];
  region?: string;
  dark?: true;
  items: string[];
  npcs: string[];
  onEnter?: Effect[];
  exits: Map<string, Way[]>;
  /** In the source's own units. */
  position?: Point;
}

export interface DraftItem extends Noted {
  id: string;
  name: string;
  /** Its other keys, as they are written. */
  keys: Record<string, string | boolean | string[] | undefined>;
}

export type DraftLine = { when?: AnyCondition[]; text?: string; effects?: Effect[] };
export type DraftChoice = {
  id: string;
  prompt: string;
  when: AnyCondition[];
  lines: DraftLine[];
  effects?: Effect[];
  goto?: string;
};

export interface DraftScene extends Noted {
  id: string;
  lines: DraftLine[];
  choices: DraftChoice[];
  goto?: string;
  position?: Point;
}

const LONGEST_ID = 40;
const LONGEST_EXCERPT = 80;
const PLACEHOLDER = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}`, 'gu');

export function tidied(text: string): string {
  if (!/\s\s|\t|[^\S\n]\n|\n[^\S\n]/.test(text)) return text.trim();
  return text
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The ids of one kind. It remembers its numbering, since thousands of rooms may share a name. */
export class Ids {
  private readonly lastNumbers = new Map<string, number>();

  constructor(private readonly fallback: string) {}

  take(name: string): string {
    let stem = idFromWords(name).replace(/_*-[_-]*_|_-/g, '_') || this.fallback;
    if (stem.length > LONGEST_ID)
      stem = [...stem]
        .slice(0, LONGEST_ID)
        .join('')
        .replace(/(?<=.{12})_[^_]*$/, '');
    let [id, number] = [stem, this.lastNumbers.get(stem) ?? 1];
    while (this.lastNumbers.has(id)) id = `${stem}_${++number}`;
    this.lastNumbers.set(id, 1).set(stem, number);
    return id;
  }
}

/** A world on its way in. Every `at` is an offset in the source file. */
export class Draft {
  readonly game: Noted & {
    title?: string;
    author?: string;
    welcomeMessage?: string;
    startRoom?: string;
    startScene?: string;
  } = {
    key: 'game:game',
    notes: [],
  };
  readonly rooms: DraftRoom[] = [];
  readonly items: DraftItem[] = [];
  readonly npcs: DraftItem[] = [];
  readonly scenes: DraftScene[] = [];
  readonly endings: { id: string; title: string; outcome: 'ended' }[] = [];
  readonly counters: { id: string; initial?: number; values?: string[] }[] = [];
  /** Whether each starts set. */
  readonly flags = new Map<string, boolean>();
  readonly remarks: Remark[] = [];
  /** From one room to its neighbour, in the source's own units. */
  pitch: Point = { x: 125, y: 125 };
  private readonly roomIds = new Ids('room');
  private readonly thingIds = new Ids('item');
  private lines: Lines | undefined;

  constructor(
    readonly source: string,
    readonly format: 1 | 2,
  ) {}

  addRoom(name: string, at: number): DraftRoom {
    const id = this.roomIds.take(name);
    const room: DraftRoom = { key: `room:${id}`, id, name, items: [], npcs: [], exits: new Map(), notes: [] };
    room.name = this.prose(room, at, oneLine(name)) || id;
    this.rooms.push(room);
    return room;
  }

  /** It lies nowhere yet. */
  addThing(kind: 'item' | 'npc', name: string, at: number): DraftItem {
    const id = this.thingIds.take(name);
    const thing: DraftItem = { key: `${kind}:${id}`, id, name, keys: {}, notes: [] };
    thing.name = this.prose(thing, at, name);
    (kind === 'item' ? this.items : this.npcs).push(thing);
    return thing;
  }

  /** Lists what was left out or changed, and keeps the source's words for it in the entry's notes. */
  remark(entry: Noted, at: number, code: Remark['code'], message: string, kept = ''): void {
    this.lines ??= new Lines(this.source);
    const { line, column } = this.lines.positionAt(at);
    const excerpt = shortened(oneLine(kept.slice(0, 4 * LONGEST_EXCERPT)), LONGEST_EXCERPT);
    this.remarks.push({ code, message, line, column, entry: entry.key, excerpt });
    entry.notes.push(`Line ${line}: ${message}${kept && `\n${kept.trim()}`}`);
  }

  /** Text for a player, with nothing in it that our engine would fill in. */
  prose(entry: Noted, at: number, text: string): string {
    if (this.format === 2) return escaped(text);
    if (!text.includes('{')) return text;
    return text.replace(PLACEHOLDER, (typed) => {
      const spaced = `{ ${typed.slice(1, -1)} }`;
      const message = `${typed} would be filled in during play, so it is now ${spaced}.`;
      if (!entry.notes.some((note) => note.endsWith(message))) this.remark(entry, at, 'placeholder', message);
      return spaced;
    });
  }
}
