import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../../../shared/playtest/saved/run-playtest.ts';
import { load } from '../../../support/worlds.ts';

const WORLD = {
  game: { title: 'T', players: { min: 2 }, counters: [{ id: 'oil' }] },
  rooms: [{ id: 'hall', exits: { north: 'tower' } }, { id: 'tower' }],
  items: [{ id: 'lamp', type: 'switchable' }],
  quests: [{ id: 'signal' }],
  endings: [
    { id: 'beacon', title: 'The Beacon', victory: true, when: [{ itemOn: 'lamp' }, { counter: 'oil', equals: 2 }] },
  ],
};

function run(text) {
  const loaded = load(WORLD, { 'playtests/a.yaml': text });
  return runPlaytest(new PlayableWorld(loaded), loaded.playtests[0]).result;
}

// Authors have such files: the fixture is never rewritten.
test('a playtest of format 1, with changes by hand, still passes', () => {
  const result = run(readFileSync(new URL('../../../fixtures/playtests/format-1.yaml', import.meta.url), 'utf8'));
  expect(result).toMatchObject({ name: 'A lamp by hand', passed: true, failures: [] });
  expect(result.script).toEqual({
    players: ['ada', 'bo'],
    seed: 7,
    inputs: [
      { seat: 1, command: 'north' },
      { seat: 1, change: { giveItem: 'lamp' } },
      { seat: 0, change: { setCounter: 'oil', to: 2 } },
      { seat: 0, change: { setQuest: 'signal', to: 'failed' } },
      { seat: 1, command: 'use lamp' },
    ],
  });
});

describe('a playtest as people type it', () => {
  test('a block of text is a command a line', () => {
    const text = 'commands: |\n  wait\n\n  player2: north\nexpect: { turns: 2, players: [{}, { room: tower }] }\n';
    expect(run(text).failures).toEqual([]);
  });

  test('a faulty change after a block keeps its own line', () => {
    const text = 'commands:\n  - |\n    wait\n    wait\n  - { change: { giveItem: axe } }\n  - wait\n';
    expect(run(text).failures).toMatchObject([{ line: 5 }]);
  });

  test.each(['2', 'ada, bo'])('players: %s is told to be a list', (players) => {
    expect(run(`players: ${players}\ncommands: [wait]\n`).failures[0].message).toContain('is read as one name');
  });

  test('a value that can never be is told which can', () => {
    const { failures } = run('commands: [wait]\nexpect: { outcome: win, quests: { signal: done } }\n');
    expect(failures.map(({ message }) => message.split('. ')[1])).toEqual([
      'It can only be won, lost or ended.',
      'It can only be inactive, active, completed or failed.',
    ]);
  });

  test('an unknown player is named, and the words after an unknown verb are not blamed', () => {
    const astray = (line) => run(`commands: ["${line}"]\nexpect: { turns: 1 }\n`).astray.words;
    expect(astray('zed: wait')).toMatch(/There is no player "zed", only player and player2\.$/);
    expect(astray('dance wildly')).not.toContain('Nothing in the world');
  });
});
