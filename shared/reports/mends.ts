// The edits that would make a world understand a tester's words.

import { capitalised } from '../common/wording.ts';
import type { Edit, FileChange } from '../edits/edit.ts';
import { freshId, idFromName, idFromWords } from '../edits/fresh-id.ts';
import type { GameEvent } from '../engine/machine/events.ts';
import { isDark, thingsInReach } from '../engine/machine/reach.ts';
import { topicsOf } from '../engine/machine/topics.ts';
import { mentions } from '../engine/parser/common/not-found.ts';
import { plainText, type Rule } from '../format/fields.ts';
import type { Address, ListKind } from '../format/kinds.ts';
import { escaped } from '../format/marks.ts';
import { nearestWord, quoted } from '../format/problems.ts';
import { wordsOf } from '../format/words.ts';
import { translationFault } from '../load/locales/check-translation.ts';
import type { LocaleFile } from '../load/locales/read-locale.ts';
import type { PlayableWorld } from '../playtest/recording/playable-world.ts';
import { type Command, isAction, NOT_HERE } from '../program/command.ts';
import { formsOf } from '../rules/grammar/forms.ts';
import { idleVerbs } from '../rules/verbs/idle.ts';
import { examine } from '../rules/verbs/looking.ts';
import { builtInVerbs } from '../rules/verbs/table.ts';
import { unitsIn } from '../translation/units.ts';
import { spliceForWording } from '../translation/update.ts';
import { Account } from './account.ts';
import type { Occasion } from './replay.ts';

export interface Mend {
  kind: 'alias' | 'detail' | 'reaction' | 'upgrade';
  /** For a button. */
  label: string;
  /** What it does, as a sentence with no full stop. */
  words: string;
  edits: Edit[];
  /** In their place, for words of a translation. */
  changes?: FileChange[];
  /** What to show afterwards: the new word, or the text that the author will want to rewrite. */
  shows?: Address;
  /** From 1 up, the report or the world speaks for it. At 0 it is only possible. */
  merit: number;
}

/** A stranger's words go into the world only if they are plain words. */
const PLAIN_WORDS = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}'’ -]{0,59}$/u;
const MOST_OF_A_KIND = 15;

const STOCK_REPLIES = new Set(['verb.person', ...idleVerbs.map(({ name }) => `${name}.done`)]);

/** The game's own answer to a verb that nothing in the world answers. */
export function stockReplyIn([first]: readonly GameEvent[]): string | undefined {
  return first?.type === 'reply' && STOCK_REPLIES.has(first.message?.id ?? '') ? first.text : undefined;
}

function startsAVerbOfFormat2(word: string): boolean {
  const starts = (format: 1 | 2): boolean =>
    builtInVerbs(format)
      .rows.flatMap(formsOf)
      .some(({ parts: [first] }) => 'words' in first! && first.words.includes(word));
  return starts(2) && !starts(1);
}

class Mender {
  private readonly account: Account;
  private readonly next: Command[];
  private readonly room: Address | undefined;

  constructor(
    private readonly playable: PlayableWorld,
    private readonly occasion: Occasion,
  ) {
    const { machine, seat, sentence, next } = occasion;
    this.account = new Account(machine, seat, sentence);
    this.next = next.flatMap((line) => this.account.commandFor(line) ?? []);
    const { id } = machine.world.rooms[machine.roomOf(seat)]!;
    this.room = machine.layout.hasRooms ? { kind: 'room', id, path: [] } : undefined;
  }

  /** The words were right, and the thing was not there. */
  get isElsewhere(): boolean {
    const { unknownNoun, sentence } = this.account;
    return !!unknownNoun && sentence.thingsCalled(unknownNoun.span).length > 0;
  }

  noun(): Mend[] {
    const { account, next } = this;
    const { machine, seat } = this.occasion;
    const unknown = account.unknownNoun;
    const noun = unknown && account.wordsOf(unknown.span);
    if (!noun || !PLAIN_WORDS.test(noun) || !this.room) return [];
    const description = isDark(machine, seat)
      ? ''
      : machine.textFor(machine.world.rooms[machine.roomOf(seat)]!.description, seat);
    const mention = description.split(/(?<=[.!?。])\s+/).find((sentence) => mentions(sentence, noun));
    const isKnown = this.isElsewhere;
    const typed = wordsOf(noun);
    const things = new Map(thingsInReach(machine, seat).map((thing) => [machine.world.things[thing], thing]));
    const aliases = [...things.values()].map((thing): Mend => {
      const at = this.addressOf(thing);
      const name = this.playable.nameOf(at.kind, at.id);
      const own = [name, ...((this.dataAt(at).aliases as string[] | undefined) ?? [])].flatMap(wordsOf);
      const then = next.find(
        ({ subject, target, verb }) => target === thing || (subject === thing && !verb.endsWith('ction')),
      );
      const isAlike = typed.some((word) => word.length > 2 && nearestWord(word, own));
      const isDescribedSo = mentions(plainText(this.dataAt(at).description as string) ?? '', noun);
      const isTriedAgain = then !== undefined && then === next[0] && (then.verb === unknown.verb || !unknown.verb);
      const merit = 3 * Number(isAlike) + 2 * Number(isTriedAgain) + Number(isDescribedSo) + 0.5 * Number(!!then);
      return {
        kind: 'alias',
        label: `Alias of ${name}`,
        words: `Make ${quoted(noun)} another name for ${name}`,
        ...this.adding(at, 'aliases', noun),
        merit: isKnown && !isAlike ? 0 : merit,
      };
    });
    // Something may be seen from afar, but scenery must not stand in for a thing that a puzzle needs.
    const merit = mention && (!isKnown || unknown.verb === examine.name) ? 2.75 : Number(!isKnown);
    return [
      this.detail(noun, mention ?? machine.layout.language.word('examine.onlyDescribed'), merit),
      ...best(aliases),
    ];
  }

  verb(): Mend[] {
    const { account, next, playable } = this;
    const { machine } = this.occasion;
    const { pieces } = account;
    const said = pieces.flatMap((piece) => (typeof piece === 'number' ? [] : account.wordsOf([piece])));
    if (!PLAIN_WORDS.test(said.join(' ')) || !/\p{L}/u.test(said.join(''))) return [];
    const things = pieces.filter((piece) => typeof piece === 'number');
    const written = (slot: (thing: number) => string): string =>
      pieces.map((piece) => (typeof piece === 'number' ? slot(piece) : account.wordsOf([piece]))).join(' ');
    const phrase = written((thing) => `<${this.addressOf(thing).id}>`);
    const id = this.freshId('action', idFromWords(written((thing) => this.addressOf(thing).id)));
    const isOfThisRoom = things.length === 0 && said.length > 1 && this.room;
    const reaction: Mend = {
      kind: 'reaction',
      label: 'Add Reaction',
      words: `Add an action that answers ${quoted(phrase)}`,
      edits: [
        {
          do: 'add',
          kind: 'action',
          data: {
            id,
            phrases: [phrase],
            ...(isOfThisRoom && { when: [{ inRoom: isOfThisRoom.id }] }),
            text: this.literal(machine.layout.language.word('verb.detail')),
          },
        },
      ],
      shows: { kind: 'action', id, path: ['text'] },
      merit: 1,
    };
    const synonyms = machine.world.program.actions.flatMap((action, index): Mend[] => {
      const named = action.phrases.flatMap((each) => each.things);
      const isNext = next.some((command) => isAction(command) && command.subject === index);
      const isOfThese = things.length > 0 && things.every((thing) => named.includes(thing));
      if (action.isOpen || !(isNext || isOfThese)) return [];
      const at: Address = { kind: 'action', id: action.id, path: [] };
      const same = action.phrases[0]!.written.replace(/[<>]/g, '');
      if ((this.dataAt(at).phrases as string[]).includes(phrase)) return [];
      return [
        {
          kind: 'alias',
          label: `Same as ${quoted(same)}`,
          words: `Make ${quoted(phrase)} another phrase of the action ${playable.nameOf('action', action.id)}`,
          ...this.adding(at, 'phrases', phrase),
          merit: isNext && (isOfThese || things.length + named.length === 0) ? 2 : 0,
        },
      ];
    });
    const upgrade: Mend[] =
      machine.layout.format === 1 && startsAVerbOfFormat2(said[0]!)
        ? [
            {
              kind: 'upgrade',
              label: 'Upgrade…',
              words: `Upgrade to format 2, which knows ${quoted(said[0]!)}`,
              edits: [],
              merit: 0,
            },
          ]
        : [];
    return [reaction, ...upgrade, ...best(synonyms)];
  }

  way(): Mend[] {
    const { account, next, room } = this;
    const { machine, seat } = this.occasion;
    const span = account.span('EXIT');
    const label = span && account.wordsOf(span);
    if (!label || !PLAIN_WORDS.test(label) || !room) return [];
    const written = (this.dataAt(room).exits ?? {}) as Record<string, Rule[]>;
    if (Object.hasOwn(written, label)) return [];
    const hidden = machine.layout.format > 1 && { hidden: true };
    const mends = [...machine.world.rooms[machine.roomOf(seat)]!.exits].map(([key, exit]): Mend => {
      const ways = written[exit.label]!;
      const leadsThere = ways.some(({ to }) => to && mentions(this.playable.nameOf('room', to as string), label));
      const at = { ...room, path: ['exits', label] };
      return {
        kind: 'alias',
        label: `Same as ${quoted(exit.label)}`,
        words: `Add ${hidden ? 'a hidden' : 'an'} exit ${quoted(label)} that is a copy of ${quoted(exit.label)}`,
        edits: [{ do: 'set', at, value: ways.map((way) => ({ ...way, ...hidden })) }],
        shows: at,
        merit: 2 * Number(leadsThere) + Number(next[0]?.verb === 'go' && next[0].words === key),
      };
    });
    return best(mends);
  }

  topic(answer: string): Mend[] {
    const { account, next } = this;
    const { machine, sentence } = this.occasion;
    const [span, asked] = [account.span('TOPIC'), account.commandFor(sentence)];
    const topic = span && account.wordsOf(span);
    // With `words`, the topic is there and has nothing to say just now.
    if (!topic || !PLAIN_WORDS.test(topic) || !asked || asked.subject === NOT_HERE || asked.words !== '') return [];
    const npc = this.addressOf(asked.subject);
    if (npc.kind !== 'npc') return [];
    const name = this.playable.nameOf('npc', npc.id);
    const topics = topicsOf(machine.world, asked.subject);
    const aliases = topics.flatMap(({ id, keys }, index): Mend[] => {
      if (topics.findIndex((other) => other.id === id) < index) return [];
      const isNext = next[0]?.subject === asked.subject && next[0].words === keys[0];
      const isAlike = wordsOf(topic).some((word) => word.length > 2 && nearestWord(word, keys.flatMap(wordsOf)));
      return [
        {
          kind: 'alias',
          label: `Alias of ${quoted(id)}`,
          words: `Make ${quoted(topic)} another word for the topic ${quoted(id)} of ${name}`,
          ...this.adding({ ...npc, path: ['topics', index] }, 'aliases', topic),
          merit: 2 * Number(isAlike) + 0.5 * Number(isNext),
        },
      ];
    });
    const text = this.literal(answer);
    return [
      {
        kind: 'reaction',
        label: 'Add Topic',
        words: `Give ${name} an answer about ${quoted(topic)}`,
        ...this.drafting(npc, 'topics', { id: topic, text }),
        merit: 1,
      },
      ...best(aliases),
    ];
  }

  choice(): Mend[] {
    return [];
  }

  stock(reply: string): Mend[] {
    const command = this.account.commandFor(this.occasion.replayed.line.as![0]!);
    if (!command || command.subject === NOT_HERE) return [];
    const at = this.addressOf(command.subject);
    const other = command.target !== NOT_HERE && { with: this.addressOf(command.target).id };
    return [
      {
        kind: 'reaction',
        label: 'Add Reaction',
        words: `Give ${this.playable.nameOf(at.kind, at.id)} an answer to ${quoted(command.verb)}`,
        ...this.drafting(at, 'on', { verb: [command.verb], ...other, text: this.literal(reply) }),
        merit: 1,
      },
    ];
  }

  /** Format 1 has no details, and scenery does the same. */
  private detail(noun: string, draft: string, merit: number): Mend {
    const room = this.room!;
    const [name, text] = [this.playable.nameOf('room', room.id), this.literal(capitalised(draft))];
    if (this.occasion.machine.layout.format > 1) {
      const words = `Make ${quoted(noun)} something to examine in ${name}`;
      return {
        kind: 'detail',
        label: 'Add Detail',
        words,
        ...this.drafting(room, 'details', { words: [noun], text }),
        merit,
      };
    }
    const id = freshId(idFromName(noun), (each) => this.playable.has('item', each) || this.playable.has('npc', each));
    return {
      kind: 'detail',
      label: 'Add Scenery',
      words: `Put ${quoted(noun)} in ${name} as scenery`,
      edits: [
        { do: 'add', kind: 'item', data: { id, name: noun, scenery: true, description: text } },
        ...this.adding(room, 'items', id).edits,
        ...this.fileBeside(id, (this.dataAt(room).items as string[] | undefined)?.[0]),
      ],
      shows: { kind: 'item', id, path: ['description'] },
      merit,
    };
  }

  /** Where items are spread over files, a room's new one goes with those that it has. */
  private fileBeside(id: string, neighbour: string | undefined): Edit[] {
    const { index } = this.playable.loaded;
    const file = neighbour && index.find('item', neighbour)?.file;
    return file && file !== index.entries.findLast(({ kind }) => kind === 'item')!.file
      ? [{ do: 'refile', kind: 'item', id, file }]
      : [];
  }

  private literal(text: string): string {
    return this.occasion.machine.layout.format > 1 ? escaped(text) : text;
  }

  private freshId(kind: ListKind, wanted: string): string {
    return freshId(wanted, (id) => this.playable.has(kind, id));
  }

  private addressOf(thing: number): Address & { kind: 'item' | 'npc' } {
    const { kind, id } = this.occasion.machine.world.program.things[thing]!;
    return { kind, id, path: [] };
  }

  private dataAt({ kind, id, path }: Address): Rule {
    return path.reduce((data, key) => data[key] as Rule, this.playable.loaded.index.find(kind, id)!.data as Rule);
  }

  private adding(owner: Address, key: string, value: unknown): Pick<Mend, 'edits'> & { shows: Address } {
    const at = { ...owner, path: [...owner.path, key] };
    const { length } = (this.dataAt(owner)[key] ?? []) as unknown[];
    return { edits: [{ do: 'insert', at, value }], shows: { ...at, path: [...at.path, length] } };
  }

  private drafting(owner: Address, key: string, value: Rule): Pick<Mend, 'edits' | 'shows'> {
    const { edits, shows } = this.adding(owner, key, value);
    return { edits, shows: { ...shows, path: [...shows.path, 'text'] } };
  }
}

function best(mends: Mend[], most = MOST_OF_A_KIND): Mend[] {
  return mends.toSorted((a, b) => b.merit - a.merit).slice(0, most);
}

/** A translation can give a thing, a topic or an action another wording. It can add nothing to the world. */
function inTranslation({ loaded }: PlayableWorld, locale: LocaleFile, mend: Mend): Mend | [] {
  const [edit] = mend.edits;
  if (mend.kind !== 'alias' || edit?.do !== 'insert') return [];
  const { kind, id, path } = edit.at;
  const units = unitsIn(kind, loaded.index.find(kind, id)!.data as Rule, () => false);
  const owner = path.length > 1 ? String(path.with(-1, 'id')) : kind === 'action' ? 'phrases' : 'name';
  const unit = units.find((each) => `${each.path},`.startsWith(`${owner},`));
  const wording = String(edit.value);
  const fits = unit && !translationFault({ key: unit.key, source: unit.text, translation: wording }, loaded.declared);
  const splice = unit && (fits || kind !== 'action') && spliceForWording(locale, units, unit, wording);
  if (!splice) return [];
  const changes = [{ path: locale.path, splices: [splice] }];
  return { ...mend, words: `${mend.words}, in ${locale.path}`, edits: [], changes, shows: undefined };
}

export interface Advice {
  /** The likeliest first. */
  mends: Mend[];
  /** It names a thing of the world that was out of reach. */
  isElsewhere: boolean;
}

export function adviceFor(playable: PlayableWorld, occasion: Occasion): Advice {
  const { verdict, stockReply } = occasion.replayed;
  const mender = new Mender(playable, occasion);
  const miss = typeof verdict === 'object' ? verdict : undefined;
  const found = best(miss ? mender[miss.unknown](miss.answer) : mender.stock(stockReply!), Infinity);
  const { translated, language } = occasion.machine.world.source.game;
  const locale = translated && playable.loaded.locales.find(({ tag }) => tag === language);
  const mends = locale ? found.flatMap((mend) => inTranslation(playable, locale, mend)) : found;
  return { mends, isElsewhere: miss?.unknown === 'noun' && mender.isElsewhere };
}
