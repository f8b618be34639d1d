import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import '../../../shared/engine/game.ts';
import { parsePattern } from '../../../shared/messages/pattern.ts';
import { stockMessages } from '../../../shared/messages/word.ts';

const ROOT = join(import.meta.dirname, '../../..');

const code = ['shared', 'host', 'renderer']
  .flatMap((layer) => readdirSync(join(ROOT, layer), { recursive: true }).map((path) => join(layer, path)))
  .filter((path) => /\.tsx?$/.test(path) && !path.includes(`${sep}catalogue${sep}`))
  .filter((path) => !/^shared.\w+.messages\.ts$/.test(path))
  .map((path) => readFileSync(join(ROOT, path), 'utf8'))
  .join('\n');

test('every message parses', () => {
  for (const [id, source] of Object.entries(stockMessages())) expect(() => parsePattern(source), id).not.toThrow();
});

test('every message is used, by its id or by a template that makes it', () => {
  const templates = [...code.matchAll(/`((?:[\w.]|\$\{[^}`]+\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^}]+\}/))
    .filter((pieces) => /\w\.|\.\w/.test(pieces.join(' ')))
    .map((pieces) => new RegExp(`^${pieces.map((piece) => piece.replaceAll('.', '\\.')).join('\\w+')}$`));
  const isUsed = (id) => code.includes(`'${id}'`) || templates.some((template) => template.test(id));
  expect(Object.keys(stockMessages()).filter((id) => !isUsed(id))).toEqual([]);
});
