import { describe, expect, test } from 'vitest';
import { inDen, inHall } from './arena.ts';

const act = (id, ...effects) => ({ id, phrases: [id], effects });
const frail = (more) => ({ monsters: [{ id: 'rat', health: 5, ...more }] });

describe('exits, actions and instead', () => {
  test('going back is flight, any other way is barred at no cost, and the monsters keep their wounds', () => {
    const bout = inDen();
    expect(bout.play('attack', 'north')).toBe('The fight bars that way. You can flee: south.');
    bout.play('south');
    expect([bout.me.room, bout.healths]).toEqual(['hall', [20 - 3, 10 - 5]]);
  });

  test('flight by another exit is refused, as is handling a monster', () => {
    const bout = inDen();
    expect(bout.play('flee north')).toBe('The fight bars that way. You can flee: south.');
    for (const line of ['take rat', 'talk to rat']) expect(bout.play(line)).toBe('rat is here only to fight.');
    expect(bout.play('flee s')).toContain('You flee: south');
  });

  test('in format 2 a monster has its article, unless it has a number, and any verb knows that it is there', () => {
    const bout = inDen({ game: { format: 2 } });
    for (const line of ['take rat', 'push the rat', 'ask rat about cheese'])
      expect(bout.play(line), line).toBe('The rat is here only to fight.');
    expect(bout.play('attack')).toMatch(/You hit the rat.*\nThe rat hits you/);
    const pack = inDen({ game: { format: 2 }, pack: { monsters: ['rat', 'rat'] } });
    expect(pack.play('attack')).toMatch(/You hit rat 1.*\nRat 1 hits you/);
    expect(inDen().play('attack')).toMatch(/You hit rat.*\nrat hits you/);
  });

  test("flight runs the exit's effects, and a flee chance of 0 forbids it", () => {
    const den = { exits: { south: { to: 'hall', effects: [{ say: 'Coward.' }] } } };
    expect(inDen({ den }).play('flee')).toContain('Coward.');
    expect(inDen({ den, combat: { fleeChance: 0 } }).play('south')).toBe('There is no fleeing from this fight.');
  });

  test('an action costs the round, unless it leads out of the fight or wins it', () => {
    const actions = [act('shout'), act('blink', { moveTo: 'hall' }), act('smite', { damage: 99, target: 'monster' })];
    const bout = inDen({ actions });
    bout.play('shout', 'blink', 'north', 'smite');
    expect([bout.healths, bout.report.combat.victories]).toEqual([[20 - 3], 1]);
  });

  test('an instead replaces an order, and the monsters still have their go', () => {
    const bout = inDen({ den: { instead: [{ only: ['attack', 'flee'], text: 'You dare not.' }] } });
    expect(bout.play('attack', 'flee')).toContain('You dare not.');
    expect(bout.healths).toEqual([20 - 2 * 3, 10]);
  });
});

describe('conditions and effects', () => {
  test('a victory finishes a quest and the game in its own turn', () => {
    const bout = inDen({
      ...frail({}),
      quests: [
        {
          id: 'hunt',
          stages: [{ objective: 'Hunt', when: [{ defeated: 'rat' }, { cleared: 'pack' }, { inCombat: false }] }],
        },
      ],
      endings: [{ id: 'hero', victory: true, when: [{ quest: 'hunt' }] }],
    });
    bout.play('attack');
    expect(bout.report).toMatchObject({ ending: 'hero', turns: 2 });
  });

  test.each([
    [{ inCombat: true }, { inCombat: false }],
    [
      { stat: 'health', equals: 20 - 3 },
      { stat: 'maxHealth', atMost: 19 },
    ],
    [
      { stat: 'health', percent: true, equals: 85 },
      { stat: 'health', of: 'ally', atLeast: 10 - 6 + 1 },
    ],
    [{ stat: 'attack', equals: 5 + 1 }, { defeated: 'rat' }],
    [{ hasStatus: 'wet', of: 'monster' }, { hasStatus: 'wet' }],
    [{ equipped: 'knife' }, { equipped: 'axe' }],
    [
      { fight: 'monsters', equals: 1 },
      { fight: 'players', atLeast: 2 },
    ],
    [{ difficulty: 'normal' }, { difficulty: 'hard' }],
  ])('after a round, %j holds and %j does not', (holds, fails) => {
    const bout = inDen({
      items: [
        { id: 'knife', gear: { type: 'weapon', attack: 1 } },
        { id: 'axe', gear: 'weapon' },
      ],
      sheet: { equipment: ['knife', 'axe'] },
      statuses: [{ id: 'wet' }],
      triggers: [holds, fails].map((rule, i) => ({
        id: `t${i}`,
        when: [{ fight: 'round', equals: 1 }, rule],
        effects: [{ setFlag: `f${i}` }],
      })),
    });
    bout.game.change(0, { giveStatus: 'wet', target: 'monsters' });
    bout.play('attack');
    expect(bout.report.flags).toEqual(['f0']);
  });

  test('effects hurt past defense, heal, drain, cure, teach and raise', () => {
    const bout = inHall({
      sheet: { defense: 9, mana: 5, resist: { fire: 50 } },
      statuses: [{ id: 'wet' }],
      abilities: [{ id: 'jab' }],
    });
    const effects = [
      { damage: 10, element: 'fire' },
      { heal: 2 },
      { raiseStat: 'health', by: 4 },
      { restoreMana: -2 },
      { giveStatus: 'wet' },
      { cureStatus: 'wet' },
      { learn: 'jab' },
      { setDifficulty: 'hard' },
    ];
    for (const effect of effects) bout.game.change(0, effect);
    expect(bout.me).toMatchObject({ health: 20 - 5 + 2 + 4, stats: { health: 24 }, mana: 5 - 2, abilities: ['jab'] });
    expect([bout.me.statuses, bout.report.combat.difficulty]).toEqual([{}, 'hard']);
  });

  test('healing the unhurt says nothing', () => {
    expect(inHall().game.change(0, { heal: 1 }).events).toEqual([]);
  });

  test('a spawn on arrival begins one fight, which the room’s own monsters join', () => {
    const bout = inHall({ den: { onEnter: [{ spawn: 'rat' }] }, pack: { text: 'Squeak.' } });
    expect(bout.play('north')).toMatch(/A fight begins: rat \(10\/10\)\.\s+Squeak\.\s+rat 2 joins the fight\.$/);
  });

  test('monsters that are in no fight are beyond effects, so a peek changes nothing', () => {
    const bout = inHall({ den: { onEnter: [{ damage: 99, target: 'monsters' }] } });
    bout.play('peek north', 'north');
    expect(bout.healths).toEqual([20, 10]);
  });

  test('onDefeat can bring a second phase, before any victory', () => {
    const bout = inDen({
      monsters: [{ id: 'egg', health: 5, onDefeat: [{ spawn: 'rat' }] }, { id: 'rat' }],
      pack: { monsters: ['egg'] },
    });
    expect(bout.play('attack')).not.toContain('Victory!');
    expect(bout.healths).toEqual([20, 10]);
  });

  test('a victory counts though onDefeat carries the winner off', () => {
    const bout = inDen({ items: [{ id: 'gem' }], ...frail({ drops: ['gem'], onDefeat: [{ moveTo: 'vault' }] }) });
    expect(bout.play('attack')).toContain('Victory!');
    expect(bout.report).toMatchObject({ items: { gem: 'room:den' }, combat: { cleared: { pack: 1 } } });
  });

  test("a second wave that a victory brings doesn't strike before the player's next order", () => {
    const bout = inDen({
      pack: { effects: [{ spawn: 'rat' }] },
      actions: [act('smite', { damage: 99, target: 'monster' })],
    });
    bout.play('smite');
    expect(bout.healths).toEqual([20, 10]);
  });

  test('a monster that blows itself up leaves no acting monster behind for the victory’s effects', () => {
    const bout = inDen({
      ...frail({ abilities: ['burst'] }),
      abilities: [{ id: 'burst', target: 'self', effects: [{ damage: 99, target: 'monster' }] }],
      pack: { effects: [{ if: [{ stat: 'attack', of: 'monster', atLeast: 0 }], else: [{ say: 'Gone.' }] }] },
    });
    expect(bout.play('defend')).toContain('Gone.');
  });

  test.each([
    ['"onDefeat" of "rat"', frail({ onDefeat: [{ spawn: 'rat' }, { damage: 99, target: 'monsters' }] })],
    ['loop', { ...frail({}), pack: { effects: [{ spawnEncounter: 'pack' }, { damage: 99, target: 'monsters' }] } }],
  ])('an endless chain of defeats takes the turn back, and says so: %s', (words, parts) => {
    const bout = inDen(parts);
    expect(bout.play('attack')).toContain(words);
    expect([bout.healths, bout.report.turns]).toEqual([[20, 5], 1]);
  });
});

describe('death', () => {
  const deadly = { monsters: [{ id: 'ogre', attack: 20 }] };

  test('it loses a game of one', () => {
    const bout = inDen(deadly);
    expect(bout.play('attack')).toContain('Fallen');
    expect(bout.report).toMatchObject({ status: 'over', outcome: 'lost', ending: null });
  });

  test('a trigger can heal the fallen, or give them another ending', () => {
    const after = (effect) => {
      const triggers = [{ id: 'last', when: [{ stat: 'health', atMost: 0 }], effects: [effect] }];
      const bout = inDen({ ...deadly, triggers, endings: [{ id: 'captive', outcome: 'ended' }] });
      bout.play('attack');
      return { ...bout.me };
    };
    expect(after({ heal: 4 })).toMatchObject({ health: 4, outcome: null, inCombat: true });
    expect(after({ type: 'end-game', ending: 'captive' })).toMatchObject({ outcome: 'ended', ending: 'captive' });
  });
});

describe('undo, save and restart', () => {
  const chancy = { combat: { hitChance: 70, spread: 50 }, monsters: [{ id: 'rat', health: 40, variation: 50 }] };

  test('undo takes back a round with its chance, and a death', () => {
    const bout = inDen({ ...chancy, sheet: { health: 1 } });
    const before = bout.report.combat;
    const shown = [];
    while (!bout.game.isOver) shown.push(bout.play('attack'));
    bout.play(...shown.map(() => 'undo'));
    expect(bout.report.combat).toEqual(before);
    expect(shown.map(() => bout.play('attack'))).toEqual(shown);
  });

  test('a game saved in a fight loads as it was, and restart begins afresh', () => {
    const bout = inHall(chancy);
    const fresh = bout.game.machine.values.slice();
    bout.play('peek north', 'north', 'attack', 'save');
    const saved = bout.game.machine.values.slice();
    bout.play('attack', 'flee', 'load');
    expect(bout.game.machine.values).toEqual(saved);
    bout.play('restart');
    expect(bout.game.machine.values).toEqual(fresh);
  });
});
