import fc from 'fast-check';
import { pick, randomScript, randomWorld, scriptsOf, shaped, some, worldsWith } from './random-worlds.ts';

// The random worlds, with every key of format 2.
const room = pick(['hall', 'yard', 'cave']);
const lid = pick(['chest', 'gate']);
const counter = pick(['oil', 'luck']);
const scene = pick(['chat', 'dream']);
const { world, when, effects } = worldsWith({
  gates: [
    shaped({
      test: pick([
        'oil > luck',
        'not red and oil % 2 = 0',
        'mood = cross or blue',
        'min(oil, 2) - luck != 1',
        'turns < 3',
      ]),
    }),
    shaped({ isOpen: lid }),
    shaped({ isLocked: lid }),
    shaped({ worn: fc.constant('coin') }),
  ],
  conditions: [
    shaped({ seen: scene }),
    shaped({ chose: pick(['ask', 'press']), in: fc.constant('chat') }),
    shaped({
      test: pick([
        'visits(dream) > 1',
        'hasItem(gem) or visited(cave)',
        'visits(yard) > 1',
        'abs(luck - oil) * 2 >= 4',
      ]),
    }),
  ],
  effects: [
    ...['open', 'close', 'lock', 'unlock'].map((key) => shaped({ [key]: lid })),
    shaped({ startScene: scene }),
    shaped({ addCounter: counter, by: pick(['luck - 1', 'random(0, 1)', '-oil / 2']) }),
    shaped({ setCounter: fc.constant('mood'), to: pick(['calm', 'cross']) }),
    shaped({ setCounter: counter, to: fc.constant('max(oil, luck)') }),
    shaped({ chance: fc.constant('oil * 50'), then: fc.constant([{ setFlag: 'red' }]) }),
  ],
});

const verb = fc.uniqueArray(pick(['take', 'open', 'push', 'use', 'show', 'polish', 'drop', 'put', 'wear', 'examine']), {
  minLength: 1,
  maxLength: 2,
});
const response = { when, effects, continue: fc.boolean() };
const on = some(shaped({ verb }, { with: pick(['gem', 'coin', 'monk', '$any']), ...response }), 1);
const lock = { openable: fc.constant(true), locked: fc.boolean(), key: pick(['gem', 'coin']) };
const byNoun = pick([
  {},
  { when: [{ noun: '$noun', oneOf: ['gem', 'lamp'] }], effects: [{ removeItem: '$noun' }] },
  { when: [{ hasItem: '$noun' }], blockedText: 'Not {$noun}.', effects: [{ setFlag: 'blue' }] },
]);

const text = pick([
  'Plain.',
  '{if red}*Red*{else if oil > 1}Oily{end} it is.',
  '{cycle}Tick{or}Tock{end}, {once}**once**{end} {shuffle}a{or}b{or}{if blue}c{end}{end}.',
]);
const lines = some(
  shaped({ text }, { speaker: pick(['monk', 'A voice']), when, effects, tags: fc.constant(['loud']) }),
  1,
);
const sequel = pick([
  {},
  { end: true },
  { end: true },
  { back: true },
  { goto: 'chat' },
  { goto: 'dream' },
  { goto: '$previous' },
]);
const choice = (id, prompt, after = sequel) =>
  fc
    .tuple(shaped({}, { when, once: fc.boolean(), lines, effects }), after)
    .map(([own, more]) => ({ id, prompt, ...own, ...more }));
const scenes = fc.tuple(
  shaped(
    {
      id: fc.constant('chat'),
      choices: fc.tuple(
        choice(
          'ask',
          'Wait, {sequence}why?{or}what?{end}',
          fc.record({ choices: fc.tuple(choice('press', 'Go on.')) }),
        ),
        choice('polish', 'Sing to him'),
      ),
    },
    { lines, goto: fc.constant('dream') },
  ),
  shaped({ id: fc.constant('dream'), lines }, { choices: fc.tuple(choice('wake', 'Wake up')) }),
);

export const randomThings = fc
  .record({
    world,
    carryLimit: pick([undefined, 1, 2]),
    chest: shaped({ openable: lock.openable, portable: fc.boolean() }, { ...lock, capacity: pick([1, 2]), on }),
    gate: fc.oneof(shaped({}, { ...lock, on }), fc.constant({ open: true })),
    surface: fc.boolean(),
    gem: on,
    monk: on,
    hall: some(shaped({ verb: pick([['jump'], ['take'], ['push', 'wait']]) }, response), 1),
    moves: some(
      fc.oneof(
        shaped({ toward: room }, { when }),
        shaped({ follow: fc.boolean() }, { when }),
        shaped({ wander: fc.uniqueArray(room, { minLength: 1 }) }, { when }),
      ),
      2,
    ),
    hidden: fc.oneof(fc.boolean(), when),
    polish: byNoun,
    dial: effects,
    scenes,
    startScene: pick([undefined, undefined, undefined, 'chat']),
  })
  .map(
    ({ world, carryLimit, chest, gate, surface, gem, monk, hall, moves, hidden, polish, dial, scenes, startScene }) => {
      const [first, second, third] = world.rooms;
      const [ownGem, lamp, coin, box] = world.items;
      const withGate = (each) => ({ ...each.exits, north: { to: each.exits.north, door: 'gate' } });
      return {
        ...world,
        game: {
          ...world.game,
          format: 2,
          ...(carryLimit && { carryLimit }),
          ...(startScene && { startScene }),
          flags: [...world.game.flags, { id: 'red' }, { id: 'blue' }],
          counters: [...world.game.counters, { id: 'mood', values: ['calm', 'cross'] }],
        },
        rooms: [
          {
            ...first,
            items: [...first.items, 'chest'],
            exits: withGate(first),
            on: hall,
            details: [{ words: ['dust'], text: 'Dust.' }],
          },
          { ...second, exits: { ...second.exits, south: { to: second.exits.south, hidden } } },
          { ...third, exits: withGate(third) },
        ],
        items: [
          { ...ownGem, on: gem },
          lamp,
          { ...coin, wearable: true, article: 'some', plural: true },
          box.openWhen ? box : { ...box, surface },
          { id: 'chest', type: 'container', ...chest },
          { id: 'gate', ...gate },
          { id: 'moon', foundIn: ['yard', 'cave'] },
        ],
        npcs: [{ ...world.npcs[0], on: monk, moves, scene: 'chat' }],
        scenes,
        actions: [
          ...world.actions,
          { id: 'polish', phrases: ['polish <any thing>', 'polish <any thing> for <any person>'], hidden, ...polish },
          { id: 'dial', phrases: ['dial <any number>'], when: [{ test: '$number = 3' }], effects: dial },
          { id: 'hint', phrases: ['hint'], free: true, text: 'Oil: {counter:oil + 1:00}.{cycle} Hm.{or}{end}' },
        ],
      };
    },
  );

const thing = pick(['gem', 'lamp', 'coin', 'chest', 'gate', 'box', 'monk', 'moon', 'it']);
const thingsScript = scriptsOf(
  pick(['talk to monk', '1', '1', '2', '#ask', 'go on', '/wait', 'look']),
  fc
    .tuple(pick(['take', 'open', 'close', 'lock', 'unlock', 'wear', 'remove', 'push', 'polish', 'turn on', 'x']), thing)
    .map((words) => words.join(' ')),
  fc
    .tuple(pick(['put % in', 'use % on', 'show % to', 'polish % for']), thing, thing)
    .map(([form, a, b]) => `${form.replace('%', a)} ${b}`),
  pick([
    'dial 3',
    'dial 4',
    'hint',
    'jump',
    'back',
    'x dust',
    'take gem and lamp',
    'n. s',
    'take',
    'gem',
    'put all in chest',
  ]),
);

export const FORMATS = [
  { format: 1, randomWorld, randomScript },
  { format: 2, randomWorld: randomThings, randomScript: thingsScript },
];
