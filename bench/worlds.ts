import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type WorldTexts = Record<string, string>;

const PLACES = ['Gallery', 'Cloister', 'Cistern', 'Archive', 'Orchard', 'Forge', 'Landing'];
const SIGHTS = [
  'Dust lies on every sill, and a draught stirs it.',
  'Water drips somewhere behind the stones.',
  'Someone has chalked a tally on the wall.',
  'A bench stands here, worn pale in the middle.',
  'The floor slopes a little towards a drain.',
];
/** Rooms along a side of a region. */
const REGION_SIDE = 10;
/** One room in so many has a key, a locked door and a trigger. */
const PUZZLE_EVERY = 25;

function roomText(i: number, count: number, width: number): string {
  const [x, y] = [i % width, Math.floor(i / width)];
  const hasPuzzle = i % PUZZLE_EVERY === 0;
  const neighbours = { north: i - width, south: i + width, west: x > 0 ? i - 1 : -1, east: x < width - 1 ? i + 1 : -1 };
  const exits = Object.entries(neighbours)
    .filter(([, to]) => to >= 0 && to < count)
    .map(([way, to]) =>
      hasPuzzle && way === 'east'
        ? `    east: { to: room_${to}, when: [{ hasItem: key_${i} }], blockedText: The door is locked. }`
        : `    ${way}: room_${to}`,
    );
  return [
    `- id: room_${i}`,
    `  name: ${PLACES[i % PLACES.length]} ${i}`,
    `  region: ward_${Math.floor(x / REGION_SIDE)}_${Math.floor(y / REGION_SIDE)}`,
    `  description: ${SIGHTS[i % SIGHTS.length]}`,
    ...(hasPuzzle ? [`  items: [key_${i}]`] : []),
    '  exits:',
    ...exits,
    '',
  ].join('\n');
}

/** A square of rooms in one file, each joined to its four neighbours, with keys, doors, triggers, a quest and an ending. */
export function gridWorld(rooms: number): WorldTexts {
  const width = Math.ceil(Math.sqrt(rooms));
  const all = Array.from({ length: rooms }, (_, i) => i);
  const puzzles = all.filter((i) => i % PUZZLE_EVERY === 0);
  return {
    'game.yaml': `title: ${rooms} Rooms\ncounters: [{ id: found }]\n`,
    'rooms.yaml': all.map((i) => roomText(i, rooms, width)).join(''),
    'items.yaml': puzzles.map((i) => `- id: key_${i}\n  name: Key ${i}\n`).join(''),
    'triggers.yaml': puzzles
      .map((i) => `- id: find_${i}\n  when: [{ hasItem: key_${i} }]\n  effects: [{ addCounter: found }]\n`)
      .join(''),
    'quests.yaml': `- id: collect\n  stages:\n    - { objective: Find every key., when: [{ counter: found, atLeast: ${puzzles.length} }] }\n`,
    'endings.yaml': '- id: done\n  victory: true\n  when: [{ quest: collect }]\n',
  };
}

/** A choice game in one file, about as long as `gridWorld(5000)` at 2,000 scenes. Each scene leads on to three others. */
export function storyWorld(scenes: number): WorldTexts {
  const sceneText = (i: number): string =>
    [
      `- id: scene_${i}`,
      '  lines:',
      `    - ${PLACES[i % PLACES.length]} ${i}`,
      `    - ${SIGHTS[i % SIGHTS.length]} {if coins > ${i % 7}}Your purse is heavy.{else}Your purse is light.{end}`,
      '  choices:',
      ...[1, 2, 3].flatMap((step) => [
        `    - id: way_${step}`,
        `      prompt: Take the way to the ${PLACES[(i + step) % PLACES.length]}`,
        ...(step === 2 && i + step < scenes ? ['      effects: [{ addCounter: coins }]'] : []),
        ...(step === 3 ? ['      when: [{ test: coins > 2 }]'] : []),
        i + step < scenes ? `      goto: scene_${i + step}` : '      effects: [{ type: win-game, ending: home }]',
      ]),
      '',
    ].join('\n');
  return {
    'game.yaml': `format: 2\ntitle: ${scenes} Scenes\nstartScene: scene_0\ncounters: [coins]\n`,
    'scenes.yaml': Array.from({ length: scenes }, (_, i) => sceneText(i)).join(''),
    'endings.yaml': '- id: home\n  victory: true\n',
  };
}

export function writeWorld(folder: string, texts: WorldTexts): string {
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
