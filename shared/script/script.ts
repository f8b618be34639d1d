import { oneLine } from '../common/wording.ts';
import { sampleOf } from '../format/composing.ts';
import type { Rule } from '../format/fields.ts';
import { type EntryKey, type EntryKind, entryKey } from '../format/kinds.ts';
import { displayName } from '../format/world/world.ts';
import { valueAt } from '../shapes/shape.ts';
import { type EntryText, textsIn } from '../shapes/texts-in.ts';
import { inReadingOrder, type Met, type ScriptEntry } from './reading-order.ts';

/** An entry with the texts that players read in it. */
export interface Section extends Met {
  texts: readonly EntryText[];
}

/** An entry that doesn't change keeps its data, so after an edit only that entry is read again. */
const knownTexts = new WeakMap<Rule, EntryText[]>();

function textsRead({ kind, data }: ScriptEntry): readonly EntryText[] {
  let texts = knownTexts.get(data);
  if (!texts) {
    texts = textsIn(kind, data);
    knownTexts.set(data, texts);
  }
  return texts;
}

/** All that players read in a world, in reading order. */
export class Script {
  readonly sections: Section[] = [];
  readonly entries = new Map<EntryKey, ScriptEntry>();

  /** @param textsOf For a translator, who needs more than players read. */
  constructor(entries: Iterable<ScriptEntry>, textsOf = textsRead) {
    for (const entry of entries) this.entries.set(entry.key, entry);
    const isText = ({ sort, text }: EntryText): boolean =>
      sort !== 'speaker' || !this.entries.has(entryKey('npc', text));
    for (const { entry, room } of inReadingOrder(this.entries.values())) {
      const all = textsOf(entry);
      const texts = entry.kind === 'scene' ? all.filter(isText) : all;
      if (texts.length > 0) this.sections.push({ entry, room, texts });
    }
  }

  /** Else the id, for an entry that is not there. */
  readonly nameOf = (kind: EntryKind, id: string): string => {
    const data = this.entries.get(entryKey(kind, id))?.data;
    return (data && oneLine(sampleOf(displayName(data)).text)) || id;
  };

  /** Who says a text, by name. A prompt is the player's, and narration nobody's. */
  speakerOf({ kind, id, data }: ScriptEntry, { path, sort }: EntryText): string | undefined {
    if (path.includes('prompt')) return PLAYER;
    if (sort !== 'prose' || path.includes('effects')) return undefined;
    if (kind === 'npc') return SPOKEN.includes(String(path[0])) ? this.nameOf(kind, id) : undefined;
    if (kind !== 'scene') return undefined;
    const speaker = valueAt(data, [...path.slice(0, path.lastIndexOf('lines') + 2), 'speaker']);
    return typeof speaker === 'string' ? this.nameOf('npc', speaker) : undefined;
  }
}

export const PLAYER = 'The player';
const SPOKEN = ['dialogue', 'topics', 'accepts'];

export function regionOf({ room }: Met): string | undefined {
  return (room?.data.region as string | undefined)?.trim() || undefined;
}
