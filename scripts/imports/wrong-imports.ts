import { posix } from 'node:path';
import { circlesIn, type Import } from './circles.ts';

/** All paths are from the project's root, with forward slashes. */
export interface ImportRules {
  /**
   * For a root, its folders and loose files from the ground up: each imports only those before it.
   * Further down no order is listed, but no folder may import one that leads back to it.
   */
  orders: Record<string, readonly string[]>;
  /** The names of the optional parts' folders. */
  parts: readonly string[];
  /** The folders that are checked. */
  layers: readonly string[];
  /** The only files outside the parts' folders that may import from them. */
  partLists: readonly string[];
}

/** Imports and re-exports of values and of types, `import()`, a worker's `new URL()`, and CSS's `composes`. */
const RELATIVE_IMPORT = /\b(?:from|import|URL)\s*\(?\s*['"](\.\.?\/[^'"?]+)/g;

const isWithin = (folder: string, path: string) => path === folder || path.startsWith(`${folder}/`);

function entryOf(path: string, root: string, order: readonly string[]): string | undefined {
  return order.find((entry) => isWithin(`${root}/${entry}`, path));
}

function shareAnEntry(file: string, target: string, { orders }: ImportRules): boolean {
  return Object.entries(orders).some(([root, order]) => {
    const entry = entryOf(file, root, order);
    return entry !== undefined && entry === entryOf(target, root, order);
  });
}

function* faultsOfImport(file: string, target: string, rules: ImportRules): Generator<string> {
  for (const [root, order] of Object.entries(rules.orders)) {
    const [from, to] = [entryOf(file, root, order), entryOf(target, root, order)];
    if (from && to && order.indexOf(from) < order.indexOf(to)) yield `${from} is below ${to} in ${root}`;
  }
  const isInPart = (path: string) => path.split('/').some((name) => rules.parts.includes(name));
  if (isInPart(target) && !isInPart(file) && !rules.partLists.includes(file))
    yield "only a layer's parts.ts imports an optional part";
}

/** One line for each breach of the rules. `sources` has each file's text by its path. */
export function wrongImports(sources: ReadonlyMap<string, string>, rules: ImportRules): string[] {
  const found: string[] = [];
  for (const [root, order] of Object.entries(rules.orders)) {
    const files = [...sources.keys()].filter((file) => isWithin(root, file));
    for (const file of files)
      if (!entryOf(file, root, order)) found.push(`${file} has no place in the order of ${root}`);
    for (const entry of order) {
      if (!files.some((file) => isWithin(`${root}/${entry}`, file)))
        found.push(`${root}/${entry} is listed, but is gone`);
    }
  }
  const inOneEntry: Import[] = [];
  for (const [file, text] of sources) {
    for (const { 1: name, index } of text.matchAll(RELATIVE_IMPORT)) {
      const target = posix.join(posix.dirname(file), name!);
      const words = `${file}:${text.slice(0, index).split('\n').length} imports ${name}`;
      for (const fault of faultsOfImport(file, target, rules)) found.push(`${words}: ${fault}`);
      if (shareAnEntry(file, target, rules))
        inOneEntry.push({ from: posix.dirname(file), to: posix.dirname(target), words });
    }
  }
  const circles = circlesIn(inOneEntry).map((circle) => circle.map(({ words }) => `\n  ${words}`).join(''));
  return [...found, ...circles.map((circle) => `These folders are in a circle:${circle}`)];
}
