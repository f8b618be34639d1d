import type { Range } from '../../../format/problems.ts';
import type { Token } from '../../../format/tokens.ts';
import { isIdToken, keyOf } from '../../../format/tokens.ts';
import type { MessageId } from '../../../messages/message.ts';
import { detailWords, NOT_HERE } from '../../../program/command.ts';
import type { Room } from '../../../program/program.ts';
import { firstCopyOf } from '../../../rules/answering.ts';
import type { Called } from '../../../rules/grammar/lexicon.ts';
import { Lexicon, Rank } from '../../../rules/grammar/lexicon.ts';
import type { Role, Verb } from '../../../rules/verbs/verb.ts';
import { ROLES, roleOf } from '../../../rules/verbs/verb.ts';
import { copyInReach } from '../../machine/copies.ts';
import type { Machine } from '../../machine/machine.ts';
import { nameWithArticle } from '../../machine/names.ts';
import type { Nouns } from '../../machine/nouns.ts';
import { NoTurn } from '../../machine/nouns.ts';
import { containersAround, inReach, isCarried, isDark, isHeld, thingsInReach } from '../../machine/reach.ts';
import { withAllFirst } from './other-languages.ts';
import type { Sentence } from './sentence.ts';

/** What a player's pronouns stand for. */
export interface Pronouns {
  it: number;
  /** "him" and "her". */
  person: number;
  them: readonly number[];
  /** The last texts that the player has read in this room. What they mention is never said to be absent. */
  told: readonly string[];
}

export const NO_PRONOUNS: Pronouns = { it: NOT_HERE, person: NOT_HERE, them: [], told: [] };

/** A refusal that the next line may mend, by filling the gap between `before` and `after`. */
export class Gap<Id extends MessageId = MessageId> extends NoTurn<Id> {
  before = '';
  after = '';
  /** What fills it: an answer, one of some things, or the word after `oops`. */
  wants: 'answer' | 'oops' | number[] = 'answer';

  following(words: string): this {
    this.before = `${words} `;
    return this;
  }

  at({ text }: Sentence, { start, end }: Range, wants: Gap['wants']): this {
    [this.before, this.after, this.wants] = [text.slice(0, start), text.slice(end), wants];
    return this;
  }
}

/** Several things. */
export interface NounList {
  things: number[];
  isAll: boolean;
}

const ALL = new Set(['all', 'everything', 'both']);
const EXCEPT = new Set(['but', 'except']);
/** Higher than any rank. */
const UNSUITED = 100;
const FEW_NAMESAKES = 8;

export function rangeOf(span: readonly Token[]): Range {
  return { start: span[0]!.start, end: span.at(-1)!.end };
}

/** Finds what the nouns of one sentence name, for one player as things stand. */
export class NounFinder implements Nouns {
  constructor(
    private readonly machine: Machine,
    private readonly seat: number,
    private readonly sentence: Sentence,
    readonly pronouns: Pronouns,
  ) {}

  /** For an optional part, which has a line's words as format 1 cuts them. */
  find(words: string[], wanted: Role | keyof typeof ROLES): number | NoTurn {
    const {
      tokens,
      vocabulary: { tokenizer },
    } = this.sentence;
    const key = keyOf(tokenizer.written(words.join(' '))).toLowerCase();
    for (let start = tokens.length - 1; start >= 0; start--)
      for (let end = start + 1; end <= tokens.length; end++) {
        const span = tokens.slice(start, end);
        if (keyOf(span.some(isIdToken) ? tokenizer.written(this.sentence.textOf(span)) : span) === key)
          return this.one(span, typeof wanted === 'string' ? ROLES[wanted] : wanted);
      }
    return NOT_HERE;
  }

  /** Whether some words are a name of this thing, and it is in reach. */
  fits(thing: number, span: Token[]): boolean {
    const { machine, seat } = this;
    const called = this.sentence.thingsCalled(span);
    const own = called.find(({ index }) => index === thing);
    if (!own) return firstCopyOf(machine.world.program, Number(this.meant(span))) === thing;
    const isNearer = ({ index, rank }: Called): boolean =>
      rank < own.rank && rank >= own.rank - (own.rank % 3) && copyInReach(machine, seat, index) >= 0;
    return copyInReach(machine, seat, thing) >= 0 && !called.some(isNearer);
  }

  /**
   * The thing that some words name, `NOT_HERE`, or the question that the game must ask.
   * @param source The container that it is said to be in.
   */
  one(span: Token[], role: Role, source = NOT_HERE): number | NoTurn {
    const best = this.best(span, role, source);
    if (best.length === 0) return this.meant(span);
    if (best.length === 1 || isIdToken(span[0]!)) return best[0]!;
    const { machine, seat } = this;
    // What has just the same name can't be asked about.
    const byName = new Map(best.toReversed().map((thing) => [nameWithArticle(machine, seat, thing), thing]));
    if (byName.size === 1) return best[0]!;
    const among = [...byName].sort(([, a], [, b]) => a - b);
    return new Gap('parser.which', { names: among.map(([name]) => name) }).at(
      this.sentence,
      rangeOf(span),
      among.map(([, thing]) => thing),
    );
  }

  /** "a, b and c", "all but a", "them". Undefined for words that are no list. A span comes back where it names nothing. */
  list(typed: Token[], verb: Verb, source: number, target: number): NounList | Token[] | NoTurn | undefined {
    const role = roleOf(verb)!;
    const { machine, seat } = this;
    const span = machine.layout.language.isEnglish ? typed : withAllFirst(typed);
    const first = span[0]!.word;
    if (first === 'them' && span.length === 1) {
      const things = this.pronouns.them.filter((thing) => inReach(machine, seat, thing));
      return things.length ? { things, isAll: false } : undefined;
    }
    if (!ALL.has(first))
      return span.some(({ word, stop }, i) => word === 'and' || (stop && i < span.length - 1))
        ? this.named(span, role, source)
        : undefined;
    if (!verb.all) return new NoTurn('parser.oneAtATime');
    const cut = span.findIndex(({ word }) => EXCEPT.has(word));
    if (cut === span.length - 1)
      return new Gap('parser.allButWhat').following(this.sentence.textOf(this.sentence.tokens));
    const kind = span.slice(1, cut < 0 ? undefined : cut).filter(({ word }) => word !== 'of');
    const spared = cut < 0 ? { things: [] as number[] } : this.named(span.slice(cut + 1), role, source);
    if (!('things' in spared)) return spared;
    const { program, items } = machine.world;
    // "all coins"
    const singular = kind.map((token) => ({ ...token, word: token.word.replace(/s$/, '') }));
    const ofKind =
      kind.length > 0 &&
      [kind, singular].flatMap((words) => this.sentence.vocabulary.grammar.things.called(words, this.sentence.text));
    if (ofKind && ofKind.length === 0) return kind;
    const isMeant = (thing: number): boolean => {
      const item = items[thing];
      if (
        !item?.portable ||
        thing === target ||
        spared.things.some((each) => firstCopyOf(program, each) === item.original)
      )
        return false;
      if (ofKind && !ofKind.some(({ index }) => index === item.original)) return false;
      if (source !== NOT_HERE) return machine.placeOf(thing) === machine.layout.inContainer(source);
      // What is in a bag comes with the bag.
      if (!verb.all!.held)
        return (
          !isCarried(machine, seat, thing) &&
          !containersAround(machine, thing).some((bag) => items[bag]!.portable && !spared.things.includes(bag))
        );
      return isHeld(machine, seat, thing) && !machine.values[item.wornSlot];
    };
    return {
      things: thingsInReach(machine, seat)
        .filter(isMeant)
        .sort((a, b) => a - b),
      isAll: true,
    };
  }

  /** The detail of this room that some words name, as a command's `words`. */
  detail(span: Token[], wholeName = false): string | undefined {
    const { machine, seat } = this;
    const room = machine.roomOf(seat);
    const { details } = machine.world.program.rooms[room]!;
    if (details.length === 0 || isDark(machine, seat)) return undefined;
    const byId = Number(/^#detail\/(\d+)$/.exec(keyOf(span))?.[1]) - 1;
    if (details[byId]) return detailWords(room, byId);
    if (!lexicons.has(details))
      lexicons.set(
        details,
        new Lexicon(
          details.map(({ words }) => ({ names: words, aliases: [] })),
          this.sentence.vocabulary.tokenizer,
        ),
      );
    const [found] = lexicons
      .get(details)!
      .called(span, this.sentence.text)
      .sort((a, b) => a.rank - b.rank);
    const isBeaten = (): boolean =>
      found!.rank >= Rank.words ||
      this.sentence
        .thingsCalled(span)
        .some(({ index, rank }) => rank < Rank.words && copyInReach(machine, seat, index) >= 0);
    return found && !(wholeName && isBeaten()) ? detailWords(room, found.index) : undefined;
  }

  /** Where a world has many things of one name, it is quicker to go by what is near. */
  private candidates(span: Token[]): Called[] {
    const called = this.sentence.thingsCalled(span);
    if (called.length <= FEW_NAMESAKES || this.machine.layout.hasCopies) return called;
    let byThing = namesakes.get(called);
    if (!byThing) {
      byThing = new Map(called.map((each) => [each.index, each]));
      namesakes.set(called, byThing);
    }
    const near: Called[] = [];
    for (const thing of thingsInReach(this.machine, this.seat)) if (byThing.has(thing)) near.push(byThing.get(thing)!);
    return near.length > 1 ? near.sort((a, b) => a.index - b.index) : near;
  }

  /** The things in reach that some words name best, of those that suit the role if any do. */
  private best(span: Token[], role: Role, source: number): number[] {
    const { machine, seat } = this;
    const { layout, world } = machine;
    let best: number[] = [];
    let bestScore = Infinity;
    for (const { index, rank } of this.candidates(span)) {
      for (const thing of layout.copiesOf(index) ?? [index]) {
        if (
          !inReach(machine, seat, thing) ||
          (source !== NOT_HERE && !containersAround(machine, thing).includes(source))
        )
          continue;
        const isWhereWanted =
          role.held === undefined || (role.held ? isCarried(machine, seat, thing) : !isHeld(machine, seat, thing));
        const score = rank + (isWhereWanted && role.fits(world.program.things[thing]!) ? 0 : UNSUITED);
        if (score < bestScore) [best, bestScore] = [[thing], score];
        else if (score === bestScore && world.things[best.at(-1)!] !== world.things[thing]) best.push(thing);
      }
    }
    return best;
  }

  /** What a pronoun stands for. `NOT_HERE` for other words, and for what is out of reach by now. */
  private meant(span: Token[]): number | NoTurn {
    const { machine, seat, pronouns } = this;
    const word = span.length === 1 ? span[0]!.word : '';
    const person = word === 'him' || word === 'her';
    if (!person && word !== 'it' && word !== 'them') return NOT_HERE;
    let thing = person ? pronouns.person : word === 'them' ? (pronouns.them[0] ?? pronouns.it) : pronouns.it;
    if (person && thing === NOT_HERE) {
      const npcs = thingsInReach(machine, seat).filter((each) => each >= machine.world.items.length);
      if (npcs.length === 1) thing = npcs[0]!;
    }
    if (thing === NOT_HERE)
      return new NoTurn('parser.unclearPronoun', { word: this.sentence.textOf(span).toLowerCase(), person });
    return inReach(machine, seat, thing) ? thing : NOT_HERE;
  }

  /** The longest names first, since one may have an "and" of its own. */
  private named(span: Token[], role: Role, source: number): NounList | Token[] | NoTurn {
    const things: number[] = [];
    for (let start = 0; start < span.length; ) {
      const ends = span.flatMap(({ stop }, i) =>
        i >= start && (stop || i === span.length - 1 || span[i + 1]!.word === 'and') ? i + 1 : [],
      );
      const end = ends.findLast((each) => this.sentence.thingsCalled(span.slice(start, each)).length > 0) ?? ends[0]!;
      const thing = this.one(span.slice(start, end), role, source);
      if (thing instanceof NoTurn) return thing;
      if (thing === NOT_HERE) return span.slice(start, end);
      if (!things.includes(thing)) things.push(thing);
      start = span[end]?.word === 'and' ? end + 1 : end;
    }
    return { things, isAll: false };
  }
}

const lexicons = new WeakMap<Room['details'], Lexicon>();
const namesakes = new WeakMap<Called[], Map<number, Called>>();
