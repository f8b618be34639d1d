import type { Machine } from '../../engine/machine/machine.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, addressKey } from '../../format/kinds.ts';
import type { PartName } from '../../format/parts.ts';
import type { Command } from '../../program/command.ts';
import { bodiesOf, forEachStatement, writtenBy } from '../../program/footprint.ts';
import type {} from '../../program/layout.ts';
import type { Case, Statement } from '../../program/nodes.ts';
import type { Guard, Operator, Program, Replacement, Routine, Trigger } from '../../program/program.ts';
import { routinesOf } from '../../program/routines.ts';
import type { Variable } from '../../program/variable.ts';
import { operatorsBetween, simpleOperators } from '../../rules/commands.ts';
import { ruleKinds } from '../../rules/kinds/catalogue.ts';
import { operatorOf } from '../../rules/operators.ts';
import { verbsOf } from '../../rules/verbs/table.ts';

/** A fork on the way to a statement, and the side that leads there. */
export type Fork =
  | { guard: Guard; holds: boolean }
  /** `own` is absent where all the cases must fail. */
  | { earlier: Case[]; own: Case | undefined }
  /** Undefined where an expression gives the odds. */
  | { percent: number | undefined };

/** A place in the program that changes something. */
export interface Site {
  routine: Routine | Operator | Trigger | Replacement;
  /** The author's effect, whole, or one of a verb's or a quest's own statements. */
  statement: Statement;
  isEffect: boolean;
  address: Address;
  forks: Fork[];
}

export interface PlacedEffect {
  effect: Rule;
  address: Address;
  site: Site;
}

function isEffect(statement: Statement): statement is Statement & { framing: { address: Address } } {
  return statement.op === 'block' && statement.framing.as === 'effect';
}

function hasEffectsInside(statement: Statement): boolean {
  return bodiesOf(statement).some((body) => body.some((inner) => isEffect(inner) || hasEffectsInside(inner)));
}

function forEachSite(routine: Site['routine'], visit: (site: Site) => void): void {
  const walk = (statements: Statement[], forks: Fork[], address: Address): void => {
    for (const statement of statements) {
      if (isEffect(statement) && !hasEffectsInside(statement))
        visit({ routine, statement, isEffect: true, address: statement.framing.address, forks });
      else if (statement.op === 'first') {
        const { cases, otherwise } = statement;
        for (const [i, own] of cases.entries())
          walk(own.body, [...forks, { earlier: cases.slice(0, i), own }], own.address ?? address);
        walk(otherwise, [...forks, { earlier: cases, own: undefined }], address);
      } else if (statement.op === 'chance') {
        const percent = typeof statement.percent === 'number' ? statement.percent : undefined;
        walk(statement.then, [...forks, { percent }], address);
        walk(
          statement.otherwise,
          [...forks, { percent: percent === undefined ? percent : Number((100 - percent).toPrecision(12)) }],
          address,
        );
      } else if (statement.op !== 'show') {
        for (const body of bodiesOf(statement)) walk(body, forks, address);
        const own = statement.op === 'arrive' ? { ...statement, way: [] } : statement;
        if (statement.op !== 'block') visit({ routine, statement: own, isEffect: false, address, forks });
      }
    }
  };
  const passed: Fork[] = [];
  for (const guard of routine.guards) {
    walk(guard.refusal, [...passed, { guard, holds: false }], guard.answer?.address ?? routine.address);
    passed.push({ guard, holds: true });
  }
  walk(routine.body, passed, routine.address);
}

function add<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const listed = lists.get(key);
  if (!listed) lists.set(key, [value]);
  else if (listed.at(-1) !== value) listed.push(value);
}

/** For a verb of the world's own that takes any two things. */
const MOST_THINGS_PAIRED = 100;

/** A program's sites, by what they change. */
class Sites {
  /** By fact, which an item shares with its copies. */
  private readonly writers = new Map<number, Site[]>();
  private readonly arrivals = new Map<number, Site[]>();
  private readonly effects = new Map<string, Site[]>();
  /** Those of an optional part's kinds of effect. */
  readonly natives: PlacedEffect[] = [];
  private readonly paired = new Set<number>();
  /** Most exits of a large world have no effects, and so are lowered only once someone asks for a way into their room. */
  private readonly plainWaysInto = new Map<number, { given: Command; room: number }[]>();
  private readonly loweredWays = new Set<Command>();

  constructor(private readonly program: Program) {
    for (const operator of simpleOperators(program, (given, room) => !this.postpone(given, room))) this.add(operator);
    for (const routine of routinesOf({ ...program, routines: [] })) this.add(routine);
    // What a called routine does itself is told of where it is called.
    for (const routine of program.routines) forEachSite(routine, (site) => site.isEffect && this.note(site));
    const all = [...program.things.keys()];
    for (const [thing, owner] of program.things.entries()) {
      for (const { item } of owner.kind === 'npc' ? owner.accepts : []) this.pair([item], [thing]);
      for (const { other = -1 } of owner.on) {
        const others = other === 'any' ? all : other < 0 ? [] : [other];
        this.pair(others, [thing]);
        this.pair([thing], others);
      }
    }
    if (all.length <= MOST_THINGS_PAIRED && verbsOf(program).rows.some(({ own, second }) => own && second))
      this.pair(all, all);
  }

  writersOf(variable: Variable): readonly Site[] {
    const { layout, things } = this.program;
    // Pairs of things are too many to go through, so a thing's are added when it is asked about.
    if (variable.kind === 'item') this.pair([variable.slot - layout.firstThing], [...things.keys()]);
    if (['visited', 'entered', 'visits'].includes(variable.kind))
      this.lowerWaysInto(layout.indexOf('room', variable.id));
    return this.writers.get(variable.fact) ?? [];
  }

  arrivalsIn(room: number): readonly Site[] {
    this.lowerWaysInto(room);
    return this.arrivals.get(room) ?? [];
  }

  /** One for each command or rule that may run the effect at an address. */
  at(address: Address): readonly Site[] {
    return this.effects.get(addressKey(address)) ?? [];
  }

  private postpone(given: Command, room: number): boolean {
    const { exits, on } = this.program.rooms[room]!;
    const { ways = [] } = exits.get(given.words) ?? {};
    if (on.length > 0 || ways.some(({ effects }) => effects.some(hasEffectsInside))) return false;
    for (const { to } of ways) add(this.plainWaysInto, to, { given, room });
    return true;
  }

  private lowerWaysInto(to: number): void {
    for (const { given, room } of this.plainWaysInto.get(to) ?? []) {
      if (!this.loweredWays.has(given)) this.add(operatorOf(this.program, given, room));
      this.loweredWays.add(given);
    }
  }

  private pair(subjects: number[], targets: number[]): void {
    for (const operator of operatorsBetween(this.program, subjects, targets)) {
      const key = operator.command.subject * this.program.things.length + operator.command.target;
      if (!this.paired.has(key)) this.add(operator);
    }
    for (const subject of subjects)
      for (const target of targets) this.paired.add(subject * this.program.things.length + target);
  }

  private add(routine: Routine): void {
    forEachSite(routine, (site) => this.note(site));
  }

  private note(site: Site): void {
    const { program } = this;
    const noteChange = (statement: Statement): void => {
      if (statement.op === 'native') this.natives.push({ effect: statement.rule, address: site.address, site });
      else if (statement.op === 'arrive') add(this.arrivals, statement.room, site);
      else if (statement.op === 'call')
        for (const own of program.routines[statement.routine]!.body) if (!isEffect(own)) noteChange(own);
      for (const variable of writtenBy(statement, program))
        if (variable !== program.layout.room) add(this.writers, variable.fact, site);
    };
    forEachStatement([site.statement], noteChange);
    if (site.isEffect) add(this.effects, addressKey(site.address), site);
  }
}

const known = new WeakMap<Program, Sites>();

export function sitesOf({ world: { program } }: Machine): Sites {
  if (!known.has(program)) known.set(program, new Sites(program));
  return known.get(program)!;
}

/** Every native effect in the world that is of one of this part's kinds. */
export function effectsOfPart(machine: Machine, part: PartName): PlacedEffect[] {
  return sitesOf(machine).natives.filter(({ effect }) => ruleKinds.effect.of(effect)!.part === part);
}
