import { ALWAYS, first, NEVER } from './build.ts';
import type { Case, Statement } from './nodes.ts';

/** Whether a statement's own change is wanted. */
export type Keeps = (statement: Statement) => boolean;

export type KeepsBlock = (block: Extract<Statement, { op: 'block' }>) => boolean;

/** Statements without their text, their framings and the changes that aren't kept. What then does nothing is left out. */
export function pruned(
  statements: readonly Statement[],
  keeps: Keeps = () => true,
  keepsBlock?: KeepsBlock,
): Statement[] {
  return statements.flatMap((statement) => prunedOne(statement, keeps, keepsBlock));
}

function prunedOne(statement: Statement, keeps: Keeps, keepsBlock: KeepsBlock | undefined): Statement | Statement[] {
  const inner = (statements: Statement[]): Statement[] => pruned(statements, keeps, keepsBlock);
  switch (statement.op) {
    case 'show':
      return [];
    case 'block':
      return keepsBlock?.(statement) ? { ...statement, body: inner(statement.body) } : inner(statement.body);
    case 'arrive':
      return { op: 'arrive', room: statement.room, way: inner(statement.way) };
    case 'chance': {
      const [then, otherwise] = [inner(statement.then), inner(statement.otherwise)];
      const { percent } = statement;
      return then.length || otherwise.length || keeps(statement) ? { op: 'chance', percent, then, otherwise } : [];
    }
    case 'first': {
      const cases: Case[] = [];
      for (const { when, body } of statement.cases) {
        if (when === ALWAYS) return firstThatActs(cases, inner(body));
        if (when !== NEVER) cases.push({ when, body: inner(body) });
      }
      return firstThatActs(cases, inner(statement.otherwise));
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
