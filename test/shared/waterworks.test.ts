import { expect, test } from 'vitest';
import { Game } from '../../shared/engine/game.ts';
import { renderEvents } from '../../shared/engine/text/transcript.ts';
import { timetableOf } from '../../shared/playtest/debugger/timetable.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../shared/playtest/saved/run-playtest.ts';
import { record } from '../support/playtests.ts';
import { play, sampleTexts } from '../support/worlds.ts';
import { edited, loadTexts } from './edits/edited.ts';

const texts = sampleTexts('waterworks');
const loaded = loadTexts(texts);
const commandsOf = (name) => loaded.playtests.find(({ path }) => path.includes(name)).data.commands;
const WIN = commandsOf('won');
const passes = (world) => world.playtests.map((file) => runPlaytest(new PlayableWorld(world), file).result.passed);

test('it is under 350 lines, has no problems, and passes its playtests', () => {
  const own = Object.entries(texts).filter(([path]) => !path.startsWith('playtests/'));
  expect(
    own
      .map(([, text]) => text)
      .join('')
      .split('\n').length,
  ).toBeLessThan(350);
  expect([loaded.problems, passes(loaded)]).toEqual([[], [true, true, true, true]]);
});

test.each([
  ['take honeycomb', 'eat honeycomb', 'opal'],
  ['w', 'throw rope down well', 'chalice'],
])('after "%s", "%s" puts the %s out of reach', (after, move, treasure) => {
  const { status, items } = play(loaded, WIN.toSpliced(WIN.indexOf(after) + (after === 'w' ? 2 : 1), 0, move));
  expect([status, items[treasure]]).toEqual(['running', expect.stringMatching(/^room:(crypt|den)$/)]);
});

test('a rename reaches expressions, doors, keys, answers, moves and playtests', () => {
  const renames = [
    'item oar',
    'item gloves',
    'item steel_door',
    'item key',
    'item rope',
    'counter oil',
    'flag heard_bell',
    'room tunnel',
    'action ring',
  ];
  const after = edited(
    texts,
    ...renames.map((each) => each.split(' ')).map(([kind, id]) => ({ do: 'rename', kind, id, to: `${id}-2` })),
  );
  expect([after.loaded.problems, passes(after.loaded)]).toEqual([[], [true, true, true, true]]);
  expect(after.texts['actions.yaml']).toContain('heard_bell-2 and isLocked(steel_door-2)');
});

test('a saved game is kept by id, so new names change no replay', () => {
  const game = new Game(loaded.world);
  for (const line of WIN) game.play(line);
  const renamed = {
    ...loaded.world,
    items: loaded.world.items.map((item, i) => ({ ...item, name: `chose ${i}`, aliases: [] })),
  };
  const later = new Game(renamed);
  expect([later.restore(game.saved()), later.isOver]).toEqual([undefined, true]);
});

test('the timetable has each move of the thief, wherever the view is', () => {
  const playable = new PlayableWorld(loaded);
  const recording = record(playable, WIN.slice(0, 12));
  const places = Array.from({ length: 13 }, (_, lines) =>
    playable.nameOf('room', play(loaded, WIN.slice(0, lines)).npcs.thief),
  );
  for (const position of [0, recording.changes.length]) {
    recording.seek(position);
    const [player, thief, badger] = timetableOf(playable, recording);
    expect(player.stays.slice(0, 2)).toEqual([
      { line: 0, place: 'Sunken Lane' },
      { line: 1, place: 'Yard' },
    ]);
    expect(thief.stays).toEqual(places.map((place, line) => ({ line, place })));
    expect(badger.stays).toEqual([{ line: 0, place: 'Crypt' }]);
  }
});

test('no reply reads like debug output, and a line of too many commands is refused whole', () => {
  const game = new Game(loaded.world);
  const reply = (line) => renderEvents(game.play(line).events, game);
  for (const line of WIN.slice(0, 5)) game.play(line);
  for (const line of [
    '#',
    'take #',
    'take #ghost',
    '#ring',
    'go #',
    'put all in',
    'oops',
    'dial 99999999999',
    'x {player}',
    'take , and',
    'use on',
    'all',
    'him',
    'say',
  ])
    expect(reply(line), line).toMatch(/^(?!.*(undefined|NaN|null|\[object|\$noun|NOUN))\p{Lu}.*[.?"]$/su);
  const { turns } = game.machine;
  expect(reply('wait. '.repeat(21))).toContain('20');
  expect(game.machine.turns).toBe(turns);
});
