// Cave crawls whose truth is known by construction: each can be won, and has three traps besides those of leaving something behind.
import { stringify } from 'yaml';
import { drawOf, nextState, seedState } from '../shared/engine/machine/random.ts';
import type { WorldTexts } from './worlds.ts';

export const PLANTED_TRAPS = ['drop vase', 'eat cake', 'go chute'];

interface Room {
  id: string;
  dark?: true;
  items: string[];
  npcs?: string[];
  exits: Record<string, unknown>;
}

const ROOMS_A_REGION = 20;
const TREASURES = 15;
const PORTABLE_THINGS = 30;

/** Regions hang from earlier ones, behind an obstacle whose means lie in an earlier region still. */
export function adventure(seed: number, regionCount = 10): WorldTexts {
  let state = seedState(seed);
  const below = (count: number): number => {
    state = nextState(state);
    return Math.floor(drawOf(state) * count);
  };
  const anyOf = <Each>(list: Each[]): Each => list[below(list.length)]!;
  const link = (from: Room, to: Room, more = {}): void => {
    from.exits[`way${Object.keys(from.exits).length}`] = { to: to.id, ...more };
  };

  const regions = Array.from({ length: regionCount }, (_, region) => {
    const isMaze = region % 4 === 2;
    const rooms = Array.from(
      { length: ROOMS_A_REGION },
      (_, i): Room => ({ id: `r${region}_${i}`, items: [], exits: {}, ...(region % 3 === 1 && { dark: true }) }),
    );
    for (const [i, room] of rooms.entries()) {
      // A maze's ways have no way back, but one ring goes through all of it.
      const others = isMaze
        ? [anyOf(rooms), rooms[(i + 1) % rooms.length]!, anyOf(rooms)]
        : i
          ? [rooms[below(i)]!]
          : [];
      for (const other of others) {
        link(room, other);
        if (!isMaze) link(other, room);
      }
    }
    return rooms;
  });
  const items: Record<string, unknown>[] = [];
  const put = (id: string, rooms: Room[], more = {}): string => {
    items.push({ id, ...more });
    anyOf(rooms).items.push(id);
    return id;
  };
  const before = (region: number): Room[] => regions[below(region)]!;
  const home = regions[0]![0]!;
  put('lamp', regions[0]!, { light: true });
  put('chest', [home], { type: 'container' });
  const npcs: unknown[] = [];
  for (let region = 1; region < regionCount; region++) {
    const parent = before(region);
    const [outer, inner] = [anyOf(parent), regions[region]![0]!];
    let when: unknown[] = [];
    if (region === 2) {
      put('cake', before(region), { on: [{ verb: 'eat', text: 'Gone.', effects: [{ removeItem: 'cake' }] }] });
      npcs.push({ id: 'troll', accepts: [{ item: 'cake', effects: [{ setFlag: 'fed' }] }] });
      outer.npcs = ['troll'];
      when = [{ flag: 'fed' }];
    } else if (region === 3) {
      put('bottle', before(region));
      put('spring', before(region), {
        scenery: true,
        on: [{ verb: ['fill', 'put'], with: 'bottle', when: [{ hasItem: 'bottle' }], effects: [{ setFlag: 'full' }] }],
      });
      const watered = {
        verb: 'pour',
        with: 'bottle',
        when: [{ flag: 'full' }, { hasItem: 'bottle' }],
        effects: [{ clearFlag: 'full' }, { addCounter: 'growth' }],
      };
      put('vine', [outer], { scenery: true, on: [watered] });
      when = [{ test: 'growth >= 2' }];
    } else if (region % 2 === 0) when = [{ hasItem: put(`key${region}`, before(region)) }];
    link(outer, inner, { when });
    link(inner, outer);
    if (region % 2) link(anyOf(regions[region]!), anyOf(parent));
  }
  const everywhere = regions.flat();
  const treasures = [
    put('vase', everywhere, {
      onDrop: [{ when: [{ not: [{ inRoom: home.id }] }], text: 'It shatters.', effects: [{ removeItem: 'vase' }] }],
    }),
    // One lies behind the troll, so that the cake is needed.
    ...Array.from({ length: TREASURES - 2 }, (_, i) => put(`treasure${i}`, i ? everywhere : regions[2]!)),
  ];
  const isPortable = ({ scenery, type }: Record<string, unknown>): boolean => !scenery && !type;
  while (items.filter(isPortable).length < PORTABLE_THINGS - 1) put(`junk${items.length}`, everywhere);

  const [alcove, pit]: Room[] = [
    { id: 'alcove', items: [], exits: {} },
    { id: 'pit', items: [], exits: {} },
  ];
  const mouth = anyOf(everywhere.filter(({ dark }) => !dark));
  link(mouth, alcove!, {
    when: items.filter(isPortable).map(({ id }) => ({ not: [{ hasItem: id }] })),
    blockedText: 'Too tight.',
  });
  link(alcove!, mouth);
  treasures.push(put('emerald', [alcove!]));
  anyOf(everywhere).exits.chute = pit!.id;
  const world = {
    game: { format: 2, title: `Adventure ${seed}`, players: { max: 1 }, counters: [{ id: 'growth', max: 2 }] },
    rooms: [...everywhere, alcove, pit],
    items,
    npcs,
    endings: [{ id: 'rich', victory: true, when: treasures.map((id) => ({ itemIn: id, container: 'chest' })) }],
  };
  return Object.fromEntries(Object.entries(world).map(([name, data]) => [`${name}.yaml`, stringify(data)]));
}
