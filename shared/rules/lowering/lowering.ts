import type { Outcome, Rule, Story } from '../../format/fields.ts';
import type { Address, EntryKind } from '../../format/kinds.ts';
import { COUNTER_PLACEHOLDER } from '../../format/words.ts';
import type { World } from '../../format/world/world.ts';
import { all, block } from '../../program/build.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Finish, Prose, Statement, Written } from '../../program/nodes.ts';
import type { Answer } from '../../program/program.ts';
import type { ConditionKind, EffectKind } from './definition.ts';

const PLACEHOLDER = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}`, 'gu');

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

/** Turns the author's conditions, effects and texts into nodes, and keeps track of where each is written. */
export class Lowering {
  /** Whether all players satisfy the entry in hand: it is a quest or a game trigger. */
  shared = false;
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
    return { op: 'written', rule, address: this.address, of: this.kinds.condition.of(rule)!.lower(rule, this) };
  }

  conditions<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Written[] {
    return this.each(key, owner[key], (rule) => this.condition(rule));
  }

  /** Holds when all the conditions under the key do, or when there are none. */
  when<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Condition {
    return all(this.conditions(owner, key));
  }

  effect(rule: Rule): Statement {
    return block({ as: 'effect', address: this.address }, [this.kinds.effect.of(rule)!.lower(rule, this)].flat());
  }

  effects<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Statement[] {
    return this.each(key, owner[key], (rule) => this.effect(rule));
  }

  prose<Key extends string>(owner: Holding<Key, Story>, key: Key): Prose {
    const story: Story | undefined = owner[key];
    if (!Array.isArray(story)) return this.line(story);
    const of = this.each(key, story, (variant) => ({
      when: this.when(variant, 'when'),
      text: this.line(variant.text),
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

  private line(typed: string | undefined): Prose {
    const text = typed?.trimEnd();
    if (!text?.includes('{')) return text;
    // Splitting leaves the placeholder's one group between the stretches of text.
    const of = text.split(PLACEHOLDER).map((piece: string | undefined, i) => {
      if (piece === undefined) return { op: 'player' as const };
      return i % 2 ? { op: 'counter' as const, variable: this.layout.counter(piece.normalize('NFC')) } : piece;
    });
    return { op: 'pieces', of };
  }
}
