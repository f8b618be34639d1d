import type { Machine } from '../../engine/machine/machine.ts';
import type { Address } from '../../format/kinds.ts';
import type { Obstacle } from '../../playtest/leads/obstacles.ts';
import { obstacleAt, passing, unmetAt } from '../../playtest/leads/obstacles.ts';
import { effectsOfPart } from '../../playtest/leads/sites.ts';
import { dataAt, sourceInWords } from '../../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../../playtest/recording/playable-world.ts';
import { Fight } from '../play/fight.ts';
import { allMonstersIn, monstersIn } from '../state/fighter.ts';
import { combatOf } from '../state/templates.ts';

/** A place where a monster or an encounter can still be met. */
interface Haunt {
  words: string;
  /** The rule that has yet to bring it. Null where it is there already. */
  address: Address | null;
}

const MOST_NAMED = 3;
const WANDERING: Address = { kind: 'game', id: 'game', path: ['combat', 'wandering'] };

export function isTried(machine: Machine, room: number, line: number): boolean {
  return ((machine.values[combatOf(machine).slots.tried.slot + room]! >> line) & 1) === 1;
}

function hauntsOf(playable: PlayableWorld, machine: Machine, { kind, id }: Address): Haunt[] {
  const { slots, lairs, encounters } = combatOf(machine);
  const index = machine.layout.indexOf(kind as 'monster' | 'encounter', id);
  const brings = (encounter: number): boolean => {
    const { members, extras } = encounters[encounter]!;
    return kind === 'encounter'
      ? encounter === index
      : [...members, ...extras].some(({ monster }) => monster === index);
  };
  const inRooms = lairs.flatMap(({ encounters: lines }, room): Haunt[] => {
    const { id } = machine.world.rooms[room]!;
    const words = playable.nameOf('room', id);
    const isThere = allMonstersIn(machine, room).some((monster) =>
      kind === 'monster' ? monster.kind === index && monster.stands : monster.at(slots.encounter) === index,
    );
    if (isThere) return [{ words, address: null }];
    return lines.flatMap(({ encounter, chance }, i) =>
      brings(encounter) && chance > 0 && !isTried(machine, room, i)
        ? { words, address: { kind: 'room', id, path: ['encounters', i] } }
        : [],
    );
  });
  const wanders = lairs.some(({ wanderers }) => wanderers.some(({ encounter }) => brings(encounter)));
  const spawns = effectsOfPart(machine, 'combat').filter(({ effect: { spawn, spawnEncounter } }) =>
    typeof spawnEncounter === 'string'
      ? brings(machine.layout.indexOf('encounter', spawnEncounter))
      : kind === 'monster' && spawn === id,
  );
  return [
    ...inRooms.sort((a, b) => Number(!!a.address) - Number(!!b.address)),
    ...(wanders ? [{ words: 'wandering', address: WANDERING }] : []),
    ...spawns.map(({ address }) => ({ words: `brought by ${sourceInWords(playable, address)}`, address })),
  ];
}

function isMet({ kind }: Address): boolean {
  return kind === 'monster' || kind === 'encounter';
}

export function combatWhereabouts(playable: PlayableWorld, machine: Machine, address: Address): string {
  const users = (): string[] =>
    playable
      .mentionsOf('ability', address.id)
      .flatMap(({ entry }) => (entry.kind === 'monster' ? playable.nameOf('monster', entry.id) : []));
  const places = [
    ...new Set(
      isMet(address)
        ? hauntsOf(playable, machine, address).map(({ words }) => words)
        : address.kind === 'ability'
          ? users()
          : [],
    ),
  ];
  return places.length ? ` (${places.slice(0, MOST_NAMED).join(', ')}${places.length > MOST_NAMED ? ', …' : ''})` : '';
}

function meetingObstacles(playable: PlayableWorld, machine: Machine, address: Address, seat: number): Obstacle[] {
  // Monsters may bring one another in a ring, so what one of them brings is not followed up.
  const obstacles = hauntsOf(playable, machine, address).map((haunt) =>
    haunt.address && !isMet(haunt.address) ? obstacleAt(playable, machine, haunt.address, seat) : null,
  );
  if (obstacles.includes(null)) return [];
  return [obstacles.find((obstacle) => !obstacle!.final) ?? { words: 'none is left to meet', final: true }];
}

export function combatObstacles(playable: PlayableWorld, machine: Machine, address: Address, seat: number): Obstacle[] {
  const { kind, id, path } = address;
  const here = machine.roomOf(seat);
  if (isMet(address)) {
    const byChance = path[0] === 'loot' && (dataAt(playable, { kind, id, path: ['loot'] }) as unknown[]).length > 1;
    return [
      ...meetingObstacles(playable, machine, address, seat),
      ...(byChance ? [{ words: 'by chance', final: false }] : []),
    ];
  }
  if (kind !== 'room') return [];
  if (path[0] === 'encounters') {
    const { chance } = combatOf(machine).lairs[machine.layout.indexOf(kind, id)]!.encounters[Number(path[1])]!;
    const gate = unmetAt(playable, machine, { kind, id, path: path.slice(0, 2) }, seat);
    return chance < 100 ? [passing(`a chance of ${chance}%`), ...gate] : gate;
  }
  const isBarred =
    path[0] === 'exits' &&
    machine.world.rooms[here]!.id === id &&
    Fight.in(machine, here) &&
    monstersIn(machine, here).length > 0;
  return isBarred ? [{ words: 'a fight is on there', final: false }] : [];
}
