// A whole turn, taken from all states at once. It follows `engine/turn/` step by step, and the tests hold it to the engine.

import { seatsOf } from '../../engine/machine/machine.ts';
import { LIMITS } from '../../format/limits.ts';
import type {} from '../../program/layout.ts';
import type { Finish } from '../../program/nodes.ts';
import type { Routine } from '../../program/program.ts';
import { NO_SCENE } from '../../program/scene-slots.ts';
import type { Variable } from '../../program/variable.ts';
import { OUTCOMES } from '../../program/variable.ts';
import { givesAWin } from '../model/goals.ts';
import type { Space } from '../state-space/space.ts';
import type { Branch } from './branches.ts';
import type { Digits } from './digits.ts';
import { EMPTY } from './node-store.ts';
import type { Questions } from './questions.ts';
import type { Relation, Relations } from './relations.ts';
import type { Statements } from './statements.ts';

/**
 * Between turns the world is settled, so only the rules that read something which has changed need testing.
 * That keeps a turn's relation to few levels.
 */
export class Turns {
  /** The triggers name the turn, since its command does nothing. */
  namesTriggers = false;
  private readonly alwaysWoken: number[];
  private readonly bare = new Map<Routine, Routine>();

  constructor(
    private readonly space: Space,
    private readonly digits: Digits,
    private readonly relations: Relations,
    private readonly statements: Statements,
  ) {
    const { triggers, endings } = statements.program;
    // Nothing settles after a player has finished, until the next turn.
    this.alwaysWoken = [...triggers, ...endings].flatMap((rule, i) =>
      digits.finishesSome || ('recurring' in rule && rule.recurring) ? i : [],
    );
  }

  /** The turns that a player may begin, before anything has changed. */
  before(seat: number): Branch[] {
    const { statements, space, relations } = this;
    const { layout } = statements.program;
    statements.actor = seat;
    return this.digits.valuesAt(layout.playing.slot).flatMap((playing): Branch[] => {
      if (((playing >> seat) & 1) === 0) return [];
      const ask = statements.ask(seat, playing);
      const isDue = space.world.rotates ? [ask.is(layout.nextSeat.slot, seat)] : [];
      const relation = isDue.reduce((a, b) => relations.compose(a, b), ask.is(layout.playing.slot, playing));
      const pending = space.subject.players.map(() => NO_SCENE);
      const rest = {
        fired: [],
        finishes: [],
        finished: [],
        won: false,
        arrivals: 0,
        starts: 0,
        hasActed: false,
        rule: undefined,
        event: undefined,
      };
      return relation ? [{ relation, playing, woken: this.alwaysWoken, pending, ...rest }] : [];
    });
  }

  open(branches: Branch[]): Branch[] {
    const { statements } = this;
    const { layout } = statements.program;
    const counted = branches.flatMap((branch) =>
      statements.change(branch, layout.turns, 0, '+ 1', (turns) => turns + 1),
    );
    return this.withoutEntered(counted).map((branch) => ({
      ...branch,
      woken: layout.seats > 1 ? statements.wokenBy(branch, layout.actor) : branch.woken,
      hasActed: false,
    }));
  }

  /** All of a turn after its command. */
  conclude(branches: Branch[], seat: number): Branch[] {
    const { statements, space } = this;
    const { layout, walks } = statements.program;
    const walked = walks.reduce((all, walk) => statements.routine(all, walk, seat), this.startScenes(branches));
    const ended = this.settleAndResolve(walked, seat).flatMap((branch) => {
      const order = seatsOf(branch.playing);
      const next = order.find((other) => other > seat) ?? order[0];
      if (next === undefined) return branch;
      const most = this.digits.at(layout.turns.slot)?.most ?? 0;
      const passed = space.world.rotates ? statements.set(branch, layout.nextSeat, 0, next) : [branch];
      const stored = passed.flatMap((own) =>
        statements.change(own, layout.turns, 0, 'stored', (turns) => Math.min(turns, most)),
      );
      return this.withoutEntered(stored, (variable) => !space.subject.readBetweenTurns.has(variable));
    });
    return statements.joiner.joined(
      ended.map((branch) => ({
        ...branch,
        woken: [],
        fired: [],
        finishes: [],
        arrivals: 0,
        starts: 0,
        hasActed: true,
      })),
    );
  }

  private withoutEntered(branches: Branch[], isCleared = (_: Variable): boolean => true): Branch[] {
    const { statements } = this;
    const { layout } = statements.program;
    let all = branches;
    for (const variable of layout.ofKind('entered').filter(isCleared))
      for (let seat = 0; seat < layout.seats; seat++)
        if (this.digits.at(variable.slot + seat))
          all = all.flatMap((branch) => statements.set(branch, variable, seat, 0));
    return all;
  }

  private startScenes(branches: Branch[]): Branch[] {
    const { statements } = this;
    const { scenes, layout } = statements.program;
    let all = branches;
    for (let seat = 0; scenes && seat < layout.seats; seat++) {
      const isDue = ({ pending }: Branch): boolean => pending[seat] !== NO_SCENE;
      while (all.some(isDue)) {
        const next = all.flatMap((branch) => {
          if (!isDue(branch)) return branch;
          const own = { ...branch, pending: branch.pending.with(seat, NO_SCENE) };
          if (((branch.playing >> seat) & 1) === 0) return own;
          if (++own.starts > LIMITS.sceneStartsPerTurn * layout.seats) return [];
          return statements.routine([own], this.unguarded(scenes.starts[branch.pending[seat]! - 1]!), seat);
        });
        all = statements.joiner.joined(next);
      }
    }
    return all;
  }

  private unguarded(routine: Routine): Routine {
    if (!this.bare.has(routine)) this.bare.set(routine, { ...routine, guards: [] });
    return this.bare.get(routine)!;
  }

  /** The branches in which a scene has moved on, and the others. */
  private fallBack(branches: Branch[]): [Branch[], Branch[]] {
    const { statements, digits, relations } = this;
    const { scenes, layout } = statements.program;
    if (!scenes) return [[], branches];
    const isDue = ({ pending }: Branch): boolean => pending.some((scene) => scene !== NO_SCENE);
    const moved = branches.filter(isDue);
    let rest = branches.filter((branch) => !isDue(branch));
    for (let seat = 0; seat < layout.seats; seat++) {
      const slot = layout.scenes!.list.slot + seat;
      const digit = digits.at(slot);
      rest = rest.flatMap((branch) => {
        if (((branch.playing >> seat) & 1) === 0) return branch;
        const lists = digit
          ? relations.valuesAfter(branch.relation, digit.level).map((i) => digit.values[i]!)
          : digits.valuesAt(slot);
        let left = [branch];
        for (const { fallback } of lists.flatMap((list) => scenes.lists[list - 1] ?? [])) {
          const [empty, others] = statements.split(left, seat, (ask) =>
            ask.all(fallback.guards.map(({ holds }) => ask.holds(holds))),
          );
          moved.push(...statements.routine(empty, this.unguarded(fallback), seat));
          left = others;
        }
        return left;
      });
    }
    return [this.startScenes(statements.joiner.joined(moved)), rest];
  }

  private settleAndResolve(branches: Branch[], actor: number): Branch[] {
    const settled: Branch[] = [];
    for (let moving = this.startScenes(branches); moving.length > 0; ) {
      const [moved, rest] = this.fallBack(this.settle(moving, actor));
      settled.push(...rest.map((branch) => ({ ...branch, fired: this.digits.finishesSome ? branch.fired : [] })));
      moving = moved;
    }
    return this.statements.joiner.joined(settled).flatMap((branch) =>
      this.resolve(branch, actor).flatMap((own) => {
        if (own.playing === branch.playing || own.playing === 0) return own;
        const [moved, rest] = this.fallBack([{ ...own, woken: this.alwaysWoken }]);
        return [...rest, ...(moved.length ? this.settleAndResolve(moved, actor) : [])];
      }),
    );
  }

  private settle(branches: Branch[], actor: number): Branch[] {
    const { length } = this.statements.program.triggers;
    let all = branches;
    for (let from = 0; ; ) {
      const rule = all.reduce(
        (least, { woken }) => Math.min(least, woken.find((each) => each >= from) ?? length),
        length,
      );
      if (rule === length && from === 0) return all;
      from = rule === length ? 0 : rule + 1;
      if (rule === length) continue;
      const next = all.flatMap((branch) =>
        branch.woken.includes(rule)
          ? this.fire({ ...branch, woken: branch.woken.filter((each) => each !== rule) }, rule, actor)
          : branch,
      );
      all = this.statements.joiner.joined(next);
    }
  }

  /** Each part of a branch, with the seats that a rule holds for there: the first from the actor on, or with `each` all. */
  private bySeats(
    branch: Branch,
    actor: number,
    each: boolean,
    holds: (ask: Questions, seat: number) => Relation,
  ): [Branch, number][] {
    const playing = seatsOf(branch.playing);
    let parts: [Branch, number][] = [[branch, 0]];
    for (const seat of [...playing.filter((own) => own >= actor), ...playing.filter((own) => own < actor)])
      parts = parts.flatMap(([part, seats]): [Branch, number][] => {
        if (seats && !each) return [[part, seats]];
        const [yes, no] = this.statements.split([part], seat, (ask) => holds(ask, seat));
        return [
          ...yes.map((own): [Branch, number] => [own, seats | (1 << seat)]),
          ...no.map((own): [Branch, number] => [own, seats]),
        ];
      });
    return parts;
  }

  private fire(branch: Branch, rule: number, actor: number): Branch[] {
    const { statements } = this;
    const { address, guards, when, body, eachPlayer, recurring } = statements.program.triggers[rule]!;
    const hasFired = (seat: number): boolean =>
      branch.fired.some((each) => (eachPlayer ? each === rule * 8 + seat : each >> 3 === rule));
    const holds = (ask: Questions, seat: number): Relation => {
      const owner = eachPlayer ? ask : statements.ask(0, branch.playing);
      return hasFired(seat) ? EMPTY : ask.all([...guards.map((guard) => owner.holds(guard.holds)), ask.holds(when)]);
    };
    return this.bySeats(branch, actor, eachPlayer, holds).flatMap(([part, seats]) => {
      if (seats === 0) return part;
      const fired = recurring
        ? [...part.fired, ...seatsOf(seats).map((seat) => rule * 8 + seat)].sort((a, b) => a - b)
        : part.fired;
      const event = !this.namesTriggers && statements.names.isEvent(address) ? address : part.event;
      const own = { ...part, fired, rule: this.namesTriggers ? address : part.rule, event };
      return seatsOf(seats).reduce((all: Branch[], seat) => this.startScenes(statements.run(all, body, seat)), [own]);
    });
  }

  private resolve(branch: Branch, actor: number): Branch[] {
    const { triggers, endings } = this.statements.program;
    let all = branch.finishes.reduce(
      (some: Branch[], { finish, seats }) => some.flatMap((own) => this.finish(own, finish, seats)),
      [branch],
    );
    for (const rule of this.digits.finishesSome ? this.alwaysWoken : branch.woken) {
      const { when, eachPlayer, finish } = endings[rule - triggers.length] ?? {};
      if (!when) continue;
      all = all.flatMap((own) =>
        this.bySeats(own, actor, eachPlayer!, (ask) => ask.holds(when)).flatMap(([part, seats]) =>
          this.finish(part, finish!, seats && !eachPlayer ? part.playing : seats),
        ),
      );
    }
    return all;
  }

  private finish(branch: Branch, finish: Finish, satisfying: number): Branch[] {
    const seats = satisfying & branch.playing;
    if (seats === 0) return [branch];
    const { statements } = this;
    const { layout } = statements.program;
    const playing = finish.endsGame ? 0 : branch.playing & ~seats;
    const won = branch.won || givesAWin(finish, seats, branch.playing);
    const own: Branch = { ...branch, playing, won, finished: [...branch.finished, finish] };
    if (playing === 0) return [own];
    const counted = statements
      .set(own, layout.playing, 0, playing)
      .flatMap((each) => statements.set(each, layout.playersLeft, 0, seatsOf(playing).length));
    return seatsOf(seats).reduce(
      (all, seat) =>
        all.flatMap((each) => statements.set(each, layout.outcome, seat, OUTCOMES.indexOf(finish.outcome))),
      counted,
    );
  }
}
