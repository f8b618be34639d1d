import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIST_KINDS, LIST_NAMES } from '../../../shared/format/kinds.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { valueAt } from '../../../shared/shapes/shape.ts';
import { READ_SORTS, TYPED_SORTS, textsIn } from '../../../shared/shapes/texts-in.ts';
import { sampleTexts, sources } from '../../support/worlds.ts';

const byKey = (...args) => Object.fromEntries(textsIn(...args).map(({ key, text }) => [key, text]));

describe("an entry's texts", () => {
  test("leave out notes and the narrator's instructions", () => {
    const game = { title: 'T', welcomeMessage: 'Hi', notes: 'n', endGame: { win: { instructions: 'i' } } };
    expect(byKey('game', game)).toEqual({ 'game/title': 'T', 'game/welcomeMessage': 'Hi' });
    expect(byKey('encounter', { id: 'e', name: 'Ambush', text: 'Rats!' })).toEqual({ 'encounter:e/text': 'Rats!' });
  });

  test('keep their keys when they get variants', () => {
    const description = [{ when: [{ flag: 'night' }], text: 'Dark.' }, { text: 'Planks.' }];
    expect(byKey('room', { id: 'jetty', description: 'Planks.' })).toEqual({ 'room:jetty/description': 'Planks.' });
    expect(byKey('room', { id: 'jetty', description })).toEqual({
      'room:jetty/description/1': 'Dark.',
      'room:jetty/description': 'Planks.',
    });
  });

  test('name choices and lines by id at any depth, and list only speakers that are plain names', () => {
    const press = { id: 'press', prompt: 'Alone?', lines: [{ speaker: 'A voice', text: 'No.', id: '1' }] };
    const scene = {
      id: 'ann',
      lines: [{ speaker: 'ann', text: 'Well?' }],
      choices: [{ id: 'alibi', prompt: 'Where?', effects: [{ setFlag: 'x' }, { say: 'Hm.' }], choices: [press] }],
    };
    expect(byKey('scene', scene, { isNpc: (id) => id === 'ann' })).toEqual({
      'scene:ann/lines/1/text': 'Well?',
      'scene:ann/choices/alibi/prompt': 'Where?',
      'scene:ann/choices/alibi/effects/2/say': 'Hm.',
      'scene:ann/choices/press/prompt': 'Alone?',
      'scene:ann/choices/press/lines/#1/speaker': 'A voice',
      'scene:ann/choices/press/lines/#1/text': 'No.',
    });
  });

  test('tell apart topics that share an id, whatever the id holds', () => {
    const topics = ['a/b', 'a/b', 'a/b~2'].map((id, i) => ({ id, text: `${i}` }));
    expect(Object.keys(byKey('npc', { id: 'bo', topics }))).toEqual([
      'npc:bo/topics/a%2Fb/text',
      'npc:bo/topics/a%2Fb~2/text',
      'npc:bo/topics/a%2Fb%7E2/text',
    ]);
  });

  test('have the words that players type, when asked', () => {
    const room = { id: 'r', details: [{ words: ['moss'], text: 'Green.' }], exits: { north: [{ to: 'r' }] } };
    expect(byKey('room', room, { sorts: TYPED_SORTS })).toEqual({
      'room:r/details/1/words/1': 'moss',
      'room:r/exits/north': 'north',
    });
    expect(byKey('action', { id: 'a', phrases: ['ring <bell>'] }, { sorts: TYPED_SORTS })).toEqual({
      'action:a/phrases/1': 'ring <bell>',
    });
  });

  test.each(readdirSync('samples'))('of %s have unique keys, and paths that lead to them', (name) => {
    const { world } = loadWorld(sources(sampleTexts(name)));
    const entries = [['game', world.game], ...LIST_KINDS.flatMap((k) => world[LIST_NAMES[k]].map((data) => [k, data]))];
    const keys = entries.flatMap(([kind, data]) =>
      textsIn(kind, data, { sorts: [...READ_SORTS, ...TYPED_SORTS] }).map(({ key, path, text, sort }) => {
        expect(sort === 'exit' ? path.at(-1) : valueAt(data, path)).toBe(text);
        return key;
      }),
    );
    expect(keys.length).toBeGreaterThan(10);
    expect(new Set(keys).size).toBe(keys.length);
  });
});
