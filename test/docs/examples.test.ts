import { describe, expect, test } from 'vitest';
import { loadTexts } from '../../library/index.ts';
import { examplesOf } from '../../scripts/manual/examples.ts';
import { readManual } from '../../scripts/manual/plugin.ts';
import { loadWorld } from '../../shared/load/load-world.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../shared/playtest/saved/run-playtest.ts';
import { solveWorld } from '../../shared/solver/solve.ts';
import { yamlBlocksOf } from '../support/manual.ts';
import { sources } from '../support/worlds.ts';

/** The index's first two groups. The tutorial is followed in the app, by test/e2e/tutorial.spec.ts. */
const PAGES = readManual()
  .contents.slice(0, 2)
  .flatMap(({ pages }) => pages.map(({ name }) => name))
  .filter((name) => name !== 'tutorial' && yamlBlocksOf(name).length > 0);

describe.each(PAGES)('the examples of %s', (page) => {
  const examples = examplesOf(page);

  test('are all of its YAML', () => {
    expect(examples.flatMap(({ writes }) => writes)).toHaveLength(yamlBlocksOf(page).length);
  });

  test.each(examples)('$heading has no problems, and plays as the page says', ({ files, before, turns, writes }) => {
    const loaded = loadWorld(sources(files));
    expect(loaded.problems).toEqual([]);

    if (writes.every((path) => path.startsWith('playtests/'))) {
      const failures = loaded.playtests.map((one) => runPlaytest(new PlayableWorld(loaded), one).result.failures);
      expect(failures).toEqual([[]]);
      return;
    }
    expect(turns.at(-1)?.quoted.length, 'commands after the block, and the last reply').toBeGreaterThan(0);
    // As in the editor, the game so far is replayed on the edited world.
    const game = loadTexts(files).start();
    for (const command of before) game.play(command);
    for (const { command, quoted } of turns) {
      const { text } = game.play(command);
      for (const line of quoted) expect(text, command).toContain(line);
    }
  });
});

test("the solver finds the mill's traps that the page tells of", () => {
  const { traps } = solveWorld(loadWorld(sources(examplesOf('testing').at(-1).files)));
  expect(traps).toMatchObject([{ move: 'throw crank' }, { reason: expect.stringContaining('leaves boots behind') }]);
});

test('the sluice answers the other wordings that the page promises', () => {
  const world = loadTexts(examplesOf('puzzles').at(-1).files);
  for (const line of ['turn sluice with crank', 'open sluice']) {
    const game = world.start();
    game.play('take key. north. take crank');
    expect(game.play(line).text).toContain('The water drains.');
  }
});

test("the recipes' lamp leaves the cave dark, and their hints take no turn", () => {
  const recipe = (name) => loadTexts(examplesOf('recipes').find(({ heading }) => heading === name).files).start();
  const cave = recipe('A lamp that runs out');
  cave.play('light lamp. wait. wait');
  expect(cave.play('look').text).toContain('too dark');
  const cell = recipe('A hint system');
  cell.play('hint');
  expect(cell.play('score').text).toMatch(/\b0 turns/);
});
