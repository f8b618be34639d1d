import { expect, test } from 'vitest';
import { GroupedBoard } from '../../../shared/graph/drawing/grouped-board.ts';
import { logicKeys } from '../../../shared/graph/layout/auto-layout.ts';
import { layOutGroups } from '../../../shared/graph/layout/grouped-layout.ts';
import { groupLogic, LEADS_NOWHERE } from '../../../shared/graph/layout/logic-groups.ts';
import { Sheet } from '../../../shared/graph/layout/sheet.ts';
import { generatedWorld } from '../../support/generated-world.ts';
import { DrawnWorld } from './drawn-world.ts';

async function groupsOf({ graph }, pins = new Map()) {
  const layout = await layOutGroups(graph, logicKeys(graph), 1.5);
  const sheet = new Sheet(graph, 'logic', layout.rects, pins);
  return { sheet, layout, boardWith: (open) => new GroupedBoard(graph, sheet, layout, open) };
}

const overlapsOn = (board) => board.all().filter((id) => board.within(board.rectOf(id)).length > 1);

test('logic goes with its quest, a key on the way to an ending counts, and the rest leads nowhere', () => {
  const { graph } = DrawnWorld.of({
    rooms: [
      { id: 'hall', exits: { east: { to: 'yard', when: [{ hasItem: 'key' }] } } },
      { id: 'yard', exits: { east: 'road' } },
      { id: 'road' },
    ],
    items: [
      { id: 'key' },
      { id: 'lever', effects: [{ setFlag: 'pulled' }] },
      { id: 'toy', effects: [{ setFlag: 'played' }] },
    ],
    quests: [{ id: 'power', title: 'Power', stages: [{ when: [{ flag: 'pulled' }] }] }],
    endings: [{ id: 'out', when: [{ quest: 'power' }, { inRoom: 'road' }] }],
  });
  const { groups, lastSteps } = groupLogic(graph, logicKeys(graph));
  expect(lastSteps).toEqual(['room:road']);
  expect(groups.map(({ name, members }) => [name, members.sort()])).toEqual([
    ['Power', ['flag:pulled', 'item:lever', 'quest:power']],
    ['Other ways to an ending', ['item:key', 'room:hall', 'room:yard']],
    [LEADS_NOWHERE, ['flag:played', 'item:toy']],
  ]);
});

test('every node has one place, and nothing overlaps or moves, whichever groups are open', async () => {
  for (const world of [DrawnWorld.sample('salt-light'), DrawnWorld.of(generatedWorld(700))]) {
    const { boardWith, layout } = await groupsOf(world);
    const names = layout.groups.map(({ name }) => name);
    const [folded, some, open] = [[], names.slice(1, 3), names].map(boardWith);
    expect(open.all().sort()).toEqual(logicKeys(world.graph).sort());
    expect(folded.all().length).toBeLessThan(30);
    expect([folded, some, open].flatMap(overlapsOn)).toEqual([]);
    for (const id of some.all()) expect(some.rectOf(id)).toEqual(folded.rectOf(id) ?? open.rectOf(id));
  }
});

test('a new node joins the group that it lands in, and a card gives way to a placed node', async () => {
  const world = DrawnWorld.of(generatedWorld(700));
  const { sheet, layout, boardWith } = await groupsOf(world);
  const { change } = world.apply([{ do: 'add', kind: 'trigger', data: { id: 'echo', when: [{ flag: 'heard_4' }] } }]);
  sheet.update(change, new Map([['logic/ending:late', layout.groups[0].card]]));
  expect(boardWith([]).nodeFor('trigger:echo')).toBe('region:q4');
  expect(overlapsOn(boardWith([]))).toEqual([]);
});
