import { expect, test } from 'vitest';
import { loadWorld } from '../../../../shared/load/load-world.ts';
import { sourcesOf } from '../../../../shared/playtest/debugger/text-sources.ts';
import { dataAt } from '../../../../shared/playtest/leads/source-words.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../../../shared/playtest/saved/run-playtest.ts';
import { record } from '../../../support/playtests.ts';
import { load, sampleTexts, sources } from '../../../support/worlds.ts';

const WORLD = {
  game: { format: 2, title: 'Inn', startRoom: 'hall', welcomeMessage: 'Welcome, {player}.' },
  rooms: [
    {
      id: 'hall',
      description: [{ when: [{ flag: 'lit' }], text: 'A *bright* hall.' }, { text: 'A dim hall.' }],
      items: ['lamp', 'stone'],
      npcs: ['host'],
      exits: {
        north: { to: 'yard', when: [{ flag: 'paid' }], blockedText: 'Pay first.' },
        south: { to: 'yard', when: [{ flag: 'paid' }] },
      },
    },
    { id: 'yard', description: 'A dim hall.' },
  ],
  items: [
    { id: 'lamp', on: [{ verb: ['push'], text: 'Click.', effects: [{ setFlag: 'lit' }, { say: 'Click.' }] }] },
    { id: 'stone' },
  ],
  npcs: [
    {
      id: 'host',
      dialogue: [{ text: 'Yes?' }],
      topics: [{ id: 'rent', prompt: 'the rent', text: 'Due.', effects: [{ startScene: 'haggle' }] }],
    },
  ],
  scenes: [
    {
      id: 'haggle',
      lines: ['She waits.', { speaker: 'host', text: 'Well?' }],
      choices: [{ id: 'pay', prompt: 'Pay.', effects: [{ setFlag: 'paid' }], end: true }],
    },
  ],
  endings: [{ id: 'out', title: 'Out', text: 'Fresh air.', outcome: 'win', when: [{ inRoom: 'yard' }] }],
};

const inWords = ({ address: { kind, id, path }, isStock }) =>
  `${isStock ? 'about ' : ''}${[`${kind}:${id}`, ...path].join('.')}`;

function sourcesAfter(...lines) {
  const playable = new PlayableWorld(load(WORLD));
  const recording = record(playable, lines);
  const { command, events } = sourcesOf(playable, recording.world.program, recording.lines.at(-1));
  return [
    `> ${command && inWords(command)}`,
    ...events.filter(({ length }) => length).map((each) => each.map(inWords).join(' + ')),
  ];
}

test('the author’s words lead to the very text, also where another reads the same', () => {
  expect(sourcesAfter()).toMatchInlineSnapshot(`
    [
      "> null",
      "game:game.welcomeMessage",
      "room:hall.description.1.text + room:hall",
    ]
  `);
  expect(sourcesAfter('push lamp')).toMatchInlineSnapshot(`
    [
      "> about item:lamp.on.0",
      "item:lamp.on.0.text",
      "item:lamp.on.0.effects.1.say",
    ]
  `);
  expect(sourcesAfter('push lamp', 'look')).toMatchInlineSnapshot(`
    [
      "> about room:hall",
      "room:hall.description.0.text + room:hall",
    ]
  `);
  expect(sourcesAfter('north')).toMatchInlineSnapshot(`
    [
      "> about room:hall.exits.north",
      "room:hall.exits.north.0.blockedText",
    ]
  `);
  expect(sourcesAfter('talk to host')).toMatchInlineSnapshot(`
    [
      "> about npc:host.dialogue.0",
      "npc:host.dialogue.0.text",
      "npc:host.topics.0.prompt",
    ]
  `);
  expect(sourcesAfter('ask host about rent')).toMatchInlineSnapshot(`
    [
      "> about npc:host.topics.0",
      "npc:host.topics.0.text",
      "scene:haggle.lines.0.text",
      "scene:haggle.lines.1.text",
    ]
  `);
  expect(sourcesAfter('ask host about rent', '1')).toMatchInlineSnapshot(`
    [
      "> scene:haggle.choices.0.prompt",
    ]
  `);
  expect(sourcesAfter('ask host about rent', '1', 'north')).toMatchInlineSnapshot(`
    [
      "> about room:hall.exits.north.0",
      "room:yard.description + room:yard",
      "ending:out.text + ending:out.title + about ending:out",
    ]
  `);
});

test('the game’s own words lead to what they are about', () => {
  expect(
    ['take stone', 'take all', 'south', 'west', 'take moon', 'xyzzy', 'help', 'undo', { say: 'Boo.' }].map((line) =>
      sourcesAfter(line).join(', '),
    ),
  ).toMatchInlineSnapshot(`
    [
      "> about item:stone, about item:stone",
      "> about item:lamp, about item:lamp, about item:stone",
      "> about room:hall.exits.south, about room:hall.exits.south",
      "> about room:hall.exits, about room:hall.exits",
      "> about room:hall, about room:hall",
      "> about room:hall, about room:hall",
      "> about room:hall, about game:game",
      "> about room:hall, about game:game",
      "> null",
    ]
  `);
});

test.each([
  ['salt-light', 'new-keeper'],
  ['quince-supper', 'case-closed'],
  ['last-boat', 'betrayal'],
  ['goblin-maze', 'soup'],
  ['ship-it', 'shipped'],
])('every line of a game of %s leads to an entry, and the author’s to a text', (sample, name) => {
  const playable = new PlayableWorld(loadWorld(sources(sampleTexts(sample))));
  const file = playable.loaded.playtests.find(({ path }) => path === `playtests/${name}.yaml`);
  const { recording } = runPlaytest(playable, file).take;
  for (const line of recording.lines) {
    const found = sourcesOf(playable, recording.world.program, line).events;
    for (const [index, event] of line.events.entries()) {
      if (event.type === 'choices') continue;
      const { address } = found[index][0];
      expect(dataAt(playable, { ...address, path: [] })).toBeDefined();
      if (event.type === 'story' || event.description) expect(dataAt(playable, address)).toBeTypeOf('string');
    }
  }
});
