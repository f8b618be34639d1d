import type { Machine } from '../engine/machine.ts';
import { listInWords } from '../engine/narration.ts';
import { Footprint, RuleCompiler } from '../engine/rule-compiler.ts';
import type { Rule } from '../format/fields.ts';
import type { Address } from '../format/kinds.ts';
import { sourceInWords } from '../playtest/source-words.ts';
import type { Stage } from '../playtest/stage.ts';
import { ValueWords } from '../playtest/value-words.ts';
import { describeRule } from '../rules/describe.ts';
import type { Goal } from './goals.ts';
import type { NodeNote } from './relaxed-graph.ts';
import type { RelaxedWorld } from './relaxed-world.ts';
import type { Reason } from './solution.ts';

type Need = Required<NodeNote> & { node: number };

/** Tells in the author's words why the relaxed world, as last evaluated, never gets to a node. */
export class Reasons {
  /** @param wasPossible For a dead end: what the game's start still allowed. What never was possible is not to blame. */
  constructor(
    private readonly stage: Stage,
    private readonly relaxed: RelaxedWorld,
    private readonly machine: Machine,
    private readonly wasPossible: (node: number) => boolean = () => true,
  ) {}

  /**
   * "needs X; for that, RULE needs Y, which nothing sets": what the goal itself lacks, and the deepest cause of that.
   * @param of The entry that the reason is about, which needn't be named.
   * @param addressable False in a slice, whose lists are shorter than the world's: the address is then just the entry's.
   */
  why(goal: number, of: Omit<Address, 'path'> | null, addressable = true): Reason | undefined {
    const isBlocked = (node: number): boolean => this.blockerOf(node) !== undefined;
    const isNeed = (node: number): boolean => this.needAt(node) !== undefined;
    const path =
      this.pathTo(goal, (node) => isBlocked(node) && this.isRootCause(node)) ??
      this.pathTo(goal, isBlocked) ??
      this.pathTo(goal, isNeed);
    if (!path) return undefined;
    const need = (this.needAt(path.at(-1)!) ?? this.blockerOf(path.at(-1)!))!;
    const first = this.needAt(path.find(isNeed) ?? need.node)!;
    const needs = (each: Need): string => {
      const { kind, id } = each.address;
      const isSubject = of ? kind === of.kind && id === of.id && kind !== 'room' : kind === 'ending' && each === first;

      return `${isSubject ? '' : `${sourceInWords(this.stage, each.address)} `}needs ${this.wanted(each)}`;
    };
    const chain = need.node === first.node ? needs(first) : `${needs(first)}; for that, ${needs(need)}`;
    return { reason: chain + this.whyNever(need), address: addressable ? need.address : { ...need.address, path: [] } };
  }

  /** Goes back from a node through what is never reached, to the nearest node that fits. */
  private pathTo(start: number, fits: (node: number) => boolean): number[] | undefined {
    const { graph } = this.relaxed;
    const cameFrom = new Map([[start, -1]]);
    for (const node of cameFrom.keys()) {
      if (fits(node)) {
        const path: number[] = [];
        for (let at = node; at >= 0; at = cameFrom.get(at)!) path.push(at);
        return path.reverse();
      }
      for (const input of graph.inputsNow(node)) {
        if (!graph.isReached(input) && this.wasPossible(input) && !cameFrom.has(input)) cameFrom.set(input, node);
      }
    }
    return undefined;
  }

  private needAt(node: number): Need | undefined {
    const { address, condition } = this.relaxed.graph.notes.get(node) ?? {};
    return address && condition && { node, address, condition };
  }

  /** For a rule that a player can get to: the first of its own conditions that never holds. */
  private blockerOf(node: number): Need | undefined {
    const { graph } = this.relaxed;
    const note = graph.notes.get(node);
    const inputs = graph.inputs[node]!;
    if (!note || note.condition || !inputs.slice(0, -1).every((input) => graph.isReached(input))) return undefined;
    for (
      let at = inputs.at(-1);
      at !== undefined && !graph.isReached(at);
      at = graph.inputs[at]!.find((input) => !graph.isReached(input))
    ) {
      if (graph.notes.has(at))
        return graph.notes.get(at)!.address!.id === note.address!.id ? this.needAt(at) : undefined;
    }
    return undefined;
  }

  /** No other rule that a player can get to stands behind this one's blocker. */
  private isRootCause(step: number): boolean {
    return (
      this.pathTo(this.blockerOf(step)!.node, (node) => node !== step && this.blockerOf(node) !== undefined) ===
      undefined
    );
  }

  private wanted({ condition: { rule, holds } }: Need): string {
    if (rule.flag !== undefined || rule.notFlag !== undefined)
      return `\`${rule.flag ?? rule.notFlag}\`${holds === (rule.flag !== undefined) ? '' : ' to be clear'}`;
    if (rule.hasItem !== undefined) return this.stage.nameOf('item', String(rule.hasItem));
    return `"${describeRule('condition', rule, { nameOf: this.stage.nameOf })}"${holds ? '' : ' to be false'}`;
  }

  private whyNever({ node, condition: { rule, holds } }: Need): string {
    const { graph } = this.relaxed;
    const hasWay = graph.inputsNow(graph.inputs[node]![0]!).length > 0;
    if (rule.flag !== undefined || rule.notFlag !== undefined) {
      const verb = holds === (rule.flag !== undefined) ? 'sets' : 'clears';
      return hasWay ? `, and no rule that ${verb} it can run` : `, which nothing ${verb}`;
    }
    const room = rule.inRoom ?? rule.visited ?? rule.entered;
    if (room !== undefined && holds) return `, but no way leads ${rule.entered === undefined ? 'there' : 'into it'}`;
    const { machine } = this;
    const footprint = new Footprint();
    const compiler = new RuleCompiler(machine.world.source, machine.layout);
    compiler.noting(footprint, () => compiler.condition(rule));
    const [variable] = footprint.reads;
    const now = new ValueWords(machine, this.stage.nameOf).statement(variable!, 0);
    const isThing = variable!.kind === 'item' || variable!.kind === 'npc' || variable!.kind === 'switch';
    return `, but ${now}, ${isThing ? 'and nobody can get at it' : 'and nothing that can happen makes it so'}`;
  }
}

/** For a goal that a search of every state never reached. */
export function reasonFromSearch(stage: Stage, goal: Goal, rivals: Goal[]): Reason {
  const address: Address = { ...goal.entry, path: [] };
  if (rivals.length)
    return {
      reason: `always outranked by ${listInWords(
        rivals.map(({ title }) => title),
        'or',
      )}`,
      address,
    };
  const when: Rule[] | undefined =
    goal.entry.kind === 'ending' ? stage.loaded.index.find('ending', goal.id)?.data.when : undefined;
  if (!when) {
    const sources =
      goal.entry.kind === 'ending'
        ? stage
            .mentionsOf('ending', goal.id)
            .map(({ entry, ref }) => ({ kind: entry.kind, id: entry.id, path: ref.path }))
        : [address];
    if (sources.length === 0) return { reason: 'it has no "when", and no effect names it', address };
    return {
      reason: `its effect never runs, in ${listInWords(
        sources.map((source) => sourceInWords(stage, source)),
        'or',
      )}`,
      address: sources[0],
    };
  }
  const lines = when.map((rule) => `"${describeRule('condition', rule, { nameOf: stage.nameOf })}"`);
  const reason =
    lines.length === 1
      ? `${lines[0]} never holds while the game runs`
      : `${listInWords(lines)} never hold at the same time`;
  return { reason, address: { ...address, path: ['when'] } };
}
