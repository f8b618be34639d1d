import { expect, test } from 'vitest';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../../shared/playtest/saved/run-playtest.ts';
import { format1Texts, play } from '../../support/worlds.ts';
import { edited, loadTexts, refusalOf } from './edited.ts';

const UPGRADE = { do: 'upgrade' };
const failing = (loaded) =>
  loaded.playtests
    .filter((file) => !runPlaytest(new PlayableWorld(loaded), file).result.passed)
    .map(({ path }) => path);

test.each(['manor', 'last-boat', 'salt-light', 'goblin-maze', 'ship-it'])(
  '%s upgrades, and passes its playtests',
  (name) => {
    const { loaded, notices } = edited(format1Texts(name), UPGRADE);
    expect([loaded.declared.format, loaded.problems, failing(loaded)]).toEqual([2, [], []]);
    expect(loaded.playtests.length).toBeGreaterThan(1);
    expect(notices.join()).not.toMatch(/goes differently|left as/);
  },
);

test('what would be read as a mark is escaped where it stands, and every other byte stays', () => {
  const rooms = (...texts) =>
    `# Mine\r\n-   id: hall   # here\r\n    name: '${texts[0]}'\r\n    description: >\r\n      ${texts[1]}\r\n      2 * 3 is {player}.\r\n    onEnter: { say: "${texts[2]}" }\r\n`;
  const before = {
    'game.yaml': 'title: T # mine\r\n',
    'rooms.yaml': rooms('The {odd} room', 'A *starry* wall.', 'a *b* c'),
  };
  const { texts, loaded } = edited(before, UPGRADE);
  expect(texts['rooms.yaml']).toBe(rooms('The {{odd} room', 'A \\*starry\\* wall.', 'a \\\\*b\\\\* c'));
  expect(texts['game.yaml']).toBe('format: 2\r\ntitle: T # mine\r\n');
  expect(play(loaded, []).transcript).toBe(play(loadTexts(before), []).transcript);
});

test('a playtest makes the same moves: an id gets its hash, and a miss still passes a turn', () => {
  const { texts, loaded } = edited(
    {
      'game.yaml': 'title: T\n',
      'rooms.yaml': '- { id: hall, items: [clue] }\n',
      'items.yaml': '- { id: clue, name: torn glove }\n',
      'playtests/a.yaml':
        'commands:\n  - take unicorn # a miss\n  - take clue\nexpect: { turns: 2, items: { clue: "player:player" } }\n',
    },
    UPGRADE,
  );
  expect(loaded.playtests[0].data.commands).toEqual(['take unicorn', 'wait', 'take #clue']);
  expect(texts['playtests/a.yaml']).toContain('# a miss');
  expect(failing(loaded)).toEqual([]);
});

test('a key of format 2 is no obstacle, but any other error is', () => {
  const texts = (room) => ({ 'game.yaml': 'carryLimit: 2\n', 'rooms.yaml': `- ${room}\n` });
  expect(edited(texts('id: hall'), UPGRADE).loaded.problems).toEqual([]);
  expect(refusalOf(texts('{ id: hall, items: [ghost] }'), UPGRADE)).toMatch(/rooms\.yaml:1: There is no item "ghost"/);
});
