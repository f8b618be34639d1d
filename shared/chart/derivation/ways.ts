import { type Address, addressKey, addressUnder } from '../../format/kinds.ts';
import { dataAt } from '../../playtest/leads/source-words.ts';
import { isAction, NOT_HERE } from '../../program/command.ts';
import type { Operator } from '../../program/program.ts';
import { go } from '../../rules/verbs/going.ts';
import { actionName } from '../../rules/verbs/own.ts';
import { verbOf, verbsOf } from '../../rules/verbs/table.ts';
import { shapeAt } from '../../shapes/shape.ts';
import { roomOf } from '../../solver/reasons/facts.ts';
import type { StepRules } from '../model/chart.ts';
import type { MilestoneGraph } from './milestones.ts';
import { Wording } from './wording.ts';

/** One step of the relaxed world that brings a milestone about, as an author knows it. */
export interface Way {
  node: number;
  operator: Operator | undefined;
  /** Of the command or rule that it is a part of. */
  routine: Address | undefined;
  /** The author's effect that runs with it. */
  effect: Address | undefined;
  address: Address;
  text: string;
  /** -1: anywhere. */
  room: number;
  /** It can't happen in any other room. */
  isBound: boolean;
  /** The NPC that it is done to, or -1. */
  someone: number;
}

const GAME: Address = { kind: 'game', id: 'game', path: [] };

export class Ways {
  readonly wording: Wording;
  private readonly known = new Map<number, Way>();

  constructor(private readonly marked: MilestoneGraph) {
    this.wording = new Wording(marked.story);
  }

  /** The graph must be evaluated from the start. */
  at(node: number): Way {
    if (!this.known.has(node)) this.known.set(node, this.describe(node));
    return this.known.get(node)!;
  }

  /** Of several commands for one thing, the plainest: not one that does it in passing. */
  plainest(ways: Way[]): Way {
    const detours = ({ operator, node }: Way): number =>
      (operator?.command.verb === go.name ? 1e6 : 0) +
      (operator
        ? this.marked.story.branchesOut(node).length * 1e3 + Number(operator.command.target !== NOT_HERE) * 1e4
        : 1e7) +
      Math.min(999, this.marked.graph.distance[node]!);
    const shortest = ways.reduce((a, b) => (detours(b) < detours(a) ? b : a));
    const plainest = this.byFirstVerb(shortest, ways) ?? shortest;
    const { program, playable } = this.marked.story;
    const tool = plainest.effect && (dataAt(playable, plainest.address) as { with?: string }).with;
    const namesItsTool = ({ operator }: Way): boolean => {
      if (
        !operator ||
        operator.command.verb !== plainest.operator?.command.verb ||
        operator.command.target === NOT_HERE
      )
        return false;
      // A tool comes last in a line, and what is used, shown or tied comes first.
      const { subject, target } = operator.command;
      const comesLast = verbOf(program, operator.command)?.second?.joiners[0] === 'with';
      return plainest.effect
        ? program.things[comesLast ? target : subject]?.id === tool
        : this.turnsALock(plainest.node);
    };
    return ways.find(namesItsTool) ?? plainest;
  }

  rulesOf({ operator, effect, address }: Way): Omit<StepRules, 'results'> {
    const { program } = this.marked.story;
    const has = (at: Address, key: string): boolean => !!shapeAt(at.kind, this.entryOf(at), [...at.path, key]);
    const isVerb = operator && !isAction(operator.command) && operator.command.verb !== 'choice';
    const verb = isVerb && !verbOf(program, operator.command)!.own ? operator.command.verb : undefined;
    // An item's own `when` and `effects` are those of using it, and a room has none.
    const isOwn =
      address.path.length > 0 ||
      !['item', 'npc', 'room'].includes(address.kind) ||
      effect?.path[0] === 'effects' ||
      (verb === 'use' && address.kind === 'item');
    const own = isOwn && has(address, 'effects') ? addressUnder(address, 'effects') : undefined;
    return {
      gate: isOwn && has(address, 'when') ? address : undefined,
      effects: effect ? { ...effect, path: effect.path.slice(0, -1) } : own,
      verb,
      second: program.things[operator?.command.target ?? NOT_HERE]?.id,
    };
  }

  /** An `on` may list several verbs, and the first is the one that its author thinks of the step by. */
  private byFirstVerb({ address }: Way, ways: Way[]): Way | undefined {
    const { program, playable } = this.marked.story;
    if (address.path[0] !== 'on') return undefined;
    const [first] = (dataAt(playable, address) as { verb: string[] }).verb;
    const verbs = verbsOf(program);
    const name = (verbs.named(actionName(first!)) ?? verbs.called(first!))?.name;
    const fitting = ways.filter(
      (way) => way.operator?.command.verb === name && dataAt(playable, way.address) === dataAt(playable, address),
    );
    return fitting.find(({ operator }) => operator!.command.target === NOT_HERE) ?? fitting[0];
  }

  private turnsALock(node: number): boolean {
    const { program, relaxed } = this.marked.story;
    const thing = program.things[this.at(node).operator!.command.subject];
    const lock = thing?.kind === 'item' ? thing.lid?.locked : undefined;
    return !!lock && !!relaxed.rules.changes.get(lock)?.some(({ from }) => from === node);
  }

  private entryOf({ kind, id }: Address): unknown {
    return dataAt(this.marked.story.playable, { kind, id, path: [] });
  }

  /** What holds the outermost list of effects that an effect is in. */
  private ruleOf(effect: Address): Address {
    const entry = this.entryOf(effect);
    const depth = effect.path.findIndex(
      (_, i) => shapeAt(effect.kind, entry, effect.path.slice(0, i + 1))?.type === 'effect',
    );
    return { ...effect, path: effect.path.slice(0, Math.max(0, depth - 1)) };
  }

  private describe(node: number): Way {
    const { story } = this.marked;
    const [operator, routine, effect] = [story.operatorAt(node), story.routineAddressAt(node), story.effectAt(node)];
    const address = effect ? this.ruleOf(effect) : (routine ?? this.nearestAddress(node));
    const asked = this.askedBy(node);
    const bound = asked.map((each) => this.roomAt(each)).find((room) => room !== undefined);
    const { room, someone } = bound === undefined ? this.spotBehind(asked, address) : { room: bound, someone: -1 };
    const isEntering = !operator && bound !== undefined && routine?.path[0] !== 'instead' && routine?.kind !== 'scene';
    const text = operator
      ? this.wording.command(operator, address)
      : isEntering
        ? `go to ${this.wording.room(bound)}`
        : this.wording.event(routine ?? address);
    return { node, operator, routine, effect, address, text, room, isBound: bound !== undefined, someone };
  }

  private nearestAddress(node: number): Address {
    const { graph, story } = this.marked;
    for (let at = node; at >= 0; at = graph.reachedThrough(at)) {
      const address = story.relaxed.graph.notes.get(at)?.address;
      if (address) return address;
    }
    return GAME;
  }

  /** The nodes that one can't do without, up to the first facts and alternatives. */
  private askedBy(node: number): number[] {
    const { graph } = this.marked;
    const asked = new Set([node]);
    for (const each of asked) if (graph.needsAll[each]) for (const input of graph.inputs[each]!) asked.add(input);
    return [...asked];
  }

  /** The room that a node says the player is in. */
  private roomAt(node: number): number | undefined {
    const { facts, program } = this.marked.story;
    const fact = facts.get(node);
    const isPast = fact && 'variable' in fact && (fact.variable.kind === 'visited' || fact.variable.kind === 'visits');
    return isPast || !program.layout.hasRooms ? undefined : roomOf(fact, program.layout);
  }

  /** Where the things that a step asks for are first met. A tool is brought to the thing whose rule it is. */
  private spotBehind(asked: number[], rule: Address): Pick<Way, 'room' | 'someone'> {
    const { graph, milestones, story } = this.marked;
    const isFixed = (node: number): boolean => {
      const fact = story.facts.get(node);
      return !!fact && 'thing' in fact && !graph.isReached(story.relaxed.rules.of(fact.thing, 'had'));
    };
    const isOfTheRule = (node: number): boolean => {
      const fact = story.facts.get(node);
      const thing = fact && 'thing' in fact ? story.program.things[fact.thing] : undefined;
      return thing?.kind === rule.kind && thing.id === rule.id;
    };
    for (const starts of [asked.filter(isFixed), asked.filter(isOfTheRule), asked]) {
      const behind = new Set(starts);
      for (const node of behind) {
        const room = this.roomAt(node);
        if (room !== undefined) return { room, someone: -1 };
        const fact = story.facts.get(node);
        const npc =
          (fact?.is === 'reach' || fact?.is === 'near') && story.program.things[fact.thing]!.kind === 'npc'
            ? fact.thing
            : -1;
        const home = npc < 0 ? null : story.program.layout.describePlace(story.start.placeOf(npc));
        if (home) return { room: home.index, someone: npc };
        const { is } = milestones.get(node) ?? {};
        if (is && is !== 'alternatives' && is !== 'choice' && is !== 'appearance' && is !== 'condition') continue;
        for (const input of graph.needsAll[node] ? graph.inputs[node]! : [graph.reachedThrough(node)])
          if (input >= 0) behind.add(input);
      }
    }
    return { room: -1, someone: -1 };
  }
}

export function effectKeyOf({ effect }: Pick<Way, 'effect'>): string | undefined {
  return effect && addressKey(effect);
}
