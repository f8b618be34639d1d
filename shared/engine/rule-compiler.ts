import type { Outcome, Rule, Story } from '../format/fields.ts';
import type { Address, EntryKind } from '../format/kinds.ts';
import { COUNTER_PLACEHOLDER } from '../format/words.ts';
import type { World } from '../format/world.ts';
import { ruleKinds } from '../rules/catalogue.ts';
import type { CompiledQuest, Finish, Run, Test, Text } from './compiled.ts';
import type { Layout, Variable } from './layout.ts';
import type { Machine } from './machine.ts';

const ALWAYS: Test = () => true;
const NOTHING: Run = () => {};
const PLACEHOLDER = new RegExp(`\\{player\\}|${COUNTER_PLACEHOLDER.source}`, 'gu');

type Holding<Key extends string, Value> = { readonly [K in Key]?: Value };

/** What some rules depend on, and what they change. */
export class Footprint {
  readonly facts = new Set<number>();
  readonly reads = new Set<Variable>();
  readonly writes = new Set<Variable>();
}

/** Turns conditions, effects and texts into closures over slots, and notes what each reads and writes. */
export class RuleCompiler {
  /** Whether all players satisfy the entry being compiled: it is a quest or a game trigger. */
  shared = false;
  private entry: Omit<Address, 'path'> = { kind: 'game', id: 'game' };
  private path: (string | number)[] = [];
  protected footprint: Footprint | undefined;

  /** @param traced Effects and responses report to the machine's observer. Without it they cost nothing extra. */
  constructor(
    readonly world: World,
    readonly layout: Layout,
    private readonly traced = false,
  ) {}

  enter(kind: EntryKind, id: string, shared = false): void {
    this.entry = { kind, id };
    this.path = [];
    this.shared = shared;
  }

  get address(): Address {
    return { ...this.entry, path: [...this.path] };
  }

  /** Compiles each element of a list, at its own address. */
  each<Element, Compiled>(
    key: string,
    list: readonly Element[] | undefined,
    compile: (element: Element) => Compiled,
  ): Compiled[] {
    if (!list) return [];
    return this.at(key, () => list.map((element, i) => this.at(i, () => compile(element))));
  }

  at<Compiled>(step: string | number, compile: () => Compiled): Compiled {
    this.path.push(step);
    const compiled = compile();
    this.path.pop();
    return compiled;
  }

  /** Adds all that is compiled inside to the footprint. */
  noting<Compiled>(footprint: Footprint | undefined, compile: () => Compiled): Compiled {
    const outer = this.footprint;
    this.footprint = footprint;
    const compiled = compile();
    this.footprint = outer;
    return compiled;
  }

  /** @param fact A narrower or wider fact than the variable's own, on which the result depends. */
  reads(variable: Variable, fact = variable.fact): Variable {
    this.footprint?.reads.add(variable);
    this.footprint?.facts.add(fact);
    return variable;
  }

  writes(variable: Variable): Variable {
    this.footprint?.writes.add(variable);
    return variable;
  }

  equals(variable: Variable, value: number, fact?: number): Test {
    const { slot, stride } = this.reads(variable, fact);
    return stride ? ({ values }, seat) => values[slot + seat] === value : ({ values }) => values[slot] === value;
  }

  assign(variable: Variable, value: number): Run {
    const { slot, stride, min, max } = this.writes(variable);
    const clamped = Math.max(min, Math.min(max, value));
    return (machine, seat) => machine.set(slot + stride * seat, clamped);
  }

  onQuest(id: string, act: (machine: Machine, quest: CompiledQuest, seat: number) => void): Run {
    this.writes(this.reads(this.layout.quest(id)));
    const index = this.layout.indexOf('quest', id);
    return (machine, seat) => act(machine, machine.world.quests[index]!, seat);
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

  condition(rule: Rule): Test {
    return ruleKinds.condition.of(rule)!.compile(rule, this);
  }

  effect(rule: Rule): Run {
    return this.asStep('effect', ruleKinds.effect.of(rule)!.compile(rule, this));
  }

  asStep(kind: 'effect' | 'response', run: Run): Run {
    if (!this.traced) return run;
    const { address } = this;
    return (machine, seat) => {
      machine.observer?.step(kind, address, seat);
      run(machine, seat);
    };
  }

  tests<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Test[] {
    return this.each(key, owner[key], (rule) => this.condition(rule));
  }

  /** Holds when all the conditions under the key do, or when there are none. */
  test<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Test {
    const tests = this.tests(owner, key);
    if (tests.length <= 1) return tests[0] ?? ALWAYS;
    return (machine, seat) => {
      for (const test of tests) if (!test(machine, seat)) return false;
      return true;
    };
  }

  run<Key extends string>(owner: Holding<Key, readonly Rule[]>, key: Key): Run {
    const runs = this.each(key, owner[key], (rule) => this.effect(rule));
    if (runs.length <= 1) return runs[0] ?? NOTHING;
    return (machine, seat) => {
      for (const run of runs) run(machine, seat);
    };
  }

  /** What a text reads changes nothing, so it is no part of any footprint. */
  text<Key extends string>(owner: Holding<Key, Story>, key: Key): Text {
    const story: Story | undefined = owner[key];
    if (!Array.isArray(story)) return this.line(story);
    const variants = this.noting(undefined, () =>
      this.each(key, story, (variant) => ({ when: this.test(variant, 'when'), text: this.line(variant.text) })),
    );
    return (machine, seat, who) => machine.textFor(variants.find(({ when }) => when(machine, seat))?.text, seat, who);
  }

  private line(typed: string | undefined): Text {
    const text = typed?.trimEnd();
    if (!text?.includes('{')) return text;
    return (machine, seat, who) =>
      text.replace(PLACEHOLDER, (_, counter: string | undefined) =>
        counter === undefined
          ? (who ?? machine.players[seat]!)
          : String(machine.get(this.layout.counter(counter.normalize('NFC')), seat)),
      );
  }
}
