import { expect, test } from 'vitest';
import { loadWorld } from '../../shared/load/load-world.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../shared/playtest/saved/run-playtest.ts';
import { solveWorld } from '../../shared/solver/solve.ts';
import { format1Texts, play, playable, sampleTexts, sources } from '../support/worlds.ts';

const loaded = loadWorld(sources(sampleTexts('salt-light')));
const world = playable(loaded);
const released = playable(loadWorld(sources(format1Texts('salt-light'))));
const walkthrough = loaded.playtests.find(({ path }) => path.endsWith('/salt-light.yaml')).data.commands;

test('it has the nine endings that it was released with, in under 100 phrases, and no warning', () => {
  const phrasesOf = ({ actions }) => actions.flatMap(({ phrases }) => phrases).length;
  const asTold = ({ when: _, ...ending }) => ending;
  expect(loaded.problems).toEqual([]);
  expect(world.endings.map(asTold)).toEqual(released.endings.map(asTold));
  expect(world.endings).toHaveLength(9);
  expect(phrasesOf(released)).toBe(392);
  expect(phrasesOf(world)).toBeLessThan(100);
  expect(world.npcs.flatMap(({ id, scene }) => (scene ? [] : id))).toEqual(['seal', 'cat']);
});

test('its playtests pass, and reach every ending', () => {
  const game = new PlayableWorld(loaded);
  expect(loaded.playtests.flatMap((file) => runPlaytest(game, file).result.failures)).toEqual([]);
  expect(loaded.playtests.flatMap(({ data }) => data.expect.ending ?? []).sort()).toEqual(
    world.endings.map(({ id }) => id).sort(),
  );
});

test.each([
  ['show papers', ['give order to pell', 'show the postmaster my papers', 'use order'], 'Regulation forty-one'],
  ['lift hive', ['look under the hives', 'search beehive', 'tip hive'], 'dry comb'],
  ['test salt', ['pour vinegar', 'put vinegar on the salt', 'use vinegar'], 'This is chalk'],
  [
    'show copybook to tib',
    ['give tib the book', 'read copybook. ask tib about the glass'],
    'It was me put the light out',
  ],
  ['sing', ['sing song', 'sing to the seal', 'hum'], 'rolls down to your feet'],
  ['talk to abel', ['ask abel about the chalk'], 'A spoonful'],
  ['tie sheet to pump', ['fix pump', 'hang sheet on arm', 'tie sheet', 'use sheet'], 'begins to turn'],
  ['open sluice', ['turn crank', 'put crank on spindle', 'raise gate', 'use handle'], 'comes up groaning'],
  ['give peat to abel', ['put peat under kettle', 'burn peat'], 'as if they might wake'],
  ['put glass in lens', ['mend lens', 'replace glass', "fit bull's-eye in the hole"], 'four catches'],
  ['fill lamp', ['pour salt', 'put salt in dish'], 'long whisper'],
  ['light lamp', ['light lamp with lantern', 'use lantern on lamp', 'ignite lamp'], 'all the noons'],
  ['take clapper', ['pull line', 'get float'], 'streaming'],
  ['hang clapper', ['put tongue in bell', 'fix bell', 'attach clapper'], 'on to its hook'],
  ['ring bell', ['pull rope', 'toll the bell', 'strike bell'], 'Ring in the night'],
])('in place of "%s", a player may say %j', (line, others, answer) => {
  const before = walkthrough.slice(0, walkthrough.indexOf(line));
  const shownBefore = play(loaded, before).transcript.length;
  for (const other of others)
    expect(play(loaded, [...before, other]).transcript.slice(shownBefore), other).toContain(answer);
});

test('the solver takes every ending from those playtests, without a search', () => {
  const { endings, states } = solveWorld(loaded, { seconds: 30, only: world.endings.map(({ id }) => id) });
  expect(endings.map(({ verdict }) => verdict)).toEqual(Array(9).fill('reachable'));
  expect(states).toBe(0);
});
