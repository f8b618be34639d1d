import { beforeEach, expect, test, vi } from 'vitest';
import { NOTHING_PLAYED } from '../../../../../renderer/editor/session/playtest/played.ts';
import { Playtest } from '../../../../../renderer/editor/session/playtest/playtest.ts';
import { Store } from '../../../../../renderer/editor/window/store.ts';

let playtest: Playtest;

const line = (command) => ({ seat: 0, command });
const now = () => playtest.state;
const commandsOf = ({ inputs }) => inputs.map(({ command }) => command);

function watch() {
  const followed = { files: null, take: vi.fn(), onLeft: vi.fn() };
  playtest.follow(followed, { id: 0, name: 'Friday', setup: { players: ['ada'], seed: 7 }, inputs: [line('east')] });
  return followed;
}

beforeEach(() => {
  playtest = new Playtest(new Store(NOTHING_PLAYED));
  playtest.playInputs([line('north'), line('south')], 0);
  playtest.goTo({ line: 1, step: null });
});

test("the author's playtest comes back as it was, however many games were followed", () => {
  const own = now();
  const first = watch();
  playtest.followOn([line('west')]);
  watch();
  expect(first.onLeft).toHaveBeenCalledOnce();
  playtest.stopFollowing();
  expect(now()).toEqual(own);
  expect(now().timeline).toBe(own.timeline);
});

test('what is typed or changed goes to the followed game, and is not played here', () => {
  const { take } = watch();
  playtest.playLine('jump');
  playtest.changeByHand({ setFlag: 'lit' });
  expect(take.mock.calls.flat()).toEqual([
    { text: 'jump', seat: null },
    { change: { setFlag: 'lit' }, seat: 0 },
  ]);
  expect(now().queue).toEqual([]);
});

test('new moves carry the cursor along, unless the author is looking back', () => {
  watch();
  playtest.followOn([line('west')]);
  expect(now()).toMatchObject({ timeline: { cursor: { line: 2 } }, runningFrom: { line: 1 } });
  playtest.goTo({ line: 1, step: null });
  playtest.followOn([line('up')]);
  expect(now().timeline.cursor.line).toBe(1);
  expect(commandsOf(now().timeline.current)).toEqual(['east', 'west', 'up']);
});

test.each([
  ['Play from Here', () => playtest.playFrom({ moveTo: 'hall' }), ['east']],
  ['Get Me Here', () => playtest.playInputs([line('up')], 0), ['east', 'up']],
  ['New Game', () => playtest.startGame(), []],
])("%s never reaches the players, and keeps the author's own line", (_name, act, commands) => {
  const { take, onLeft } = watch();
  act();
  expect(take).not.toHaveBeenCalled();
  expect(onLeft).toHaveBeenCalledOnce();
  expect(now().timeline.branches.map(commandsOf)).toEqual([['north', 'south'], commands]);
});
