import { describe, expect, test } from 'vitest';
import { TranscribedGame } from '../../shared/engine/transcribed-game.ts';
import { loadWorld } from '../../shared/load/load-world.ts';
import { PlayableWorld } from '../../shared/playtest/recording/playable-world.ts';
import { noteSavedWays } from '../../shared/solver/by-play/solve-by-play.ts';
import { goalsOf } from '../../shared/solver/model/goals.ts';
import { sliceOf } from '../../shared/solver/model/slice.ts';
import { Subject } from '../../shared/solver/model/subject.ts';
import { BreadthFirst } from '../../shared/solver/search/breadth-first.ts';
import { lengthOf } from '../../shared/solver/state-space/route.ts';
import { Space } from '../../shared/solver/state-space/space.ts';
import { Memory } from '../../shared/solver/state-space/state-store.ts';
import { Findings } from '../../shared/solver/verdicts/findings.ts';
import { playable, sampleTexts, sources } from '../support/worlds.ts';

const loaded = loadWorld(sources(sampleTexts('salt-light')));
const world = playable(loaded);
const subject = new Subject(world, ['player']);

test('it is a whole adventure, with no warning', () => {
  expect(loaded.problems).toEqual([]);
  expect(world.rooms.length).toBeGreaterThanOrEqual(40);
  expect(world.rooms.filter(({ region }) => !region)).toEqual([]);
  expect(world.rooms.filter(({ dark }) => dark).length).toBeGreaterThan(2);
  expect(world.items.filter(({ contains }) => contains?.length).length).toBeGreaterThan(2);
  expect(world.npcs.filter(({ topics }) => topics?.length).length).toBeGreaterThan(5);
  expect(world.quests).toHaveLength(4);
  expect(world.endings.length).toBeGreaterThanOrEqual(6);
  expect(new Set(goalsOf(subject.program).map(({ outcome }) => outcome))).toEqual(new Set(['won', 'lost', 'ended']));
});

test('the tide turns by itself, both ways', () => {
  const game = new TranscribedGame(world);
  for (let turn = 0; turn < 30; turn++) game.play('wait');
  expect(game.report().transcript).toMatch(/The tide is out\..*The tide is in\./s);
});

describe('the solver', () => {
  test('replays a saved playtest to every ending', () => {
    const findings = new Findings(goalsOf(subject.program));
    Array.from(noteSavedWays(new PlayableWorld(loaded), subject, findings, {}));
    expect(findings.solution(0, null).endings.map(({ id, verdict }) => [id, verdict])).toEqual(
      world.endings.map(({ id }) => [id, 'reachable']),
    );
  });

  test('finds no win within 60 turns, even with the tide, the dark and the locks left out', () => {
    const carried = ['salt', 'eye', 'peat', 'sheet', 'crank'];
    // Putting one of these down is never a short cut, and would multiply the states by the rooms.
    const items = world.items.map((item) =>
      carried.includes(item.id) ? { ...item, onDrop: [{ block: true }] } : item,
    );
    const firm = new Subject({ ...world, items }, ['player']);
    const salting = 'abel_confessed pans_flooded pump_rigged fire_laid salt_made lamp_salted';
    const flags = `${salting} seal_moved eye_set lamp_lit clapper_hung bell_rung`.split(' ');
    const { layout } = firm.program;
    const keys = [
      ...[...carried, 'chest', 'seal', 'abel'].map((id) => layout.placeOf(layout.thing(id))),
      ...flags.map((id) => layout.flag(id)),
    ];
    const search = new BreadthFirst(new Space(firm, sliceOf(firm, keys)), new Memory(2e8), false);
    while (!search.done) search.run(100_000);
    for (const { id } of goalsOf(subject.program).filter(({ outcome }) => outcome === 'won'))
      expect(lengthOf(search.routeTo(id)), id).toBeGreaterThanOrEqual(60);
  });
});
