import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cutWires } from '../../../shared/graph/wiring/cut-wires.ts';
import { outwardFirst } from '../../../shared/graph/wiring/exits.ts';
import { isLocked, linesAt, lineTag } from '../../../shared/graph/wiring/lines.ts';
import { doorwaysAt, lockedDoor } from '../../../shared/graph/wiring/locked-door.ts';
import { newNodeMeanings } from '../../../shared/graph/wiring/new-node.ts';
import { reconnectMeanings } from '../../../shared/graph/wiring/reconnect.ts';
import { play } from '../../support/worlds.ts';
import { DrawnWorld } from './drawn-world.ts';

const bare = (more = {}) =>
  DrawnWorld.of({
    game: { title: 'T', flags: [{ id: 'f' }, { id: '__proto__' }], counters: [{ id: 'c' }] },
    rooms: [{ id: 'a' }, { id: 'b' }, { id: '塔.1' }],
    items: [{ id: 'key' }, { id: 'lamp', type: 'switchable' }, { id: 'box', type: 'container' }],
    npcs: [{ id: 'cook' }],
    actions: [{ id: 'ring', phrases: ['ring'] }],
    quests: [{ id: 'q', stages: [{ objective: 'One' }, { objective: 'Two' }] }, { id: '007' }],
    triggers: [{ id: 't', when: [] }],
    endings: [{ id: 'won', victory: true }, { id: 'open' }],
    ...more,
  });
const cut = (world, from, to) => world.apply(cutWires(world.graph, world.line(from, to).wires));

describe('an exit', () => {
  test('is named by its handle and gets its way back, with no question asked', () => {
    const world = bare();
    expect(world.meanings('room:a', 'room:b', { handle: 'northeast' })).toHaveLength(1);
    world.wire('room:a', 'room:b', { handle: 'northeast' });
    expect(world.data('room:a').exits).toEqual({ northeast: [{ to: 'b' }] });
    expect(world.data('room:b').exits).toEqual({ southwest: [{ to: 'a' }] });
    expect(linesAt(world.graph, 'room:a').map((line) => lineTag(world.graph, line))).toEqual(['SW · NE']);
    expect(linesAt(world.graph, 'room:b')).toEqual(linesAt(world.graph, 'room:a'));
  });

  test('drawn one way has no way back', () => {
    const world = bare().wire('room:a', 'room:b', { handle: 'up', oneWay: true });
    expect(world.wires).toEqual(['exit room:a room:b']);
  });

  test('never replaces another, however that is spelt, at either end', () => {
    const world = bare({
      rooms: [{ id: 'a', exits: { N: 'c' } }, { id: 'b', exits: { 'go west': 'c' } }, { id: 'c' }],
    });
    for (const handle of ['north', 'east']) {
      const meanings = world.meanings('room:a', 'room:b', { handle });
      expect(meanings.length).toBeGreaterThan(1);
      for (const { edits } of meanings) {
        expect(edits.map(({ at }) => `${at.id} ${at.path[1]}`)).not.toEqual(expect.arrayContaining(['a north']));
        expect(edits.map(({ at }) => `${at.id} ${at.path[1]}`)).not.toEqual(expect.arrayContaining(['b west']));
      }
    }
  });

  test('is deleted with its way back, and leaves other alternatives', () => {
    const exits = { down: [{ to: 'b', when: [{ flag: 'f' }] }, { to: 'c' }] };
    const world = cut(
      bare({ rooms: [{ id: 'a', exits }, { id: 'b', exits: { up: 'a' } }, { id: 'c' }] }),
      'room:a',
      'room:b',
    );
    expect(world.data('room:a').exits).toEqual({ down: [{ to: 'c' }] });
    expect(world.data('room:b')).toEqual({ id: 'b' });
  });

  test('keeps its lock when it is reconnected, and its way back moves too', () => {
    const world = bare().wire('room:a', 'room:b', { handle: 'east' });
    world.wire('item:key', { key: 'room:a', exit: { label: 'east', index: 0 } });
    world.apply(reconnectMeanings(world.graph, world.line('room:a', 'room:b'), 'to', { key: 'room:塔.1' })[0].edits);
    expect(world.data('room:a').exits).toEqual({ east: [{ to: '塔.1', when: [{ hasItem: 'key' }] }] });
    expect(world.data('room:塔.1').exits).toEqual({ west: [{ to: 'a' }] });
    expect(world.data('room:b').exits).toBeUndefined();
  });

  test('is locked on the side that the player comes to first, with its key there', () => {
    const world = bare({ game: { title: 'T', startRoom: 'b' }, triggers: [] }).wire('room:b', 'room:a', {
      handle: 'east',
    });
    const [outward] = outwardFirst(world.graph, world.line('room:a', 'room:b').wires);
    world.apply(lockedDoor(world.graph, outward).edits);
    expect(world.line('room:a', 'room:b').wires.filter((wire) => isLocked(world.graph, wire))).toHaveLength(1);
    expect(play(world.loaded, ['east']).players[0].room).toBe('b');
    expect(play(world.loaded, ['take key', 'east']).players[0].room).toBe('a');
  });

  test('is locked, from a room, on the way in or on the way onwards, and never on the way back', () => {
    const world = bare().wire('room:a', 'room:b', { handle: 'east' }).wire('room:b', 'room:塔.1', { handle: 'up' });
    const doors = (room) => doorwaysAt(world.graph, room).map(({ owner, exit }) => `${owner} ${exit.label}`);
    expect(doors('room:a')).toEqual(['room:a east']);
    expect(doors('room:b')).toEqual(['room:a east', 'room:b up']);
    expect(doors('room:塔.1')).toEqual(['room:b up']);
  });
});

test.each([
  ['item:key', 'room:a', 'room:a', { items: ['key'] }],
  ['npc:cook', 'room:a', 'room:a', { npcs: ['cook'] }],
  ['item:key', 'item:box', 'item:box', { contains: ['key'] }],
  ['item:key', 'npc:cook', 'npc:cook', { accepts: [{ item: 'key' }] }],
  ['room:a', 'trigger:t', 'trigger:t', { when: [{ inRoom: 'a' }] }],
  ['item:key', 'ending:won', 'ending:won', { when: [{ hasItem: 'key' }] }],
  ['flag:__proto__', 'ending:won', 'ending:won', { when: [{ flag: '__proto__' }] }],
  ['ending:won', 'flag:f', 'ending:won', { when: [{ flag: 'f' }] }],
  ['counter:c', 'trigger:t', 'trigger:t', { when: [{ counter: 'c', atLeast: 1 }] }],
  ['quest:007', 'ending:won', 'ending:won', { when: [{ quest: '007' }] }],
  ['flag:f', 'quest:q', 'quest:q', { stages: [{ when: [{ flag: 'f' }] }, {}] }],
  ['flag:f', { key: 'quest:q', stage: 1 }, 'quest:q', { stages: [{}, { when: [{ flag: 'f' }] }] }],
  ['flag:f', 'quest:007', 'quest:007', { stages: [{ when: [{ flag: 'f' }] }] }],
  ['trigger:t', 'flag:f', 'trigger:t', { effects: [{ setFlag: 'f' }] }],
  ['quest:q', 'counter:c', 'quest:q', { effects: [{ addCounter: 'c' }] }],
  [{ key: 'quest:q', stage: 0 }, 'flag:f', 'quest:q', { stages: [{ effects: [{ setFlag: 'f' }] }, {}] }],
  ['item:lamp', 'flag:f', 'item:lamp', { effects: [{ setFlag: 'f' }] }],
  ['npc:cook', 'flag:f', 'npc:cook', { dialogue: [{ effects: [{ setFlag: 'f' }] }] }],
  ['action:ring', 'flag:f', 'action:ring', { effects: [{ setFlag: 'f' }] }],
  ['room:a', 'flag:f', 'room:a', { onEnter: [{ setFlag: 'f' }] }],
  ['trigger:t', 'quest:q', 'trigger:t', { effects: [{ startQuest: 'q' }] }],
  ['quest:q', 'room:b', 'quest:q', { effects: [{ moveTo: 'b' }] }],
  ['action:ring', 'item:key', 'action:ring', { effects: [{ giveItem: 'key' }] }],
  ['trigger:t', 'ending:won', 'trigger:t', { effects: [{ type: 'win-game', ending: 'won' }] }],
])('a wire from %j to %j first means what is written in %s', (from, to, owner, written) => {
  expect(bare().wire(from, to).data(owner)).toMatchObject(written);
});

test('a wire offers every rule that fits, and none that would be a problem', () => {
  const world = bare();
  const words = (from, to) => world.meanings(from, to).map((meaning) => meaning.words);
  expect(words('flag:f', 'trigger:t')).toEqual(['f is set', 'f is clear']);
  expect(words('room:a', 'ending:won').slice(0, 3).join()).toMatch(/is in a,.*has been in a,.*entered a/);
  expect(words('item:lamp', 'trigger:t')).toContain('lamp is on');
  expect(words('item:key', 'trigger:t')).not.toContain('key is on');
  expect(words('trigger:t', 'ending:won')).toHaveLength(1);
  expect(words('trigger:t', 'ending:open')).toHaveLength(3);
  expect(words('flag:f', 'counter:c')).toEqual([]);
});

test('placing a thing takes it from where it was, also from the starting items', () => {
  const world = bare({ game: { title: 'T', startItems: ['key'] } })
    .wire('item:key', 'room:a')
    .wire('item:key', 'room:b');
  expect(world.wires).toEqual(['placement item:key room:b']);
});

describe('deleting the last condition', () => {
  test("removes an ending's when, also from inside other conditions", () => {
    const world = bare({ endings: [{ id: 'won', when: [{ not: [{ any: [{ flag: 'f' }, { notFlag: 'f' }] }] }] }] });
    expect(cut(world, 'flag:f', 'ending:won').data('ending:won')).toEqual({ id: 'won' });
  });

  test("leaves a trigger's empty, which is flagged", () => {
    const world = cut(bare({ triggers: [{ id: 't', when: [{ flag: 'f' }] }] }), 'flag:f', 'trigger:t');
    expect(world.data('trigger:t').when).toEqual([]);
    expect(world.loaded.problems).toContainEqual(expect.objectContaining({ code: 'empty-when', entry: 'trigger:t' }));
  });

  test("removes a quest's failWhen, and keeps the branches of an if", () => {
    const effects = [{ if: [{ flag: 'f' }], then: [{ say: 'Hello' }] }];
    const world = cut(bare({ quests: [{ id: 'q', failWhen: [{ flag: 'f' }], effects }] }), 'flag:f', 'quest:q');
    expect(world.data('quest:q')).toEqual({ id: 'q', effects: [{ if: [], then: [{ say: 'Hello' }] }] });
  });
});

test('a reconnected condition keeps its bounds, at either end', () => {
  const world = bare({ triggers: [{ id: 't', when: [{ counter: 'turns', atLeast: 6 }] }] });
  world.apply(
    reconnectMeanings(world.graph, world.line('trigger:t', 'counter:turns'), 'from', { key: 'counter:c' })[0].edits,
  );
  expect(world.graph.nodes.has('counter:turns')).toBe(false);
  world.apply(
    reconnectMeanings(world.graph, world.line('trigger:t', 'counter:c'), 'to', { key: 'ending:won' })[0].edits,
  );
  expect(world.data('ending:won').when).toEqual([{ counter: 'c', atLeast: 6 }]);
  expect(world.data('trigger:t').when).toEqual([]);
});

test('every node that a wire to empty canvas offers arrives wired, in a world that plays', () => {
  for (const key of ['room:a', 'item:key', 'flag:f', 'quest:q', 'trigger:t', 'ending:won']) {
    const meanings = newNodeMeanings(bare().graph, { key }, { handle: 'west', inward: key === 'ending:won' });
    expect(meanings.length).toBeGreaterThan(2);
    for (const { edits, creates } of meanings) {
      const world = bare().apply(edits);
      expect(world.line(key, creates), `${key} to ${creates}`).toBeDefined();
      expect(world.errors).toEqual([]);
    }
  }
});

test("a room drawn from another joins its region, and is written in that region's file", () => {
  const world = DrawnWorld.sample('salt-light');
  world.apply(newNodeMeanings(world.graph, { key: 'room:reeds' }, { handle: 'west' })[0].edits);
  expect(world.loaded.index.find('room', 'new_room')).toMatchObject({
    file: 'rooms/2-saltings.yaml',
    data: { region: 'Saltings' },
  });
});

test('an update after one changed entry touches only that entry and its neighbours', () => {
  const world = DrawnWorld.sample('manor');
  world.apply([{ do: 'set', at: { kind: 'ending', id: 'fled', path: ['title'] }, value: 'Gone' }]);
  expect(world.change).toEqual({
    added: [],
    removed: [],
    touched: new Set(['ending:fled', 'flag:fled']),
    rewired: false,
  });
});

test('any wire drawn, reconnected or deleted is so afterwards, and the world still plays', () => {
  const step = fc.record({
    act: fc.constantFrom('draw', 'draw', 'move', 'cut'),
    a: fc.nat(),
    b: fc.nat(),
    c: fc.nat(),
  });
  const pick = (list, n) => list[n % list.length];
  const done = { draw: 0, move: 0, cut: 0 };
  const property = fc.property(
    fc.constantFrom('manor', 'last-boat', ''),
    fc.array(step, { minLength: 8, maxLength: 14 }),
    (sample, steps) => {
      const world = sample ? DrawnWorld.sample(sample) : bare();
      for (const { act, a, b, c } of steps) {
        const keys = [...world.graph.nodes.keys()];
        const [one, other] = [pick(keys, a), pick(keys, b)];
        const line = pick(linesAt(world.graph, one), c);
        const count = (x, y) =>
          world.wires.filter((wire) => wire.endsWith(` ${x} ${y}`) || wire.endsWith(` ${y} ${x}`)).length;
        if (act === 'draw') {
          const [meaning, before] = [pick(world.meanings(one, other), c), count(one, other)];
          if (!meaning) continue;
          expect(world.apply(meaning.edits) && count(one, other)).toBeGreaterThan(before);
        } else if (!line || line.sort === 'wording') continue;
        else if (act === 'cut') {
          const before = count(line.from.key, line.to.key);
          world.apply(cutWires(world.graph, line.wires));
          expect(count(line.from.key, line.to.key)).toBeLessThanOrEqual(before - line.wires.length);
        } else {
          const [moved, kept] = a % 2 ? ['from', 'to'] : ['to', 'from'];
          const meaning = pick(reconnectMeanings(world.graph, line, moved, { key: other }), c);
          if (!meaning) continue;
          const before = count(line.from.key, line.to.key);
          world.apply(meaning.edits);
          expect(count(line[kept].key, other)).toBeGreaterThan(0);
          if (other !== line[moved].key) expect(count(line.from.key, line.to.key)).toBeLessThan(before);
        }
        done[act]++;
        expect(world.errors).toEqual([]);
      }
      expect(world.wires).toEqual(new DrawnWorld(world.texts).wires);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 100 });
  expect(Math.min(...Object.values(done))).toBeGreaterThan(20);
}, 120_000);
