// The second half of `npm run lint`. Biome holds the direction between layers, and this the direction inside one.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { IMPORT_RULES } from './rules.ts';
import { wrongImports } from './wrong-imports.ts';

const paths = IMPORT_RULES.layers
  .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => join(root, path)))
  .filter((path) => /\.(tsx?|css)$/.test(path));
const sources = new Map(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(path, 'utf8')]));

const found = wrongImports(sources, IMPORT_RULES);
if (found.length > 0) {
  console.error(`${found.join('\n')}\n\nThe rules are in scripts/imports/rules.ts.`);
  process.exitCode = 1;
}
