import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { stockMessages } from '../../../shared/messages/language.ts';
import { parsePattern } from '../../../shared/messages/pattern.ts';
import { wordMessage } from '../../../shared/messages/word.ts';
import { playable, sampleTexts, sources } from '../../support/worlds.ts';

const ROOT = join(import.meta.dirname, '../../..');

const code = ['shared', 'host', 'renderer']
  .flatMap((layer) => readdirSync(join(ROOT, layer), { recursive: true }).map((path) => join(layer, path)))
  .filter((path) => /\.tsx?$/.test(path) && !path.includes(`${sep}catalogue${sep}`))
  .filter((path) => !/^shared.\w+.messages\.ts$/.test(path))
  .map((path) => readFileSync(join(ROOT, path), 'utf8'))
  .join('\n');

test('every message parses, those of the optional parts too', () => {
  expect(Object.keys(stockMessages())).toEqual(expect.arrayContaining(['take.done', 'combat.help', 'cards.help']));
  for (const [id, source] of Object.entries(stockMessages())) expect(() => parsePattern(source), id).not.toThrow();
});

test('every message is used, by its id or by a template that makes it', () => {
  const templates = [...code.matchAll(/`((?:[\w.]|\$\{[^}`]+\})+)`/g)]
    .map(([, template]) => template.split(/\$\{[^}]+\}/))
    .filter((pieces) => /\w\.|\.\w/.test(pieces.join(' ')))
    .map((pieces) => new RegExp(`^${pieces.map((piece) => piece.replaceAll('.', '\\.')).join('\\w+')}$`));
  const isUsed = (id) =>
    /^word\.|\.typed\./.test(id) || code.includes(`'${id}'`) || templates.some((template) => template.test(id));
  expect(Object.keys(stockMessages()).filter((id) => !isUsed(id))).toEqual([]);
});

test.each(['manor', 'goblin-maze', 'ship-it'])(
  "in %s, the game's own words come with a message that gives them",
  (name) => {
    const loaded = loadWorld(sources(sampleTexts(name)));
    const { players, seed, commands } = loaded.playtests[0].data;
    const game = new Game(playable(loaded), { players, seed });
    const lines = ['help', 'xyzzy', 'i', 'stats', 'table', ...commands.filter((line) => typeof line === 'string')];
    const own = lines
      .flatMap((line) => game.play(line).events)
      .filter((event) => 'text' in event && event.type !== 'story');
    expect(own.length).toBeGreaterThanOrEqual(5);
    for (const { text, message } of own) expect(wordMessage(JSON.parse(JSON.stringify(message)))).toBe(text);
  },
);
