import { type ESTree, parseSync, Visitor } from 'vite';

const DEFINERS = ['defineCondition', 'defineEffect', 'defineNativeCondition', 'defineNativeEffect'];
/** The keys of a definition that say how a rule is written and read. Playing needs none of them. */
const RULE_SYNTAX = ['title', 'schema', 'sentence', 'rephrase', 'listInWords'];

type Change = [start: number, end: number, text: string];

function ruleSyntaxCuts(program: ESTree.Program): Change[] {
  const cuts: Change[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [definition] }) {
      if (callee.type !== 'Identifier' || !DEFINERS.includes(callee.name)) return;
      if (definition?.type !== 'ObjectExpression') return;
      for (const [i, property] of definition.properties.entries()) {
        if (
          property.type === 'Property' &&
          property.key.type === 'Identifier' &&
          RULE_SYNTAX.includes(property.key.name)
        )
          cuts.push([property.start, definition.properties[i + 1]?.start ?? definition.end - 1, '']);
      }
    },
  }).visit(program);
  return cuts;
}

/** A bundler can't see that making a schema has no side effect, and so keeps the unused ones. */
function pureMarks(program: ESTree.Program): Change[] {
  return program.body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .flatMap((statement) => (statement?.type === 'VariableDeclaration' ? statement.declarations : []))
    .flatMap(({ init }): Change[] =>
      init?.type === 'CallExpression' || init?.type === 'ObjectExpression'
        ? [
            [init.start, init.start, '/* @__PURE__ */ (() => ('],
            [init.end, init.end, '))()'],
          ]
        : [],
    );
}

/** The JavaScript of a module of `shared/`, changed so that a bundle drops every schema that it doesn't parse with. */
export function withoutSchemas(code: string): string {
  const { program } = parseSync('module.js', code);
  return [...ruleSyntaxCuts(program), ...pureMarks(program)]
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code);
}
