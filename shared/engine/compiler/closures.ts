import { statementsOf } from '../../program/build.ts';
import { atomsOf, boundOf, readBy } from '../../program/footprint.ts';
import type { Layout } from '../../program/layout.ts';
import type { Atom, Condition, Framing, Place, Prose, Statement, Value } from '../../program/nodes.ts';
import type { Routine } from '../../program/program.ts';
import { operationFor } from '../../program/reckoning.ts';
import type { Variable } from '../../program/variable.ts';
import type { Compiler, Reading, Run, Test, Text } from '../machine/compiled.ts';
import { copiesIn, copyInReach, placeFreshCopy } from '../machine/copies.ts';
import { containersAround, inReach, isWithin } from '../machine/reach.ts';
import { arrive } from '../turn/arrival.ts';
import { walk } from '../turn/walk.ts';
import { answering, illustrating, narrating } from './narrating.ts';
import { nativeRun, nativeTest } from './native.ts';
import { compileText } from './texts.ts';

type Node<Op extends (Statement | Atom)['op']> = Extract<Statement | Atom, { op: Op }>;

const ALWAYS: Test = () => true;
const NEVER: Test = () => false;
const NOTHING: Run = () => {};
const SHARED_USES = ['read', 'set', 'add', '=', '<=', '>='] as const;
const SHARED_NUMBERS = 4;

function failing(body: Run): Run {
  return (machine, seat) => {
    machine.hasFailed = true;
    body(machine, seat);
  };
}

function inTurn(first: Run, second: Run, third?: Run, fourth?: Run): Run {
  return (machine, seat) => {
    first(machine, seat);
    second(machine, seat);
    third?.(machine, seat);
    fourth?.(machine, seat);
  };
}

function setting(slot: number, stride: number, value: number): Run {
  return (machine, seat) => machine.set(slot + stride * seat, value);
}

function adding({ slot, stride, min, max }: Variable, by: number): Run {
  return (machine, seat) => {
    const own = slot + stride * seat;
    machine.set(own, Math.max(min, Math.min(max, machine.values[own]! + by)));
  };
}

/** Turns nodes into closures over a machine's slots. This is what each node does; the other passes only look at them. */
export class Closures implements Compiler {
  /** Closures that differ in nothing are made once, since a large world's would not fit in the processor's cache. */
  private readonly shared = new Map<number, Reading | Run | Test>();

  /** @param traced Effects, responses and refusals report to the machine's observer. Without it they cost nothing extra. */
  constructor(
    readonly layout: Layout,
    private readonly traced = false,
  ) {}

  test(condition: Condition): Test {
    return this.condition(condition);
  }

  run(statements: readonly Statement[]): Run {
    return this.sequence(statements);
  }

  routine(routine: Routine): Run {
    return this.run(statementsOf(routine));
  }

  /** The facts whose change may give a condition another result. */
  factsOf(condition: Condition): number[] {
    const { layout } = this;
    return atomsOf(condition).flatMap((atom) => {
      if (atom.op === 'native' && atom.volatile) return layout.passFact;
      if (atom.op === 'inReach') return [layout.placeOf(atom.thing).fact, layout.reachFact];
      const simple = atom.op === 'compare' && atom.relation === '=' ? boundOf(atom) : undefined;
      if (simple?.variable === layout.room) return layout.presenceFact(simple.bound);
      return readBy(atom, layout).map(({ fact }) => fact);
    });
  }

  text(prose: Prose): Text {
    return compileText(prose, this);
  }

  value(value: Value): Reading {
    switch (value.op) {
      case 'number':
        return () => value.value;
      case 'variable': {
        const { slot, stride } = value.variable;
        return this.once(
          'read',
          slot,
          0,
          (): Reading =>
            ({ values }, seat) =>
              values[slot + stride * seat]!,
        );
      }
      case 'seat':
        return (_, seat) => seat;
      case 'sum':
        return value.of
          .map((term) => this.value(term))
          .reduce((sum, term) => (machine, seat) => sum(machine, seat) + term(machine, seat));
      case 'reckon': {
        const [operation, terms] = [operationFor(value.by), value.of.map((term) => this.value(term))];
        return (machine, seat) => {
          let result = terms[0]!(machine, seat);
          if (terms.length === 1) return operation(result, result);
          for (let i = 1; i < terms.length; i++) result = operation(result, terms[i]!(machine, seat));
          return result;
        };
      }
      case 'random': {
        const [one, other] = value.of.map((end) => this.value(end));
        return (machine, seat) => {
          const ends = [one!(machine, seat), other!(machine, seat)];
          return machine.draw(Math.min(...ends), Math.max(...ends));
        };
      }
      case 'count': {
        const place = this.place(value.place);
        return (machine, seat) =>
          machine.contents
            .of(place(machine, seat))
            .filter((thing) => !machine.values[machine.world.items[thing]!.wornSlot]).length;
      }
    }
  }

  private once<Made extends Reading | Run | Test>(
    use: (typeof SHARED_USES)[number],
    slot: number,
    number: number,
    make: () => Made,
  ): Made {
    if (number < 0 || number >= SHARED_NUMBERS) return make();
    const key = (slot * SHARED_NUMBERS + number) * SHARED_USES.length + SHARED_USES.indexOf(use);
    if (!this.shared.has(key)) this.shared.set(key, make());
    return this.shared.get(key) as Made;
  }

  private place(place: Place): Reading {
    const { layout } = this;
    if (place === 'hands') return (_, seat) => layout.heldBy(seat);
    return place === 'here' ? (machine, seat) => layout.inRoom(machine.roomOf(seat)) : () => place;
  }

  private condition(condition: Condition): Test {
    switch (condition.op) {
      case 'written':
        return this.condition(condition.of);
      case 'all':
      case 'any': {
        const tests = condition.of.map((inner) => this.condition(inner));
        const decisive = condition.op === 'any';
        if (tests.length <= 1) return tests[0] ?? (decisive ? NEVER : ALWAYS);
        return (machine, seat) => {
          for (const test of tests) if (test(machine, seat) === decisive) return decisive;
          return !decisive;
        };
      }
      case 'not': {
        const test = this.condition(condition.of);
        return (machine, seat) => !test(machine, seat);
      }
      case 'everyone': {
        const test = this.condition(condition.of);
        return (machine) => machine.seatsWhere(test) === machine.playing;
      }
      case 'anyone': {
        const test = this.condition(condition.of);
        return (machine) => machine.firstSeatWhere(test) >= 0;
      }
      case 'compare':
        return this.comparison(condition);
      case 'at': {
        const { thing, anyCopy } = condition;
        const [place, slot] = [this.place(condition.place), this.layout.firstThing + thing];
        return anyCopy && this.layout.copiesOf(thing)
          ? (machine, seat) => copiesIn(machine, thing, place(machine, seat)).length > 0
          : (machine, seat) => machine.values[slot] === place(machine, seat);
      }
      case 'within': {
        const { thing, anyCopy } = condition;
        const [place, copies] = [this.place(condition.place), anyCopy && this.layout.copiesOf(thing)];
        return copies
          ? (machine, seat) => copies.some((copy) => isWithin(machine, seat, copy, place(machine, seat)))
          : (machine, seat) => isWithin(machine, seat, thing, place(machine, seat));
      }
      case 'inReach': {
        const { thing } = condition;
        return this.layout.copiesOf(thing)
          ? (machine, seat) => copyInReach(machine, seat, thing) >= 0
          : (machine, seat) => inReach(machine, seat, thing);
      }
      case 'native':
        return nativeTest(condition, this.layout, this);
    }
  }

  private comparison(comparison: Node<'compare'>): Test {
    const { relation } = comparison;
    const simple = boundOf(comparison);
    if (simple) {
      const [{ slot, stride }, bound] = [simple.variable, simple.bound];
      return this.once(relation, slot, bound, (): Test => {
        if (relation === '=') return ({ values }, seat) => values[slot + stride * seat] === bound;
        if (relation === '<=') return ({ values }, seat) => values[slot + stride * seat]! <= bound;
        return ({ values }, seat) => values[slot + stride * seat]! >= bound;
      });
    }
    const [left, right] = [this.value(comparison.left), this.value(comparison.right)];
    return (machine, seat) => {
      const over = left(machine, seat) - right(machine, seat);
      return over === 0 || relation === (over < 0 ? '<=' : '>=');
    };
  }

  private sequence(statements: readonly Statement[]): Run {
    const runs = statements.map((statement) => this.statement(statement)).filter((run) => run !== NOTHING);
    if (runs.length <= 1) return runs[0] ?? NOTHING;
    if (runs.length > 4)
      return (machine, seat) => {
        for (const run of runs) run(machine, seat);
      };
    return inTurn(...(runs as [Run, Run]));
  }

  private assignment({ variable, to }: Node<'set'>): Run {
    const { slot, stride, min, max } = variable;
    if (to.op === 'number') {
      const value = Math.max(min, Math.min(max, to.value));
      return this.once('set', slot, value, () => setting(slot, stride, value));
    }
    const [own, by, more] = to.op === 'sum' ? to.of : [];
    if (own?.op === 'variable' && own.variable === variable && by?.op === 'number' && !more)
      return this.once('add', slot, by.value, () => adding(variable, by.value));
    const value = this.value(to);
    return (machine, seat) => machine.set(slot + stride * seat, Math.max(min, Math.min(max, value(machine, seat))));
  }

  private statement(statement: Statement): Run {
    switch (statement.op) {
      case 'set':
        return this.assignment(statement);
      case 'move':
        return this.move(statement);
      case 'walk':
        return (machine, seat) => walk(machine, seat, statement);
      case 'arrive': {
        const [way, room] = [this.sequence(statement.way), statement.room];
        return (machine, seat) => {
          const arrivals = machine.arrivalCount;
          way(machine, seat);
          if (machine.arrivalCount === arrivals) arrive(machine, seat, room);
        };
      }
      case 'first':
        return this.first(statement);
      case 'chance': {
        const { percent } = statement;
        const [yes, no] = [this.sequence(statement.then), this.sequence(statement.otherwise)];
        if (typeof percent !== 'number') {
          const odds = this.value(percent);
          return (machine, seat) => {
            const now = odds(machine, seat);
            (now >= 100 || (now > 0 && machine.roll(now)) ? yes : no)(machine, seat);
          };
        }
        if (percent === 0 || percent === 100) return percent ? yes : no;
        return (machine, seat) => (machine.roll(percent) ? yes : no)(machine, seat);
      }
      case 'call':
        return (machine, seat) => machine.world.routines[statement.routine]!(machine, seat);
      case 'finish': {
        const { finish, forAll } = statement;
        return (machine, seat) => machine.noteFinish(finish, forAll ? machine.everySeat : 1 << seat);
      }
      case 'show':
        return narrating(statement.narration, this) ?? NOTHING;
      case 'block':
        return this.framed(statement.framing, this.sequence(statement.body));
      case 'native':
        return nativeRun(statement, this.layout, this);
    }
  }

  private move({ thing, to, copy }: Node<'move'>): Run {
    const { layout } = this;
    const place = this.place(to);
    const container = typeof to === 'number' && layout.carriesContainers ? layout.containerAt(to) : -1;
    if (container >= 0 && layout.world.items[thing]?.type === 'container')
      return (machine) =>
        void (
          [container, ...containersAround(machine, container)].includes(thing) || machine.place(thing, to as number)
        );
    if (copy === 'this' || !layout.copiesOf(thing))
      return (machine, seat) => machine.place(thing, place(machine, seat));
    if (copy === 'fresh') return (machine, seat) => void placeFreshCopy(machine, thing, place(machine, seat));
    return (machine, seat) => {
      const near = copiesIn(machine, thing, layout.heldBy(seat))[0] ?? copyInReach(machine, seat, thing);
      if (near >= 0) machine.place(near, place(machine, seat));
    };
  }

  private first({ cases, otherwise }: Node<'first'>): Run {
    const tests = cases.map(({ when }) => this.test(when));
    const runs = cases.map(({ body }) => this.sequence(body));
    if (tests[0] === ALWAYS) return runs[0]!;
    runs.push(this.sequence(otherwise));
    return (machine, seat) => {
      let taken = 0;
      while (taken < tests.length && !tests[taken]!(machine, seat)) taken++;
      runs[taken]!(machine, seat);
    };
  }

  private framed(framing: Framing, inner: Run): Run {
    const body = framing.as === 'refusal' && this.layout.format > 1 ? failing(inner) : inner;
    if (framing.as === 'answer') return answering(body, framing.otherwise);
    if (framing.as === 'illustrated') return illustrating(body, framing.thing);
    if (!this.traced) return body;
    return (machine, seat) => {
      machine.observer?.step(framing.as, framing.address, seat);
      body(machine, seat);
    };
  }
}
