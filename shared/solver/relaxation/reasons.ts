import type { Machine } from '../../engine/machine/machine.ts';
import { listInWords } from '../../engine/text/narration.ts';
import type { Rule } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { sourceInWords } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { ValueWords } from '../../playtest/recording/value-words.ts';
import { boundOf, forEachStatement, readsOf } from '../../program/footprint.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { Lowering } from '../../rules/lowering/lowering.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import type { Goal } from '../model/goals.ts';
import type { Reason } from '../model/solution.ts';
import type { NodeNote } from './relaxed-graph.ts';
import type { RelaxedWorld } from './relaxed-world.ts';

type Need = Required<NodeNote> & { node: number };

/** Tells in the author's words why the relaxed world, as last evaluated, never gets to a node. */
export class Reasons {
  /** @param wasPossible For a dead end: what the game's start still allowed. What never was possible is not to blame. */
  constructor(
    private readonly playable: PlayableWorld,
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

      return `${isSubject ? '' : `${sourceInWords(this.playable, each.address)} `}needs ${this.wanted(each)}`;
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
    // A guard may be written in another entry, as a box's `openWhen` is for `put`. What lies behind a fact is no guard.
    let isGuard = true;
    for (
      let at = inputs.at(-1);
      at !== undefined && !graph.isReached(at);
      at = graph.inputs[at]!.find((input) => !graph.isReached(input))
    ) {
      if (graph.notes.has(at))
        return isGuard || graph.notes.get(at)!.address!.id === note.address!.id ? this.needAt(at) : undefined;
      isGuard &&= !graph.facts.has(at);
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

  /** For a condition that is one flag: that, and whether it is wanted set. */
  private flagOf({ condition: { written, holds } }: Need): { id: string; set: boolean } | undefined {
    const { variable, bound } = (written.of.op === 'compare' && boundOf(written.of)) || {};
    return variable?.kind === 'flag' ? { id: variable.id, set: holds === (bound === 1) } : undefined;
  }

  private wanted(need: Need): string {
    const {
      written: { rule, of },
      holds,
    } = need.condition;
    const flag = this.flagOf(need);
    if (flag) return `\`${flag.id}\`${flag.set ? '' : ' to be clear'}`;
    if ((of.op === 'at' || of.op === 'within') && of.place === 'hands')
      return this.playable.thingName(this.machine, of.thing);
    return `"${describeRule('condition', rule, { nameOf: this.playable.nameOf })}"${holds ? '' : ' to be false'}`;
  }

  private whyNever(need: Need): string {
    const { written, holds } = need.condition;
    const flag = this.flagOf(need);
    if (flag) {
      const verb = flag.set ? 'sets' : 'clears';
      return this.isWritten(flag.id, flag.set) ? `, and no rule that ${verb} it can run` : `, which nothing ${verb}`;
    }
    const [variable] = readsOf(written, this.machine.layout);
    if (!variable) return '';
    const { kind } = variable;
    if (holds && written.of.op === 'compare' && ['room', 'visited', 'entered'].includes(kind))
      return `, but no way leads ${kind === 'entered' ? 'into it' : 'there'}`;
    const now = new ValueWords(this.machine, this.playable.nameOf).statement(variable, 0);
    if ((kind === 'item' || kind === 'switch') && !this.canBeReached(variable.id))
      return `, but ${now}, and nobody can get at it`;
    const isToBeHeld = holds && 'place' in written.of && written.of.place === 'hands';
    return `, but ${now}, and ${isToBeHeld ? 'nobody can take it' : 'nothing that can happen makes it so'}`;
  }

  private canBeReached(item: string): boolean {
    const { graph, rules } = this.relaxed;
    return graph.isReached(rules.of(this.machine.layout.thing(item), 'reach'));
  }

  /** Whether any effect gives a flag this value. The relaxed world can't say, since it leaves out rules that never get a turn. */
  private isWritten(flag: string, set: boolean): boolean {
    const lowering = new Lowering(ruleKinds, this.machine.layout);
    let isWritten = false;
    for (const { ref } of this.playable.mentionsOf('flag', flag))
      forEachStatement(ref.use === 'writes' ? [lowering.effect(ref.owner)] : [], (statement) => {
        isWritten ||= statement.op === 'set' && !(statement.to.op === 'number' && statement.to.value !== Number(set));
      });
    return isWritten;
  }
}

/** For a goal that a search of every state never reached. */
export function reasonFromSearch(playable: PlayableWorld, goal: Goal, rivals: Goal[]): Reason {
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
    goal.entry.kind === 'ending' ? playable.loaded.index.find('ending', goal.id)?.data.when : undefined;
  if (!when) {
    const sources =
      goal.entry.kind === 'ending'
        ? playable
            .mentionsOf('ending', goal.id)
            .map(({ entry, ref }) => ({ kind: entry.kind, id: entry.id, path: ref.path }))
        : [address];
    if (sources.length === 0) return { reason: 'it has no "when", and no effect names it', address };
    return {
      reason: `its effect never runs, in ${listInWords(
        sources.map((source) => sourceInWords(playable, source)),
        'or',
      )}`,
      address: sources[0],
    };
  }
  const lines = when.map((rule) => `"${describeRule('condition', rule, { nameOf: playable.nameOf })}"`);
  const reason =
    lines.length === 1
      ? `${lines[0]} never holds while the game runs`
      : `${listInWords(lines)} never hold at the same time`;
  return { reason, address: { ...address, path: ['when'] } };
}
