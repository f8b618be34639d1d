import { describe, expect, test } from 'vitest';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { linesOf } from '../../../shared/solver/by-play/trial-game.ts';
import { LineOutlook } from '../../../shared/solver/outlook/line-outlook.ts';
import { Lookout } from '../../../shared/solver/outlook/lookout.ts';
import { Position } from '../../../shared/solver/outlook/position.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load, sampleTexts, sources } from '../../support/worlds.ts';

/** Asks all that there is to ask about each line of play that it is given, and keeps what it learns. */
function playtestOf(loaded, setup = {}, fromStart = new Map()) {
  expect(loaded.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const lookout = new Lookout(loaded, { players: null, seed: 1, ...setup });
  const start = new Position();
  return (lines, hinted?: string) => {
    const inputs = lines.map((line) =>
      typeof line === 'string' ? { seat: 0, command: line } : 'seat' in line ? line : { seat: 0, change: line },
    );
    const outlook = new LineOutlook(start, lookout.survey(inputs));
    outlook.guesses = { fromStart, fromHere: new Map() };
    const asked: string[] = [];
    const next = () => (hinted ? outlook.nextForHint(inputs.length, hinted) : outlook.next(inputs.length));
    for (let each = next(); each; each = next()) {
      asked.push(each.inquiry.to);
      each.learn(lookout.answer(inputs.slice(0, each.line), each.inquiry));
    }
    return {
      now: (goal) => outlook.at(inputs.length, goal),
      marks: [...outlook.closings()].map(([line, goals]) => `${line} ${goals.map(({ id }) => id)}`),
      searches: asked.filter((to) => to === 'search').length,
    };
  };
}

const bear = (format) =>
  load({
    game: { format, startRoom: 'glade' },
    rooms: [
      { id: 'glade', items: ['comb'], exits: { north: { to: 'den', when: [{ hasItem: 'comb' }] }, east: 'brook' } },
      { id: 'brook', items: ['boulder'], exits: { west: 'glade', down: 'weir' } },
      { id: 'den' },
      { id: 'weir' },
    ],
    items: [
      { id: 'comb', name: 'honey comb' },
      { id: 'boulder', portable: false },
    ],
    actions: [{ id: 'gobble', phrases: ['gobble'], when: [{ hasItem: 'comb' }], effects: [{ removeItem: 'comb' }] }],
    endings: [
      { id: 'fed', victory: true, when: [{ inRoom: 'den' }] },
      { id: 'drowned', when: [{ inRoom: 'weir' }] },
    ],
  });
const pacing = (times) => Array.from({ length: times }, () => ['east', 'west']).flat();

describe.each([1, 2])('in format %i', (format) => {
  test('the move that closed an ending is found by halving', () => {
    const { now, marks, searches } = playtestOf(bear(format))([...pacing(20), 'take comb', 'gobble', ...pacing(30)]);
    expect(marks).toEqual(['42 fed']);
    expect(now('fed')).toMatchObject({ verdict: 'closed', since: 42, isExact: true, address: expect.anything() });
    expect(now('fed').answer).toMatchObject({ kind: 'action', id: 'gobble' });
    expect(now('drowned').verdict).toBe('open');
    expect(searches).toBeLessThan(10);
  });

  test('a known way or a proof settles the next turn with no search', () => {
    const play = playtestOf(bear(format));
    play([]);
    expect(play(['take comb']).searches).toBe(0);
    expect(play(['take comb', 'gobble']).searches).toBe(1);
    expect(play(['take comb', 'gobble', 'east'])).toMatchObject({ searches: 0, marks: ['2 fed'] });
  });

  test.each([['undo'], ['restart'], [{ giveItem: 'comb' }]])('%j opens it again', (leap) => {
    const play = playtestOf(bear(format));
    expect(play(['take comb', 'gobble']).now('fed').verdict).toBe('closed');
    expect(play(['take comb', 'gobble', leap]).now('fed').verdict).toBe('open');
    const again = play(['take comb', 'gobble', leap, 'take comb', 'gobble', 'east']);
    expect(again.marks).toEqual(['2 fed', '5 fed']);
    expect(again.now('fed').since).toBe(5);
  });

  test('a change by hand that opens nothing leaves the blame where it was', () => {
    const play = playtestOf(bear(format));
    const { now, marks } = play([
      'take comb',
      'gobble',
      { moveItem: 'boulder', to: 'glade' },
      { giveItem: 'gone' },
      'east',
    ]);
    expect(marks).toEqual(['2 fed']);
    expect(now('fed')).toMatchObject({ since: 2, isExact: true });
  });

  test('a move that ends the game has no mark, and an earlier one keeps its own', () => {
    expect(playtestOf(bear(format))(['east', 'down']).marks).toEqual([]);
    const { now, marks } = playtestOf(bear(format))(['take comb', 'gobble', 'east', 'down', 'look']);
    expect(marks).toEqual(['2 fed']);
    expect([now('fed').verdict, now('drowned').verdict]).toEqual(['closed', 'reached']);
  });
});

test.each([
  ['a thing that no player could carry', { giveItem: 'statue' }, [{ itemIn: 'statue', room: 'yard' }]],
  ['a thing that nothing places', { giveItem: 'ghost' }, [{ itemIn: 'ghost', room: 'yard' }]],
  ['a flag that nothing sets', { setFlag: 'lit' }, [{ flag: 'lit' }, { inRoom: 'yard' }]],
  [
    'a counter that nothing raises',
    { setCounter: 'gold', to: 7 },
    [{ counter: 'gold', equals: 7 }, { inRoom: 'yard' }],
  ],
])('%s, given by hand, is never called closed', (_, change, when) => {
  const loaded = load({
    game: { startRoom: 'hall', counters: [{ id: 'gold' }] },
    rooms: [{ id: 'hall', items: ['statue'], exits: { north: 'yard' } }, { id: 'yard' }],
    items: [{ id: 'statue', portable: false }, { id: 'ghost' }],
    endings: [{ id: 'done', victory: true, when }],
  });
  const play = playtestOf(loaded);
  expect(play([]).now('done')).toMatchObject({ verdict: 'closed', since: 0 });
  expect(play([change]).now('done').verdict).not.toBe('closed');
});

test('no move is marked where the turn before it is unknown', () => {
  const stages = [0, 1, 2].map((line) => ({ line, played: [{ seat: 0, command: 'wait' }], reached: [] }));
  const outlook = new LineOutlook(new Position(), { goals: [{ id: 'won' }], stages });
  for (let next = outlook.next(2); next; next = outlook.next(2)) {
    const { line, inquiry, learn } = next;
    const open = { verdict: 'open', way: [{ seat: 0, command: 'pray' }] };
    const found = [open, { verdict: 'unknown', isThorough: inquiry.isThorough }, { verdict: 'closed' }][line];
    learn(new Map(inquiry.to === 'search' ? [['won', found]] : []));
  }
  expect(outlook.closings().size).toBe(0);
  expect(outlook.at(2, 'won')).toMatchObject({ verdict: 'closed', since: 2, isExact: false });
});

describe('hints', () => {
  const sample = (name) => loadWorld(sources(sampleTexts(name)));

  test.each([
    ['waterworks', {}, ['look']],
    ['last-boat', { players: ['ada', 'bo', 'cy'] }, []],
    ['quince-supper', {}, []],
    ['goblin-maze', {}, []],
  ])(
    'lead to a win of %s in words, with fewer moves to go each time',
    (name, setup, opening) => {
      const loaded = sample(name);
      const goal = loaded.world.endings.find(({ victory, outcome }) => victory || outcome === 'won').id;
      // As in the editor, the solver's way from the start is known. With it no search here depends on the clock.
      const players = setup.players ?? ['player'];
      const { endings } = solveWorld(loaded, { players, only: [goal], seconds: 20 });
      const way = linesOf(players, endings.find(({ id }) => id === goal).walkthrough);
      const play = playtestOf(loaded, setup, new Map([[goal, way]]));
      const lines: unknown[] = [...opening];
      let open = play(lines, goal).now(goal);
      expect(open.verdict).toBe('open');
      for (let left = Infinity; open.verdict === 'open'; ) {
        expect(open.way.length).toBeLessThan(left);
        expect(open.hint).toMatch(/^[^#]+$/);
        left = open.way.length;
        lines.push(open.way[0]);
        const { now, searches } = play(lines, goal);
        expect(searches).toBe(0);
        open = now(goal);
      }
      expect(open.verdict).toBe('reached');
    },
    30_000,
  );

  test('leave out what the author has done meanwhile', () => {
    const play = playtestOf(bear(2));
    expect(play([], 'fed').now('fed').hint).toBe('take honey comb');
    expect(play(['take honey comb'], 'fed').now('fed')).toMatchObject({ hint: 'go north', way: { length: 1 } });
    expect(play(['east', 'west', 'take comb', 'look'], 'fed').now('fed').hint).toBe('go north');
  });
});

test('a game is looked at in its own mode', () => {
  const loaded = loadWorld(sources(sampleTexts('ship-it')));
  const commits = [0, 1, 2].map((seat) => ({ seat, change: { addCounter: 'commits' } }));
  const reachedIn = (mode) =>
    new Lookout(loaded, { players: ['ada', 'bo', 'cy'], seed: 1, mode }).survey(commits).stages.at(-1)!.reached;
  expect([reachedIn('competitive'), reachedIn('ensemble')]).toEqual([[], ['shipped']]);
});
