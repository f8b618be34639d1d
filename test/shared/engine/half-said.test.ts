import { describe, expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { load, play, playable } from '../../support/worlds.ts';

const yard = (things, more = {}) =>
  load({
    game: { format: 2, title: 'T', startItems: ['crank'] },
    rooms: [{ id: 'yard', items: things.map(({ id }) => id), npcs: more.npcs?.map(({ id }) => id) ?? [] }],
    items: [{ id: 'crank', ...more.crank }, ...things],
    npcs: more.npcs ?? [],
    scenes: more.scenes ?? [],
  });
const turned = (id) => ({
  id,
  scenery: true,
  on: [{ verb: ['turn', 'throw'], with: 'crank', text: `Up goes ${id}.` }],
});
const reply = (loaded, ...lines) =>
  play(loaded, lines)
    .transcript.slice(play(loaded, lines.slice(0, -1)).transcript.length)
    .trim();

describe('a line that names only the tool', () => {
  test('is for the one thing that has an answer to it, and is kept in full', () => {
    const loaded = yard([turned('gate')]);
    expect(reply(loaded, 'turn crank')).toContain('Up goes gate.');
    const game = new Game(playable(loaded));
    game.play('turn crank');
    expect(game.inputsFrom(0)[0].command).toBe('turn #crank with #gate');
  });

  test.each([
    ['two things would do', yard([turned('gate'), turned('winch')]), 'turn crank'],
    [
      'the tool has its own answer',
      yard([turned('gate')], { crank: { on: [{ verb: 'turn', text: 'No.' }] } }),
      'turn crank',
    ],
    ['it is thrown', yard([turned('gate')]), 'throw crank'],
    ['the line is a stored one', yard([turned('gate')]), 'turn #crank'],
  ])('is not guessed at where %s', (_, loaded, line) => expect(reply(loaded, line)).not.toContain('Up goes'));
});

test('a thing is shown to the only person there, and with two the game asks', () => {
  const ann = { id: 'ann', on: [{ verb: 'show', with: 'crank', text: 'Mine!' }] };
  expect(reply(yard([], { npcs: [ann] }), 'show crank')).toContain('Mine!');
  expect(reply(yard([], { npcs: [ann, { id: 'bo' }] }), 'show crank')).toContain('Whom');
});

describe('asking somebody about what their conversation offers', () => {
  const loaded = yard([], {
    npcs: [{ id: 'ann', scene: 'ann', topics: [{ id: 'mill', text: 'A topic.' }] }],
    scenes: [
      {
        id: 'ann',
        lines: 'Well?',
        choices: [
          { id: 'alibi', prompt: "Were you at Bo's mill?", lines: 'Never.' },
          { id: 'secret', prompt: 'I know.', when: [{ test: 'turns > 50' }], lines: 'Caught.' },
          { id: 'bye', prompt: 'Good day.', end: true },
        ],
      },
    ],
  });

  test.each(['ask ann about her', 'ask ann about whales'])('"%s" begins nothing', (line) =>
    expect(reply(loaded, line)).toContain('nothing to say'),
  );

  test.each(['ask ann about the alibi', 'ask ann about bo'])('"%s" talks to them, and makes that choice', (line) => {
    const game = new Game(playable(loaded));
    game.play(line);
    expect(game.inputsFrom(0).map(({ command }) => command)).toEqual(['talk to #ann', '#alibi']);
  });

  test('within the conversation it is only the choice', () => {
    expect(reply(loaded, 'talk to ann', 'ask ann about bo')).toMatch(/^Never\./);
  });

  test('a topic comes first, and a choice that is not on offer is not made', () => {
    expect(reply(loaded, 'ask ann about the mill')).toContain('A topic.');
    expect(reply(loaded, 'ask ann about secret')).not.toContain('Caught.');
  });
});
