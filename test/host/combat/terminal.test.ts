import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { healthBars } from '../../../host/combat/terminal.ts';
import { Game } from '../../../shared/engine/game.ts';
import { ARENA_WORLD } from '../../support/arena-world.ts';
import { load, playable } from '../../support/worlds.ts';

test('health bars follow the start of a fight and each round, and no other line', () => {
  const game = new Game(playable(load(ARENA_WORLD)), { players: ['ada'], seed: 1 });
  const barsAfter = (line) => stripVTControlCharacters(healthBars(game.machine, game.play(line).events));
  expect(barsAfter('peek north')).toBe('');
  expect(barsAfter('north')).toContain('Goblin 2  ████████████████ 9/9');
  expect(barsAfter('attack').split('\n')).toEqual([
    '  ada       █████████████░░░ 24/30  mana 6/6',
    '  Goblin 1  ██░░░░░░░░░░░░░░ 1/9',
    '  Goblin 2  ████████████████ 9/9',
  ]);
  expect(barsAfter('look')).toBe('');
});
