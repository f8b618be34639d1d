import { expect, test } from 'vitest';
import { completionsOf } from '../../../../../renderer/editor/playtest/command-line/completions.ts';

const scene = {
  exits: ['north', 'row out to sea'],
  things: [{ commands: ['take reading lamp', 'give reading lamp to old man', 'give reading lamp to bo'] }],
  mayMove: true,
  phrases: ['Ring Bell', 'take reading lamp'],
};
const complete = (typed, within = scene) => completionsOf(typed, within, ['ada', 'bo']);

test('each word may be cut short, and words may be skipped', () => {
  expect(complete('gi la ol')).toEqual(['give reading lamp to old man']);
  expect(complete('ro sea')).toEqual(['row out to sea']);
});

test('the first word is the verb, and the rest keep their order', () => {
  expect(complete('lamp')).toEqual([]);
  expect(complete('gi ol la')).toEqual([]);
});

test('letter case and extra spaces do not matter', () => {
  expect(complete('  RI   b ')).toEqual(['Ring Bell']);
});

test('what is in the scene comes before what always works, and nothing comes twice', () => {
  expect(complete('ta')).toEqual(['take reading lamp', 'take all']);
});

test('a blank line, a name alone and a whole command need no completion', () => {
  expect(['', '  ', 'bo:', 'north'].flatMap((typed) => complete(typed))).toEqual([]);
});

test("a player's name stays in front", () => {
  expect(complete('BO:go n')).toEqual(['bo: go north']);
});

test('at most eight are offered', () => {
  expect(complete('say', { ...scene, phrases: [...'abcdefghijk'].map((word) => `say ${word}`) })).toHaveLength(8);
});

test('a player who may take no turn gets only the lines that take none', () => {
  const waiting = { exits: [], things: [], mayMove: false, phrases: [] };
  expect(['wa', 'ta', 'que'].map((typed) => complete(typed, waiting))).toEqual([[], [], ['quests']]);
});
