import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { addressKey } from '../../format/kinds.ts';
import { compare, is, statementsOf } from '../../program/build.ts';
import { isAction } from '../../program/command.ts';
import { boundOf, forEachStatement } from '../../program/footprint.ts';
import type { Condition, Statement, Written } from '../../program/nodes.ts';
import type { Operator } from '../../program/program.ts';
import { NO_SCENE } from '../../program/scene-slots.ts';
import { NOWHERE, QuestState } from '../../program/variable.ts';
import type { Slice } from '../model/slice.ts';
import { Counting } from './counting.ts';
import { RelaxedGraph } from './relaxed-graph.ts';
import { RelaxedRules } from './relaxed-rules.ts';

function conjunctsOf(condition: Condition): Condition[] {
  return condition.op === 'all' ? condition.of : [condition];
}

/**
 * A world in which nothing is ever undone or used up, and a player is everywhere they have been, all at once. What can't happen
 * there can't happen in the real one, and the length of a way there is a fair guess at the real way's.
 */
export class RelaxedWorld {
  readonly graph = new RelaxedGraph();
  readonly rules: RelaxedRules;
  readonly counting: Counting;
  /** By the node that is reached when each can be given. */
  readonly operators = new Map<number, Operator>();
  /** The nodes at which a command or a rule begins. */
  readonly routines = new Set<number>();
  /** Nodes that are taken to be true in every state, to see what lies behind them. */
  readonly assumed: number[] = [];
  /** That a player may do other things than choose. */
  private liberty: number | undefined;
  /** For each thing, the links that each place makes. Worked out on first meeting it there. */
  private readonly findings: Map<number, [needs: number, gives: number][]>[];

  /** @param world Compiled from the slice's program. */
  constructor(
    readonly world: CompiledWorld,
    private readonly slice: Slice,
  ) {
    const { graph } = this;
    this.rules = new RelaxedRules(graph, world);
    this.findings = world.things.map(() => new Map());
    if (world.parts.length > 0) this.rules.parts.add();
    this.addRooms();
    this.addReach();
    this.addStory();
    this.addScenes();
    this.addOperators();
    this.rules.change(world.layout.turns, { from: graph.always, by: 1 });
    this.rules.finish();
    for (const name of ['win', 'over']) graph.fact(name);
    this.counting = new Counting(graph, this.rules, world.layout);
  }

  /** Whether all that can happen has a node, so that what is never reached can never happen. */
  get isWhole(): boolean {
    return this.rules.parts.isWhole;
  }

  /** Works out what may follow from a state, stopping early at `goal`. */
  evaluate(machine: Machine, goal = -1, forbidden: readonly number[] = [], delays?: ReadonlyMap<number, number>): void {
    const { graph, counting } = this;
    counting.shortfalls.clear();
    do {
      graph.reset();
      for (const step of forbidden) graph.forbid(step);
      for (const [step, turns] of delays ?? []) graph.delay(step, turns);
      this.giveState(machine);
      graph.evaluate(counting.isNeeded ? -1 : goal, [...counting.shortfalls.keys()]);
    } while (counting.findShortfalls(machine));
  }

  private giveState(machine: Machine): void {
    const { graph, rules, findings } = this;
    const { layout, values } = machine;
    for (const [node, { thing, place, isThere }] of rules.departures)
      if (isThere === (machine.placeOf(thing) === place)) graph.give(node);
    for (const [node, { npc, room, thing }] of rules.partings) {
      const spot = thing < 0 ? layout.inRoom(room) : machine.placeOf(thing);
      if (spot !== machine.placeOf(npc) || layout.spread.has(thing)) graph.give(node);
    }
    for (let seat = 0; seat < layout.seats; seat++) {
      const counts = (stride: number): boolean => (stride ? machine.isPlaying(seat) : seat === 0);
      for (const [{ slot, stride, kind }, facts] of rules.values)
        if (counts(stride) && (kind !== 'entered' || layout.scenes)) graph.give(facts.get(values[slot + seat]!));
      for (const [{ slot, stride }, thresholds] of rules.thresholds) {
        for (const { node, side, bound } of counts(stride) ? thresholds : []) {
          const short = (bound - values[slot + seat]!) * side;
          if (short <= 0) graph.give(node);
          else graph.delay(node, short);
        }
      }
    }
    for (let thing = 0; thing < findings.length; thing++) {
      const place = machine.placeOf(thing);
      if (place === NOWHERE) continue;
      let links = findings[thing]!.get(place);
      if (!links) {
        const there = rules.places.get(this.world.items[thing]?.original ?? thing)?.get(place);
        links = [
          ...rules.findingOf(thing, place),
          ...(there === undefined ? [] : [[graph.always, there] as [number, number]]),
        ];
        findings[thing]!.set(place, links);
      }
      for (const [needs, gives] of links) {
        if (needs === graph.always) graph.give(gives);
        else graph.link(needs, gives);
      }
    }
    rules.parts.seed(machine);
    for (const node of this.assumed) graph.give(node);
  }

  /**
   * The steps that no way to an ending can take, for each of its conditions that they would falsify for good: entering a room
   * that it asks never to have visited, or setting a flag that it needs clear and nothing clears.
   */
  spoilersOf(ending: string): { written: Written; steps: number[] }[] {
    const { graph, rules, world } = this;
    const when = world.program.endings.find(({ id }) => id === ending)?.when;
    if (!when || graph.inputs[graph.fact(`goal ${ending}`)]!.length > 1) return [];
    return conjunctsOf(when).flatMap((written) => {
      let [inner, holds] = [written, true];
      for (; inner.op === 'written' || inner.op === 'not'; inner = inner.of) if (inner.op === 'not') holds = !holds;
      const { variable, bound } = (inner.op === 'compare' && inner.relation === '=' && boundOf(inner)) || {};
      if (written.op !== 'written' || (variable?.kind !== 'flag' && variable?.kind !== 'visited')) return [];
      // Another player may do what this one mustn't.
      if ((bound === 0) !== holds || (variable.stride && world.layout.seats > 1)) return [];
      return rules.changesTo(variable, 0).length ? [] : { written, steps: rules.changesTo(variable, 1) };
    });
  }

  /** A command or a rule: it needs these nodes, its own conditions last, and then runs its statements. */
  private step(address: Address, needs: number[], statements: Statement[], turns: number): number {
    const node = this.graph.all(needs, turns, { address });
    this.routines.add(node);
    this.rules.begin(this.slice.prune(statements), node, address);
    return node;
  }

  private addRooms(): void {
    const { graph, rules, world } = this;
    for (const [index, { onEnter, instead, dark }] of world.program.rooms.entries()) {
      const here = rules.inRoom(index);
      rules.arrive(index, this.step(onEnter.address, [rules.arrival(index)], onEnter.body, 0));
      const isLit = dark && graph.any([rules.condition(dark, false), graph.fact('light')]);
      graph.feed(isLit === undefined ? here : graph.all([here, isLit]), rules.lit(index));
      for (const { address, when, body } of instead) this.step(address, [here, rules.condition(when)], body, 1);
    }
  }

  /** What `inReach` stands for. */
  private addReach(): void {
    const { graph, rules, world } = this;
    for (const [index, thing] of world.program.things.entries()) {
      const [held, reach, near] = [rules.of(index, 'held'), rules.of(index, 'reach'), rules.of(index, 'near')];
      const [inside, had] = [rules.of(index, 'inside'), rules.of(index, 'had')];
      if (thing.kind === 'npc' || thing.original !== index) continue;
      graph.feed(held, reach);
      graph.feed(held, near);
      graph.feed(held, had);
      const address: Address = { kind: 'item', id: thing.id, path: ['openWhen'] };
      if (thing.type === 'container')
        graph.feed(graph.all([reach, rules.condition(thing.isOpen)], 0, { address }), inside);
      const isOn = thing.switchOff ? [rules.condition(is(world.layout.itemSwitch(thing.id), 1))] : [];
      if (thing.light)
        graph.feed(graph.all([near, ...isOn], 0, { address: { ...address, path: ['light'] } }), graph.fact('light'));
    }
  }

  private addStory(): void {
    const { graph, rules } = this;
    const { walks, triggers, quests, routines, endings } = this.world.program;
    for (const { address, body } of walks) this.step(address, [graph.always], body, 0);
    for (const { address, guards, when, body } of triggers) {
      const needs = [...guards.map(({ holds }) => rules.condition(holds)), rules.condition(when)];
      // A stage is counted as a turn, so that a search sees each as progress.
      const node = this.step(address, needs, body, Number(address.path[0] === 'stages'));
      if (address.kind === 'trigger') graph.feed(node, graph.fact(`fires ${address.id}`));
    }
    for (const { state } of quests) rules.is(state, QuestState.completed);
    for (const [i, routine] of routines.entries())
      this.step(routine.address, [graph.fact(`call ${i}`)], statementsOf(routine), 0);
    for (const { id, when, finish } of endings) {
      graph.fact(`goal ${id}`);
      if (when) rules.finishing(this.step(finish.address, [rules.condition(when)], [], 1), finish);
    }
  }

  private addScenes(): void {
    const { graph, rules } = this;
    const { scenes } = this.world.program;
    if (!scenes) return;
    const { opening, leaving, starts, lists } = scenes;
    this.step(opening.address, [graph.fact('begin')], opening.body, 0);
    const { list: inList, talk } = this.world.layout.scenes!;
    this.liberty = graph.any([rules.is(inList, NO_SCENE), rules.condition(compare(talk, '>=', 1))]);
    this.step(leaving.address, [this.liberty], leaving.body, 0);
    for (const routine of [...starts, ...lists.map(({ fallback }) => fallback)]) {
      const { address, guards, body } = routine;
      this.step(
        address,
        guards.map(({ holds }) => rules.condition(holds)),
        body,
        0,
      );
    }
    for (const { address, list, isOffered } of scenes.choices) {
      const needs = [rules.is(this.world.layout.scenes!.list, list), rules.condition(isOffered)];
      graph.feed(graph.all(needs, 0, { address }), graph.fact(`offered ${addressKey(address)}`));
    }
  }

  /** Putting down what is held brings nothing new into reach, so it counts only where a condition asks where that is. */
  private isMoot(operator: Operator): boolean {
    const { items } = this.world;
    let isMoot = operator.needsHeld;
    forEachStatement(operator.body, (statement) => {
      if (statement.op === 'first') return;
      const asked = statement.op === 'move' && this.rules.places.get(items[statement.thing]?.original ?? -1);
      isMoot &&=
        statement.op === 'move' &&
        statement.thing === operator.command.subject &&
        statement.to !== NOWHERE &&
        !(asked && (typeof statement.to !== 'number' || asked.has(statement.to)));
    });
    return isMoot;
  }

  private addOperators(): void {
    // Each that is added may ask about one more place.
    for (let left = this.slice.operators, count = Infinity; left.length < count; ) {
      count = left.length;
      left = left.filter((operator) => {
        if (this.isMoot(operator)) return true;
        const { room, command } = operator;
        const thing = isAction(command) ? -1 : command.subject;
        const needs = conjunctsOf(operator.needs).map((need) => this.rules.condition(need));
        if (this.liberty !== undefined && command.verb !== 'choice') needs.unshift(this.liberty);
        this.rules.spot =
          this.rules.seesAllMoves && (room >= 0 || thing >= 0) ? { room, thing: room < 0 ? thing : -1 } : undefined;
        this.operators.set(
          this.step(operator.address, needs.length ? needs : [this.graph.always], operator.body, 1),
          operator,
        );
        this.rules.spot = undefined;
        return false;
      });
    }
  }
}
