import { Match, Names } from '../../engine/machine/names.ts';
import { matchesPhrase } from '../../engine/machine/phrases.ts';
import { goalOf, rewordingsOf } from '../../engine/parser/format-1/loose-lines.ts';
import type { Kind } from '../../format/kinds.ts';
import { openSlotOf } from '../../format/nouns.ts';
import { PART_KINDS, type PartName } from '../../format/parts.ts';
import { nounKey, PHRASE_SLOT, wordsOf } from '../../format/words.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { EntryIndex } from '../../load/entries/entry-index.ts';
import { partAuthoring } from '../../load/part-authoring.ts';
import { exitKey, isVerb, mainVerb, withMainVerb } from '../../rules/verbs/main-verbs.ts';
import { roleOf, secondRoleOf } from '../../rules/verbs/verb.ts';
import { entryShape } from '../../shapes/shape.ts';

type Thing = Entry<'item' | 'npc'>;

/** Whether players name entries of this kind in their commands. */
export function isTyped(kind: Kind): boolean {
  return entryShape(kind).byKey.has('aliases');
}

/** Words of a command that stand for a thing. `last` and `first`: which it is, of equal words in the line. */
interface Noun {
  words: string;
  last?: boolean;
  first?: boolean;
}

const JOINERS = new Set(['in', 'on', 'into', 'onto', 'inside', 'to', 'about', 'from']);
const SLOT_MARK = '\u0001';

/** Finds where typed commands name one entry in a way that a new id would break, and respells those. */
export class TypedNouns {
  private readonly names = new Map<Thing, Names>();
  private readonly thing: Thing;
  private readonly patterns: (string | number)[][];
  private readonly slots: Thing[] = [];
  private readonly exits: Set<string>;
  private readonly isRoom: boolean;

  constructor(
    index: EntryIndex,
    entry: Entry,
    private readonly parts: readonly PartName[],
  ) {
    const thing = entry as Thing;
    this.thing = thing;
    this.isRoom = entry.kind === 'room';
    const kinds: Kind[] = ['item', 'npc', ...parts.flatMap((part) => PART_KINDS[part])];
    for (const each of kinds.filter(isTyped).flatMap((kind) => index.ofKind(kind) as Thing[]))
      this.names.set(each, new Names(each.data));
    this.names.set(thing, new Names(thing.data));
    const labels = index.ofKind('room').flatMap(({ data }) => Object.keys(data.exits ?? {}));
    this.exits = new Set([...new Set(labels)].map((label) => exitKey(wordsOf(label))));
    const phrases = index.ofKind('action').flatMap(({ data }) => data.phrases ?? []);
    this.patterns = phrases.map((phrase) => {
      const marked = phrase.replace(PHRASE_SLOT, (slot, id: string) => {
        if (openSlotOf(id)) return slot;
        const named = index.target({ kind: 'item', id: id.normalize('NFC'), orNpc: true }) as Thing;
        return ` ${SLOT_MARK}${this.slots.push(named) - 1}${SLOT_MARK}`;
      });
      return withMainVerb(wordsOf(marked)).map((word) =>
        word[0] === SLOT_MARK ? Number.parseInt(word.slice(1), 10) : word,
      );
    });
  }

  /** The line, which may start with a player's name, with `to` for each such noun. */
  respelled(line: string, to: string): string {
    const [, speaker = '', command = ''] = /^([^:]*:)?(.*)$/s.exec(line)!;
    let typed = command;
    for (const noun of this.nounsIn(withMainVerb(wordsOf(command)))) {
      const tokens = [...typed.matchAll(/\S+/g)];
      const places = tokens.flatMap((first, i) =>
        tokens.slice(i).map((last) => ({ start: first.index, end: last.index + last[0].length })),
      );
      const fitting = places.filter(({ start, end }) => {
        const words = typed.slice(start, end);
        return nounKey(words) === noun.words && !/^(a|an|the)\s/i.test(words);
      });
      // A noun that is spelled like the verb stands after it.
      const place = noun.last
        ? fitting.at(-1)
        : (fitting.find(({ start }) => noun.first || start > tokens[0]!.index) ?? fitting[0]);
      if (place) typed = typed.slice(0, place.start) + to + typed.slice(place.end);
    }
    return speaker + typed;
  }

  private fits(thing: Thing | undefined, words: string): boolean {
    return (this.names.get(thing!)?.match(words) ?? Match.none) !== Match.none;
  }

  /** A thing with no name is also called by the words of its id, unless those may mean something else. */
  private dependsOnId(words: string, isSlot = false): boolean {
    const match = this.names.get(this.thing)!.match(words);
    if (match === Match.id) return true;
    if (this.thing.data.name !== undefined || match === Match.none || match === Match.alias) return false;
    return isSlot || [...this.names.keys()].every((other) => other === this.thing || !this.fits(other, words));
  }

  private nounsIn(words: string[]): Noun[] {
    for (const pattern of this.patterns) {
      const found = new Map<number, string>();
      const matches = matchesPhrase(
        pattern,
        words,
        (slot, noun) => this.fits(this.slots[slot], noun) && !!found.set(slot, noun),
      );
      if (!matches) continue;
      const own = [...found].filter(([slot, noun]) => this.slots[slot] === this.thing && this.dependsOnId(noun, true));
      return own.map(([slot, noun]) => ({ words: noun, last: pattern.at(-1) === slot }));
    }
    if (this.exits.has(exitKey(words))) return [];
    if (this.isRoom) {
      const goal = goalOf(words);
      return goal && !this.exits.has(goal) && this.dependsOnId(goal, true) ? [{ words: goal, last: true }] : [];
    }
    const isThing = this.thing.kind === 'item' || this.thing.kind === 'npc';
    const plain = isThing ? this.reworded(words) : words;
    return isThing && isVerb(plain[0]) ? this.builtInNouns(plain) : this.partNouns(words);
  }

  private namesSomething(noun: string[]): boolean {
    return [...this.names.keys()].some((each) => this.fits(each, noun.join(' ')));
  }

  private reworded(words: string[]): string[] {
    if (isVerb(words[0]) && this.namesSomething(words.slice(1))) return words;
    return [...rewordingsOf(words)].find(([noun]) => this.namesSomething(noun))?.[1] ?? words;
  }

  /** A part's command is read as the longest names that fit, from left to right: "cast fire bolt on goblin 2". */
  private partNouns(words: string[]): Noun[] {
    const typed = partAuthoring.of(this.parts).flatMap(({ typed }) => typed ?? []);
    const hasVerb = typed.some(({ verbs }) => verbs.has(words[0]!));
    if (!hasVerb && isVerb(words[0])) return [];
    const nouns: Noun[] = [];
    for (let start = Number(hasVerb); start < words.length; ) {
      const among = [...this.names].filter(([{ kind }]) => start > 0 || typed.some(({ bare }) => bare === kind));
      const upTo = (last: number): string => words.slice(start, last + 1).join(' ');
      const last = words.findLastIndex((_, i) => i >= start && among.some(([each]) => this.fits(each, upTo(i))));
      if (last < 0 && start === 0) return [];
      const noun = upTo(last);
      // With "use" and "examine" an item or an NPC of that very name comes first.
      const isHidden =
        isVerb(words[0]) &&
        among.some(([{ kind }, names]) => (kind === 'item' || kind === 'npc') && names.match(noun) <= Match.alias);
      if (last >= 0 && !isHidden && among.some(([each]) => each === this.thing) && this.dependsOnId(noun))
        nouns.push({ words: noun, first: start === 0, last: words.indexOf(words[start]!, 1) < start && start > 0 });
      start = Math.max(start, last) + 1;
    }
    return nouns;
  }

  private builtInNouns([verb = '', ...rest]: string[]): Noun[] {
    const isItem = this.thing.kind === 'item';
    const row = mainVerb(verb === 'look' ? 'examine' : verb);
    const role = row && roleOf(row);
    if (!role) return [];
    const words = verb === 'look' && JOINERS.has(rest[0]!) ? rest.slice(1) : rest;
    let [first, second] = [words, [] as string[]];
    const joint = words.findIndex((word, i) => i > 0 && JOINERS.has(word));
    if (!this.namesSomething(words) && joint > 0) [first, second] = [words.slice(0, joint), words.slice(joint + 1)];
    else if (row.second?.needsNoJoiner) {
      const length = words.findLastIndex((_, i) => i > 0 && this.namesSomething(words.slice(0, i)));
      if (length > 0) [first, second] = [words.slice(0, length), words.slice(length)];
    }
    // An item and an NPC may share an id. Then the verb tells which is meant.
    const hasTwin = [...this.names.keys()].some(
      (other) => other !== this.thing && other.id === this.thing.id && (other.kind === 'item' || other.kind === 'npc'),
    );
    const wantsNpc = role.kind === 'npc';
    const nouns: Noun[] = [];
    if (!hasTwin || isItem !== wantsNpc) nouns.push({ words: first.join(' ') });
    // A gift may be named after its receiver.
    const maybeSecond = secondRoleOf(row)?.kind === 'npc' ? !isItem || !hasTwin : role.kind === 'item' && isItem;
    if (maybeSecond) nouns.push({ words: second.join(' '), last: true });
    return nouns.filter((noun) => noun.words !== '' && this.dependsOnId(noun.words));
  }
}
