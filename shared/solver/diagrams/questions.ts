// Conditions and values, for all states at once.
import { boundOf } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Atom, Condition, Place, Value } from '../../program/nodes.ts';
import type { Item, Program } from '../../program/program.ts';
import { reckoned } from '../../program/reckoning.ts';
import { BeyondDiagrams, type Digits } from './digits.ts';
import { EMPTY, END } from './node-store.ts';
import type { Relation, Relations } from './relations.ts';

/** Each number that a value may come to, with the condition for that. Only those of a draw overlap. */
export type Cases = Map<number, Relation>;

const MOST_CASES = 100_000;

/** Asks for one player, while the same players are in the game. */
export class Questions {
  private readonly layout: Layout;
  private readonly known = new Map<Condition, Relation>();
  private readonly denied = new Map<Relation, Relation>();
  private readonly reaches = new Map<number, Relation>();
  private darkness: Relation | undefined;

  /** @param askFor Gives the same for another player. */
  constructor(
    private readonly program: Program,
    private readonly digits: Digits,
    private readonly relations: Relations,
    private readonly seat: number,
    readonly actor: number,
    readonly playing: number[],
    private readonly askFor: (seat: number) => Questions,
  ) {
    this.layout = program.layout;
  }

  not(condition: Relation): Relation {
    if (!this.denied.has(condition)) this.denied.set(condition, this.relations.without(END, condition));
    return this.denied.get(condition)!;
  }

  all(conditions: Relation[]): Relation {
    return conditions.reduce((a, b) => this.relations.compose(a, b), END);
  }

  where(slot: number, holds: (value: number) => boolean): Relation {
    const digit = this.digits.at(slot);
    if (!digit) return holds(this.digits.valuesAt(slot)[0]!) ? END : EMPTY;
    return this.relations.where(
      digit.level,
      digit.values.flatMap((value, i) => (holds(value) ? i : [])),
    );
  }

  is(slot: number, value: number): Relation {
    const digit = this.digits.at(slot);
    if (!digit) return this.where(slot, (own) => own === value);
    return digit.positions.has(value) ? this.relations.where(digit.level, [digit.positions.get(value)!]) : EMPTY;
  }

  inRoom(room: number): Relation {
    return this.is(this.layout.room.slot + this.seat, room);
  }

  holds(condition: Condition): Relation {
    let relation = this.known.get(condition);
    if (relation === undefined) {
      relation = this.worked(condition);
      this.known.set(condition, relation);
    }
    return relation;
  }

  cases(value: Value): Cases {
    switch (value.op) {
      case 'number':
        return new Map([[value.value, END]]);
      case 'seat':
        return new Map([[this.seat, END]]);
      case 'variable':
        if (value.variable === this.layout.actor) return new Map([[this.actor, END]]);
        return this.casesAt(value.variable.slot + value.variable.stride * this.seat);
      case 'sum':
        return value.of.map((term) => this.cases(term)).reduce((a, b) => this.combined(a, b, (x, y) => [x + y]));
      case 'reckon': {
        const [first, ...others] = value.of.map((term) => this.cases(term)) as [Cases, ...Cases[]];
        if (others.length === 0) return this.combined(first, new Map([[0, END]]), (x) => [reckoned(value.by, [x])]);
        return others.reduce((a, b) => this.combined(a, b, (x, y) => [reckoned(value.by, [x, y])]), first);
      }
      case 'random':
        return this.combined(this.cases(value.of[0]), this.cases(value.of[1]), (x, y) => {
          if (Math.abs(x - y) > MOST_CASES) throw new BeyondDiagrams();
          return Array.from({ length: Math.abs(x - y) + 1 }, (_, i) => Math.min(x, y) + i);
        });
      case 'count':
        return this.program.things.reduce(
          (sum: Cases, thing, i) => {
            if (thing.kind !== 'item') return sum;
            const counts = this.all([this.at(i, value.place), thing.worn ? this.is(thing.worn.slot, 0) : END]);
            return counts === EMPTY
              ? sum
              : this.combined(
                  sum,
                  new Map([
                    [1, counts],
                    [0, this.not(counts)],
                  ]),
                  (x, y) => [x + y],
                );
          },
          new Map([[0, END]]),
        );
    }
  }

  casesAt(slot: number): Cases {
    return new Map(this.digits.valuesAt(slot).map((value) => [value, this.is(slot, value)]));
  }

  places(place: Place): Cases {
    if (place !== 'here') return new Map([[place === 'hands' ? this.layout.heldBy(this.seat) : place, END]]);
    return new Map(
      [...this.casesAt(this.layout.room.slot + this.seat)].map(([room, holds]) => [this.layout.inRoom(room), holds]),
    );
  }

  combined(ones: Cases, others: Cases, resultsOf: (one: number, other: number) => number[]): Cases {
    if (ones.size * others.size > MOST_CASES) throw new BeyondDiagrams();
    const parts = new Map<number, Relation[]>();
    for (const [one, first] of ones)
      for (const [other, second] of others) {
        const results = resultsOf(one, other);
        const both = results.length ? this.relations.compose(first, second) : EMPTY;
        for (const result of both === EMPTY ? [] : results)
          if (!parts.get(result)?.push(both)) parts.set(result, [both]);
      }
    return new Map([...parts].map(([result, all]) => [result, this.relations.unionOf(all)]));
  }

  at(thing: number, place: Place): Relation {
    const slot = this.layout.firstThing + thing;
    if (place !== 'here') return this.is(slot, place === 'hands' ? this.layout.heldBy(this.seat) : place);
    const first = this.layout.inRoom(0);
    return this.relations.unionOf(
      this.digits.valuesAt(slot).map((own) => this.all([this.inRoom(own - first), this.is(slot, own)])),
    );
  }

  /** That it lies in this container, however deep. */
  inside(thing: number, container: number): Relation {
    return this.through(thing, (outer) => this.at(outer, this.layout.inContainer(container)), false);
  }

  inReach(thing: number): Relation {
    if (!this.reaches.has(thing)) {
      const isLit = this.program.things[thing]!.kind === 'item' ? this.not(this.isDark()) : END;
      const isNear = this.all([this.through(thing, (outer) => this.isPresent(outer)), isLit]);
      this.reaches.set(
        thing,
        this.relations.union(
          this.through(thing, (outer) => this.at(outer, 'hands')),
          isNear,
        ),
      );
    }
    return this.reaches.get(thing)!;
  }

  isDark(): Relation {
    if (this.darkness !== undefined) return this.darkness;
    const { relations, program, layout } = this;
    const isUnlit = relations.unionOf(
      program.rooms.flatMap(({ dark }, room) => (dark ? this.all([this.inRoom(room), this.holds(dark)]) : [])),
    );
    const isWithSomebody = (thing: number): Relation =>
      relations.unionOf(
        this.playing.map((other) =>
          this.all([this.is(layout.firstThing + thing, layout.heldBy(other)), this.isBeside(other)]),
        ),
      );
    const lights = program.things.flatMap((thing, i) => {
      if (isUnlit === EMPTY || thing.kind !== 'item' || !thing.light) return [];
      const isOn = thing.switchOff ? this.is(layout.itemSwitch(thing.id).slot, 1) : END;
      return this.all([
        isOn,
        this.through(i, (outer) => relations.union(this.isPresent(outer), isWithSomebody(outer))),
      ]);
    });
    this.darkness = relations.without(isUnlit, relations.unionOf(lights));
    return this.darkness;
  }

  /** That another player is in the room, and still playing. */
  company(other: number): Relation {
    return other !== this.seat && this.playing.includes(other) ? this.isBeside(other) : EMPTY;
  }

  isBeside(other: number): Relation {
    if (other === this.seat) return END;
    return this.relations.unionOf(
      [...this.casesAt(this.layout.room.slot + other)].map(([room, holds]) => this.all([holds, this.inRoom(room)])),
    );
  }

  private isPresent(thing: number): Relation {
    const { layout, relations } = this;
    const rooms = layout.spread.get(thing);
    if (!rooms) return this.at(thing, 'here');
    const isInPlace = this.where(layout.firstThing + thing, (place) => rooms.includes(place - layout.inRoom(0)));
    return relations.union(
      this.at(thing, 'here'),
      this.all([isInPlace, this.where(layout.room.slot + this.seat, (room) => rooms.includes(room))]),
    );
  }

  /** That something holds of a thing, or of a container around it, through lids that are open. */
  private through(
    thing: number,
    holdsOf: (thing: number) => Relation,
    asksLids = true,
    inner: number[] = [],
  ): Relation {
    const { layout, digits, program } = this;
    const slot = layout.firstThing + thing;
    const around = digits.valuesAt(slot).flatMap((place) => {
      const container = layout.containerAt(place);
      if (container < 0 || container === thing || inner.includes(container)) return [];
      const holdsOfIt = this.through(container, holdsOf, asksLids, [...inner, thing]);
      // As in the engine, a lid is asked last: its own condition may be about what lies inside.
      return this.all([
        this.is(slot, place),
        holdsOfIt,
        asksLids && holdsOfIt !== EMPTY ? this.holds((program.things[container] as Item).isOpen) : END,
      ]);
    });
    return this.relations.unionOf([holdsOf(thing), ...around]);
  }

  private worked(condition: Condition): Relation {
    switch (condition.op) {
      case 'written':
        return this.holds(condition.of);
      case 'all':
        return this.all(condition.of.map((inner) => this.holds(inner)));
      case 'any':
        return this.relations.unionOf(condition.of.map((inner) => this.holds(inner)));
      case 'not':
        return this.not(this.holds(condition.of));
      case 'everyone':
        return this.all(this.playing.map((seat) => this.askFor(seat).holds(condition.of)));
      case 'anyone':
        return this.relations.unionOf(this.playing.map((seat) => this.askFor(seat).holds(condition.of)));
      case 'compare':
        return this.compared(condition);
      case 'at':
        return this.at(condition.thing, condition.place);
      case 'within':
        return this.through(condition.thing, (outer) => this.at(outer, condition.place));
      case 'inReach':
        return this.inReach(condition.thing);
      case 'native':
        throw new BeyondDiagrams();
    }
  }

  private compared(atom: Extract<Atom, { op: 'compare' }>): Relation {
    const { relation } = atom;
    const holds = (a: number, b: number): boolean => a === b || relation === (a < b ? '<=' : '>=');
    const { variable, bound = 0 } = boundOf(atom) ?? {};
    if (!variable) {
      const [left, right] = [this.cases(atom.left), this.cases(atom.right)];
      if (relation === '=')
        return this.relations.unionOf([...left].map(([value, own]) => this.all([own, right.get(value) ?? EMPTY])));
      return this.combined(left, right, (a, b) => (holds(a, b) ? [1] : [])).get(1) ?? EMPTY;
    }
    const slot = variable.slot + variable.stride * this.seat;
    return relation === '=' ? this.is(slot, bound) : this.where(slot, (value) => holds(value, bound));
  }
}
