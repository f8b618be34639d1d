import { oneLine, shortened } from '../../../common/wording.ts';
import type { Point } from '../../../edits/edit.ts';
import { idFromWords } from '../../../edits/fresh-id.ts';
import { COUNTER_PLACEHOLDER } from '../../../format/words.ts';
import { Lines } from '../../../load/entries/line-numbers.ts';
import type { Remark } from './report.ts';

export type Condition =
  { flag: string } | { notFlag: string } | { all: Condition[] } | { any: Condition[] } | { not: Condition };
export type Effect =
  { setFlag: string } | { clearFlag: string } | { say: string } | { if: Condition[]; then: Effect[]; else?: Effect[] };
export type Way = { to: string; when?: Condition[]; effects?: Effect[] };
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
  onEnter?: Effect[];
  exits: Map<string, Way[]>;
  /** In the source's own units. */
  position?: Point;
}

export interface DraftItem extends Noted {
  id: string;
  name: string;
  scenery?: true;
}

const LONGEST_ID = 40;
const LONGEST_EXCERPT = 80;
const PLACEHOLDER = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}`, 'gu');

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
  readonly game: Noted & { title?: string; author?: string; welcomeMessage?: string; startRoom?: string } = {
    key: 'game:game',
    notes: [],
  };
  readonly rooms: DraftRoom[] = [];
  readonly items: DraftItem[] = [];
  /** Whether each starts set. */
  readonly flags = new Map<string, boolean>();
  readonly remarks: Remark[] = [];
  /** From one room to its neighbour, in the source's own units. */
  pitch: Point = { x: 125, y: 125 };
  private readonly roomIds = new Ids('room');
  private readonly itemIds = new Ids('item');
  private lines: Lines | undefined;

  constructor(readonly source: string) {}

  addRoom(name: string, at: number): DraftRoom {
    const id = this.roomIds.take(name);
    const room: DraftRoom = { key: `room:${id}`, id, name, items: [], exits: new Map(), notes: [] };
    room.name = this.prose(room, at, oneLine(name)) || id;
    this.rooms.push(room);
    return room;
  }

  addItem(room: DraftRoom, name: string, at: number): DraftItem {
    const id = this.itemIds.take(name);
    const item: DraftItem = { key: `item:${id}`, id, name, notes: [] };
    item.name = this.prose(item, at, name);
    this.items.push(item);
    room.items.push(id);
    return item;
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
    if (!text.includes('{')) return text;
    return text.replace(PLACEHOLDER, (typed) => {
      const spaced = `{ ${typed.slice(1, -1)} }`;
      const message = `${typed} would be filled in during play, so it is now ${spaced}.`;
      if (!entry.notes.some((note) => note.endsWith(message))) this.remark(entry, at, 'placeholder', message);
      return spaced;
    });
  }
}
