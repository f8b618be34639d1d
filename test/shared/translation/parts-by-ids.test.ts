import { expect, test } from 'vitest';
import { Game } from '../../../shared/engine/game.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { lineInWords } from '../../../shared/rules/grammar/id-lines.ts';
import { worldIn } from '../../../shared/translation/translate.ts';
import { ARENA_WORLD } from '../../support/arena-world.ts';
import { pseudo, translated } from '../../support/translations.ts';
import { playable, sources, textsOf } from '../../support/worlds.ts';
import { cardWorld } from '../cards/card-game.ts';

/** Each is a line as it is typed, as it is kept, and as that is shown. What is kept replays in another language. */
function expectKept(data, lines) {
  const loaded = loadWorld(sources(translated(textsOf(data), 'de', pseudo)));
  const english = new Game(playable(loaded), { seed: 1, players: ['ada'] });
  for (const [typed] of lines) english.play(typed);
  const kept = english.inputsFrom(0).map(({ command }) => command);
  expect(kept.map((line, i) => [lines[i][0], line, lineInWords(loaded.world, line)])).toEqual(lines);
  const german = new Game(worldIn(loaded, 'de'), { players: ['ada'] });
  expect(german.restore(english.saved())).toBeUndefined();
  expect(german.machine.values).toEqual(english.machine.values);
}

test("a fight's lines are kept by id, and shown in words", () => {
  const { game, rooms, monsters } = ARENA_WORLD;
  expectKept(
    {
      ...ARENA_WORLD,
      game: { ...game, format: 2 },
      rooms: [{ id: 'hall', exits: { 'low arch': 'den' } }, ...rooms.slice(1)],
      monsters: [{ ...monsters[0], name: 'Cave Imp' }, monsters[1]],
    },
    [
      ['peek low arch', 'peek #low_arch', 'peek low arch'],
      ['low arch', 'go #low_arch', 'go low arch'],
      ['x imp 2', 'examine #goblin 2', 'examine Cave Imp 2'],
      ['hit imp 2 with sword', 'attack #goblin 2', 'attack Cave Imp 2'],
      ['fire bolt at cave imp 1', 'cast #fire on #goblin 1', 'cast Fire Bolt on Cave Imp 1'],
      ['kill', 'attack', 'attack'],
      ['run south', 'flee', 'flee'],
    ],
  );
});

test("a hand's lines are kept by id, but for the second of two cards that are alike", () => {
  const ace = { name: 'High Card', choices: [{ label: 'bet, then raise' }, { label: 'fold' }] };
  expectKept(
    cardWorld({
      game: { format: 2 },
      rules: { turn: { moves: 9 } },
      ace,
      deck: { cards: Array(10).fill('ace') },
      zones: [{ id: 'hand', limit: 5 }],
    }),
    [
      ['play high card for raise', 'play #ace #bet_then_raise', 'play High Card bet then raise'],
      ['play 2 fold', 'play card 2 #fold', 'play card 2 fold'],
      ['discard 3', 'discard card 3', 'discard card 3'],
      ['discard high', 'discard #ace', 'discard High Card'],
    ],
  );
});

test("a button's line is shown in words too", () => {
  const { game, abilities } = ARENA_WORLD;
  const data = {
    ...ARENA_WORLD,
    game: { ...game, format: 2 },
    abilities: [...abilities, { ...abilities[0], id: 'ice_dart', name: 'Icicle' }],
  };
  const { world } = loadWorld(sources(textsOf(data)));
  expect(lineInWords(world, 'cast ice_dart on goblin 1')).toBe('cast Icicle on goblin 1');
});
