import { expect, test } from 'vitest';
import { combatView } from '../../../shared/combat/output/view.ts';
import { allMonstersIn, monstersIn, PlayerFighter, playersIn } from '../../../shared/combat/state/fighter.ts';
import { FLED, NONE } from '../../../shared/combat/state/slots.ts';
import { combatOf } from '../../../shared/combat/state/templates.ts';
import { Game, GameStartError } from '../../../shared/engine/game.ts';
import { Machine } from '../../../shared/engine/machine/machine.ts';
import { load, playable } from '../../support/worlds.ts';
import { randomCombat } from './random-worlds.ts';

const WORLDS = Number(process.env.COMBAT_WORLDS ?? 80);

/** The rules that the state breaks. `finished`: someone's story has just ended, and their fight is closed in the next turn. */
function faultsOf(machine: Machine, finished: boolean): string[] {
  const { layout, values, contents, world } = machine;
  const { slots } = combatOf(machine);
  const faults = [];
  const check = (holds, rule) => holds || faults.push(rule);
  const fights = machine.players.map((_, i) => values[slots.fightRoom.slot + i]);
  const players = machine.players
    .map((_, seat) => new PlayerFighter(machine, seat))
    .filter(({ seat }) => machine.isPlaying(seat));
  const monsters = world.rooms.flatMap((_, room) => allMonstersIn(machine, room));
  for (const fighter of [...players, ...monsters]) {
    const least = fighter.side === 'players' ? 1 : FLED;
    check(
      fighter.health >= least && fighter.health <= fighter.stat('health'),
      `${fighter.key}: health is within bounds`,
    );
    check(fighter.mana >= 0 && fighter.mana <= fighter.stat('mana'), `${fighter.key}: mana is within bounds`);
  }
  for (const room of world.rooms.keys()) {
    const standing = monstersIn(machine, room).length;
    const [wanted, found] = [
      Number(standing > 0 && playersIn(machine, room).length > 0),
      fights.filter((at) => at === room).length,
    ];
    check(found === wanted || (finished && found === 1), `room ${room}: a fight is on exactly where both sides stand`);
    check(standing > 0 || allMonstersIn(machine, room).length === 0, `room ${room}: a victory clears the fallen away`);
  }
  check(machine.get(slots.acting) === NONE, 'no monster acts between turns');
  const listed = Array.from({ length: layout.placeCount }, (_, place) =>
    contents.of(place).map((thing) => [thing, place]),
  ).flat();
  const placed = [...world.items.keys()].filter((thing) => layout.describePlace(machine.placeOf(thing)));
  check(
    placed.every(
      (thing) => listed.filter(([each, place]) => each === thing && place === machine.placeOf(thing)).length === 1,
    ),
    'each copy in play lies in one place',
  );
  return faults;
}

function started(world, players, seed): Game | undefined {
  try {
    return new Game(world, { players, seed });
  } catch (error) {
    if (error instanceof GameStartError) return undefined;
    throw error;
  }
}

const same = (a: Int32Array, b: Int32Array) => a.every((value, i) => value === b[i]);

test('random fights keep the invariants, play alike with nobody reading, and can be undone', () => {
  const kinds = new Map();
  for (let seed = 1; seed <= WORLDS; seed++) {
    const { world: data, players, inputs } = randomCombat(seed);
    const world = playable(load(data));
    const game = started(world, players, seed);
    if (!game) continue;
    const { machine } = game;
    const silent = new Machine(machine.world, players);
    Object.defineProperty(silent, 'events', { get: () => null, set: () => {} });
    const unread = new Game(world, { seed, machine: silent });
    const before = [];
    let finishedIn = machine.playing === machine.everySeat ? -1 : 0;
    for (const [i, { seat, command }] of inputs.entries()) {
      const [playing, turns, values] = [machine.playing, machine.turns, machine.values.slice()];
      const speaker = machine.world.rotates ? game.defaultSeat : seat;
      for (const { kind, type } of game.playAs(speaker, command).events)
        kinds.set(kind ?? type, (kinds.get(kind ?? type) ?? 0) + 1);
      unread.playAs(speaker, command);
      combatView(machine, speaker);
      if (machine.turns > turns) before.push(values);
      if (machine.playing !== playing) finishedIn = machine.turns;
      const faults = faultsOf(machine, finishedIn === machine.turns);
      if (!same(machine.values, silent.values)) faults.push('reading along changes nothing');
      expect(faults, `seed ${seed}, line ${i}: ${command}`).toEqual([]);
    }
    for (const values of players.length === 1 ? before.reverse() : []) {
      game.play('undo');
      expect(same(machine.values, values), `seed ${seed}: undo restores all`).toBe(true);
    }
  }
  for (const kind of ['hit', 'miss', 'heal', 'status', 'flight', 'victory', 'loot', 'peek', 'death'])
    expect(kinds.get(kind), kind).toBeGreaterThan(10);
});
