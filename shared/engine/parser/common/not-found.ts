import { isJoiningWord, wordsOf } from '../../../format/words.ts';
import { type Message, message } from '../../../messages/message.ts';
import type { Command } from '../../../program/command.ts';
import type { Machine } from '../../machine/machine.ts';
import { Match } from '../../machine/names.ts';
import { isDark, thingsInReach } from '../../machine/reach.ts';

function singular(words: string[]): string {
  return ` ${words.map((word) => word.replace(/'?s$/, '')).join(' ')} `;
}

export function mentions(text: string, noun: string): boolean {
  return singular(wordsOf(text)).includes(singular(wordsOf(noun)));
}

/** What to say of a noun that names nothing in reach. It never denies what the room's own description has just shown. */
export function whyNotFound(machine: Machine, seat: number, { verb, words }: Command): Message {
  if (isDark(machine, seat)) return message('thing.tooDark');
  const { rooms, things } = machine.world;
  const noun = words.split(' ');
  const joint = noun.findIndex(isJoiningWord);
  const first = noun.slice(0, Math.max(0, joint)).join(' ');
  if (verb === 'use' && thingsInReach(machine, seat).some((thing) => things[thing]!.names.match(first) !== Match.none))
    return message('use.tryAlone', { noun: first });
  const description = wordsOf(machine.textFor(rooms[machine.roomOf(seat)]!.description, seat));
  const isShown = words !== '' && verb !== 'ask' && verb !== 'drop' && singular(description).includes(singular(noun));
  if (!isShown) return message('thing.notHere');
  return message(verb === 'examine' ? 'examine.onlyDescribed' : 'thing.onlyDescribed');
}
