import { type AssetKind, assetNames } from '../format/assets.ts';
import { exitLabelsOf } from '../format/exit-labels.ts';
import type { RefInfo, Rule } from '../format/fields.ts';
import { copyCount } from '../format/item-copies.ts';
import { builtInIds, type EntryKind, type Kind, kindWord, looseKey } from '../format/kinds.ts';
import { isOpenAction, NOUN_WORDS, NUMBER_WORD, OPEN_SLOTS, STAND_INS } from '../format/nouns.ts';
import type { Feature } from '../format/parts.ts';
import { featuresFrom, isOffered, PART_NAMES, partAt, partOfKind } from '../format/parts.ts';
import type { Range } from '../format/problems.ts';
import { choicesIn } from '../format/schemas/choices.ts';
import type { Scene } from '../format/schemas/scene.ts';
import { COMPASS, wordsOf } from '../format/words.ts';
import { displayName } from '../format/world/world.ts';
import { factsOfWorld } from '../load/checks/references.ts';
import type { LoadedWorld } from '../load/load-world.ts';
import { allStockMessages } from '../load/read/check-message.ts';
import { offeredRules, type RuleFamily } from '../rules/kinds/catalogue.ts';
import { exitKey } from '../rules/verbs/main-verbs.ts';
import { builtInVerbs } from '../rules/verbs/table.ts';
import { type Field, type MappingShape, ruleShape, type Shape } from '../shapes/shape.ts';
import { describeField } from './field-help.ts';
import { BRANCH_MARKS, callsFor, wantedAt } from './in-expression.ts';
import { covers, knownEntries, refsWhere } from './known-ids.ts';
import { columnAt } from './sketch.ts';
import { isRule, mappingOf } from './sketch-data.ts';
import { dataAt, ownerOf, type Spot, spotForTyping, valueShapeOf } from './spot.ts';

export interface Suggestion {
  label: string;
  sort: 'key' | 'word' | RuleFamily | EntryKind;
  /** A few words beside the label. */
  detail?: string;
  description?: string;
  /** What is put before the cursor, where that is not the label. */
  insert?: string;
  /** What is put after the cursor. */
  closing?: string;
  /** There is more to suggest once it is put in. */
  leadsOn?: boolean;
}

/** The range is what a suggestion replaces. */
export interface Completion extends Range {
  suggestions: Suggestion[];
  /** There are more that fit than are given: ask again after the next letter. */
  partial: boolean;
}

const MOST_SUGGESTIONS = 200;
const ID_END = /^[\p{L}\p{M}\p{N}_.-]*/u;

const words = (labels: readonly string[], detail?: string): Suggestion[] =>
  labels.map((label) => ({ label, sort: 'word', detail }));

/** Each comes with its stock words, to write over. */
function messageIds(present: string[], hasValue: boolean): Suggestion[] {
  return Object.entries(allStockMessages()).flatMap(([label, detail]) =>
    present.includes(label)
      ? []
      : { label, sort: 'key' as const, detail, insert: hasValue ? label : `${label}: ${JSON.stringify(detail)}` },
  );
}

class Completer {
  private readonly text: string;
  private readonly features: Feature[];

  constructor(
    private readonly loaded: LoadedWorld,
    private readonly file: string,
    private readonly offset: number,
    private readonly spot: Spot,
  ) {
    this.text = loaded.files.get(file)!.text;
    // What turns a part on may be the very entry that is half typed.
    const typed = spot.kind === 'game' && spot.levels[0] ? dataAt(loaded, file, spot, spot.levels[0]) : {};
    const own = spot.kind === 'playtest' ? undefined : partOfKind(spot.kind);
    const parts = PART_NAMES.filter((part) => loaded.parts.includes(part) || part === own || part in typed);
    this.features = [...featuresFrom({ ...loaded.world.game, ...typed }, parts), 'several'];
  }

  /** Inside a text, only `<…>` and `{…}` are completed. */
  insideText(): (Range & { suggestions: Suggestion[] }) | undefined {
    const shape = valueShapeOf(this.spot);
    const before = this.text.slice(this.spot.word.start, this.offset);
    const offer = (pattern: RegExp, closer: string, find: () => Suggestion[]): ReturnType<typeof this.insideText> => {
      const typed = pattern.exec(before)?.[1];
      if (typed === undefined) return undefined;
      const idEnd = this.offset + ID_END.exec(this.text.slice(this.offset, this.spot.word.end))![0].length;
      const closed = this.text[idEnd] === closer;
      const suggestions = find().map((each) =>
        each.leadsOn ? { ...each, closing: closer } : { ...each, insert: each.label + closer },
      );
      return { start: this.offset - typed.length, end: idEnd + Number(closed), suggestions };
    };
    if (shape?.type === 'phrase') {
      return offer(/<((?:any )?[^\s<>]*)$/, '>', () => [
        ...this.ids({ kind: 'item', orNpc: true }),
        ...this.inFormat2(words(OPEN_SLOTS)),
      ]);
    }
    const inMark =
      shape?.type === 'text' && shape.placeholders && /\{(?:counter:[^{}]*[\s(]|(?:else )?if )[^{}]*$/.test(before);
    if (
      this.features.includes('format2') &&
      (inMark || shape?.type === 'test' || (shape?.type === 'number' && shape.orExpression))
    )
      return this.inExpression(before);
    if (shape?.type !== 'text' || !shape.placeholders) return undefined;
    return (
      offer(/\{counter:([^\s{}]*)$/, '}', () => this.ids({ kind: 'counter' })) ??
      offer(/\{([\w$]*)$/, '}', () => [
        { label: 'player', sort: 'word', detail: "the player's name" },
        ...this.inFormat2(words(NOUN_WORDS, 'a thing that the line names')),
        { label: 'counter:', sort: 'word', detail: "a counter's value", leadsOn: true },
        ...this.inFormat2(BRANCH_MARKS.map(({ label, detail, leadsOn }) => ({ label, sort: 'word', detail, leadsOn }))),
      ])
    );
  }

  private inFormat2(suggestions: Suggestion[]): Suggestion[] {
    return this.features.includes('format2') ? suggestions : [];
  }

  private inExpression(before: string): Range & { suggestions: Suggestion[] } {
    const { loaded, file, spot, offset } = this;
    const { setCounter } = dataAt(loaded, file, spot, ownerOf(spot)!);
    const { start, wants } = wantedAt(before, loaded.declared.counters, setCounter);
    const end = offset + ID_END.exec(this.text.slice(offset, spot.word.end))![0].length;
    const range = { start: spot.word.start + start, end };
    if (wants) return { ...range, suggestions: Array.isArray(wants) ? words(wants, 'value') : this.ids(wants) };
    const called = words(callsFor(this.features), 'function').map((each) => ({
      ...each,
      insert: `${each.label}(`,
      closing: ')',
      leadsOn: true,
    }));
    return {
      ...range,
      suggestions: [
        ...this.ids({ kind: 'counter' }),
        ...this.ids({ kind: 'flag' }),
        ...called,
        ...words(['and', 'or', 'not', NUMBER_WORD]),
      ],
    };
  }

  wholeWord(): Suggestion[] {
    const { kind, word, levels, pair, betweenEntries } = this.spot;
    if (word.style === 'block' || word.style === 'alias' || /[\r\n]|:$/.test(word.text)) return [];
    if (betweenEntries && kind !== 'playtest')
      return [{ label: 'id', sort: kind, detail: `a new ${kindWord(kind)}`, insert: '- id: ' }];
    const { node, shape } = levels.at(-1)!;
    const others = node.type === 'map' ? node.pairs.filter((other) => other !== pair) : [];
    const present = others.map(({ key }) => key.text);
    if (shape.type === 'record') return this.exitLabels(shape.of, present);
    if (shape.type === 'messages') return messageIds(present, pair !== undefined);
    if (shape.type === 'mapping') return [...this.shorthandValues(shape), ...this.keys(shape, present)];
    if (!isRule(shape)) return pair ? [] : this.values(shape);
    const chosen = mappingOf({ type: 'map', flow: false, pairs: others }, shape);
    return chosen ? this.keys(chosen, present) : this.kinds(shape.type, present);
  }

  private shorthandValues({ shorthand, byKey }: MappingShape): Suggestion[] {
    return shorthand && !this.spot.pair ? this.values(byKey.get(looseKey(shorthand))!.shape) : [];
  }

  private keys(mapping: MappingShape, present: string[]): Suggestion[] {
    const { word, pair, levels } = this.spot;
    if (mapping.shorthand && !pair && !word.startsLine) return [];
    const taken = new Set(present.map(looseKey));
    const { type = mapping.byKey.get('type')?.default } = dataAt(this.loaded, this.file, this.spot, levels.at(-1)!);
    return mapping.fields
      .filter((field) => isOffered(field, this.features))
      .filter(({ key, onlyFor }) => !taken.has(looseKey(key)) && (!onlyFor || onlyFor.includes(String(type))))
      .map((field) => this.key(field, 'key', field.required ? 'required' : undefined));
  }

  /** The kinds that have a place for the keys written so far. */
  private kinds(family: RuleFamily, present: string[]): Suggestion[] {
    const all = offeredRules(family, this.features).map((kind) => ({ kind, mapping: ruleShape(kind) }));
    const fitting = all.filter(({ mapping }) => present.every((key) => mapping.byKey.has(looseKey(key))));
    return (fitting.length ? fitting : all).flatMap(({ kind, mapping }) => [
      this.key(mapping.byKey.get(looseKey(kind.key))!, family, kind.title),
      ...this.shorthandValues(mapping),
    ]);
  }

  private exitLabels(shape: Shape, present: string[]): Suggestion[] {
    const taken = new Set(present.map((label) => exitKey(wordsOf(label))));
    return [...COMPASS]
      .filter((label) => !taken.has(label))
      .map((label) => ({ label, sort: 'key', detail: 'exit', ...this.asKey(label, shape, true) }));
  }

  private key(field: Field, sort: Suggestion['sort'], detail?: string): Suggestion {
    const description = describeField(field).join(' ');
    return { label: field.key, sort, detail, description, ...this.asKey(field.key, field.shape) };
  }

  /** A key with what leads up to its value, in the style of its surroundings. */
  private asKey(key: string, shape: Shape, inline = false): Partial<Suggestion> {
    const { word, pair } = this.spot;
    if (pair?.hasColon || word.style === 'quoted') return {};
    // With no value it would leave its part off.
    const isSwitch = this.spot.kind === 'game' && partAt('game', [...this.spot.levels.at(-1)!.path, key]);
    if (isSwitch && !this.features.includes(isSwitch)) return { insert: `${key}: {}` };
    const isList = shape.type === 'list' && !inline;
    const isMapping = shape.type === 'mapping' || shape.type === 'record' || shape.type === 'messages';
    if (word.startsLine && (isMapping || (isList && (shape.of.type === 'mapping' || isRule(shape.of))))) {
      const indent = ' '.repeat(columnAt(this.text, word.start) + 2);
      return { insert: `${key}:\n${indent}${isList ? '- ' : ''}`, leadsOn: true };
    }
    const [open, close] = isList ? ['[', ']'] : isMapping ? ['{ ', ' }'] : ['', ''];
    const needsBraces = !pair && !word.startsLine;
    const isSpaced = this.text[word.start - 1] === ' ' && this.text[word.end] === '}';
    return needsBraces
      ? { insert: `{ ${key}: ${open}`, closing: `${close} }`, leadsOn: true }
      : { insert: `${key}: ${open}`, closing: isSpaced ? `${close} ` : close, leadsOn: true };
  }

  private values(shape: Shape): Suggestion[] {
    if (shape.type === 'boolean') return words(['true', 'false']);
    if (shape.type === 'choice') return words(shape.options);
    if (shape.type === 'ref')
      return [...this.ids(shape), ...words(shape.orWord ? [shape.orWord] : [], STAND_INS.get(shape.orWord) ?? '')];
    const verbs = words(builtInVerbs(this.loaded.declared.format).names, 'verb');
    if (shape.type === 'verb')
      return [
        ...words(
          knownEntries(this.loaded, 'action')
            .filter(isOpenAction as (data: Rule) => boolean)
            .map(({ id }) => id),
          'action',
        ),
        ...verbs,
      ];
    if (shape.type === 'text' && shape.asset) return this.assets(shape.asset);
    if (shape.type === 'text' && shape.namesChoice) {
      const owner = dataAt(this.loaded, this.file, this.spot, ownerOf(this.spot)!);
      const scenes = knownEntries(this.loaded, 'scene').filter(({ id }) => owner.in === undefined || id === owner.in);
      return scenes.flatMap((scene) =>
        words(
          choicesIn(scene as Scene).flatMap(({ choice }) => choice.id ?? []),
          `a choice of ${scene.id}`,
        ),
      );
    }
    if (this.spot.levels.at(-1)!.field?.key === 'along')
      return words(exitLabelsOf(knownEntries(this.loaded, 'room')), 'exit');
    if (shape.type !== 'command') return [];
    const { exits = {} } = dataAt(this.loaded, this.file, this.spot, this.spot.levels[0]!);
    const ways = Object.keys(exits as object).map((label) => `go ${exitKey(wordsOf(label))}`);
    return [...verbs, ...words(ways, 'exit'), ...this.ids({ kind: 'action' })];
  }

  private assets(kind: AssetKind): Suggestion[] {
    const isQuoted = this.spot.word.style === 'quoted';
    return words(assetNames(this.loaded.assets ?? [], kind), 'in assets/').map((each) =>
      isQuoted || /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _./-]*$/u.test(each.label)
        ? each
        : { ...each, insert: JSON.stringify(each.label) },
    );
  }

  private ids({ kind, use, misfit, orNpc, orScene }: Partial<RefInfo> & { kind: Kind }): Suggestion[] {
    if (orNpc || orScene) return [...this.ids({ kind }), ...this.ids({ kind: orNpc ? 'npc' : 'scene' })];
    const { loaded, file, offset, spot } = this;
    const world = factsOfWorld(loaded.index, loaded.declared.format);
    const owner = misfit && dataAt(loaded, file, spot, ownerOf(spot)!);
    const idsUsed = (test: (ref: RefInfo) => boolean): string[] =>
      refsWhere(loaded, (ref) => ref.kind === kind && test(ref))
        .filter((place) => !covers(place, file, offset))
        .map(({ ref }) => ref.id);
    const placed = new Set(use === 'places' ? [...idsUsed((ref) => ref.use === 'places'), ...this.neighbours()] : []);
    const found = new Map<string, string | undefined>();
    for (const data of knownEntries(loaded, kind)) {
      if ((placed.has(data.id) && copyCount(data as Rule) === 1) || misfit?.(data, owner!, world)) continue;
      const name = displayName(data);
      found.set(data.id, name === data.id ? kindWord(kind) : name);
    }
    if (kind === 'flag') for (const id of idsUsed(() => true)) found.set(id, 'flag');
    if (kind !== 'counter' || use !== 'writes')
      for (const id of builtInIds(kind)) if (!found.has(id)) found.set(id, `built-in ${kind}`);
    return [...found].map(([label, detail]) => ({ label, sort: kind, detail }));
  }

  /** The other words of the list at the cursor. While it is broken, the loader doesn't know them. */
  private neighbours(): string[] {
    const [list, own] = this.spot.levels.slice(-2).map(({ node }) => node);
    if (list?.type !== 'list') return [];
    return list.items.flatMap((item) => (item !== own && item?.type === 'scalar' ? [item.text] : []));
  }
}

function hasInOrder(label: string, letters: string[]): boolean {
  let from = 0;
  return letters.every((letter) => {
    from = label.indexOf(letter, from) + 1;
    return from > 0;
  });
}

/** Of thousands of ids, those that the typed letters can stand for, the likeliest first. */
function narrowed(suggestions: Suggestion[], typed: string): Suggestion[] {
  const lower = typed.toLowerCase();
  const letters = [...lower];
  const ranks: Suggestion[][] = [[], [], []];
  for (const suggestion of suggestions) {
    const label = suggestion.label.toLowerCase();
    if (hasInOrder(label, letters))
      ranks[label.startsWith(lower) ? 0 : label.includes(lower) ? 1 : 2]!.push(suggestion);
  }
  return ranks.flat().slice(0, MOST_SUGGESTIONS);
}

/** What may be typed at an offset. Undefined in prose, and wherever else nothing is known to fit. */
export function completionAt(loaded: LoadedWorld, file: string, offset: number): Completion | undefined {
  const spot = spotForTyping(loaded, file, offset);
  if (!spot) return undefined;
  const completer = new Completer(loaded, file, offset, spot);
  const { start, end, suggestions } = completer.insideText() ?? { ...spot.word, suggestions: completer.wholeWord() };
  if (suggestions.length === 0) return undefined;
  const partial = suggestions.length > MOST_SUGGESTIONS;
  const typed = loaded.files.get(file)!.text.slice(start, offset);
  return { start, end, partial, suggestions: partial ? narrowed(suggestions, typed) : suggestions };
}
