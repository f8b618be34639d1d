const PLACES = ['Hall', 'Cellar', 'Orchard', 'Gallery', 'Ford', 'Chapel', 'Kiln', 'Stair', 'Yard', 'Loft', 'Well'];
const MOODS = ['Old', 'Salt', 'North', 'Quiet', 'Broken', 'Green', 'Long'];

/**
 * A world that plays, as data by list name: rooms in a grid with some walls, regions of 25 unless `regions` is false,
 * an item in every fourth room, and for every fiftieth a lever, a locked exit, a trigger and a quest.
 */
export function generatedWorld(count, { regions = true } = {}) {
  const side = Math.ceil(Math.sqrt(count));
  const world = { game: { title: 'Generated' }, rooms: [], items: [], triggers: [], quests: [], endings: [] };
  for (let i = 0; i < count; i++) {
    const [x, y] = [i % side, Math.floor(i / side)];
    world.rooms.push({
      id: `r${i}`,
      name: `${MOODS[i % 7]} ${PLACES[i % 11]}`,
      description: `Room number ${i}. Dust lies on everything, and a draught comes from somewhere further in.`,
      ...(regions && { region: `${MOODS[Math.floor(y / 5) % 7]} quarter ${Math.floor(x / 5)}.${Math.floor(y / 5)}` }),
      exits: {},
    });
    const join = (other, way, back) => {
      world.rooms[i].exits[way] = `r${other}`;
      world.rooms[other].exits[back] = `r${i}`;
    };
    const west = x > 0 && (y === 0 || (i * 7) % 5 !== 0);
    if (west) join(i - 1, 'west', 'east');
    if (y > 0 && (!west || i % 3 === 0)) join(i - side, 'north', 'south');
    if (i % 4 !== 0) continue;
    const item = { id: `i${i}`, name: `Thing ${i}` };
    world.items.push(item);
    world.rooms[i].items = [item.id];
    if (i % 48 !== 4) continue;
    Object.assign(item, { name: `Lever ${i}`, effects: [{ setFlag: `pulled_${i}` }] });
    const [way, to] = Object.entries(world.rooms[i].exits)[0];
    world.rooms[i].exits[way] = { to, when: [{ flag: `pulled_${i}` }] };
    world.triggers.push({ id: `t${i}`, when: [{ flag: `pulled_${i}` }], effects: [{ setFlag: `heard_${i}` }] });
    world.quests.push({ id: `q${i}`, stages: [{ objective: 'Listen.', when: [{ flag: `heard_${i}` }] }] });
  }
  const quests = world.quests.slice(0, 3).map(({ id }) => ({ quest: id }));
  world.endings.push({ id: 'out', victory: true, when: [{ inRoom: `r${count - 1}` }, ...quests] });
  world.endings.push({ id: 'late', when: [{ counter: 'turns', atLeast: 100_000 }] });
  return world;
}
