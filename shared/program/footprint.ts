// What nodes read and write. The watchers, the debugger's leads and the solver's slices all start from this.

import type { Layout } from './layout.ts';
import type { Atom, Condition, Statement, Value, Written } from './nodes.ts';
import type { Program } from './program.ts';
import type { Variable } from './variable.ts';

export function atomsOf(condition: Condition, atoms: Atom[] = []): Atom[] {
  switch (condition.op) {
    case 'all':
    case 'any':
      for (const inner of condition.of) atomsOf(inner, atoms);
      return atoms;
    case 'not':
    case 'everyone':
    case 'anyone':
    case 'written':
      return atomsOf(condition.of, atoms);
    case 'compare':
    case 'at':
    case 'within':
    case 'inReach':
    case 'native':
      atoms.push(condition);
      return atoms;
  }
}

export function variablesIn(value: Value): Variable[] {
  switch (value.op) {
    case 'number':
    case 'seat':
      return [];
    case 'variable':
      return [value.variable];
    case 'sum':
    case 'reckon':
    case 'random':
      return value.of.flatMap(variablesIn);
    case 'count':
      return value.reads;
  }
}

export function draws(value: Value): boolean {
  return value.op === 'random' || ('of' in value && value.of.some(draws));
}

/** The variables from which a statement works out what it does, leaving out its conditions. */
export function inputsOf(statement: Statement, layout: Layout): Variable[] {
  if (statement.op === 'set') return variablesIn(statement.to);
  if (statement.op === 'walk') return [layout.placeOf(statement.thing), layout.room];
  return statement.op === 'chance' && typeof statement.percent !== 'number' ? variablesIn(statement.percent) : [];
}

/** For `inReach`, all that `reachInputs` gives has a say too. */
export function readBy(atom: Atom, layout: Layout): Variable[] {
  switch (atom.op) {
    case 'compare':
      return [...variablesIn(atom.left), ...variablesIn(atom.right)];
    case 'at':
      return atom.place === 'here' ? [layout.placeOf(atom.thing), layout.room] : [layout.placeOf(atom.thing)];
    case 'within':
      return [layout.placeOf(atom.thing), ...layout.carrying];
    case 'inReach':
      return [layout.placeOf(atom.thing), layout.room];
    case 'native':
      return atom.reads;
  }
}

export function readsOf(condition: Condition, layout: Layout): Variable[] {
  return [...new Set(atomsOf(condition).flatMap((atom) => readBy(atom, layout)))];
}

/** The variable and the number, for a comparison of just those two. */
export function boundOf(atom: Atom): { variable: Variable; bound: number } | undefined {
  return atom.op === 'compare' && atom.left.op === 'variable' && atom.right.op === 'number'
    ? { variable: atom.left.variable, bound: atom.right.value }
    : undefined;
}

/** How much a `set` adds to its variable, if it adds a fixed amount. */
export function stepOf({ variable, to }: Extract<Statement, { op: 'set' }>): number | undefined {
  const [own, by, more] = to.op === 'sum' ? to.of : [];
  return own?.op === 'variable' && own.variable === variable && by?.op === 'number' && !more ? by.value : undefined;
}

/** What decides whether a thing is in reach, besides where it and the player are. */
export function reachInputs({ rooms, things, layout }: Program): Record<'gates' | 'lights' | 'containers', Variable[]> {
  const gates = rooms.flatMap(({ dark }) => (dark ? readsOf(dark, layout) : []));
  const [lights, containers]: Variable[][] = [[], []];
  for (const item of things) {
    if (item.kind === 'npc') break;
    if (item.light) lights!.push(layout.itemPlace(item.id), ...(item.switchOff ? [layout.itemSwitch(item.id)] : []));
    if (item.type !== 'container') continue;
    containers!.push(layout.itemPlace(item.id));
    gates.push(...readsOf(item.isOpen, layout));
  }
  return { gates, lights: lights!, containers: containers! };
}

/** The lists of statements directly inside one. What a `call` or an arrival goes on to run is a routine of its own. */
export function bodiesOf(statement: Statement): Statement[][] {
  switch (statement.op) {
    case 'first':
      return [...statement.cases.map(({ body }) => body), statement.otherwise];
    case 'chance':
      return [statement.then, statement.otherwise];
    case 'block':
      return [statement.body];
    case 'arrive':
      return [statement.way];
    case 'set':
    case 'move':
    case 'walk':
    case 'call':
    case 'finish':
    case 'show':
    case 'native':
      return [];
  }
}

/** Outer before inner. */
export function forEachStatement(statements: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of statements) {
    visit(statement);
    for (const body of bodiesOf(statement)) forEachStatement(body, visit);
  }
}

/** What a statement itself may change, leaving out the statements inside it. */
export function writtenBy(statement: Statement, { layout, rooms }: Program): Variable[] {
  switch (statement.op) {
    case 'set':
      return draws(statement.to) ? [statement.variable, layout.random] : [statement.variable];
    case 'move':
      return [layout.placeOf(statement.thing)];
    case 'walk':
      return [layout.placeOf(statement.thing), ...(Array.isArray(statement.goal) ? [layout.random] : [])];
    case 'arrive': {
      const { id } = rooms[statement.room]!;
      return [
        layout.room,
        ...(['visited', 'entered', 'visits'] as const).flatMap((kind) => layout.find(kind, id) ?? []),
      ];
    }
    case 'chance':
      return statement.percent === 0 || statement.percent === 100 ? [] : [layout.random];
    case 'finish':
      return [layout.outcome];
    case 'native':
      return statement.writes;
    case 'first':
    case 'call':
    case 'show':
    case 'block':
      return [];
  }
}

/** The written conditions directly inside one. */
export function writtenIn(condition: Condition): Written[] {
  if (!('of' in condition)) return [];
  return [condition.of].flat().flatMap((inner) => (inner.op === 'written' ? inner : writtenIn(inner)));
}

/** The conditions that choose among some statements. */
export function conditionsIn(statements: readonly Statement[], conditions: Condition[] = []): Condition[] {
  forEachStatement(statements, (statement) => {
    if (statement.op === 'first') for (const { when } of statement.cases) conditions.push(when);
  });
  return conditions;
}
