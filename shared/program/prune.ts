import { ALWAYS, first, NEVER } from './build.ts';
import type { Case, Statement } from './nodes.ts';

/** Whether a statement's own change is wanted. */
export type Keeps = (statement: Statement) => boolean;

/** Statements without their text, their framings and the changes that aren't kept. What then does nothing is left out. */
export function pruned(statements: readonly Statement[], keeps: Keeps = () => true): Statement[] {
  return statements.flatMap((statement) => prunedOne(statement, keeps));
}

function prunedOne(statement: Statement, keeps: Keeps): Statement | Statement[] {
  switch (statement.op) {
    case 'show':
      return [];
    case 'block':
      return pruned(statement.body, keeps);
    case 'arrive':
      return { op: 'arrive', room: statement.room, way: pruned(statement.way, keeps) };
    case 'chance': {
      const [then, otherwise] = [pruned(statement.then, keeps), pruned(statement.otherwise, keeps)];
      const { percent } = statement;
      return then.length || otherwise.length || keeps(statement) ? { op: 'chance', percent, then, otherwise } : [];
    }
    case 'first': {
      const cases: Case[] = [];
      for (const { when, body } of statement.cases) {
        if (when === ALWAYS) return firstThatActs(cases, pruned(body, keeps));
        if (when !== NEVER) cases.push({ when, body: pruned(body, keeps) });
      }
      return firstThatActs(cases, pruned(statement.otherwise, keeps));
    }
    case 'set':
    case 'move':
    case 'walk':
    case 'call':
    case 'finish':
    case 'native':
      return keeps(statement) ? statement : [];
  }
}

/** Only the cases up to the last that does anything have a say. */
function firstThatActs(cases: Case[], otherwise: Statement[]): Statement[] {
  const count = otherwise.length ? cases.length : cases.findLastIndex(({ body }) => body.length) + 1;
  return first(cases.slice(0, count), otherwise);
}
