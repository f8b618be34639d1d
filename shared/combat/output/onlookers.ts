import { type Machine, seatsOf } from '../../engine/machine/machine.ts';
import { type Surroundings, surroundingsOf } from '../../seats/surroundings.ts';
import type { PartOnlookers } from '../../table/part-onlookers.ts';

function watchedScenes(machine: Machine): Surroundings[] {
  const oneInEachRoom = new Map(seatsOf(machine.playing).map((seat) => [machine.roomOf(seat), seat]));
  const scenes = [...oneInEachRoom.values()].map((seat) => {
    const { room, combat } = surroundingsOf(machine, seat, true);
    // To an onlooker, nobody is "you".
    return {
      room,
      mayMove: false,
      exits: [],
      things: [],
      commands: [],
      phrases: [],
      byIds: {},
      combat: { ...combat!, solo: false, gear: [], abilities: [] },
    };
  });
  return scenes.sort((a, b) => Number(!!b.combat.fight) - Number(!!a.combat.fight));
}

export const onlookers: PartOnlookers = { followingAll: (machine) => ({ watched: watchedScenes(machine) }) };
