import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import { loadTexts, WorldwrightError } from '../../library/index.ts';
import { loadFolder } from '../../library/node.ts';
import { SMALL_WORLD } from '../host/support/scratch.ts';

const refusal = (code) => expect.objectContaining({ constructor: WorldwrightError, code });
const sample = (name: string) => loadFolder(installedPath('samples', name));

const YARD = {
  'game.yaml': 'format: 2\ntitle: Yard\nplayers: { min: 1, max: 2 }\n',
  'rooms.yaml':
    '- { id: hall, exits: { north: yard }, items: [coin, tin] }\n- { id: yard, exits: { south: hall }, npcs: [pell] }\n',
  'items.yaml': '- { id: coin, name: old coin }\n- { id: tin, type: container }\n',
  'npcs.yaml': '- { id: pell }\n',
};

function everyLine({ choices, moves, prompts }): string[] {
  const filled = prompts.map(({ parts, gaps }) =>
    parts.reduce((line, part, i) => line + (gaps[i - 1].options[0]?.text ?? 1) + part),
  );
  return [...[...choices, ...moves].map(({ line }) => line), ...filled];
}

test.each(['manor', 'waterworks', 'quince-supper', 'last-boat', 'goblin-maze', 'ship-it'])(
  '%s is played by its offers alone, and each save restores to the same game',
  async (name) => {
    const world = await sample(name);
    const game = world.start({ seed: 5 });
    for (let step = 1; step <= 40 && !game.over; step++) {
      const lines = everyLine(game.offers());
      expect(lines).not.toEqual([]);
      const line = lines[(step * 7919) % lines.length];
      const restored = step % 10 === 0 ? world.restore(JSON.stringify(game.save())) : undefined;
      if (restored) expect([restored.stopped, restored.offers(game.offers().player)]).toEqual([null, game.offers()]);
      const reply = game.play(line);
      expect(reply.text, line).not.toMatch(/don't (know|understand)|not your turn/i);
      if (restored) expect([restored.play(line), restored.state()]).toEqual([reply, game.state()]);
    }
    expect(game.state().turns).toBeGreaterThan(0);
  },
);

test('a move says which exit or thing it is for, and a prompt what can fill it', () => {
  const game = loadTexts(YARD).start();
  const coin = { kind: 'item', id: 'coin', name: 'old coin', held: false };
  expect(game.offers().moves).toEqual(
    expect.arrayContaining([
      { label: 'north', line: 'go #north', exit: 'north' },
      { label: 'take old coin', line: 'take #coin', thing: coin },
    ]),
  );
  game.play('take #coin');
  const put = game.offers().prompts.find(({ label }) => label.startsWith('put old coin'));
  expect(put.gaps).toEqual([{ type: 'option', options: [{ label: 'tin', text: '#tin' }] }]);
  game.play(put.parts.join('#tin'));
  expect(game.state().items.coin).toBe('container:tin');
});

test('with several players the offers follow the speaker, and their lines name the player', () => {
  const game = loadTexts(YARD).start({ players: ['ada', 'bo'] });
  game.play('bo: north');
  expect([game.offers(), game.offers('Ada')].map(({ player, moves }) => [player, moves[0].line])).toEqual([
    ['bo', 'bo: go #south'],
    ['ada', 'ada: go #north'],
  ]);
  expect(() => game.offers('cy')).toThrow(refusal('no-such-player'));
});

test('a restored game opens where it stands: on its choices, or on its end screen', async () => {
  const supper = await sample('quince-supper');
  const game = supper.start();
  game.play('ring gong');
  const { events } = game.play(game.offers().choices[0].line);
  expect(events.at(-1).type).toBe('choices');
  expect(supper.restore(game.save()).opening.events.at(-1)).toEqual(events.at(-1));

  const manor = await sample('manor');
  const lost = manor.start();
  lost.play('use front_door');
  const restored = manor.restore(lost.save());
  expect(restored.opening.events.map(({ type }) => type)).toEqual(['reply', 'finale']);
  expect([restored.over, restored.offers().moves]).toEqual([true, []]);
  expect(restored.play('restart').replaced).toBe('restart');
});

test("a game that the first release's page saved is restored", async () => {
  const text = readFileSync(installedPath('test/renderer/player/page/manor-format-1.save.json'), 'utf8');
  const game = (await loadFolder(installedPath('test/fixtures/worlds/format-1/manor'))).restore(`\uFEFF${text}`);
  expect([game.stopped, game.save().commands]).toEqual([null, JSON.parse(text).commands]);
});

test('a save goes as far as a changed world allows, and one that is of no use is refused with a code', () => {
  const world = loadTexts(SMALL_WORLD);
  const game = world.start();
  for (const line of ['wait', 'north']) game.play(line);
  const saved = game.save();
  const walled = { ...SMALL_WORLD, 'rooms.yaml': '- id: hall\n' };
  const restored = loadTexts(walled).restore(saved);
  expect([restored.state().turns, restored.stopped]).toEqual([1, expect.stringContaining('line 2 of 2, "north"')]);
  expect(() => loadTexts({ ...walled, 'game.yaml': 'title: Other\n' }).restore(saved)).toThrow(refusal('other-world'));
  expect(() => world.restore({ ...saved, format: 99 })).toThrow(refusal('newer-save'));
  expect(() => world.restore({ ...saved, players: [] })).toThrow(refusal('invalid-players'));
  for (const bad of ['{', 'null', undefined, { format: 1 }])
    expect(() => world.restore(bad)).toThrow(refusal('damaged-save'));
});
