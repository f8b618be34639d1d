import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { completionAt } from '../../../shared/language/completion.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { load, playable, sources } from '../../support/worlds.ts';

const withRoom = (line, assets) =>
  loadWorld(sources({ 'game.yaml': 'title: T', 'rooms.yaml': `- id: hall\n  ${line}\n` }), undefined, assets);
const codes = (line, assets) => withRoom(line, assets).problems.map(({ code }) => code);

test('a missing asset is an error at its name, with the nearest file of its kind', () => {
  expect(withRoom('image: hal.png', ['assets/hall.png', 'assets/hal.ogg']).problems).toMatchObject([
    { code: 'missing-asset', severity: 'error', file: 'rooms.yaml', line: 2, column: 10, replacement: 'hall.png' },
  ]);
});

test.each(['Café.png', 'CAFE\u0301.PNG', 'assets/café.png', './Assets/café.png'])('%s names the one file', (name) => {
  expect(codes(`image: ${name}`, ['assets/cafe\u0301.png'])).toEqual([]);
});

test('a name that two files answer to is an error', () => {
  expect(codes('image: a.png', ['assets/a.png', 'assets/A.png'])).toEqual(['duplicate-file']);
});

test.each([
  'https://example.com/a.png',
  'data:a.png',
  '../a.png',
  'a/../../b.png',
  '/a.png',
  'C:\\a.png',
  'a\\b.png',
  'a.mp3',
  'a',
])('%s is no picture in assets/, whatever files there are', (name) => {
  for (const assets of [undefined, ['assets/a.mp3']])
    expect(codes(`image: ${name}`, assets)).toEqual(['invalid-asset']);
});

test('the hints offer the files of the right kind', () => {
  const loaded = withRoom('sound: g', ['assets/gulls.mp3', 'assets/gulls.png']);
  const { suggestions } = completionAt(loaded, 'rooms.yaml', '- id: hall\n  sound: g'.length);
  expect(suggestions.map(({ label }) => label)).toEqual(['gulls.mp3']);
});

test('pictures and sounds come with rooms, items and endings, but not in the dark or with a refusal', () => {
  const game = new Game(
    playable(
      load({
        game: { startItems: ['lamp', 'bell'] },
        rooms: [{ id: 'cave', dark: true, image: 'cave.png', sound: 'drip.ogg' }],
        items: [
          { id: 'lamp', type: 'switchable', light: true, image: 'lamp.png' },
          { id: 'bell', sound: 'bell.ogg', when: [{ counter: 'turns', atLeast: 6 }], effects: ['win-game'] },
        ],
        endings: [],
      }),
    ),
  );
  const media = (events) => events.flatMap((event) => event.media ?? []);
  expect(media(game.opening)).toEqual([]);
  expect(
    ['x lamp', 'use lamp', 'look', 'use bell', 'x bell', 'use bell'].map((line) => media(game.play(line).events)),
  ).toEqual([
    [],
    [{ of: 'lamp', image: 'lamp.png' }],
    [{ of: 'cave', image: 'cave.png', sound: 'drip.ogg' }],
    [],
    [{ of: 'bell', sound: 'bell.ogg' }],
    [{ of: 'bell', sound: 'bell.ogg' }],
  ]);
  const ended = new Game(playable(load({ endings: [{ id: 'dawn', when: [{ inRoom: 'hall' }], image: 'sun.png' }] })));
  expect(ended.finales[0].sections[0].media).toEqual({ of: 'dawn', image: 'sun.png' });
});
