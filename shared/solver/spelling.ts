import { type Command, NOT_HERE } from '../engine/command.ts';
import type { Machine } from '../engine/machine.ts';
import { NoTurn } from '../engine/nouns.ts';
import { LONGEST_LINE, parseLine } from '../engine/parser.ts';
import { inReach } from '../engine/reach.ts';
import { topicNamed } from '../engine/topics.ts';
import { PHRASE_SLOT, withMainVerb, wordsOf } from '../format/words.ts';
import type { Rivalry } from './rivalry.ts';

/** A noun that names nothing. A world that has a thing by this name gets a longer one. */
function nonsenseFor({ world }: Machine): string {
  const text = JSON.stringify(world.source).toLowerCase();
  let word = 'nothing';
  for (let count = 2; text.includes(word); count++) word = `nothing${count}`;
  return word;
}

function isSame({ world }: Machine, a: Command, b: Command): boolean {
  if (a.verb !== b.verb || a.subject !== b.subject) return false;
  if (a.verb === 'action' || a.verb === 'blockedAction') return true;
  if (a.verb === 'go') return a.words === b.words || b.words === '';
  if (a.subject === NOT_HERE) return true;
  if (a.verb === 'ask') return topicNamed(world.npcs[a.subject - world.items.length]!, a.words) === b.words;
  return a.target === b.target && a.receiver === b.receiver;
}

/** Finds a line that the parser reads as a given command, among all the lines that could be. */
export class Spelling {
  private readonly wordsOfLine = new Map<string, string[]>();
  private nonsense: string | undefined;

  constructor(
    private readonly machine: Machine,
    private readonly rivalry: Rivalry,
  ) {}

  /** In a turn that has been opened for this seat. Undefined: no line gives this command now. */
  lineFor(seat: number, wanted: Command): string | undefined {
    for (const line of this.candidates(seat, wanted)) {
      let words = this.wordsOfLine.get(line);
      if (!words) {
        words = withMainVerb(wordsOf(line));
        if (this.wordsOfLine.size < 100_000) this.wordsOfLine.set(line, words);
      }
      if (line.length > LONGEST_LINE || (words.length === 1 && (words[0] === 'help' || words[0] === 'quests')))
        continue;
      const parsed = parseLine(this.machine, seat, line, words);
      if (parsed && !(parsed instanceof NoTurn) && isSame(this.machine, parsed, wanted)) return line;
    }
    return undefined;
  }

  private nounsOf(thing: number): string[] {
    const { id, names } = this.machine.world.things[thing]!;
    return [id, ...names.nouns.keys()];
  }

  private *filled(parts: string[], slots: number[]): Generator<string> {
    const [first = '', , ...rest] = parts;
    if (slots.length === 0) yield first;
    else
      for (const noun of this.nounsOf(slots[0]!))
        for (const tail of this.filled(rest, slots.slice(1)))
          yield `${first}${noun}${/^\S/.test(tail) ? ' ' : ''}${tail}`;
  }

  private *candidates(seat: number, { verb, subject, target, receiver, words }: Command): Generator<string> {
    const { machine } = this;
    if (verb === 'action' || verb === 'blockedAction') {
      for (const { pattern, written } of this.rivalry.phrasesOf[subject]!) {
        const slots = pattern.filter((part) => typeof part === 'number');
        if (!slots.every((thing) => inReach(machine, seat, thing))) continue;
        for (const line of this.filled(
          written
            .replace(/\s+/g, ' ')
            .trim()
            .replace(/(?<=\S)</g, ' <')
            .split(PHRASE_SLOT),
          slots,
        ))
          yield line;
      }
    } else if (verb === 'look' || verb === 'inventory' || verb === 'wait') yield verb;
    else if (verb === 'go' && words) {
      const label = machine.world.rooms[machine.roomOf(seat)]!.exits.get(words)?.label.replace(/\s+/g, ' ').trim();
      yield* label === undefined ? [`go ${words}`] : [`go ${label}`, label, `go ${words}`];
    } else if (subject === NOT_HERE) {
      this.nonsense ??= nonsenseFor(machine);
      yield `${verb} ${this.nonsense}${{ put: ' in', give: ' to', ask: ' about' }[verb as string]?.concat(` ${this.nonsense}`) ?? ''}`;
    } else {
      const seconds =
        verb === 'ask'
          ? this.topicNouns(subject, words)
          : receiver >= 0
            ? [machine.players[receiver]!]
            : target === NOT_HERE
              ? []
              : this.nounsOf(target);
      const joiners = verb === 'put' ? [' in ', ' on '] : [verb === 'give' ? ' to ' : ' about ', ' '];
      for (const noun of this.nounsOf(subject)) {
        if (seconds.length === 0) yield `${verb === 'talk' ? 'talk to' : verb} ${noun}`;
        for (const second of seconds) for (const joiner of joiners) yield `${verb} ${noun}${joiner}${second}`;
      }
    }
  }

  private topicNouns(npc: number, key: string): string[] {
    const { items, npcs } = this.machine.world;
    const topics = npcs[npc - items.length]!.topics.filter(({ keys }) => keys[0] === key);
    return topics.flatMap(({ id, keys }) => [id, ...keys]);
  }
}
