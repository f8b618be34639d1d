import { expect, test } from 'vitest';
import { narratorBrief } from '../../../../shared/playtest/debugger/narrator-brief.ts';
import { PlayableWorld } from '../../../../shared/playtest/recording/playable-world.ts';
import { record } from '../../../support/playtests.ts';
import { load } from '../../../support/worlds.ts';
import { arena, inDen, inHall, PAIR } from '../arena.ts';

const ogre = { id: 'ogre', health: 40, tactics: [{ target: 'weakest' }] };
const duo = { sheet: [{ health: 10 }, { health: 30, attack: 7 }], monsters: [ogre] };

test('a round waits for every order, and an order can be changed until then', () => {
  const bout = inDen({ ...duo, pack: { monsters: ['ogre', 'ogre'] } }, PAIR);
  expect(bout.play('ada: defend', 'ada: attack 2')).toBe('ada is ready. The round waits for bo.');
  expect(bout.healths).toEqual([10, 30, 40, 40]);
  bout.play('bo: attack 1');
  expect(bout.healths).toEqual([10 - 2 * 3, 30, 40 - 7, 40 - 5]);
});

test('"wait" after an order starts the round, and those with none defend', () => {
  const bout = inDen(duo, PAIR);
  bout.play('bo: attack', 'bo: wait');
  expect(bout.healths).toEqual([10 - 1, 30, 40 - 7]);
});

test('a deed that happens at once is the only one of its round', () => {
  const bout = inDen({ ...duo, items: [{ id: 'gem' }], den: { items: ['gem'] } }, PAIR);
  expect(bout.play('ada: take gem', 'ada: attack')).toContain('You have had your go');
  bout.play('bo: attack');
  expect(bout.healths).toEqual([10 - 3, 30, 40 - 7]);
});

test('with rotating turns each orders in their turn, and play passes over the dead', () => {
  const bout = inDen({ ...duo, monsters: [{ ...ogre, attack: 10 }], game: { players: { turnOrder: 'rotate' } } }, PAIR);
  expect(bout.play('bo: attack')).toBe("It is ada's turn.");
  bout.play('attack', 'attack', 'attack');
  expect(bout.healths).toEqual([0, 30 - 10, 40 - 5 - 7 - 7]);
});

test('one dies and is lost, and the other plays on and wins the fight', () => {
  const bout = inDen({ ...duo, monsters: [{ ...ogre, attack: 10, health: 19 }] }, PAIR);
  expect(bout.play('ada: attack', 'bo: attack')).toContain('ada has died.');
  expect(bout.play('ada: attack')).toContain('Your story has ended.');
  expect(bout.play('bo: attack')).toContain('Victory!');
  expect(bout.report).toMatchObject({ status: 'running', players: [{ outcome: 'lost' }, { outcome: null }] });
});

test('one flees, the other fights on alone, and the first joins again', () => {
  const bout = inDen(duo, PAIR);
  bout.play('ada: flee', 'bo: attack', 'bo: attack');
  expect(bout.party.map(({ inCombat }) => inCombat)).toEqual([false, true]);
  expect(bout.play('ada: north')).toContain('You join the fight against ogre (26/40).');
  bout.play('bo: attack', 'ada: attack');
  expect(bout.healths).toEqual([10 - 3, 30 - 2 * 3, 40 - 3 * 7 - 5]);
});

test('one heals another by name', () => {
  const bout = inDen(
    {
      ...duo,
      sheet: [{ health: 10 }, { abilities: ['mend'] }],
      abilities: [{ id: 'mend', type: 'healing', power: 2 }],
    },
    PAIR,
  );
  bout.play('ada: wait', 'bo: wait', 'ada: wait', 'bo: cast mend on ada');
  expect(bout.me.health).toBe(10 - 3 + 2 - 3);
});

test('two fights in two rooms keep their own rounds', () => {
  const bout = inHall(
    { ...duo, hall: { exits: { north: 'den', up: 'vault' } }, vault: { encounters: ['pack'] } },
    PAIR,
  );
  bout.play('ada: north', 'bo: up', 'bo: attack', 'bo: attack');
  expect(bout.play('ada: attack')).toContain('Round 1');
  expect(bout.report.combat.monsters).toMatchObject({ den: [{ health: 40 - 5 }], vault: [{ health: 40 - 2 * 7 }] });
});

test("a death has the world's death ending, and the narrator is given the death notes", () => {
  const game = { death: { ending: 'buried', instructions: 'Softly.' }, endGame: { lose: { instructions: 'Loudly.' } } };
  const playable = new PlayableWorld(
    load(arena({ game, monsters: [{ ...ogre, attack: 99 }], endings: [{ id: 'buried' }] })),
  );
  const recording = record(playable, ['ada: north', 'ada: attack'], PAIR.players);
  const finale = recording.lines[2].events.at(-1);
  expect(narratorBrief(playable, recording, 2, finale)).toMatchObject({
    blocks: [{ block: 'lose', instructions: 'Softly.', subjects: ['ada'], endings: [{ title: 'buried' }] }],
    stillPlaying: ['bo'],
  });
});
