// Statements, run on all states at once.

import { seatsOf } from '../../engine/machine/machine.ts';
import { roomsAfterWalk } from '../../engine/turn/walk.ts';
import { LIMITS } from '../../format/limits.ts';
import { statementsOf } from '../../program/build.ts';
import { atomsOf, reachInputs, readsOf, stepOf } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Statement } from '../../program/nodes.ts';
import type { Program, Routine } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import type { Slice } from '../model/slice.ts';
import type { TrapNames } from '../model/trap-names.ts';
import { type Branch, Joiner } from './branches.ts';
import { BeyondDiagrams, type Digits } from './digits.ts';
import { EMPTY, END } from './node-store.ts';
import { type Cases, Questions } from './questions.ts';
import type { Relation, Relations } from './relations.ts';

type Node<Op> = Extract<Statement, { op: Op }>;

const MOST_BRANCHES = 2000;
const MOST_STATEMENTS = 2_000_000;
const STATEMENTS_A_BREATH = 2000;

export class Statements {
  readonly program: Program;
  readonly joiner: Joiner;
  /** The turns that take a counter beyond its digit's values. They are not followed further. */
  readonly overflows: Relation[] = [];
  /** A turn's first answer of the author's names it. */
  namesAnswers = true;
  /** Whose turn it is. */
  actor = 0;
  private work = 0;
  private readonly readers = new Map<Variable, number[]>();
  private readonly askers = new Map<number, Questions>();
  private readonly bodies = new Map<Routine, Statement[]>();
  private readonly setters = new Map<string, (relation: Relation) => Relation>();

  constructor(
    private readonly slice: Slice,
    private readonly digits: Digits,
    private readonly relations: Relations,
    readonly names: TrapNames,
  ) {
    const { program } = slice;
    this.program = program;
    this.joiner = new Joiner(relations);
    const forReach = Object.values(reachInputs(program)).flat();
    const rules = [
      ...program.triggers.map(({ when, guards }) => [when, ...guards.map(({ holds }) => holds)]),
      ...program.endings.map(({ when }) => (when ? [when] : [])),
    ];
    for (const [rule, conditions] of rules.entries()) {
      const asksReach = conditions
        .flatMap((each) => atomsOf(each))
        .some(({ op }) => op === 'inReach' || op === 'within');
      for (const variable of new Set([
        ...conditions.flatMap((each) => readsOf(each, program.layout)),
        ...(asksReach ? forReach : []),
      ]))
        if (!this.readers.get(variable)?.push(rule)) this.readers.set(variable, [rule]);
    }
  }

  ask(seat: number, playing: number): Questions {
    const key = (playing * 8 + seat) * 8 + this.actor;
    if (!this.askers.has(key))
      this.askers.set(
        key,
        new Questions(this.program, this.digits, this.relations, seat, this.actor, seatsOf(playing), (other) =>
          this.ask(other, playing),
        ),
      );
    return this.askers.get(key)!;
  }

  /** The branches where a question holds, and those where it doesn't. */
  split(branches: Branch[], seat: number, question: (ask: Questions) => Relation): [Branch[], Branch[]] {
    const [yes, no]: [Branch[], Branch[]] = [[], []];
    for (const branch of branches) {
      const [own] = this.joiner.where([branch], question(this.ask(seat, branch.playing)));
      const rest = own ? this.relations.without(branch.relation, own.relation) : branch.relation;
      if (own) yes.push(own);
      if (rest !== EMPTY) no.push(own ? { ...branch, relation: rest } : branch);
    }
    return [yes, no];
  }

  routine(branches: Branch[], routine: Routine, seat: number): Branch[] {
    if (!this.bodies.has(routine))
      this.bodies.set(routine, this.slice.prune(statementsOf(routine), this.names.isNamed));
    return this.run(branches, this.bodies.get(routine)!, seat);
  }

  /** @param statements They are pruned. */
  run(branches: Branch[], statements: readonly Statement[], seat: number): Branch[] {
    let all = branches;
    for (const statement of statements)
      if (all.length > 0) all = this.joiner.joined(all.flatMap((branch) => this.statement(branch, statement, seat)));
    if (all.length > MOST_BRANCHES) throw new BeyondDiagrams();
    return all;
  }

  set(branch: Branch, variable: Variable, seat: number, value: number): Branch[] {
    return this.change(branch, variable, seat, `= ${value}`, () => value);
  }

  /** @param name Tells this change from all others of the variable. */
  change(branch: Branch, variable: Variable, seat: number, name: string, change: (value: number) => number): Branch[] {
    const slot = variable.slot + variable.stride * seat;
    const digit = this.digits.at(slot);
    if (!digit) return [branch.hasActed ? branch : { ...branch, hasActed: true }];
    const key = `${slot} ${name}`;
    if (!this.setters.has(key)) {
      const { values, positions, range, level } = digit;
      const after = (position: number): number =>
        positions.get(Math.max(range.min, Math.min(range.max, change(values[position]!)))) ?? -1;
      const changing = this.relations.changing(level, after);
      const beyond =
        name[0] === '=' && after(0) >= 0
          ? EMPTY
          : this.relations.where(
              level,
              [...values.keys()].filter((position) => after(position) < 0),
            );
      this.setters.set(key, (relation) => {
        const lost = this.relations.compose(relation, beyond);
        if (lost !== EMPTY) this.overflows.push(lost);
        return changing(this.relations.without(relation, lost));
      });
    }
    const relation = this.setters.get(key)!(branch.relation);
    return relation === EMPTY ? [] : [{ ...branch, relation, hasActed: true, woken: this.wokenBy(branch, variable) }];
  }

  wokenBy({ woken, fired }: Branch, variable: Variable): readonly number[] {
    const isDone = (rule: number): boolean => this.program.layout.seats === 1 && fired.includes(rule * 8);
    const more = this.readers.get(variable)?.filter((rule) => !woken.includes(rule) && !isDone(rule));
    return more?.length ? [...woken, ...more].sort((a, b) => a - b) : woken;
  }

  private inEachCase(branch: Branch, cases: Cases, then: (branch: Branch, value: number) => Branch[]): Branch[] {
    return [...cases].flatMap(([value, holds]) =>
      this.joiner.where([branch], holds).flatMap((own) => then(own, value)),
    );
  }

  private statement(branch: Branch, statement: Statement, seat: number): Branch[] {
    if (++this.work % STATEMENTS_A_BREATH === 0) this.relations.store.breathe();
    if (this.work > MOST_STATEMENTS) throw new BeyondDiagrams();
    const { layout, routines } = this.program;
    const ask = this.ask(seat, branch.playing);
    switch (statement.op) {
      case 'set': {
        const { variable, to } = statement;
        const step = stepOf(statement);
        if (variable === layout.scenes?.pending)
          return this.inEachCase(branch, ask.cases(to), (own, scene) => [
            { ...own, hasActed: true, pending: own.pending.with(seat, scene) },
          ]);
        if (step !== undefined) return this.change(branch, variable, seat, `+ ${step}`, (value) => value + step);
        return this.inEachCase(branch, ask.cases(to), (own, value) => this.set(own, variable, seat, value));
      }
      case 'move':
        return this.move(branch, statement, seat);
      case 'walk':
        return this.walk(branch, statement, seat);
      case 'arrive':
        return this.run([branch], statement.way, seat).flatMap((own) =>
          own.arrivals === branch.arrivals ? this.arrive(own, statement.room, seat) : own,
        );
      case 'first': {
        let rest = [branch];
        const taken = statement.cases.flatMap(({ when, body }) => {
          const [yes, no] = this.split(rest, seat, (own) => own.holds(when));
          rest = no;
          return this.run(yes, body, seat);
        });
        return [...taken, ...this.run(rest, statement.otherwise, seat)];
      }
      case 'chance': {
        const { percent } = statement;
        const odds = typeof percent === 'number' ? new Map([[percent, END]]) : ask.cases(percent);
        const where = (holds: (percent: number) => boolean): Branch[] =>
          this.joiner.where(
            [branch],
            this.relations.unionOf([...odds].flatMap(([each, condition]) => (holds(each) ? condition : []))),
          );
        return [
          ...this.run(
            where((each) => each > 0),
            statement.then,
            seat,
          ),
          ...this.run(
            where((each) => each < 100),
            statement.otherwise,
            seat,
          ),
        ];
      }
      case 'call':
        return this.routine([branch], routines[statement.routine]!, seat);
      case 'finish': {
        const { finish, forAll } = statement;
        const seats = forAll ? 2 ** layout.seats - 1 : 1 << seat;
        const at = branch.finishes.findIndex((each) => each.finish === finish);
        const finishes =
          at < 0
            ? [...branch.finishes, { finish, seats }]
            : branch.finishes.with(at, { finish, seats: seats | branch.finishes[at]!.seats });
        return [{ ...branch, finishes, hasActed: true }];
      }
      case 'block': {
        const rule =
          branch.rule ??
          (this.namesAnswers && 'address' in statement.framing ? (statement.framing.address ?? undefined) : undefined);
        return this.run([{ ...branch, rule }], statement.body, seat);
      }
      case 'show':
        return [branch];
      case 'native':
        throw new BeyondDiagrams();
    }
  }

  private move(branch: Branch, { thing, to }: Node<'move'>, seat: number): Branch[] {
    const { layout } = this.program;
    const container = typeof to === 'number' && layout.carriesContainers ? layout.containerAt(to) : -1;
    const [stays, moves] = this.split([branch], seat, (ask) =>
      container < 0 ? EMPTY : container === thing ? END : ask.inside(container, thing),
    );
    const places = this.ask(seat, branch.playing).places(to);
    return [
      ...stays,
      ...moves.flatMap((own) =>
        this.inEachCase(own, places, (each, place) => this.set(each, layout.placeOf(thing), 0, place)),
      ),
    ];
  }

  private walk(branch: Branch, { thing, goal }: Node<'walk'>, seat: number): Branch[] {
    const { layout, rooms } = this.program;
    const ask = this.ask(seat, branch.playing);
    const variable = layout.placeOf(thing);
    const toward = goal === 'player' ? ask.casesAt(layout.room.slot + seat) : new Map([[0, END]]);
    const places = ask.combined(ask.casesAt(variable.slot), toward, (place, room) => {
      const from = layout.describePlace(place)?.index;
      return from === undefined
        ? [place]
        : roomsAfterWalk(rooms, from, goal === 'player' ? room : goal).map((to) => layout.inRoom(to));
    });
    return this.inEachCase(branch, places, (own, place) => this.set(own, variable, 0, place));
  }

  private arrive(branch: Branch, room: number, seat: number): Branch[] {
    // Such a turn would never finish, and is taken back.
    if (branch.arrivals === LIMITS.arrivalsPerTurn) return [];
    const { layout, rooms } = this.program;
    const { id, onEnter } = rooms[room]!;
    let all = this.set({ ...branch, arrivals: branch.arrivals + 1 }, layout.room, seat, room);
    for (const kind of ['visited', 'visits', 'entered'] as const) {
      const variable = layout.find(kind, id);
      if (variable)
        all = all.flatMap((own) =>
          kind === 'visits'
            ? this.change(own, variable, seat, '+ 1', (times) => times + 1)
            : this.set(own, variable, seat, 1),
        );
    }
    return this.routine(all, onEnter, seat);
  }
}
