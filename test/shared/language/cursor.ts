import { load } from '../../support/worlds.ts';

const WORLD = {
  game: { title: 'T', counters: [{ id: 'oil', max: 9 }] },
  rooms: [
    { id: 'hall', name: 'The Hall', description: 'A cold hall.', items: ['lamp'], exits: { north: 'cellar' } },
    { id: 'cellar', onEnter: [{ setFlag: 'damp' }] },
  ],
  items: [{ id: 'lamp', name: 'Brass Lamp', type: 'switchable' }, { id: 'chest', type: 'container' }, { id: 'coin' }],
  npcs: [{ id: 'cook' }],
  actions: [{ id: 'sing', phrases: ['sing'] }],
  endings: [
    { id: 'free', victory: true },
    { id: 'caught', victory: false },
  ],
};

/** A small world with one more file, and the offset that ‸ marks in it. */
export function at(file, marked, others = {}) {
  return [load(WORLD, { ...others, [file]: marked.replace('‸', '') }), file, marked.indexOf('‸')];
}

export function textAt(loaded, { file, start, end }) {
  return loaded.files.get(file).text.slice(start, end);
}
