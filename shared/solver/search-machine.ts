import type { CompiledWorld, Finish, Test } from '../engine/compiled.ts';
import type { Layout } from '../engine/layout.ts';
import { Machine } from '../engine/machine.ts';
import { Footprint, RuleCompiler } from '../engine/rule-compiler.ts';
import type { Rule } from '../format/fields.ts';
import { ruleShape } from '../load/shape.ts';
import { ruleKinds } from '../rules/catalogue.ts';
import { type Key, keyOf, REACH } from './rule-facts.ts';
import type { Slice } from './slice.ts';

/** A place where a turn could go either way. A chance has no unknowns. */
export interface Fork {
  holds: boolean;
  unknowns: ReadonlySet<Key> | undefined;
}

/** A machine that runs one turn again and again, each time another way through its chances and its unknowns. */
export class SearchMachine extends Machine {
  /** The finishes of the last run, and whether any gave a player a win. */
  readonly finished: Finish[] = [];
  won = false;
  /** When given, gathers the untracked variables that a run had to guess at. */
  guessed: Set<Key> | null = null;
  /** While set, an unknown holds without a fork: for asking whether a command may be there at all. */
  hopeful = false;
  onFinishing: ((finish: Finish) => void) | null = null;
  private readonly choices: boolean[] = [];
  private readonly unknownsAt: Fork['unknowns'][] = [];
  private made = 0;

  /** @param seeded Chance falls as the generator says, and doesn't fork. */
  constructor(
    world: CompiledWorld,
    players: readonly string[],
    private readonly seeded: boolean,
  ) {
    super(world, players);
  }

  /** Those of the run that has just been made. */
  get forks(): Fork[] {
    return this.choices.slice(0, this.made).map((holds, i) => ({ holds, unknowns: this.unknownsAt[i] }));
  }

  choose(unknowns?: Fork['unknowns']): boolean {
    this.unknownsAt[this.made] = unknowns;
    if (this.made === this.choices.length) this.choices.push(true);
    return this.choices[this.made++]!;
  }

  override roll(percent: number): boolean {
    return this.seeded ? super.roll(percent) : this.choose();
  }

  override finishing(finish: Finish, seats: number): void {
    this.finished.push(finish);
    this.won ||=
      finish.outcome === 'won' || (finish.endsGame && finish.othersOutcome === 'won' && seats !== this.playing);
    this.onFinishing?.(finish);
  }

  /** Readies the next way through the turn that has just run. False when every way has been taken, or with `giveUp`. */
  nextWay(giveUp = false): boolean {
    const { choices } = this;
    if (this.finished.length > 0) [this.finished.length, this.won] = [0, false];
    if (choices.length === 0) return false;
    choices.length = giveUp ? 0 : this.made;
    this.made = 0;
    while (choices.at(-1) === false) choices.pop();
    if (choices.length === 0) return false;
    choices[choices.length - 1] = false;
    return true;
  }
}

const [ALWAYS, NEVER]: Test[] = [() => true, () => false];

/** Compiles a slice. A list of conditions that depends on untracked variables forks, unless those that are tracked decide it. */
export class SliceCompiler extends RuleCompiler {
  /** What an unknown counts as in the test being compiled; undefined outside of one. */
  private assumed: boolean | undefined;
  private unknowns = new Set<Key>();

  constructor(
    private readonly slice: Slice,
    layout: Layout,
  ) {
    super(slice.world, layout);
  }

  override test<Name extends string>(owner: { readonly [K in Name]?: readonly Rule[] }, name: Name): Test {
    if (this.assumed !== undefined) return super.test(owner, name);
    const assuming = (assumed: boolean): Test => {
      this.assumed = assumed;
      const test = super.test(owner, name);
      this.assumed = undefined;
      return test;
    };
    const unknowns = new Set<Key>();
    this.unknowns = unknowns;
    const may = assuming(true);
    if (unknowns.size === 0) return may;
    const must = assuming(false);
    this.footprint?.facts.add(this.layout.passFact);
    return (anyMachine, seat) => {
      const machine = anyMachine as SearchMachine;
      if (!may(machine, seat)) return false;
      if (must(machine, seat)) return true;
      if (machine.guessed) for (const key of unknowns) machine.guessed.add(key);
      return machine.hopeful || machine.choose(unknowns);
    };
  }

  override condition(rule: Rule): Test {
    const kind = ruleKinds.condition.of(rule)!;
    if (ruleShape(kind).fields.some(({ shape }) => shape.type === 'list')) {
      const outer = this.assumed;
      this.assumed = kind.negates ? !outer : outer;
      const test = super.condition(rule);
      this.assumed = outer;
      return test;
    }
    const footprint = new Footprint();
    this.noting(footprint, () => super.condition(rule));
    const untracked = [...footprint.reads].map(keyOf).filter((key) => !this.slice.tracked!.has(key));
    if (footprint.facts.has(this.layout.reachFact) && !this.slice.tracked!.has(REACH))
      untracked.push(...this.slice.missingForReach);
    if (untracked.length === 0) return super.condition(rule);
    for (const key of untracked) this.unknowns.add(key);
    return this.assumed ? ALWAYS! : NEVER!;
  }
}
