import { expect, test } from 'vitest';
import {
  NEW_TIMELINE,
  scriptOf,
  sharedLength,
  withBranch,
  withInput,
  withoutBranch,
} from '../../../../../renderer/editor/session/playtest/timeline.ts';

const play = (timeline, ...lines) => lines.reduce((sofar, command) => withInput(sofar, { seat: 0, command }), timeline);
const rewind = (timeline, line) => ({ ...timeline, cursor: { line, step: null } });
const lines = ({ branches }) => branches.map(({ inputs }) => inputs.map(({ command }) => command).join(''));
const abc = play(NEW_TIMELINE, 'a', 'b', 'c');
const forked = play(rewind(abc, 1), 'x');
const { setup } = abc.current;

test('playing at the end makes the line longer, and leaves the earlier timeline as it was', () => {
  expect(lines(abc)).toEqual(['abc']);
  expect(abc.cursor).toEqual({ line: 3, step: null });
  expect(lines(NEW_TIMELINE)).toEqual(['']);
});

test('another command after a rewind starts a line, and keeps the old one', () => {
  expect(lines(forked)).toEqual(['abc', 'ax']);
  expect(forked.current.name).toBe('Line 2');
  expect(sharedLength(forked.current.inputs, abc.current.inputs)).toBe(1);
});

test('a command already played from here follows that line', () => {
  const back = play(rewind(forked, 1), 'b');
  expect(lines(back)).toEqual(['abc', 'ax']);
  expect(back).toMatchObject({ current: { name: 'Line 1' }, cursor: { line: 2 } });
});

test('the same command of another player, or after another past, is another line', () => {
  expect(withInput(rewind(abc, 1), { seat: 1, command: 'b' }).branches).toHaveLength(2);
  expect(lines(play(rewind(play(forked, 'y'), 2), 'c'))).toEqual(['abc', 'axy', 'axc']);
});

test('a line of another seed is never followed', () => {
  const other = play(withBranch(abc, { ...setup, seed: 2 }, []), 'z');
  expect(play(rewind(other, 0), 'a').current).toMatchObject({ name: 'Line 3', setup: { seed: 2 } });
});

test('a new game keeps the old one, unless nothing was played in it', () => {
  expect(lines(withBranch(abc, setup, []))).toEqual(['abc', '']);
  expect(lines(withBranch(NEW_TIMELINE, setup, []))).toEqual(['']);
});

test('opening a playtest twice gives one line', () => {
  const open = (timeline) => withBranch(timeline, setup, [{ seat: 0, command: 'w' }], 'Win');
  expect(lines(open(open(abc)))).toEqual(['abc', 'w']);
});

test('opening a playtest again keeps what was played on from it', () => {
  const open = (timeline) => withBranch(timeline, setup, [{ seat: 0, command: 'w' }], 'Win');
  const again = open(play(open(abc), 'y'));
  expect(lines(again)).toEqual(['abc', 'wy', 'w']);
  expect(new Set(again.branches.map(({ name }) => name)).size).toBe(3);
});

test('a playtest that is named like a line does not replace it', () => {
  expect(lines(withBranch(abc, setup, [{ seat: 0, command: 'w' }], 'Line 1'))).toEqual(['abc', 'w']);
});

test('forgetting the line in view goes to the end of another, and the last cannot be forgotten', () => {
  expect(withoutBranch(forked, forked.current)).toEqual(abc);
  expect(withoutBranch(forked, forked.branches[0]).current).toBe(forked.current);
  expect(withoutBranch(abc, abc.current)).toBe(abc);
});

test('a script is the setup and the inputs up to a line', () => {
  expect(scriptOf(abc.current, 1)).toEqual({ players: null, seed: 1, inputs: [{ seat: 0, command: 'a' }] });
});
