import { expect, test } from 'vitest';
import { proveNeverStuck } from '../../../../shared/solver/dead-ends/escape-proof.ts';
import { exactSliceOf } from '../../../../shared/solver/model/slice.ts';
import { Subject } from '../../../../shared/solver/model/subject.ts';
import { Space } from '../../../../shared/solver/state-space/space.ts';
import { Memory } from '../../../../shared/solver/state-space/state-store.ts';
import { load, playable } from '../../../support/worlds.ts';

const GEMS = Array.from({ length: 12 }, (_, i) => `gem${i}`);

/** A hall whose gems put it beyond any exact search, a gate that ends the game, and a cellar with the given way up. */
function isProved({ up, down = 'cellar', cellar = {}, items = [], hall = [], rooms = [], ...more }) {
  const world = playable(
    load({
      rooms: [
        { id: 'hall', items: [...GEMS, ...hall], exits: { down, out: 'gate' } },
        { id: 'cellar', exits: { up }, ...cellar },
        { id: 'gate' },
        ...rooms,
      ],
      items: [...GEMS.map((id) => ({ id })), ...items],
      endings: [
        { id: 'rich', victory: true, when: GEMS.map((id) => ({ itemIn: id, room: 'cellar' })) },
        { id: 'gone', when: [{ inRoom: 'gate' }] },
      ],
      ...more,
    }),
  );
  const subject = new Subject(world, ['player']);
  const proof = proveNeverStuck(new Space(subject, exactSliceOf(subject)), [], new Memory(1e8));
  for (let step = proof.next(); ; step = proof.next()) if (step.done) return step.value;
}

const barred = { to: 'hall', when: [{ flag: 'open' }] };
const opens = { effects: [{ setFlag: 'open' }] };

test('a way out that is always open is proved, however many states there are', () => {
  expect(isProved({ up: 'hall' })).toBe(true);
});

test('a way out that needs a lever, or waiting for a timer, is proved', () => {
  expect(
    isProved({ up: barred, cellar: { items: ['lever'] }, items: [{ id: 'lever', portable: false, ...opens }] }),
  ).toBe(true);
  const triggers = [
    { id: 'tick', recurring: true, when: [{ inRoom: 'cellar' }], effects: [{ addCounter: 'time' }] },
    { id: 'open', when: [{ counter: 'time', atLeast: 5 }], ...opens },
  ];
  expect(isProved({ up: barred, triggers, game: { counters: [{ id: 'time', min: 0 }] } })).toBe(true);
});

test('a way out is proved also from a place too far off for a random walk to come by', () => {
  const step = (n) => (n < 0 ? 'hall' : n < 60 ? `step${n}` : 'cellar');
  const rooms = Array.from({ length: 60 }, (_, n) => ({ id: step(n), exits: { up: step(n - 1), down: step(n + 1) } }));
  const actions = [{ id: 'shout', phrases: ['shout'], ...opens }];
  expect(isProved({ up: barred, down: 'step0', rooms, actions })).toBe(true);
  expect(isProved({ up: barred, down: 'step0', rooms })).toBe(false);
});

test('a key is proved enough only where nobody can go down without it', () => {
  const locked = (to) => ({ to, when: [{ hasItem: 'key' }] });
  const key = { up: locked('hall'), hall: ['key'], items: [{ id: 'key' }] };
  expect(isProved({ ...key, down: locked('cellar') })).toBe(true);
  expect(isProved(key)).toBe(false);
});

test('a lever is no way out where it may be dark, or where an action may take its line', () => {
  const lever = { id: 'lever', portable: false, ...opens };
  const lamp = { hall: ['lamp'], items: [lever, { id: 'lamp', light: true }] };
  expect(isProved({ up: barred, cellar: { items: ['lever'], dark: true }, ...lamp })).toBe(false);
  const actions = [
    { id: 'jam', phrases: ['kick <lever>'], effects: [{ setFlag: 'jammed' }] },
    { id: 'stuck', phrases: ['use <lever>'], when: [{ flag: 'jammed' }], text: 'It is jammed.' },
  ];
  expect(isProved({ up: barred, cellar: { items: ['lever'] }, items: [lever], actions })).toBe(false);
});
