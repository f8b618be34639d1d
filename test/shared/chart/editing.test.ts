import { describe, expect, test } from 'vitest';
import { entryViews } from '../../../renderer/editor/document/reader/entry-views.ts';
import { Charts } from '../../../shared/chart/charts.ts';
import { linksBetween, objectionTo } from '../../../shared/chart/editing/links.ts';
import { newStepBefore } from '../../../shared/chart/editing/new-step.ts';
import { stepsBefore } from '../../../shared/chart/model/chart.ts';
import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { WorldGraph } from '../../../shared/graph/world-graph.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { play, sources, textsOf } from '../../support/worlds.ts';

function opened(texts) {
  const loaded = loadWorld(sources(texts));
  const chart = new Charts(loaded).chartOf({ kind: 'game' });
  const step = (text) => [
    chart.steps.find((each) => each.text === text) ??
      expect.unreachable(`${text} in ${chart.steps.map((each) => each.text)}`),
  ];
  const after = (edits) => {
    const { changes, refusal } = planEdits(loaded, edits);
    expect(refusal).toBeUndefined();
    const next = opened({
      ...texts,
      ...Object.fromEntries(changes.map(({ path, splices }) => [path, applySplices(texts[path] ?? '', splices)])),
    });
    expect(next.loaded.problems.map(({ message }) => message)).toEqual([]);
    return next;
  };
  const needs = (later, earlier) => stepsBefore(chart, step(later)[0].id).has(step(earlier)[0].id);
  return { loaded, chart, step, after, needs, graph: new WorldGraph(entryViews(loaded.index, new Map())) };
}

const expectWinnable = ({ loaded }) =>
  expect(solveWorld(loaded, { only: ['win'] }).endings[0].verdict).toBe('reachable');

describe.each([1, 2])('format %i', (format) => {
  const world = (more) =>
    opened(
      textsOf({
        game: { title: 'T', format },
        rooms: [
          { id: 'hall', items: ['coin', 'box'], npcs: ['cook'], exits: { north: 'vault' } },
          { id: 'vault', items: ['crown'], exits: { south: 'hall' } },
        ],
        items: [{ id: 'coin' }, { id: 'crown' }, { id: 'box', type: 'container', portable: false }],
        npcs: [{ id: 'cook', topics: [{ id: 'soup', text: 'Hot.', effects: [{ setFlag: 'told' }] }] }],
        actions: [{ id: 'bow', phrases: ['bow'], when: [{ inRoom: 'vault' }], effects: [{ setFlag: 'bowed' }] }],
        endings: [
          {
            id: 'win',
            victory: true,
            when: [{ itemIn: 'coin', container: 'box' }, { hasItem: 'crown' }, { flag: 'told' }, { flag: 'bowed' }],
          },
        ],
        ...more,
      }),
    );
  const STEPS = ['ask cook about soup', 'put coin in box', 'take crown', 'bow'];

  test('every link that is offered makes the one step need the other, and leaves the game to be won', () => {
    const start = world();
    const kinds = new Set();
    for (const first of STEPS)
      for (const second of STEPS.filter((each) => each !== first))
        for (const link of linksBetween(start.graph, start.chart, start.step(first), start.step(second))) {
          if (!link.edits) continue;
          const next = start.after(link.edits('brass token'));
          expect(next.needs(second, first), `${first}, ${second}: ${link.words}`).toBe(true);
          expectWinnable(next);
          kinds.add(link.kind);
        }
    expect([...kinds].sort()).toEqual(['door', 'flag', 'item', 'result']);
  });

  test('an arrow that would close a circle is refused', () => {
    const { chart, step } = world();
    expect(objectionTo(chart, step('put coin in box'), step('take coin'))).toContain('neither could ever be done');
    expect(objectionTo(chart, step('take coin'), step('bow'))).toBeUndefined();
  });

  test.each([
    ['Pull the lever.', 'flag', 'pull lever'],
    ['sing', 'item', 'sing'],
    ['look under the rug', 'door', 'look under rug'],
    ['take the old map', 'item', 'take old map'],
    ['take skeleton key', 'door', 'take skeleton key'],
    ['give bone to dog', 'flag', 'give bone to dog'],
    ['cut rope with knife', 'item', 'cut rope with knife'],
    ['ask the cook about dragons', 'flag', 'ask cook about dragons'],
    ['open box', 'flag', 'open box'],
    ['talk to guard', 'door', 'talk to guard'],
  ])('"%s" becomes a step, joined by its %s', (command, link, text) => {
    const start = world();
    const next = start.after(
      newStepBefore(start.graph, start.chart, start.step('take crown'), { command, room: 'hall', link, item: 'charm' })
        .edits,
    );
    expect(next.needs('take crown', text)).toBe(true);
    const rest = ['take coin', 'put coin in box', 'ask cook about soup', 'north', 'bow', 'take crown'];
    expect(play(next.loaded, rest).outcome).toBe(null);
    const tool = /give (\w+)|with (\w+)/.exec(command)?.slice(1).join('');
    if (tool) expect(play(next.loaded, [command, ...rest]).outcome).toBe(null);
    expect(play(next.loaded, [...(tool ? [`take ${tool}`] : []), command, ...rest]).outcome).toBe('won');
  });

  test('a step before a break mends it, and one before an ending of effects alone is no new way to it', () => {
    const broken = world({
      actions: [
        { id: 'bow', phrases: ['bow'], when: [{ flag: 'brave' }], effects: [{ type: 'win-game', ending: 'win' }] },
      ],
      endings: [{ id: 'win' }],
    });
    const wish = { command: 'drink', room: 'hall', link: 'flag', item: '' };
    const { edits } = newStepBefore(broken.graph, broken.chart, broken.step('brave'), wish);
    const mended = broken.after([...edits, { do: 'remove', at: { kind: 'npc', id: 'cook', path: ['topics'] } }]);
    const longer = mended.after(
      newStepBefore(mended.graph, mended.chart, mended.step('win'), { ...wish, command: 'kneel' }).edits,
    );
    expect(
      [['kneel'], ['drink', 'bow'], ['drink', 'kneel', 'bow']].map((lines) => play(longer.loaded, lines).outcome),
    ).toEqual([null, null, 'won']);
  });
});
