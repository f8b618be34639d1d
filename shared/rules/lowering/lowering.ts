import type { Outcome, Rule, Story } from '../../format/fields.ts';
import { type Address, addressUnder, type EntryKind } from '../../format/kinds.ts';
import { isNounWord, NUMBER_WORD } from '../../format/nouns.ts';
import type { PartName } from '../../format/parts.ts';
import type { DataOf, World } from '../../format/world/world.ts';
import { ALWAYS, all, asValue, block, NEVER } from '../../program/build.ts';
import { NOT_HERE } from '../../program/command.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Finish, Prose, Statement, Value, Written } from '../../program/nodes.ts';
import type { Answer } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import type { ConditionKind, EffectKind } from './definition.ts';
import { ExpressionLowering } from './expressions.ts';
import { noteBranch, TextLowering, withPlaceholders } from './texts.ts';

export type Holding<Key extends string, Value> = { readonly [K in Key]?: Value };

export interface WrittenAnswer {
  when?: Rule[];
  blockedText?: Story;
}

/** Finds the definition of a rule's kind. */
interface Catalogue {
  condition: { of(rule: Rule): ConditionKind | undefined };
  effect: { of(rule: Rule): EffectKind | undefined };
}

/** What `$noun`, `$second` and `$number` stand for. A thing is its first copy, or `NOT_HERE`. */
export interface Binding {
  $noun: number;
  $second: number;
  number: number;
}

/** A rule is given a noun that it can do nothing with. It then never holds, or does nothing. */
class Misfit extends Error {}
const MISFIT = new Misfit();

function unlessMisfit<Result>(lower: () => Result, otherwise: Result): Result {
  try {
    return lower();
  } catch (error) {
    if (error === MISFIT) return otherwise;
    throw error;
  }
}

/** Turns the author's conditions, effects and texts into nodes, and keeps track of where each is written. */
export class Lowering {
  /** Whether all players satisfy the entry in hand: it is a quest or a game trigger. */
  shared = false;
  binding: Binding = { $noun: NOT_HERE, $second: NOT_HERE, number: 0 };
  private kind: EntryKind = 'game';
  private id = 'game';
  private path: (string | number)[] = [];

  /** @param finishes Gathers those of the terminal effects. */
  constructor(
    private readonly kinds: Catalogue,
    readonly layout: Layout,
    readonly finishes: Finish[] = [],
  ) {}

  get world(): World {
    return this.layout.world;
  }

  enter(kind: EntryKind, id: string, shared = false): void {
    [this.kind, this.id, this.path, this.shared] = [kind, id, [], shared];
  }

  /** Lowers what is written at another address. */
  within<Result>({ kind, id, path }: Address, lower: () => Result): Result {
    const outer = [this.kind, this.id, this.path] as const;
    [this.kind, this.id, this.path] = [kind, id, [...path]];
    const result = lower();
    [this.kind, this.id, this.path] = outer;
    return result;
  }

  /**
   * The number of the item that a rule names.
   * @param fits What the loader asks of an id here. A line's noun can be asked only now.
   */
  item(named: string, fits?: (item: DataOf<'item'>, thing: number) => unknown): number {
    if (!isNounWord(named)) return this.layout.thing(named);
    const thing = this.binding[named];
    const item = this.world.items[thing];
    if (!item || (fits && !fits(item, thing))) throw MISFIT;
    return thing;
  }

  npc(named: string): number {
    if (!isNounWord(named)) return this.layout.thing(named, 'npc');
    const thing = this.binding[named];
    if (thing === NOT_HERE || this.layout.placeOf(thing).kind !== 'npc') throw MISFIT;
    return thing;
  }

  holds(expression: string): Condition {
    return this.expression(expression).test();
  }

  /** @param counter The one that it is meant for. */
  value(written: number | string, counter?: Variable): Value {
    return typeof written === 'number'
      ? asValue(written)
      : this.expression(written).value(counter && this.layout.valueNames(counter));
  }

  private expression(text: string): ExpressionLowering {
    const call = (key: string, id: string): Condition => this.meaningOf({ [key]: id });
    return new ExpressionLowering(text, { layout: this.layout, number: this.binding.number, call });
  }

  /** An optional part's rules know only ids and numbers. */
  private withIds(rule: Rule, { part }: { part?: PartName }): Rule {
    if (!part || !JSON.stringify(rule).includes('$')) return rule;
    const filled = (key: string, value: unknown): unknown => {
      if (isNounWord(value)) return this.world.items[this.item(value)]!.id;
      return key === 'number' && typeof value === 'string'
        ? value.replaceAll(NUMBER_WORD, `(${this.binding.number})`)
        : value;
    };
    return JSON.parse(JSON.stringify(rule), filled);
  }

  private meaningOf(rule: Rule): Condition {
    const kind = this.kinds.condition.of(rule)!;
    return unlessMisfit(() => kind.lower(this.withIds(rule, kind), this), NEVER);
  }

  get address(): Address {
    return { kind: this.kind, id: this.id, path: this.path.slice() };
  }

  at<Result>(step: string | number, lower: () => Result): Result {
    this.path.push(step);
    const result = lower();
    this.path.pop();
    return result;
  }

  /** Lowers each element of a list, at its own address. */
  each<Element, Result>(
    key: string,
    list: readonly Element[] | undefined,
    lower: (element: Element) => Result,
  ): Result[] {
    return list ? this.at(key, () => list.map((element, i) => this.at(i, () => lower(element)))) : [];
  }

  condition(rule: Rule): Written {
    return { op: 'written', rule, address: this.address, of: this.meaningOf(rule) };
  }

  conditions<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Written[] {
    return this.each(key, owner[key], (rule) => this.condition(rule));
  }

  /** Holds when all the conditions under the key do, or when there are none. */
  when<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Condition {
    return all(this.conditions(owner, key));
  }

  /** For a key that is true, false or conditions. */
  switch<Key extends string>(owner: Holding<Key, boolean | readonly Rule[]>, key: Key): Condition {
    const value: boolean | readonly Rule[] = owner[key] ?? false;
    if (typeof value === 'boolean') return value ? ALWAYS : NEVER;
    return value.length ? all(this.each(key, value, (rule) => this.condition(rule))) : NEVER;
  }

  effect(rule: Rule): Statement {
    const kind = this.kinds.effect.of(rule)!;
    return block(
      { as: 'effect', address: this.address },
      [unlessMisfit(() => kind.lower(this.withIds(rule, kind), this), [])].flat(),
    );
  }

  effects<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Statement[] {
    return this.each(key, owner[key], (rule) => this.effect(rule));
  }

  prose<Key extends string>(owner: Holding<Key, Story>, key: Key): Prose {
    const story: Story | undefined = owner[key];
    if (!Array.isArray(story)) return this.placed(story, key, key);
    const of = this.each(key, story, (variant) => ({
      when: this.when(variant, 'when'),
      text: this.placed(variant.text, 'text', key),
      key:
        this.layout.textBranches && story.length > 1
          ? noteBranch(this.layout, this.address, -1, variant.text ?? '')
          : undefined,
    }));
    return { op: 'variants', of };
  }

  answer<Text extends string, Effects extends string>(
    written: WrittenAnswer & Holding<Text, Story> & Holding<Effects, readonly Rule[]>,
    text: Text,
    effects: Effects,
  ): Answer {
    const { address } = this;
    return {
      address,
      when: this.when(written, 'when'),
      text: this.prose(written, text),
      effects: [block({ as: 'response', address }, this.effects(written, effects))],
      blockedText: this.prose(written, 'blockedText'),
    };
  }

  /** The named ending lends `endScope` and `othersOutcome` where the effect has none. */
  finish(outcome: Outcome, own: { ending?: string; endScope?: 'game' | 'players'; othersOutcome?: Outcome }): Finish {
    const ending = own.ending === undefined ? -1 : this.layout.indexOf('ending', own.ending);
    const lent = this.world.endings[ending];
    return {
      address: this.address,
      outcome,
      ending,
      endsGame: (own.endScope ?? lent?.endScope) !== 'players',
      othersOutcome: own.othersOutcome ?? lent?.othersOutcome ?? outcome,
    };
  }

  /** A name is asked for all the time, and is found with its entry anyway. */
  private placed(typed: string | undefined, key: string, storyKey: string): Prose {
    const of = this.line(typed, key);
    const isTraced = of && this.layout.textBranches && storyKey !== 'name';
    return isTraced ? { op: 'written', address: addressUnder(this.address, key), of } : of;
  }

  private line(typed: string | undefined, key: string): Prose {
    const text = typed?.trimEnd();
    if (!text || !this.layout.options.hasMarks) return text && withPlaceholders(this.layout, text);
    return /[{*\\\uFDD0\uFDD1]/.test(text) ? this.at(key, () => new TextLowering(text, this).prose()) : text;
  }
}
