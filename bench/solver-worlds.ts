import { stringify } from 'yaml';
import type { WorldTexts } from './worlds.ts';

function textsOf(world: Record<string, unknown>): WorldTexts {
  return Object.fromEntries(Object.entries(world).map(([name, data]) => [`${name}.yaml`, stringify(data)]));
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i);
}

/** Rooms in a row, a fixed switch in each; the ending needs all of them on. */
export function switchRow(count: number): WorldTexts {
  return textsOf({
    game: { title: 'Switches' },
    rooms: upTo(count).map((i) => ({
      id: `room${i}`,
      items: [`switch${i}`],
      exits: { ...(i > 0 && { west: `room${i - 1}` }), ...(i < count - 1 && { east: `room${i + 1}` }) },
    })),
    items: upTo(count).map((i) => ({ id: `switch${i}`, type: 'switchable', portable: false })),
    endings: [{ id: 'all_on', victory: true, when: upTo(count).map((i) => ({ itemOn: `switch${i}` })) }],
  });
}

/** The same space for SPIN, with one transition a move. */
export function switchRowInPromela(count: number): string {
  return `byte room; unsigned on : ${count};
active proctype player() {
end: do
  :: d_step { on != ${2 ** count - 1} && room > 0 -> room-- }
  :: d_step { on != ${2 ** count - 1} && room < ${count - 1} -> room++ }
  :: d_step { on != ${2 ** count - 1} -> on = on ^ (1 << room) }
  od
}
`;
}

/**
 * Wings of ten rooms in two rows. The door to each needs a key and a lever from the wing before, and is open from the inside.
 * Each wing has two items that matter to nothing. "Untouched" asks for the last wing with the first door never passed.
 */
export function wings(count: number): WorldTexts {
  const room = (wing: number, i: number): string => `w${wing}r${i}`;
  const rooms = upTo(count).flatMap((wing) =>
    upTo(10).map((i) => ({
      id: room(wing, i),
      items: { 2: [`junk${wing}a`], 5: [`key${wing}`], 7: [`junk${wing}b`], 9: [`lever${wing}`] }[i] ?? [],
      exits: {
        ...(i % 5 > 0 && { west: room(wing, i - 1) }),
        ...(i % 5 < 4 && { east: room(wing, i + 1) }),
        ...(i === 2 && { south: room(wing, 7) }),
        ...(i === 7 && { north: room(wing, 2) }),
        ...(i === 0 && wing > 0 && { west: room(wing - 1, 4) }),
        ...(i === 4 &&
          wing < count - 1 && {
            east: { to: room(wing + 1, 0), when: [{ hasItem: `key${wing}` }, { itemOn: `lever${wing}` }] },
          }),
      },
    })),
  );
  const items = upTo(count).flatMap((wing) => [
    { id: `key${wing}` },
    { id: `lever${wing}`, type: 'switchable', portable: false },
    { id: `junk${wing}a` },
    { id: `junk${wing}b` },
  ]);
  const endings = [
    { id: 'untouched', victory: true, when: [{ inRoom: room(count - 1, 0) }, { not: { visited: room(1, 0) } }] },
    { id: 'out', victory: true, when: [{ inRoom: room(count - 1, 9) }] },
  ];
  return textsOf({ game: { title: 'Wings' }, rooms, items, endings });
}

/** Fifty rooms in a row with a thing in each, for more of something than a second can settle. */
function gallery(more: Record<string, unknown>): WorldTexts {
  return textsOf({
    game: { title: 'Gallery' },
    rooms: upTo(50).map((i) => ({
      id: `room${i}`,
      items: [`thing${i}`],
      exits: { ...(i > 0 && { west: `room${i - 1}` }), ...(i < 49 && { east: `room${i + 1}` }) },
    })),
    items: upTo(50).map((i) => ({ id: `thing${i}` })),
    ...more,
  });
}

export function manyEndings(count: number): WorldTexts {
  const when = (i: number): unknown[] => [
    { hasItem: `thing${i % 50}` },
    { hasItem: `thing${(7 * i + 3) % 50}` },
    { inRoom: `room${Math.floor(i / 10) % 50}` },
  ];
  return gallery({ endings: upTo(count).map((i) => ({ id: `ending${i}`, victory: true, when: when(i) })) });
}

/** Each needs the one before. */
export function manyActions(count: number): WorldTexts {
  return gallery({
    actions: upTo(count).map((i) => ({
      id: `action${i}`,
      phrases: [`chant verse${i}`],
      when: [{ inRoom: `room${i % 50}` }, ...(i > 0 ? [{ flag: `sung${i - 1}` }] : [])],
      effects: [{ setFlag: `sung${i}` }],
    })),
    endings: [{ id: 'sung', victory: true, when: [{ flag: `sung${count - 1}` }] }],
  });
}
