import { beforeEach, expect, test, vi } from 'vitest';
import {
  changeByHand,
  follow,
  followOn,
  goTo,
  playFrom,
  playInputs,
  playLine,
  startGame,
  stopFollowing,
  usePlaytest,
} from '../../../../../renderer/editor/session/playtest/playtest.ts';

const line = (command) => ({ seat: 0, command });
const now = () => usePlaytest.getState();
const commandsOf = ({ inputs }) => inputs.map(({ command }) => command);

function watch() {
  const followed = { files: null, take: vi.fn(), onLeft: vi.fn() };
  follow(followed, { id: 0, name: 'Friday', setup: { players: ['ada'], seed: 7 }, inputs: [line('east')] });
  return followed;
}

beforeEach(() => {
  usePlaytest.setState(usePlaytest.getInitialState());
  playInputs([line('north'), line('south')], 0);
  goTo({ line: 1, step: null });
});

test("the author's playtest comes back as it was, however many games were followed", () => {
  const own = now();
  const first = watch();
  followOn([line('west')]);
  watch();
  expect(first.onLeft).toHaveBeenCalledOnce();
  stopFollowing();
  expect(now()).toEqual(own);
  expect(now().timeline).toBe(own.timeline);
});

test('what is typed or changed goes to the followed game, and is not played here', () => {
  const { take } = watch();
  playLine('jump');
  changeByHand({ setFlag: 'lit' });
  expect(take.mock.calls.flat()).toEqual([
    { text: 'jump', seat: null },
    { change: { setFlag: 'lit' }, seat: 0 },
  ]);
  expect(now().queue).toEqual([]);
});

test('new moves carry the cursor along, unless the author is looking back', () => {
  watch();
  followOn([line('west')]);
  expect(now()).toMatchObject({ timeline: { cursor: { line: 2 } }, runningFrom: { line: 1 } });
  goTo({ line: 1, step: null });
  followOn([line('up')]);
  expect(now().timeline.cursor.line).toBe(1);
  expect(commandsOf(now().timeline.current)).toEqual(['east', 'west', 'up']);
});

test.each([
  ['Play from Here', () => playFrom('hall'), ['east']],
  ['Get Me Here', () => playInputs([line('up')], 0), ['east', 'up']],
  ['New Game', () => startGame(), []],
])("%s never reaches the players, and keeps the author's own line", (_name, act, commands) => {
  const { take, onLeft } = watch();
  act();
  expect(take).not.toHaveBeenCalled();
  expect(onLeft).toHaveBeenCalledOnce();
  expect(now().timeline.branches.map(commandsOf)).toEqual([['north', 'south'], commands]);
});
