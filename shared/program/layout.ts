import { doorsOf, saysOpenable } from '../format/doors.ts';
import type { Format, FormatOptions } from '../format/formats.ts';
import { FORMAT_OPTIONS, formatOf } from '../format/formats.ts';
import { copyCount } from '../format/item-copies.ts';
import { LIST_KINDS, LIST_NAMES, type ListKind } from '../format/kinds.ts';
import { isTracker, workspacesOf } from '../format/world/workspaces.ts';
import type { World } from '../format/world/world.ts';
import { type Language, languageOf } from '../messages/language.ts';
import type { TextBranchPlace } from './nodes.ts';
import { SceneSlots } from './scene-slots.ts';
import type { Declaration, Variable, VariableKind } from './variable.ts';
import { INT32, NOWHERE, OUTCOMES, QUEST_STATES } from './variable.ts';

const BIT = { min: 0, max: 1 };

/** A game of choices alone is played in one room, which nobody sees. */
export const OFFSTAGE = '';

function positions(list: { id: string }[]): Map<string, number> {
  return new Map(list.map(({ id }, i) => [id, i]));
}

/**
 * Where each value lies in a game's state, which is one array of 32-bit numbers. Undeclared flags, `visited` and `entered`
 * get a slot when a rule first asks for them, so the state holds nothing that no rule can tell apart.
 */
export class Layout {
  readonly world: World;
  readonly hasRooms: boolean;
  /** That of its games' replies, and of what their players type. */
  readonly language: Language;
  readonly variables: Variable[] = [];
  readonly initial: number[] = [];
  readonly variableAt: Variable[] = [];
  /** Facts below this say who is in a room, one a room: a move wakes the rules of two rooms, not of all. */
  factCount: number;
  /** Changes before every pass: a rule that reads it is always tested. */
  readonly passFact: number;
  /** Stands for all that decides what is in reach, besides the item's own place. */
  readonly reachFact: number;
  readonly turns: Variable;
  readonly playersLeft: Variable;
  readonly actor: Variable;
  readonly random: Variable;
  /** A bit for each seat still playing. */
  readonly playing: Variable;
  readonly nextSeat: Variable;
  readonly room: Variable;
  readonly outcome: Variable;
  /** A position among the endings, or -1. */
  readonly ending: Variable;
  readonly gameOutcome: Variable;
  readonly gameEnding: Variable;
  /** The places of the things lie together from this slot on: the items, their further copies, then the NPCs. */
  readonly firstThing: number;
  readonly thingCount: number;
  readonly placeCount: number;
  /** For each seat, the first seat of its workspace. */
  readonly workspaces: number[];
  /** For a slot that a workspace shares, the next of its players' slots, round in a ring. */
  readonly twins = new Map<number, number>();
  readonly format: Format;
  readonly options: FormatOptions;
  /** For each door and each item with `foundIn`: its rooms. While it lies in one of them, it is present in all. */
  readonly spread = new Map<number, number[]>();
  readonly doors = new Set<number>();
  /** Some container can be carried. */
  readonly carriesContainers: boolean;
  /** What decides whether a thing is within a place, besides its own place: where those containers are, and their lids. */
  readonly carrying: Variable[] = [];
  /** Its world is compiled, so the state has its final size. */
  isInPlay = false;
  /** Undefined in a world that has none. */
  readonly scenes: SceneSlots | undefined;
  /** For the debugger and for coverage: the branches of its texts as they are lowered, by their keys. */
  textBranches: Map<string, TextBranchPlace> | undefined;
  private readonly byKind = new Map<VariableKind, Map<string, Variable>>();
  private readonly indexes: Record<ListKind, Map<string, number>>;
  private readonly firstContainer: number;
  /** For each item that has copies, all of them, itself first. */
  private readonly copies = new Map<number, number[]>();
  private readonly extensions = new Map<unknown, unknown>();

  constructor(
    written: World,
    readonly seats: number,
  ) {
    this.hasRooms = written.rooms.length > 0;
    const world = this.hasRooms ? written : { ...written, rooms: [{ id: OFFSTAGE }] };
    this.world = world;
    const { game, rooms, items, npcs, endings } = world;
    this.indexes = Object.fromEntries(
      LIST_KINDS.map((kind) => [kind, positions(world[LIST_NAMES[kind]])]),
    ) as Layout['indexes'];
    this.format = formatOf(game);
    this.language = languageOf(game);
    this.options = FORMAT_OPTIONS[this.format];
    this.carriesContainers =
      this.options.nestsThings && items.some(({ type, portable }) => type === 'container' && portable);
    this.workspaces = workspacesOf(world, seats);
    this.reachFact = rooms.length;
    this.passFact = rooms.length + 1;
    this.factCount = rooms.length + 2;
    this.firstContainer = this.inRoom(rooms.length);
    this.placeCount = this.firstContainer + items.length;

    const seatRange = { min: 0, max: seats - 1 };
    const outcome = { min: 0, max: OUTCOMES.length - 1 };
    const ending = { min: -1, max: endings.length - 1, initial: -1 };
    const start = game.startRoom === undefined ? 0 : this.indexOf('room', game.startRoom);
    this.turns = this.declare('counter', 'turns', { min: 0, max: INT32.max });
    this.playersLeft = this.declare('counter', 'playersLeft', { min: 0, max: seats, initial: seats });
    const seat = this.declare('counter', 'seat', { min: 1, max: seats, perSeat: true });
    for (let i = 0; i < seats; i++) this.initial[seat.slot + i] = i + 1;
    this.actor = this.declare('actor', '', seatRange);
    this.random = this.declare('random', '', INT32);
    this.playing = this.declare('playing', '', { min: 0, max: 2 ** seats - 1, initial: 2 ** seats - 1 });
    this.nextSeat = this.declare('nextSeat', '', seatRange);
    this.room = this.declare('room', '', {
      min: 0,
      max: rooms.length - 1,
      initial: start,
      perSeat: true,
      shared: true,
    });
    this.outcome = this.declare('outcome', 'player', { ...outcome, perSeat: true });
    this.ending = this.declare('ending', 'player', { ...ending, perSeat: true });
    this.gameOutcome = this.declare('outcome', 'game', outcome);
    this.gameEnding = this.declare('ending', 'game', ending);

    this.firstThing = this.initial.length;
    const place = { min: NOWHERE, max: this.placeCount - 1 };
    for (const { id } of items) this.declare('item', id, place);
    for (const [i, item] of items.entries()) {
      const count = copyCount(item);
      if (count > 1) this.copies.set(i, [i]);
      for (let n = 2; n <= count; n++) {
        const { slot } = this.declare('copy', `${item.id} ${n}`, { ...place, fact: this.itemPlace(item.id).fact });
        this.copies.get(i)!.push(slot - this.firstThing);
      }
    }
    for (const { id } of npcs) this.declare('npc', id, place);
    this.thingCount = this.initial.length - this.firstThing;
    this.placeThings();
    if (this.format > 1) this.furnish();

    for (const { id, scope, initial } of game.flags ?? []) {
      this.declare('flag', id, { ...BIT, initial: Number(initial ?? false), perSeat: scope === 'player' });
    }
    for (const counter of game.counters ?? []) {
      const { id, scope, initial, values } = counter;
      const { min = INT32.min, max = INT32.max } = values ? { min: 0, max: values.length - 1 } : counter;
      this.declare('counter', id, { min, max, initial, perSeat: scope === 'player', shared: isTracker(world, id) });
    }
    this.scenes = world.scenes.length > 0 ? new SceneSlots(this) : undefined;
  }

  private placeThings(): void {
    const put = (variable: Variable, place: number): void => {
      const thing = variable.slot - this.firstThing;
      const fresh = this.copiesOf(thing)?.find((copy) => this.initial[this.firstThing + copy] === NOWHERE);
      this.initial[this.firstThing + (fresh ?? thing)] = place;
    };
    for (const id of this.world.game.startItems ?? []) put(this.itemPlace(id), this.heldBy(0));
    for (const [i, room] of this.world.rooms.entries()) {
      for (const id of room.items ?? []) put(this.itemPlace(id), this.inRoom(i));
      for (const id of room.npcs ?? []) put(this.npcPlace(id), this.inRoom(i));
    }
    for (const [i, item] of this.world.items.entries()) {
      for (const id of item.contains ?? []) put(this.itemPlace(id), this.inContainer(i));
    }
  }

  /** Puts doors and widespread scenery in their rooms, and gives lids and clothes their state. */
  private furnish(): void {
    const doors = doorsOf(this.world.rooms);
    for (const [i, item] of this.world.items.entries()) {
      const rooms = doors.get(item.id) ?? item.foundIn?.map((id) => this.indexOf('room', id)) ?? [];
      const where = this.describePlace(this.initial[this.firstThing + i]!);
      if (rooms.length) this.spread.set(i, [...new Set([...(where?.in === 'room' ? [where.index] : []), ...rooms])]);
      if (rooms.length && !where) this.initial[this.firstThing + i] = this.inRoom(rooms[0]!);
      if (doors.has(item.id)) this.doors.add(i);
      if (doors.has(item.id) || saysOpenable(item))
        for (const adjective of ['open', 'locked'] as const)
          this.declare('property', `${item.id} ${adjective}`, { ...BIT, initial: Number(item[adjective] ?? false) });
      if (item.wearable) this.property(item.id, 'worn');
    }
  }

  /** The variable of this kind and id, made now if it doesn't exist yet. */
  declare(kind: VariableKind, id: string, declaration: Declaration): Variable {
    const {
      min,
      max,
      initial = 0,
      perSeat = false,
      size = perSeat ? this.seats : 1,
      fact,
      onlyRises = false,
    } = declaration;
    const known = this.find(kind, id);
    if (known) return known;
    const variable: Variable = {
      kind,
      id,
      slot: this.initial.length,
      stride: perSeat ? 1 : 0,
      min,
      max,
      fact: fact ?? this.factCount++,
      onlyRises,
    };
    for (let i = size; i > 0; i--) {
      this.initial.push(Math.max(min, Math.min(max, initial)));
      this.variableAt.push(variable);
    }
    if (declaration.shared) this.share(variable);
    this.variables.push(variable);
    if (!this.byKind.has(kind)) this.byKind.set(kind, new Map());
    this.byKind.get(kind)!.set(id, variable);
    return variable;
  }

  private share({ slot }: Variable): void {
    for (const [seat, first] of this.workspaces.entries()) {
      const next = this.workspaces[seat + 1] === first ? seat + 1 : first;
      if (next !== seat) this.twins.set(slot + seat, slot + next);
    }
  }

  /** The slots of an optional part, declared when they are first asked for. */
  extension<Slots>(Made: new (layout: Layout) => Slots): Slots {
    if (!this.extensions.has(Made)) this.extensions.set(Made, new Made(this));
    return this.extensions.get(Made) as Slots;
  }

  get hasCopies(): boolean {
    return this.copies.size > 0;
  }

  /** Undefined for what is one of a kind. */
  copiesOf(item: number): readonly number[] | undefined {
    return this.copies.get(item);
  }

  find(kind: VariableKind, id: string): Variable | undefined {
    return this.byKind.get(kind)?.get(id);
  }

  ofKind(kind: VariableKind): Variable[] {
    return [...(this.byKind.get(kind)?.values() ?? [])];
  }

  indexOf(kind: ListKind, id: string): number {
    return this.indexes[kind].get(id) ?? -1;
  }

  /** Something that an item is or isn't, such as "worn". At first it isn't. */
  property(item: string, adjective: string): Variable {
    return this.declare('property', `${item} ${adjective}`, BIT);
  }

  /** Undefined for a thing that is never so. */
  propertyOf(thing: number, adjective: string): Variable | undefined {
    const { kind, id } = this.placeOf(thing);
    return kind === 'item' ? this.find('property', `${id} ${adjective}`) : undefined;
  }

  /** The names of a counter's values, if it has them. */
  valueNames({ kind, id }: Variable): string[] | undefined {
    return kind === 'counter' ? this.world.game.counters?.find((counter) => counter.id === id)?.values : undefined;
  }

  flag(id: string): Variable {
    return this.declare('flag', id, BIT);
  }

  counter(id: string): Variable {
    return this.find('counter', id)!;
  }

  itemPlace(id: string): Variable {
    return this.find('item', id)!;
  }

  npcPlace(id: string): Variable {
    return this.find('npc', id)!;
  }

  /** A thing's number. Where an item and an NPC share an id, it is the item's unless `kind` says otherwise. */
  thing(id: string, kind?: 'item' | 'npc'): number {
    return ((kind === 'npc' ? undefined : this.find('item', id)) ?? this.npcPlace(id)).slot - this.firstThing;
  }

  placeOf(thing: number): Variable {
    return this.variableAt[this.firstThing + thing]!;
  }

  /** An item that isn't switchable stays off. */
  itemSwitch(id: string): Variable {
    const { type, state } = this.world.items[this.indexOf('item', id)]!;
    return this.declare('switch', id, { min: 0, max: Number(type === 'switchable'), initial: Number(state ?? false) });
  }

  quest(id: string): Variable {
    return this.declare('quest', id, { min: 0, max: QUEST_STATES.length - 1, onlyRises: true });
  }

  visited(room: string): Variable {
    return this.declare('visited', room, { ...BIT, perSeat: true, shared: true });
  }

  entered(room: string): Variable {
    return this.declare('entered', room, { ...BIT, perSeat: true, shared: true });
  }

  visits(room: string): Variable {
    return this.declare('visits', room, { min: 0, max: INT32.max, perSeat: true, shared: true });
  }

  presenceFact(room: number): number {
    return room;
  }

  heldBy(seat: number): number {
    return 1 + seat;
  }

  inRoom(room: number): number {
    return 1 + this.seats + room;
  }

  inContainer(item: number): number {
    return this.firstContainer + item;
  }

  placeNamed(room: string | undefined, container?: string): number {
    return room === undefined
      ? this.inContainer(this.indexOf('item', container!))
      : this.inRoom(this.indexOf('room', room));
  }

  /** The container that a place is the inside of, or a negative number. */
  containerAt(place: number): number {
    return place - this.firstContainer;
  }

  describePlace(place: number): { in: 'player' | 'room' | 'container'; index: number } | null {
    if (place === NOWHERE) return null;
    if (place >= this.firstContainer) return { in: 'container', index: this.containerAt(place) };
    return place > this.seats ? { in: 'room', index: place - this.inRoom(0) } : { in: 'player', index: place - 1 };
  }
}
