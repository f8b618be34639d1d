import { isJoiningWord, wordsOf } from '../format/words.ts';
import type { Command } from './command.ts';
import type { Machine } from './machine.ts';
import { Match } from './names.ts';
import { isDark, thingsInReach } from './reach.ts';

function singular(words: string[]): string {
  return ` ${words.map((word) => word.replace(/'?s$/, '')).join(' ')} `;
}

/** What to say of a noun that names nothing in reach. It never denies what the room's own description has just shown. */
export function whyNotFound(machine: Machine, seat: number, { verb, words }: Command): string {
  if (isDark(machine, seat)) return 'It is too dark to find that.';
  const { rooms, things } = machine.world;
  const noun = words.split(' ');
  const joint = noun.findIndex(isJoiningWord);
  const first = noun.slice(0, Math.max(0, joint)).join(' ');
  if (verb === 'use' && thingsInReach(machine, seat).some((thing) => things[thing]!.names.match(first) !== Match.none))
    return `That gets you nowhere. You could try "use ${first}" alone.`;
  const description = wordsOf(machine.textFor(rooms[machine.roomOf(seat)]!.description, seat));
  const isShown = words !== '' && verb !== 'ask' && verb !== 'drop' && singular(description).includes(singular(noun));
  if (!isShown) return "You don't see that here.";
  return verb === 'examine' ? 'You notice nothing more about that.' : 'You can do nothing with that from here.';
}
