import { describe, expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { renderEvents } from '../../../shared/engine/text/transcript.ts';
import { solveWorld } from '../../../shared/solver/solve.ts';
import { load, playable } from '../../support/worlds.ts';

const CHAT = {
  id: 'chat',
  lines: [{ speaker: 'ann', text: 'Well, *you*?', tags: ['cross'] }],
  choices: [
    {
      id: 'ask',
      prompt: 'Where were you?',
      lines: [{ id: 'alibi', speaker: 'Echo', text: 'Out.' }],
      choices: [{ id: 'see', prompt: 'I see.', back: true }],
    },
    { id: 'whom', prompt: 'Where was he?' },
    { id: 'wait', prompt: 'Wait a moment', end: true },
  ],
};
const HOUSE = {
  game: { format: 2 },
  rooms: [
    { id: 'hall', npcs: ['ann'], items: ['bell'], exits: { east: 'yard' } },
    { id: 'yard', exits: { west: 'hall' } },
  ],
  items: [{ id: 'bell' }],
  npcs: [{ id: 'ann', name: 'Ann', scene: 'chat' }],
  scenes: [CHAT],
};

function start(more = {}, options = {}) {
  const game = new Game(playable(load({ ...HOUSE, ...more })), options);
  return { game, say: (...lines) => lines.map((line) => renderEvents(game.play(line).events, game)).at(-1) };
}

function reloaded(game) {
  const again = new Game(game.machine.world.source, { players: game.players });
  expect(again.restore(JSON.parse(JSON.stringify(game.saved())))).toBeUndefined();
  return again;
}

describe('choices', () => {
  test('a line carries its speaker, its tags, its emphasis and an id', () => {
    const { game } = start();
    expect(game.play('talk to ann').events).toMatchObject([
      {
        text: 'Well, you?',
        emphasis: [{ start: 6, end: 9 }],
        speaker: { id: 'ann', name: 'Ann' },
        tags: ['cross'],
        line: 'chat/1',
      },
      { type: 'choices', scene: 'chat', choices: [{ id: 'ask' }, { id: 'whom' }, { id: 'wait' }] },
    ]);
    expect(game.play('1')).toMatchObject({
      command: 'Where were you?',
      events: [{ line: 'chat/alibi', speaker: { id: null, name: 'Echo' } }, {}],
    });
  });

  test.each(['1', ' 1.', '１', '#ask', '#ASK', 'WHERE WERE YOU', 'where were'])('%j makes the first', (line) => {
    expect(start().say('talk to ann', line)).toContain('Echo: Out.');
  });

  test('words that two begin with, and a number that none has, take no turn', () => {
    const { game, say } = start();
    expect(say('talk to ann', 'where')).toMatch(/^More than one.*1\. Where were you/s);
    expect(say('9')).toMatch(/^There is no choice 9/);
    expect(game.machine.turns).toBe(1);
  });

  test('in a follow-up, looking and the inventory are free and all else is refused', () => {
    const { game, say } = start();
    expect(say('take bell', 'talk to ann', '1', 'look')).toBe('1. I see.');
    expect(say('inventory')).toContain('a bell');
    expect(say('drop bell')).toMatch(/^Choose one/);
    expect(say('/i')).toContain('a bell');
    expect(game.machine.turns).toBe(3);
    expect(say('i')).toContain('2. Where was he?');
  });

  test('a command that left a conversation is never replayed as a choice', () => {
    const { game, say } = start();
    say('talk to ann', 'z', 'talk to ann. 1');
    expect(game.saved().commands).toEqual(
      ['talk to #ann', '/wait', 'talk to #ann', '#ask'].map((line) => `player: ${line}`),
    );
    expect(reloaded(game).machine.values).toEqual(game.machine.values);
  });

  test('an NPC stays put while talked to, and walks on after', () => {
    const { say } = start({ npcs: [{ ...HOUSE.npcs[0], moves: [{ toward: 'yard' }] }] });
    expect(say('talk to ann', '2')).not.toContain('leaves');
    expect(say('3')).toMatch(/Ann .*east/);
  });

  test("one player's turn may empty another's list", () => {
    const scenes = [
      { id: 'chat', choices: [{ id: 'a', prompt: 'A', when: [{ itemIn: 'bell', room: 'hall' }] }], goto: 'gone' },
      { id: 'gone', lines: ['Gone.'] },
    ];
    const { game } = start({ scenes }, { players: ['ada', 'bo'] });
    game.play('ada: talk to ann');
    expect(game.play('bo: take bell').events.at(-1)).toMatchObject({ text: 'Gone.', audience: 1 });
  });

  test('scenes that start one another for ever take the turn back', () => {
    const { game, say } = start({
      scenes: [
        { id: 'chat', goto: 'echo' },
        { id: 'echo', goto: 'chat' },
      ],
    });
    expect(say('talk to ann')).toMatch(/More than 200 scenes.*"echo"/);
    expect(game.machine.turns).toBe(0);
  });

  test('a topic is told of as it opens, and only then', () => {
    const { say } = start({
      npcs: [{ ...HOUSE.npcs[0], topics: [{ id: 'bell', prompt: 'the bell', when: [{ hasItem: 'bell' }] }] }],
    });
    expect(say('take bell')).toContain('You could now ask Ann about: the bell');
    expect(say('wait')).not.toContain('ask');
  });

  test('the solver lists the choices that can never be offered', () => {
    const choices = [
      {
        id: 'a',
        prompt: 'A',
        once: true,
        choices: [{ id: 'early', prompt: 'B', when: [{ test: 'turns < 2' }], back: true }],
      },
      { id: 'late', prompt: 'C', when: [{ test: 'turns = 3' }], end: true },
      { id: 'never', prompt: 'D', when: [{ flag: 'unset' }] },
    ];
    const { neverReached } = solveWorld(load({ ...HOUSE, scenes: [{ id: 'chat', choices }] }));
    expect(neverReached.map(({ kind, id }) => `${kind} ${id}`).sort()).toEqual([
      'choice chat/early',
      'choice chat/never',
    ]);
  });
});

describe('text', () => {
  const ringing = (text, options) => start({ actions: [{ id: 'ring', phrases: ['ring'], free: true, text }] }, options);
  const rung = ({ say }, times) => Array.from({ length: times }, () => say('ring')).join('');

  test.each([
    ['sequence', 'abccc'],
    ['cycle', 'abcab'],
    ['once', 'abcDone.Done.'],
  ])('{%s} reads %s', (mark, wanted) => {
    expect(rung(ringing(`{${mark}}a{or}b{or}c{end}`), 5)).toBe(wanted);
  });

  test('a shuffle has each piece once a round, never twice running, goes by the seed, and draws nothing', () => {
    const text = '{shuffle}a{or}b{or}c{or}d{end}';
    const played = ringing(text);
    const random = played.game.machine.get(played.game.machine.layout.random);
    const order = rung(played, 200);
    expect(new Set(order.match(/..../g).map((round) => [...round].sort().join('')))).toEqual(new Set(['abcd']));
    expect(order).not.toMatch(/(.)\1/);
    expect(rung(ringing(text, { seed: 2 }), 200)).not.toBe(order);
    expect(played.game.machine.get(played.game.machine.layout.random)).toBe(random);
  });

  test('a saved game has the next piece, even where no turn moved it on', () => {
    const played = ringing('{cycle}a{or}b{or}c{end}');
    rung(played, 2);
    expect(reloaded(played.game).play('ring').events[0].text).toBe('c');
  });

  test("a player's name is never read for marks", () => {
    const name = '*x* {if y} \uFDD0z\uFDD0';
    const [event] = ringing('{player} rings.', { players: [name] }).game.play('ring').events;
    expect([event.text, event.emphasis]).toEqual(['*x* {if y} \uFFFDz\uFFFD rings.', undefined]);
  });

  test('a noun that begins a sentence has a capital', () => {
    const { say } = start({
      actions: [
        { id: 'rub', phrases: ['rub <any thing>'], text: '{$noun} shines. Rub {$noun}. {if true}{$noun}!{end}' },
      ],
    });
    expect(say('rub bell')).toBe('The bell shines. Rub the bell. The bell!');
  });
});

describe('problems', () => {
  const problemsOf = (scenes, game = 'format: 2\nflags: [lit]\nstartScene: a') =>
    load({}, { 'game.yaml': game, 'scenes.yaml': scenes }).problems.map(({ code, line, column, replacement }) =>
      [code, line, column, replacement].join(' ').trim(),
    );
  const inText = (text) => problemsOf(`- id: a\n  lines: So ${text}`);

  test.each([
    ['{if lit}x', 'unclosed-mark 2 13'],
    ['x{end}', 'misplaced-mark 2 14'],
    ['{if lit}x{or}y{end}', 'misplaced-mark 2 22 {else}'],
    ['{if lit}x{else}y{else}z{end}', 'misplaced-mark 2 29'],
    ['{if lit}x{endif}', 'unknown-mark 2 22 {end}'],
    ['{if lit}x{elif lit}y{end}', 'unknown-mark 2 22 {else if lit}'],
    ['{cylce}x{end}', 'unknown-mark 2 13 {cycle}'],
    ['{~a|b}', 'unknown-mark 2 13 {shuffle}a{or}b{end}'],
    ['{if lti}x{end}', 'unknown-name 2 17 lit'],
    ['{if visits(b) > 1}x{end}', 'unknown-room 2 24 a'],
  ])('%s is %s', (text, wanted) => {
    expect(inText(text)).toEqual([wanted]);
  });

  test.each([
    ['[{ id: x, prompt: X, goto: nowhere }]', 'unknown-scene 2 39'],
    ['[{ id: x, prompt: X, end: true }, { id: x, prompt: Y }]', 'duplicate-id 2 52'],
    ['[{ id: x, prompt: X }]', 'no-way-out 2 3'],
    ['[{ id: x, prompt: X, end: true, back: true }]', 'ignored-key 2 44'],
    ['[{ id: ask, prompt: X, end: true, when: [{ chose: aks, in: a }] }]', 'unknown-choice 2 62 ask'],
  ])('the choices %s are %s', (choices, wanted) => {
    expect(problemsOf(`- id: a\n  choices: ${choices}`)).toEqual([wanted]);
  });

  test('format 1 only warns of a scenes.yaml, whatever is in it', () => {
    expect(problemsOf('not: [yaml', 'title: Old')).toEqual(['unread-file 1 1']);
  });
});
