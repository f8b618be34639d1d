import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PART_KINDS } from '../../../shared/format/parts.ts';
import { nodeSummary, partBadge, roomMembers } from '../../../shared/graph/node-words.ts';
import { cutWires } from '../../../shared/graph/wiring/cut-wires.ts';
import { linesAt, lineTag } from '../../../shared/graph/wiring/lines.ts';
import { newNodeMeanings } from '../../../shared/graph/wiring/new-node.ts';
import { reconnectMeanings } from '../../../shared/graph/wiring/reconnect.ts';
import { DrawnWorld } from './drawn-world.ts';

const lair = (more = {}) =>
  DrawnWorld.of({
    game: { title: 'T', combat: {} },
    rooms: [{ id: 'a' }, { id: 'b' }, { id: 'c' }],
    items: [
      { id: 'sword', gear: 'weapon' },
      { id: 'potion', gear: 'consumable' },
    ],
    triggers: [{ id: 't', when: [] }],
    monsters: [{ id: 'rat', name: 'Rat' }, { id: 'bat' }],
    abilities: [{ id: 'bite' }],
    statuses: [{ id: 'sick' }],
    encounters: [{ id: 'pack', monsters: ['bat'] }],
    ...more,
  });
const cut = (world, from, to) => world.apply(cutWires(world.graph, world.line(from, to).wires));
const move = (world, [from, to], end, key) =>
  world.apply(reconnectMeanings(world.graph, world.line(from, to), end, { key })[0].edits);

test.each([
  ['encounter:pack', 'room:b', 'room:b', { encounters: [{ encounter: 'pack' }] }],
  ['room:b', 'encounter:pack', 'room:b', { encounters: [{ encounter: 'pack' }] }],
  ['monster:rat', 'encounter:pack', 'encounter:pack', { monsters: [{ monster: 'bat' }, { monster: 'rat' }] }],
  ['monster:rat', 'item:sword', 'monster:rat', { drops: ['sword'] }],
  ['item:sword', 'monster:rat', 'monster:rat', { drops: ['sword'] }],
  ['ability:bite', 'monster:rat', 'monster:rat', { abilities: ['bite'] }],
  ['ability:bite', 'item:sword', 'item:sword', { gear: { abilities: ['bite'] } }],
  ['ability:bite', 'status:sick', 'ability:bite', { status: 'sick' }],
  ['monster:rat', 'trigger:t', 'trigger:t', { when: [{ defeated: 'rat' }] }],
  ['encounter:pack', 'trigger:t', 'trigger:t', { when: [{ cleared: 'pack' }] }],
  ['trigger:t', 'monster:rat', 'trigger:t', { effects: [{ spawn: 'rat' }] }],
  ['trigger:t', 'encounter:pack', 'trigger:t', { effects: [{ spawnEncounter: 'pack' }] }],
  ['trigger:t', 'status:sick', 'trigger:t', { effects: [{ giveStatus: 'sick' }] }],
])('a wire from %s to %s is first written in %s, and deleting it leaves all as it was', (from, to, owner, written) => {
  const world = lair();
  const before = world.data(owner);
  expect(world.wire(from, to).data(owner)).toMatchObject(written);
  expect(world.errors).toEqual([]);
  expect(cut(world, from, to).data(owner)).toEqual(before);
});

test('a wire offers each list that takes it, and none where it would be ignored', () => {
  const places = (from, to) =>
    lair()
      .meanings(from, to)
      .map(({ place }) => place);
  expect(places('monster:rat', 'item:sword').slice(0, 2)).toEqual(['Drops', 'Loot']);
  expect(places('monster:rat', 'encounter:pack').slice(0, 2)).toEqual(['Monsters', 'Extras']);
  expect(places('ability:bite', 'monster:rat').slice(0, 2)).toEqual(['Abilities', 'New tactic']);
  expect(places('ability:bite', 'item:potion')).not.toContain('Gear abilities');
});

test('a monster wired to a room waits there in a new encounter', () => {
  const world = lair().wire('monster:rat', 'room:b');
  expect(world.data('encounter:b_rat').monsters).toEqual([{ monster: 'rat' }]);
  expect(roomMembers(world.graph, world.graph.nodes.get('room:b'))).toEqual([['encounter', ['b_rat']]]);
});

test('a tactic goes with its last ability, or it would attack in place of all after it', () => {
  const monsters = [{ id: 'bat', tactics: [{ use: ['bite'], target: 'weakest' }, 'flee'] }];
  const left = [{ do: 'flee' }];
  expect(cut(lair({ monsters }), 'ability:bite', 'monster:bat').data('monster:bat').tactics).toEqual(left);
  const deleted = lair({ monsters }).apply([{ do: 'delete', keys: ['ability:bite'] }]);
  expect(deleted.data('monster:bat').tactics).toEqual(left);
});

test('a line of a table keeps its chance when either end is reconnected, and shows it', () => {
  const world = lair({
    rooms: [{ id: 'a', encounters: [{ encounter: 'pack', chance: 40 }] }, { id: 'b' }],
    encounters: ['pack', 'swarm'].map((id) => ({ id, monsters: ['bat'] })),
  });
  move(world, ['encounter:pack', 'room:a'], 'to', 'room:b');
  move(world, ['encounter:pack', 'room:b'], 'from', 'encounter:swarm');
  expect(world.data('room:a')).toEqual({ id: 'a' });
  expect(world.data('room:b').encounters).toEqual([{ encounter: 'swarm', chance: 40 }]);
  expect(lineTag(world.graph, world.line('encounter:swarm', 'room:b'))).toBe('40%');
});

test('an item with copies is placed once more by a wire, and a reconnected wire moves only its own copy', () => {
  const world = lair().wire('item:potion', 'room:a').wire('item:potion', 'room:b');
  move(world, ['item:potion', 'room:a'], 'to', 'room:c');
  expect(['a', 'b', 'c'].map((id) => world.data(`room:${id}`).items)).toEqual([undefined, ['potion'], ['potion']]);
});

test.each([
  ['monster', { health: 9, defense: 1 }, 'HP 9 · atk 3 · def 1'],
  ['ability', { type: 'magical', element: 'fire', power: 4, mana: 3 }, 'fire +4 · 3 mana'],
  ['ability', { type: 'healing', power: 0, mana: 0, cooldown: 2 }, 'heals +0 · cooldown 2'],
  ['status', { damage: 1, speed: -2 }, '1 damage · spd −2 · 3 goes'],
  ['encounter', { monsters: [{ monster: 'rat', count: 2 }], extras: [{}], maxExtras: 3 }, '2 × Rat + 1–3 drawn'],
  ['encounter', {}, 'no monsters'],
  ['deck', { cards: [{ count: 3 }, {}], shuffle: false }, '4 cards · in order'],
  ['zone', { id: 'hand' }, 'per player · holds 5'],
])('the node of a %s with %j reads "%s"', (kind, data, words) => {
  expect(nodeSummary(lair().graph, { kind, data })).toBe(words);
});

test('nodes are marked for what has no wire', () => {
  const { graph } = lair({
    game: { combat: { sheets: [{ abilities: ['bite'] }], wandering: { table: ['pack'] } } },
    rooms: [{ id: 'a', wayOut: true }],
    monsters: [{ id: 'bat', boss: true }, { id: 'rat' }],
  });
  const badges = [...graph.nodes.values()].map((entry) => partBadge(graph, entry));
  expect(badges.filter(Boolean)).toEqual(['way out', 'boss', 'known', 'wandering']);
});

test.each(PART_KINDS.combat)('every node that a wire from or to a %s offers arrives wired, with no error', (kind) => {
  const key = [...lair().graph.nodes.keys()].find((each) => each.startsWith(kind));
  for (const inward of [false, true]) {
    const meanings = newNodeMeanings(lair().graph, { key }, { inward });
    expect(meanings.length).toBeGreaterThan(0);
    for (const { edits, creates } of meanings) {
      const world = lair().apply(edits);
      expect(world.line(key, creates), `${key} to ${creates}`).toBeDefined();
      expect(world.errors).toEqual([]);
    }
  }
});

test.each([
  ['combat', 'goblin-maze'],
  ['cards', 'ship-it'],
])(
  'any wire of %s that is drawn, reconnected or deleted leaves a world that plays',
  (part, sample) => {
    const step = fc.tuple(fc.constantFrom('draw', 'move', 'move', 'cut'), fc.nat(), fc.nat(), fc.nat());
    const pick = (list, n) => list[n % list.length];
    const done = { draw: 0, move: 0, cut: 0 };
    const property = fc.property(fc.array(step, { minLength: 20, maxLength: 25 }), (steps) => {
      const world = DrawnWorld.sample(sample);
      const keys = [...world.graph.nodes.keys()];
      const own = keys.filter((key) => PART_KINDS[part].includes(key.split(':')[0]));
      for (const [act, a, b, c] of steps) {
        const [one, other] = [pick(own, a), pick(b % 2 ? own : keys, b >> 1)];
        const line = pick(linesAt(world.graph, one), c);
        const count = () => world.line(line.from.key, line.to.key, line.sort)?.wires.length ?? 0;
        if (act !== 'draw' && (!line || line.sort === 'wording')) continue;
        const [moved, kept] = a % 2 ? ['from', 'to'] : ['to', 'from'];
        const meanings = {
          draw: () => world.meanings(one, other),
          move: () => reconnectMeanings(world.graph, line, moved, { key: other }),
          cut: () => [{ edits: cutWires(world.graph, line.wires) }],
        }[act]();
        const meaning = pick(meanings, c);
        if (!meaning) continue;
        world.apply(meaning.edits);
        if (act === 'draw') expect(world.line(one, meaning.creates ?? other)).toBeDefined();
        else if (act === 'move') expect(world.line(line[kept].key, other)).toBeDefined();
        else if (line.to.stage === undefined && !line.to.exit) expect(count()).toBe(0);
        expect(world.errors).toEqual([]);
        done[act]++;
      }
    });
    fc.assert(property, { seed: 7, numRuns: 12 });
    expect(Math.min(...Object.values(done))).toBeGreaterThan(10);
  },
  60_000,
);
