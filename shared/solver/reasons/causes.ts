import { counted } from '../../common/wording.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import { addressUnder } from '../../format/kinds.ts';
import { dataAt } from '../../playtest/leads/source-words.ts';
import { isAuthorsOwn, ValueWords } from '../../playtest/recording/value-words.ts';
import { ALWAYS, NEVER, statementsOf } from '../../program/build.ts';
import { command } from '../../program/command.ts';
import type { Case } from '../../program/nodes.ts';
import type { Item, Operator, Program } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE, QuestState } from '../../program/variable.ts';
import { commandsOn } from '../../rules/commands.ts';
import { operatorOf } from '../../rules/operators.ts';
import { drop, put, take } from '../../rules/verbs/handling.ts';
import type { RelaxedWorld } from '../relaxation/relaxed-world.ts';
import { bringsAbout, type Fact, factsOf, operatorAt, roomOf } from './facts.ts';
import { Shadows } from './shadows.ts';
import type { Words } from './words.ts';
import { operatorsFor, sceneNumbered, standingOf, writersOf } from './writers.ts';

/** What keeps a node from being reached, whatever else happens. */
export interface Cause {
  /** A whole clause. */
  words: string;
  /** The same, right after what it is about: "which nothing sets". */
  short?: string;
  /** What to change. Without it, that is the condition which asks for the node. */
  address?: Address;
}

/** For a node that lacks an input, because the rule for that has been left out: what the rule would wait on. */
export interface Detour {
  node: number;
  operator: Operator;
}

/** Of the rules that would make a fact true, so many are looked into. */
const MOST_WRITERS = 6;
const NO_LIGHT = 'there is no light: no item has `light: true`';

/** Finds in the world's own entries what keeps a node of a relaxed world, as last evaluated, from being reached. */
export class Causes {
  readonly shadows: Shadows;
  private readonly program: Program;
  private readonly values: ValueWords;
  private readonly known = new Map<number, Cause | Detour | undefined>();

  constructor(
    private readonly words: Words,
    private readonly relaxed: RelaxedWorld,
    private readonly machine: Machine,
  ) {
    this.program = relaxed.world.program;
    this.values = new ValueWords(machine, words.playable.nameOf);
    this.shadows = new Shadows(this.program, words, machine);
  }

  at(node: number): Cause | Detour | undefined {
    if (!this.known.has(node)) this.known.set(node, this.find(node));
    return this.known.get(node);
  }

  /** For a fact that only waits on others, which wait on it in turn. */
  standstill(fact: Fact): Cause | undefined {
    const { words, machine } = this;
    const { graph, rules } = this.relaxed;
    const room = roomOf(fact, machine.layout);
    if (room !== undefined && !graph.isReached(rules.inRoom(room)))
      return {
        words: `no way leads to ${words.room(room)}`,
        short: 'but no way leads there',
        address: this.roomEntry(room),
      };
    if (fact.is === 'light') return { words: 'no light can be had' };
    if (fact.is === 'value' && fact.variable.kind === 'flag') {
      const verb = fact.value ? 'sets' : 'clears';
      return {
        words: `no rule that ${verb} \`${fact.variable.id}\` can run`,
        short: `and no rule that ${verb} it can run`,
      };
    }
    if (!('thing' in fact) || machine.layout.copiesOf(fact.thing) || graph.isReached(rules.of(fact.thing, 'reach')))
      return undefined;
    const where = machine.layout.describePlace(machine.placeOf(fact.thing));
    const isThere = this.whereIs(fact.thing);
    const address = words.entryOf(fact.thing);
    if (!where) return { words: `${isThere}, and no rule that brings it into play can run`, address };
    if (where.in === 'room' && !graph.isReached(rules.inRoom(where.index)))
      return { words: `${isThere}, which nobody can get to`, address: this.roomEntry(where.index) };
    return { words: `${isThere}, ${where.in === 'room' ? 'in the dark' : 'where nobody can get at it'}`, address };
  }

  /** For a thing that a game under way has put where it is out of reach. */
  ofMislaying(thing: number): Cause | undefined {
    const { layout } = this.program;
    const isMoved = this.machine.placeOf(thing) !== layout.initial[layout.firstThing + thing];
    const cause = isMoved ? this.standstill({ is: 'reach', thing }) : undefined;
    return cause && { words: cause.words };
  }

  whereIs(thing: number): string {
    return this.values.statement(this.machine.layout.placeOf(thing), 0);
  }

  private find(node: number): Cause | Detour | undefined {
    const { graph } = this.relaxed;
    const fact = factsOf(this.relaxed).get(node);
    if (fact) return this.ofFact(fact, node);
    const operator = graph.notes.has(node) ? operatorAt(this.relaxed, node) : undefined;
    if (operator) return this.shadows.of(operator);
    const { beyond, address } = graph.notes.get(node) ?? {};
    if (beyond) return this.ofLimit(beyond.variable, beyond.side);
    if (address?.kind !== 'quest' || !graph.inputs[node]!.includes(graph.never)) return undefined;
    const stages = this.program.triggers.filter(
      (each) => each.address.kind === 'quest' && each.address.id === address.id,
    );
    for (const { guards, address: stage } of stages) {
      const because = guards.find(({ holds }) => holds === NEVER)?.because;
      if (because)
        return { words: `in quest ${this.words.playable.nameOf('quest', stage.id)}, ${because}`, address: stage };
    }
    return undefined;
  }

  private ofLimit(variable: Variable, side: 1 | -1): Cause | undefined {
    const { kind, id } = variable;
    const { seats } = this.program.layout;
    if (kind !== 'counter') return undefined;
    const key = side > 0 ? 'max' : 'min';
    const address: Address = { kind, id, path: [key] };
    if (dataAt(this.words.playable, address) !== undefined)
      return { words: `\`${id}\` has \`${key}: ${variable[key]}\``, address };
    const words = `\`${id}\` is never ${side > 0 ? 'above' : 'below'} ${variable[key]}`;
    if (this.program.layout.valueNames(variable)) return { words, address: { kind, id, path: ['values'] } };
    return { words: variable[key] === seats && side > 0 ? `${words} with ${counted(seats, 'player')}` : words };
  }

  private ofFact(fact: Fact, node: number): Cause | Detour | undefined {
    const { program, words } = this;
    if (fact.is === 'lit') return this.ofDarkness(fact.room);
    const top = this.relaxed.counting.shortfalls.get(node);
    if (fact.is === 'bound' && top !== undefined) {
      const { id } = fact.variable;
      return {
        words: `all the rules that can ${fact.side > 0 ? 'raise' : 'lower'} \`${id}\` bring it only to ${top}`,
        address: words.playable.loaded.index.find('counter', id) && { kind: 'counter', id, path: [] },
      };
    }
    if (fact.is === 'had' || fact.is === 'inside') return undefined;
    const inputs = this.relaxed.graph.inputs[node]!;
    if (fact.is === 'light') return inputs.length ? undefined : { words: NO_LIGHT };
    if ('variable' in fact && roomOf(fact, program.layout) !== undefined) return undefined;
    const isFinding = fact.is === 'reach' || fact.is === 'near';
    if (isFinding && this.isInPlay(fact.thing)) return undefined;
    if (isFinding && this.wasPlaced(fact.thing)) return this.ofAbsence(fact.thing);
    if (fact.is === 'value' && fact.variable.onlyRises && this.machine.get(fact.variable, 0) > fact.value)
      return this.ofThePast(fact.variable);
    const writers = writersOf(words.playable, program, fact);
    // In most rooms no exit is left out, and it takes long to make sure.
    if (fact.is === 'arrival' && writers.length > 0 && inputs.length >= writers.length) return undefined;
    for (const writer of writers.slice(0, MOST_WRITERS)) {
      const cause = this.leftOut(operatorsFor(program, writer), fact);
      if (cause) return cause;
    }
    if (writers.length > 0) return undefined;
    if (isFinding) return this.isGivenByAPart(fact.thing) ? undefined : this.ofAbsence(fact.thing);
    if (fact.is === 'held' || (fact.is === 'placed' && program.things[fact.thing]!.kind === 'item'))
      return (
        this.ofHandling(fact) ?? (inputs.length || this.isInPlay(fact.thing) ? undefined : this.ofAbsence(fact.thing))
      );
    return inputs.length ? undefined : this.ofNoRule(fact);
  }

  private ofDarkness(room: number): Cause | undefined {
    const { graph } = this.relaxed;
    const { id, dark } = this.program.rooms[room]!;
    if (dark !== ALWAYS || graph.inputs[graph.find('light')!]!.length > 0) return undefined;
    return {
      words: `${this.words.room(room)} is dark, and ${NO_LIGHT}`,
      address: { kind: 'room', id, path: ['dark'] },
    };
  }

  private roomEntry(room: number): Address {
    return { kind: 'room', id: this.program.rooms[room]!.id, path: [] };
  }

  private isInPlay(thing: number): boolean {
    const { machine } = this;
    return (machine.layout.copiesOf(thing) ?? [thing]).some((copy) => machine.placeOf(copy) !== NOWHERE);
  }

  private isGivenByAPart(thing: number): boolean {
    const { graph, rules, world } = this.relaxed;
    return (
      world.parts.length > 0 && graph.inputs[rules.of(thing, 'held')]!.some((input) => !operatorAt(this.relaxed, input))
    );
  }

  private wasPlaced(thing: number): boolean {
    const { layout } = this.program;
    return layout.initial[layout.firstThing + thing] !== NOWHERE;
  }

  private ofAbsence(thing: number): Cause {
    const name = this.words.thing(thing);
    return this.wasPlaced(thing)
      ? { words: `${name} is out of play for good` }
      : { words: `${name} is placed nowhere, and no effect brings it into play`, address: this.words.entryOf(thing) };
  }

  private ofThePast(variable: Variable): Cause | undefined {
    const { kind, id } = variable;
    if (kind === 'fired') return { words: `trigger ${id} has fired, and is not \`recurring\`` };
    return isAuthorsOwn(variable) ? { words: `${this.values.statement(variable, 0)} already` } : undefined;
  }

  /** Why no player can take a thing, or set it down in a place. */
  private ofHandling(fact: Extract<Fact, { thing: number }>): Cause | Detour | undefined {
    const { program } = this;
    const container = fact.is === 'placed' ? program.layout.containerAt(fact.place) : -1;
    const verb = fact.is !== 'placed' ? take : container < 0 ? drop : put;
    const given = container < 0 ? command(verb.name, fact.thing) : command(verb.name, fact.thing, container);
    return this.leftOut([operatorOf(program, given, -1)], fact);
  }

  /** Why commands that would make a fact true are not in the relaxed world. */
  private leftOut(operators: Operator[], fact: Fact): Cause | Detour | undefined {
    const { graph, rules } = this.relaxed;
    const standings = operators.map((operator) =>
      standingOf(statementsOf(operator), (statement) => bringsAbout(statement, fact, this.program)),
    );
    const live = operators.filter((_, i) => standings[i] === true);
    if (live.length > 0) {
      const operator = live[0]!;
      const node = live.every(({ needsHeld }) => needsHeld) ? rules.of(operator.command.subject, 'held') : undefined;
      return node === undefined || graph.isReached(node) ? undefined : { node, operator };
    }
    const first = standings.findIndex(Boolean);
    return first < 0 ? undefined : this.ofRefusal(operators[first]!, standings[first] as Case);
  }

  /** @param sure The case that always holds, and takes the place of what is wanted. */
  private ofRefusal(operator: Operator, { address, because }: Case): Cause | undefined {
    const { words } = this;
    const { verb, subject } = operator.command;
    if (address && because)
      return {
        words: `the \`${address.path[0]}\` of ${words.thing(subject)} always blocks ${words.command(operator)}`,
        address: addressUnder(address, 'block'),
      };
    if (address) return this.shadows.answering(address, operator);
    const thing = this.program.things[subject];
    if (verb !== take.name || thing?.kind !== 'item' || thing.portable) return undefined;
    const entry = words.entryOf(subject);
    const { portable, scenery, foundIn } = this.program.layout.world.items[thing.original]!;
    const key = scenery ? 'scenery' : portable === false ? 'portable' : undefined;
    if (key)
      return {
        words: `${words.thing(subject)} has \`${key}: ${key === 'scenery'}\``,
        address: addressUnder(entry, key),
      };
    return {
      words: `${words.thing(subject)} can't be taken: ${operator.guards.find(({ holds }) => holds === NEVER)?.because}`,
      address: foundIn ? addressUnder(entry, 'foundIn') : thing.scenery ? entry : addressUnder(entry, 'type'),
    };
  }

  /** For a fact that nothing at all would make true. */
  private ofNoRule(fact: Fact): Cause | undefined {
    const { words, program } = this;
    const { nameOf } = words.playable;
    if ('thing' in fact) {
      const [name, address] = [words.thing(fact.thing), words.entryOf(fact.thing)];
      if (fact.is === 'gone') return { words: `nothing takes ${name} out of play`, address };
      if (
        !this.isInPlay(fact.thing) &&
        writersOf(words.playable, program, { is: 'near', thing: fact.thing }).length === 0
      )
        return this.ofAbsence(fact.thing);
      const there = fact.is === 'placed' ? ` to ${words.room(program.layout.describePlace(fact.place)!.index)}` : '';
      return { words: `nothing moves ${name}${there}`, address };
    }
    if ('room' in fact)
      return {
        words: `no exit or effect leads to ${words.room(fact.room)}`,
        short: 'but no exit or effect leads there',
        address: this.roomEntry(fact.room),
      };
    if ('quest' in fact) {
      const { id } = program.quests[fact.quest]!;
      return {
        words: `quest ${nameOf('quest', id)} has no \`stages\`, and nothing completes it`,
        address: { kind: 'quest', id, path: [] },
      };
    }
    if (fact.is === 'bound' && fact.variable.kind === 'counter') {
      const { variable, side } = fact;
      const { id } = variable;
      const isChanged = writersOf(words.playable, program, { ...fact, bound: -side * Infinity }).length > 0;
      const name = fact.variable.min < fact.variable.max && program.layout.valueNames(variable)?.[fact.bound];
      return {
        words: name
          ? `nothing sets \`${id}\` to that`
          : `nothing ${side > 0 ? 'raises' : 'lowers'} \`${id}\`${isChanged ? ' that far' : ''}`,
        address: words.playable.loaded.index.find('counter', id) && { kind: 'counter', id, path: [] },
      };
    }
    return fact.is === 'value' ? this.ofNoSetter(fact.variable, fact.value) : undefined;
  }

  private ofNoSetter(variable: Variable, value: number): Cause | undefined {
    const { words, program } = this;
    const { layout } = program;
    const { kind, id } = variable;
    if (kind === 'flag') {
      const verb = value ? 'sets' : 'clears';
      return { words: `nothing ${verb} \`${id}\``, short: `which nothing ${verb}` };
    }
    const scene = variable === layout.scenes?.pending && sceneNumbered(layout, value);
    if (scene) return { words: `nothing starts scene ${scene}`, address: { kind: 'scene', id: scene, path: [] } };
    if (kind === 'quest') {
      const name = `quest ${words.playable.nameOf(kind, id)}`;
      if (value === QuestState.active)
        return {
          words: `${name} has \`autoStart: false\`, and nothing starts it`,
          address: { kind, id, path: ['autoStart'] },
        };
      return { words: `${name} has no \`failWhen\`, and nothing fails it`, address: { kind, id, path: [] } };
    }
    if (kind !== 'property' && kind !== 'switch') return undefined;
    const item = layout.thing(id.split(' ')[0]!);
    const { lid } = program.things[item] as Item;
    if (variable === lid?.locked && value === 0 && lid.key < 0)
      return {
        words: `${words.thing(item)} is locked and has no \`key\`, and nothing unlocks it`,
        address: addressUnder(words.entryOf(item), 'locked'),
      };
    const operators = commandsOn(program, item).map((each) => operatorOf(program, each, -1));
    const cause = this.leftOut(operators, { is: 'value', variable, value });
    if (cause && 'words' in cause) return cause;
    return {
      words: `nothing makes ${words.thing(item)} ${this.values.value(variable, value)}`,
      address: words.entryOf(item),
    };
  }
}
