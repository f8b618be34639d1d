import type { Address } from '../../format/kinds.ts';
import type {} from '../../program/layout.ts';
import type { Written } from '../../program/nodes.ts';
import type { Variable } from '../../program/variable.ts';

export const UNREACHED = 2 ** 30;

export interface NodeNote {
  /** The rule or command that this node stands for. */
  address?: Address;
  /** The condition that this node stands for, and whether it is wanted true. */
  condition?: { written: Written; holds: boolean };
  /** It is never reached, since it asks for a value above (1) or below (-1) all that the variable can have. */
  beyond?: { variable: Variable; side: 1 | -1 };
}

/** Facts that, once true, stay true. An `all` node needs each of its inputs, any other node one. */
export class RelaxedGraph {
  readonly inputs: number[][] = [];
  readonly needsAll: boolean[] = [];
  /** The turns that a node takes, on top of its inputs. */
  readonly costs: number[] = [];
  readonly notes = new Map<number, NodeNote>();
  /** The nodes that `fact` made. */
  readonly facts = new Set<number>();
  readonly always = this.add(true, []);
  readonly never = this.add(false, []);
  /** After `evaluate`: how far off each node is, and the input through which an `any` node is first reached. */
  distance = new Int32Array(0);
  private through = new Int32Array(0);
  private readonly named = new Map<string, number>();
  private outputs: Int32Array | undefined;
  private firstOutput = new Int32Array(0);
  private needs = new Int32Array(0);
  private waiting = new Int32Array(0);
  private extraCost = new Int32Array(0);
  private sources: number[] = [];
  private counted = new Int32Array(0);
  private stamp = 0;
  private readonly levels: number[][] = [];
  private readonly links = new Map<number, number[]>();
  private linksInto: Map<number, number[]> | undefined;

  private add(needsAll: boolean, inputs: number[], cost = 0, note?: NodeNote): number {
    if (note) this.notes.set(this.inputs.length, note);
    this.needsAll.push(needsAll);
    this.costs.push(cost);
    return this.inputs.push(inputs) - 1;
  }

  /** The fact of this name, which whatever is fed to it makes true. */
  fact(name: string): number {
    if (!this.named.has(name)) {
      this.facts.add(this.inputs.length);
      this.named.set(name, this.add(false, []));
    }
    return this.named.get(name)!;
  }

  find(name: string): number | undefined {
    return this.named.get(name);
  }

  all(inputs: number[], cost = 0, note?: NodeNote): number {
    return inputs.length === 1 && cost === 0 && !note ? inputs[0]! : this.add(true, inputs, cost, note);
  }

  any(inputs: number[]): number {
    return inputs.length === 1 ? inputs[0]! : this.add(false, inputs);
  }

  feed(from: number, fact: number): void {
    this.inputs[fact]!.push(from);
  }

  /** Forgets the last state. The graph must be whole by now. */
  reset(): void {
    if (!this.outputs) this.index();
    this.distance.fill(UNREACHED);
    this.waiting.set(this.needs);
    this.extraCost.fill(0);
    this.links.clear();
    this.linksInto = undefined;
    for (const node of this.sources) this.reach(node, this.costs[node]!, -1);
  }

  /** It is true in the state. */
  give(node: number | undefined): void {
    if (node !== undefined) this.reach(node, 0, -1);
  }

  /** In this state only, an `all` node that has inputs is never reached. */
  forbid(node: number): void {
    this.waiting[node] = UNREACHED;
  }

  /** In this state only, one node follows from another. */
  link(from: number, to: number): void {
    if (!this.links.get(from)?.push(to)) this.links.set(from, [to]);
  }

  /** In this state only, a fact is this many turns further off. */
  delay(node: number, turns: number): void {
    this.extraCost[node] = Math.min(turns, 10_000);
  }

  /**
   * Spreads from what was given, nearest first, until `goal` is reached or nothing more is.
   * @param barred Facts that weren't given, and are not to be reached.
   */
  evaluate(goal = -1, barred = NONE): void {
    const { levels, distance, waiting, firstOutput, needs, costs, extraCost, links } = this;
    const outputs = this.outputs!;
    let reached = false;
    for (const fact of barred) distance[fact] = -1;
    for (let level = 0; level < levels.length; level++) {
      const nodes = levels[level];
      if (!nodes) continue;
      for (let i = 0; i < nodes.length && !reached; i++) {
        const node = nodes[i]!;
        if (distance[node] !== level) continue;
        reached = node === goal;
        for (let edge = firstOutput[node]!; edge < firstOutput[node + 1]!; edge++) {
          const next = outputs[edge]!;
          if (needs[next] === 0 || --waiting[next]! === 0)
            this.reach(next, level + costs[next]! + extraCost[next]!, node);
        }
        if (links.size > 0) for (const next of links.get(node) ?? NONE) this.reach(next, level, node);
      }
      nodes.length = 0;
    }
    for (const fact of barred) distance[fact] = UNREACHED;
  }

  isReached(node: number | undefined): boolean {
    return node !== undefined && this.distance[node]! < UNREACHED;
  }

  /** It is true in the state, and needs nothing else. */
  isGiven(node: number): boolean {
    return this.isReached(node) && this.through[node]! < 0;
  }

  /** The input by which a node was first reached, or -1. */
  reachedThrough(node: number): number {
    return this.isReached(node) ? this.through[node]! : -1;
  }

  /** The turns of one relaxed way to a node that is reached, each step counted once. */
  planLength(goal: number): number {
    let length = 0;
    this.followPlan([goal], (node, delay) => {
      length += this.costs[node]! + delay;
    });
    return length;
  }

  /**
   * Visits each node of one relaxed way to some nodes that are reached, with the turns that it is delayed by.
   * @param isCount Such a node takes as many of its inputs as it is delayed by turns, since each may count only once.
   */
  followPlan(
    goals: readonly number[],
    visit: (node: number, delay: number) => void,
    isCount = (_node: number): boolean => false,
  ): void {
    const { counted, through, inputs, needsAll } = this;
    const stamp = ++this.stamp;
    const open = [...goals];
    for (let node = open.pop(); node !== undefined; node = open.pop()) {
      if (counted[node] === stamp) continue;
      counted[node] = stamp;
      visit(node, through[node]! < 0 ? 0 : this.extraCost[node]!);
      if (through[node]! < 0) continue;
      if (needsAll[node]) for (const input of inputs[node]!) open.push(input);
      else if (!isCount(node)) open.push(through[node]!);
      else {
        const reached = inputs[node]!.filter((input) => this.isReached(input));
        open.push(...reached.sort((a, b) => this.distance[a]! - this.distance[b]!).slice(0, this.extraCost[node]));
      }
    }
  }

  /** What a node waits on in the last state: its inputs, and the nodes linked to it. */
  inputsNow(node: number): number[] {
    if (!this.linksInto) {
      this.linksInto = new Map();
      for (const [from, all] of this.links)
        for (const to of all) if (!this.linksInto.get(to)?.push(from)) this.linksInto.set(to, [from]);
    }
    return [...this.inputs[node]!, ...(this.linksInto.get(node) ?? NONE)];
  }

  private reach(node: number, level: number, through: number): void {
    if (level >= this.distance[node]!) return;
    this.distance[node] = level;
    this.through[node] = through;
    while (this.levels.length <= level) this.levels.push([]);
    this.levels[level]!.push(node);
  }

  private index(): void {
    const count = this.inputs.length;
    this.firstOutput = new Int32Array(count + 2);
    for (const inputs of this.inputs) for (const input of inputs) this.firstOutput[input + 2]!++;
    for (let node = 2; node < count + 2; node++) this.firstOutput[node]! += this.firstOutput[node - 1]!;
    this.outputs = new Int32Array(this.firstOutput[count + 1]!);
    for (const [node, inputs] of this.inputs.entries())
      for (const input of inputs) this.outputs[this.firstOutput[input + 1]!++] = node;
    this.needs = Int32Array.from(this.inputs, (inputs, node) => (this.needsAll[node] ? inputs.length : 0));
    this.sources = [...this.inputs.keys()].filter((node) => this.needsAll[node] && this.needs[node] === 0);
    for (const name of ['distance', 'through', 'waiting', 'extraCost', 'counted'] as const)
      this[name] = new Int32Array(count);
  }
}

const NONE: readonly number[] = [];
