import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { Address } from '../../format/kinds.ts';
import { boundOf, stepOf, writtenBy, writtenIn } from '../../program/footprint.ts';
import type { Atom, Condition, Finish, Place, Statement } from '../../program/nodes.ts';
import type { Variable, VariableKind } from '../../program/variable.ts';
import { isTally, NOWHERE } from '../../program/variable.ts';
import { goalOfFinish } from '../model/goals.ts';
import type { RelaxedGraph } from './relaxed-graph.ts';
import { RelaxedParts } from './relaxed-parts.ts';

export interface Threshold {
  node: number;
  /** 1: the variable is at least `bound`. -1: at most. */
  side: 1 | -1;
  bound: number;
}

/** A room, or wherever a thing is in reach. The other is -1. */
interface Spot {
  room: number;
  thing: number;
}

/** What changes a variable: by a step, to a value, or with neither in any way. */
interface Change {
  from: number;
  by?: number;
  to?: number;
  /** It comes before anything in its routine that could run that routine again. */
  isFirstHand?: boolean;
}

interface Move extends Pick<Change, 'from' | 'isFirstHand'> {
  thing: number;
  to: Place | 'anywhere';
  routine: number;
}

/** A turn or a part changes these with no statement, so they may have any value. */
const FREE_KINDS = new Set<VariableKind>(['actor', 'random', 'playing', 'nextSeat', 'outcome', 'ending', 'part']);
/** "It is not this" is "it is one of the others" for a variable with no more values than this. */
const MOST_OTHER_VALUES = 4;

/**
 * Conditions and statements as nodes of a relaxed graph, for any player at any time. Where in doubt a condition may hold,
 * so a node that is never reached stands for something that can never happen.
 */
export class RelaxedRules {
  readonly thresholds = new Map<Variable, Threshold[]>();
  /** For each variable, the facts of its values. */
  readonly values = new Map<Variable, Map<number, number>>();
  /** For each thing, the places that a condition asks about, with their facts. */
  readonly places = new Map<number, Map<number, number>>();
  /** Where the player stands while the rule in hand runs, if that is known. */
  spot: Spot | undefined;
  /** The facts that an NPC is not at a spot. */
  readonly partings = new Map<number, Spot & { npc: number }>();
  /** The facts that a thing is out of play, or is not in some place. */
  readonly departures = new Map<number, { thing: number; place: number; isThere: boolean }>();
  readonly parts: RelaxedParts;
  readonly changes = new Map<Variable, Change[]>();
  readonly moves: Move[] = [];
  /** For each step, the first of the author's effects that it runs, where the statements still have their blocks. */
  readonly effects = new Map<number, Address>();
  private effect: Address | undefined;
  /** Of the routine in hand. */
  private routine = 0;
  private isFirstHand = false;

  constructor(
    private readonly graph: RelaxedGraph,
    private readonly world: CompiledWorld,
  ) {
    this.parts = new RelaxedParts(graph, this, world);
  }

  /** The fact that a variable has this value. */
  is(variable: Variable, value: number): number {
    return this.factIn(this.values, variable, value, `${variable.kind} ${variable.id}`);
  }

  inRoom(room: number): number {
    return this.is(this.world.layout.room, room);
  }

  arrival(room: number): number {
    return this.graph.fact(`arrive ${room}`);
  }

  /** A player holds it; has it, if only in a bag; can reach it; is where it is, lit or not; can reach into it. Copies count as one. */
  of(thing: number, fact: 'held' | 'had' | 'reach' | 'near' | 'inside'): number {
    return this.graph.fact(`${fact} ${this.world.items[thing]?.original ?? thing}`);
  }

  lit(room: number): number {
    return this.graph.fact(`lit ${room}`);
  }

  /** The node for "it may hold", or with `holds` false "it may fail". */
  condition(condition: Condition, holds = true): number {
    const { graph } = this;
    switch (condition.op) {
      case 'written': {
        const node = this.condition(condition.of, holds);
        if (writtenIn(condition).length > 0) return node;
        return graph.all([node], 0, { address: condition.address, condition: { written: condition, holds } });
      }
      case 'all':
      case 'any': {
        const nodes = condition.of.map((inner) => this.condition(inner, holds));
        if (nodes.length === 0) return (condition.op === 'all') === holds ? graph.always : graph.never;
        return (condition.op === 'all') === holds ? graph.all(nodes) : graph.any(nodes);
      }
      case 'not':
        return this.condition(condition.of, !holds);
      // Somebody is playing whenever a rule is tested, so both come down to some player.
      case 'everyone':
      case 'anyone': {
        const { spot } = this;
        this.spot = undefined;
        const node = this.condition(condition.of, holds);
        this.spot = spot;
        return node;
      }
      case 'compare':
        return this.comparison(condition, holds);
      case 'at': {
        const { thing, place } = condition;
        if (!holds && place === 'here' && !this.world.items[thing]) return this.isAway(thing);
        if (typeof place === 'number' && holds === (place === NOWHERE) && this.seesAllMoves)
          return this.isMoved(thing, place, holds);
        if (!holds || place === NOWHERE) return graph.always;
        if (place === 'here') return this.of(thing, 'near');
        const isHeld = place === 'hands' || this.world.layout.describePlace(place)!.in === 'player';
        return isHeld ? this.of(thing, 'held') : this.factIn(this.places, thing, place, `at ${thing}`);
      }
      case 'within':
        return holds && condition.place === 'hands' ? this.of(condition.thing, 'had') : graph.always;
      case 'inReach':
        return holds ? this.of(condition.thing, 'reach') : graph.always;
      case 'native':
        return this.parts.condition(condition, holds);
    }
  }

  /** An optional part moves things and players with no statement. */
  get seesAllMoves(): boolean {
    return this.world.parts.length === 0 && !this.world.layout.hasCopies;
  }

  /** That a thing is out of play, or else that it is not in some place. */
  private isMoved(thing: number, place: number, isThere: boolean): number {
    const node = this.graph.fact(`${isThere ? 'gone' : 'not at'} ${thing} ${place}`);
    // Setting it down is left out of the graph.
    if (!isThere && !this.departures.has(node)) this.graph.feed(this.of(thing, 'held'), node);
    this.departures.set(node, { thing, place, isThere });
    return node;
  }

  /** Someone who stands where a command must be given has to be moved first, or else the command's thing. */
  private isAway(npc: number): number {
    const { graph, spot } = this;
    if (!spot) return graph.always;
    const node = graph.fact(`apart ${npc} ${spot.room} ${spot.thing}`);
    this.partings.set(node, { npc, ...spot });
    return node;
  }

  private comparison(atom: Extract<Atom, { op: 'compare' }>, holds: boolean): number {
    const { graph } = this;
    const { variable, bound = 0 } = boundOf(atom) ?? {};
    if (!variable || FREE_KINDS.has(variable.kind)) return graph.always;
    const { min, max } = variable;
    if (atom.relation === '=' && !isTally(variable)) {
      if (holds) return this.is(variable, bound);
      if (max - min > MOST_OTHER_VALUES) return graph.always;
      const values = Array.from({ length: max - min + 1 }, (_, i) => min + i);
      return graph.any(values.flatMap((value) => (value === bound ? [] : this.is(variable, value))));
    }
    const sides = ([1, -1] as const).filter((side) => atom.relation !== (side > 0 ? '<=' : '>='));
    return holds
      ? graph.all(sides.map((side) => this.threshold(variable, side, bound)))
      : graph.any(sides.map((side) => this.threshold(variable, side > 0 ? -1 : 1, bound - side)));
  }

  private threshold(variable: Variable, side: 1 | -1, bound: number): number {
    const { graph, thresholds } = this;
    const { min, max, kind, id } = variable;
    if (side > 0 ? bound <= min : bound >= max) return graph.always;
    if (side > 0 ? bound > max : bound < min) return graph.all([graph.never], 0, { beyond: { variable, side } });
    const name = `${kind} ${id} ${side} ${bound}`;
    const known = graph.find(name);
    if (known !== undefined) return known;
    const threshold = { node: graph.fact(name), side, bound };
    if (!thresholds.get(variable)?.push(threshold)) thresholds.set(variable, [threshold]);
    return threshold.node;
  }

  private factIn<Key>(facts: Map<Key, Map<number, number>>, key: Key, value: number, name: string): number {
    const node = this.graph.fact(`${name} ${value}`);
    if (!facts.get(key)?.set(value, node)) facts.set(key, new Map([[value, node]]));
    return node;
  }

  change(variable: Variable, change: Change): void {
    if (!this.changes.get(variable)?.push(change)) this.changes.set(variable, [change]);
  }

  /** The steps that may give a variable this value. */
  changesTo(variable: Variable, value: number): number[] {
    return (this.changes.get(variable) ?? []).flatMap(({ from, to = value }) => (to === value ? from : []));
  }

  /** Ties the facts that conditions ask about to what brings them about, once all of both are known. */
  finish(): void {
    const { graph, world } = this;
    for (const [variable, changes] of this.changes) {
      const values = this.values.get(variable);
      for (const { from, by, to } of changes) {
        const value = to === undefined ? undefined : Math.max(variable.min, Math.min(variable.max, to));
        for (const node of (value === undefined ? values?.values() : [values?.get(value)]) ?? [])
          if (node !== undefined) graph.feed(from, node);
        for (const { node, side, bound } of this.thresholds.get(variable) ?? [])
          if (value === undefined ? (by ?? side) * side > 0 : (value - bound) * side >= 0) graph.feed(from, node);
      }
    }
    const movesOf = new Map<number, typeof this.moves>();
    for (const move of this.moves) if (!movesOf.get(move.thing)?.push(move)) movesOf.set(move.thing, [move]);
    for (const [node, { thing, place, isThere }] of this.departures)
      for (const { from, to } of movesOf.get(thing) ?? []) if (isThere === (to === place)) graph.feed(from, node);
    for (const [node, { npc, thing }] of this.partings)
      for (const { from } of [npc, thing].flatMap((each) => movesOf.get(each) ?? [])) graph.feed(from, node);
    for (const { from, thing, to } of this.moves) {
      for (const [place, node] of this.places.get(thing) ?? []) {
        const where = world.layout.describePlace(place)!;
        if (to === place || to === 'anywhere') graph.feed(from, node);
        else if (to === 'here' && where.in === 'room') graph.feed(graph.all([from, this.inRoom(where.index)]), node);
      }
    }
  }

  /** A player finishes: `goal`, `win` and `over` are the facts for that. */
  finishing(from: number, finish: Finish): void {
    const { graph, world } = this;
    const othersWin = finish.endsGame && finish.othersOutcome === 'won' && world.layout.seats > 1;
    graph.feed(from, graph.fact(`goal ${goalOfFinish(world.source, finish)}`));
    graph.feed(from, graph.fact('over'));
    if (finish.outcome === 'won' || othersWin) graph.feed(from, graph.fact('win'));
    this.change(world.layout.playersLeft, { from, by: -1 });
  }

  /** For a thing that lies somewhere: what brings it into reach, and what brings a player near it. */
  findingOf(thing: number, place: number): [needs: number, gives: number][] {
    const where = this.world.layout.describePlace(place);
    if (!where) return [];
    const { index } = where;
    if (where.in === 'player') return [[this.graph.always, this.of(thing, 'held')]];
    const { items } = this.world;
    if (where.in === 'container') {
      const facts = ['near', ...(items[index]!.portable ? (['had'] as const) : [])] as const;
      return [
        [this.of(index, 'inside'), this.of(thing, 'reach')],
        ...facts.map((fact): [number, number] => [this.of(index, fact), this.of(thing, fact)]),
      ];
    }
    const spread = items[thing]?.rooms;
    return (spread?.includes(index) ? spread : [index]).flatMap((room): [number, number][] => [
      [items[thing] ? this.lit(room) : this.inRoom(room), this.of(thing, 'reach')],
      [this.inRoom(room), this.of(thing, 'near')],
    ]);
  }

  /** Runs a whole routine. */
  begin(statements: readonly Statement[], from: number, address: Address): void {
    [this.routine, this.isFirstHand] = [from, true];
    this.run(statements, from, address);
    this.isFirstHand = false;
  }

  /**
   * @param statements They are pruned.
   * @param from A node of their own, which is reached just when they run.
   */
  run(statements: readonly Statement[], from: number, address: Address): void {
    for (const statement of statements) this.statement(statement, from, address);
  }

  private statement(statement: Statement, from: number, address: Address): void {
    const { graph, world, routine, isFirstHand, effect } = this;
    const acts = statement.op !== 'first' && statement.op !== 'chance' && statement.op !== 'block';
    if (effect && acts && !this.effects.has(from)) this.effects.set(from, effect);
    switch (statement.op) {
      case 'set': {
        const { variable, to } = statement;
        this.change(variable, {
          from,
          by: stepOf(statement),
          to: to.op === 'number' ? to.value : undefined,
          isFirstHand,
        });
        break;
      }
      case 'move': {
        const { to } = statement;
        const thing = world.items[statement.thing]?.original ?? statement.thing;
        this.moves.push({ from, thing, to, routine, isFirstHand });
        if (to === 'hands') graph.feed(from, this.of(thing, 'held'));
        else if (to === 'here') for (const fact of ['reach', 'near'] as const) graph.feed(from, this.of(thing, fact));
        else for (const [needs, gives] of this.findingOf(thing, to)) graph.feed(graph.all([from, needs]), gives);
        break;
      }
      case 'walk':
        this.moves.push({ from, thing: statement.thing, to: 'anywhere', routine });
        for (const fact of ['reach', 'near'] as const)
          graph.feed(graph.all([from, graph.always], 1), this.of(statement.thing, fact));
        break;
      case 'arrive':
        this.run(statement.way, from, address);
        graph.feed(from, this.arrival(statement.room));
        [this.spot, this.isFirstHand] = [undefined, false];
        break;
      case 'first': {
        let rest = from;
        for (const [i, { when, body }] of statement.cases.entries()) {
          if (body.length) this.run(body, graph.all([rest, this.condition(when)], 0, { address }), address);
          if (i + 1 < statement.cases.length || statement.otherwise.length)
            rest = graph.all([rest, this.condition(when, false)], 0, { address });
        }
        this.run(statement.otherwise, rest, address);
        break;
      }
      case 'chance':
        if (statement.percent !== 0) this.run(statement.then, graph.all([from, graph.always]), address);
        if (statement.percent !== 100) this.run(statement.otherwise, graph.all([from, graph.always]), address);
        break;
      case 'call':
        [this.spot, this.isFirstHand] = [undefined, false];
        graph.feed(from, graph.fact(`call ${statement.routine}`));
        break;
      case 'finish':
        this.finishing(from, statement.finish);
        break;
      case 'block':
        if (statement.framing.as === 'effect') this.effect = statement.framing.address!;
        this.run(statement.body, from, address);
        this.effect = effect;
        break;
      case 'show':
        break;
      case 'native':
        this.parts.effect(statement, from, address);
        break;
      default:
        statement satisfies never;
    }
  }

  /** What an arrival itself changes. */
  arrive(room: number, from: number): void {
    const { program, layout } = this.world;
    for (const variable of writtenBy({ op: 'arrive', room, way: [] }, program)) {
      this.change(
        variable,
        variable.kind === 'visits' ? { from, by: 1 } : { from, to: variable === layout.room ? room : 1 },
      );
      // Each turn clears it.
      if (variable.kind === 'entered') this.change(variable, { from: this.graph.always, to: 0 });
    }
  }
}
