import { expect, onTestFinished, test, vi } from 'vitest';
import { startClock } from '../../../host/cli/game-clock.ts';
import { installedPath } from '../../../host/installation.ts';
import { CardGame, SHIP_IT, tableOf } from '../../shared/cards/card-game.ts';
import { scratch } from '../support/scratch.ts';

test('--mode chooses who shares a pawn, and a game in pairs has two players by default', () => {
  const played = scratch().run(['play', installedPath('samples/ship-it'), '--mode', 'pairs', '--json'], 'discard 1\n');
  expect(played.json()).toMatchObject({
    cards: { mode: 'pairs' },
    players: [{ room: 'example' }, { room: 'example' }],
  });
});

test('simulate plays in a mode, and gives the wins by seat and by turn order', () => {
  const args = [
    'simulate',
    installedPath('samples/ship-it'),
    ...'--runs 4 --cores 1 --mode pairs --players a,b,c,d'.split(' '),
  ];
  const { wins, outcomes, ...rest } = scratch()
    .run([...args, '--json'])
    .json();
  expect(rest).toMatchObject({ bot: 'card-player', mode: 'pairs', maxTurns: 2000 });
  const [a, b, c, d] = wins.bySeat.map((rate) => rate.wins);
  expect([b, d, a + c, outcomes.won]).toEqual([a, c, 4, 4]);
  expect(scratch().run(args).stdout).toMatch(/Wins by turn order.*\n.* plays first \([\d.]+–[\d.]+%\)/);
});

test.each([
  ['play', 'ship-it', ['--mode', 'teams'], 'competitive, pairs, ensemble'],
  ['play', 'manor', ['--mode', 'pairs'], 'no mode "pairs"'],
  ['simulate', 'ship-it', ['--runs', '1', '--mode', 'pairs', '--players', 'a'], 'an even number'],
  ['solve', 'ship-it', ['--mode', 'pairs', '--players', 'a,b,c'], 'an even number'],
])('%s %s %j is wrong usage', (command, sample, flags, message) => {
  const { status, stderr } = scratch().run([command, installedPath('samples', sample), ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('the clock counts on from the minutes that a game has, and only where a rule asks for them', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const table = new CardGame(SHIP_IT);
  table.play('timebox', 'clock 17');
  const sent = [];
  for (const { game } of [table, tableOf()]) startClock(game, ({ command }) => sent.push(command));
  vi.advanceTimersByTime(59_999);
  expect(sent).toEqual([]);
  vi.advanceTimersByTime(600_000);
  expect(sent).toEqual(['clock 18', 'clock 19', 'clock 20']);
  expect(table.report.ending).toBe('nothing_to_show');
});
