import { expect, test } from 'vitest';
import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { SceneTree, slotOf } from '../../../shared/graph/scene-tree.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { load, sources } from '../../support/worlds.ts';

const choice = (id, more) => ({ id, prompt: id, ...more });
const WORLD = {
  game: { format: 2, startScene: 'gate', flags: [{ id: 'lit' }] },
  npcs: [{ id: 'ann', name: 'Ann Vane' }],
  scenes: [
    {
      id: 'gate',
      lines: [{ speaker: 'ann', text: 'It is {if lit}lit{else}dark{end}.' }],
      choices: [
        choice('on', { goto: 'road' }),
        choice('ask', { when: [{ seen: 'road' }], choices: [choice('more', { back: true })] }),
      ],
    },
    { id: 'road', choices: [choice('on', { goto: 'gate' })] },
  ],
  endings: [{ id: 'home', victory: true, when: [{ chose: 'on', in: 'road' }, { test: 'visits(gate) > 5' }] }],
};
const loaded = load(WORLD, { 'playtests/a.yaml': 'commands: ["#on", "#on", "#on"]\n' });
const tree = new SceneTree(loaded.world.scenes[0]);

function after(edits) {
  const texts = Object.fromEntries([...loaded.files].map(([path, { text }]) => [path, text]));
  for (const { path, splices } of planEdits(loaded, edits).changes)
    texts[path] = applySplices(texts[path] ?? '', splices);
  const edited = loadWorld(sources(texts));
  expect(edited.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return { ...edited.world, gate: edited.world.scenes[0], playtest: edited.playtests[0].data };
}

const outline = ({ choices = [] }) =>
  choices.map((each) => each.id + (each.choices ? `(${outline(each)})` : '')).join(' ');

test.each([
  [['choices', 0], { owner: [], index: 2 }, 'ask(more) on'],
  [['choices', 0], { owner: ['choices', 1], index: 0 }, 'ask(on more)'],
  [['choices', 1, 'choices', 0], { owner: [], index: 0 }, 'more on ask'],
])('moving %j to %j gives %s, and says where it went', (from, to, wanted) => {
  const { edits, path } = tree.moving(slotOf(from), { sort: 'choice', ...to });
  const { gate } = after(edits);
  const at = (data, steps) => steps.reduce((value, step) => value[step], data);
  expect([outline(gate), at(gate, path).id]).toEqual([wanted, at(WORLD.scenes[0], from).id]);
});

test('a choice is never moved into itself', () => {
  expect(
    tree.moving(slotOf(['choices', 1]), { sort: 'choice', owner: ['choices', 1, 'choices', 0], index: 0 }),
  ).toBeUndefined();
});

test('a first reply takes over where its choice led, and its id comes from its words', () => {
  const { gate } = after(tree.adding({ sort: 'choice', owner: ['choices', 0], index: 0 }, "*Don't* go so far."));
  expect(gate.choices[0]).toEqual(
    choice('on', { choices: [{ id: 'dont_go_so', prompt: "*Don't* go so far.", goto: 'road' }] }),
  );
});

test('leading to an ending takes the place of a goto', () => {
  const { gate } = after(tree.leading(['choices', 0], { to: 'ending', id: 'home' }, 'won'));
  expect(gate.choices[0]).toEqual(choice('on', { effects: [{ type: 'win-game', ending: 'home' }] }));
});

test("a choice's new id reaches its conditions, and only those lines of a playtest that are for it", () => {
  const { endings, playtest } = after([
    { do: 'set', at: { kind: 'scene', id: 'road', path: ['choices', 0, 'id'] }, value: 'home' },
  ]);
  expect([endings[0].when[0], playtest.commands]).toEqual([{ chose: 'home', in: 'road' }, ['#on', '#home', '#on']]);
});

test("a scene's new id reaches into expressions", () => {
  const { game, endings } = after([{ do: 'rename', kind: 'scene', id: 'gate', to: 'door' }]);
  expect([game.startScene, endings[0].when[1].test]).toEqual(['door', 'visits(door) > 5']);
});

test('deleting what a scene names loses none of its writing', () => {
  const { gate } = after([{ do: 'delete', keys: ['scene:road', 'npc:ann', 'flag:lit'] }]);
  expect([outline(gate), gate.lines]).toEqual([
    'on ask(more)',
    [{ speaker: 'Ann Vane', text: 'It is {if false}lit{else}dark{end}.' }],
  ]);
});

test('a scene with no choices leads to an ending by its last line, and can be led away again', () => {
  const { gate } = after([
    { do: 'remove', at: { kind: 'scene', id: 'gate', path: ['choices'] } },
    ...new SceneTree({ id: 'gate', lines: [{ text: 'Dark.' }] }).leading([], { to: 'ending', id: 'home' }, 'won'),
  ]);
  expect(gate.lines[0].effects).toEqual([{ type: 'win-game', ending: 'home' }]);
  const closed = new SceneTree(gate);
  expect([closed.leadAt([]), tree.enderOf([])]).toEqual([{ to: 'ending', id: 'home' }, undefined]);
  expect(closed.leading([], { to: 'scene', id: 'road' })).toMatchObject([
    { do: 'set', at: { path: ['goto'] } },
    { do: 'remove', at: { path: ['lines', 0, 'effects'] } },
  ]);
});
