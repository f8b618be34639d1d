import { oneLine } from '../../common/wording.ts';
import type { Draft, DraftItem, DraftRoom } from './draft/draft.ts';

/** What each of the letters in brackets after an object's name makes of it, in format 2. */
const MARKS = new Map<string, DraftItem['keys']>([
  ['s', { scenery: true }],
  ['c', { type: 'container' }],
  ['u', { type: 'container', surface: true }],
  ['w', { wearable: true }],
  ['1', {}],
  ['2', { plural: true }],
  ['!', { article: 'none' }],
]);
const PERSON = /[fmp]/;

/** @param list An object a line. In format 2, one that is indented lies in the one above it. */
export function addObjects(draft: Draft, room: DraftRoom, list: string, at: number): void {
  const holders: { indent: number; item: DraftItem }[] = [];
  const inner: DraftItem[] = [];
  for (const written of list.split(/(?<!\\)\||[\r\n]/)) {
    const whole = oneLine(written.replaceAll('\\|', '|'));
    if (!whole) continue;
    const [, name = whole, marks = ''] = /^(.+?) ?\[([^[\]]*)\]$/.exec(whole) ?? [];
    const isPerson = draft.format === 2 && /^[fmp!12 ]+$/.test(marks) && PERSON.test(marks);
    const thing = draft.addThing(isPerson ? 'npc' : 'item', name, at);
    const letters = draft.format === 2 ? [...marks.replace(isPerson ? /[fmp ]/g : / /g, '')] : marks ? [marks] : [];
    const known = letters.filter((letter) => (draft.format === 2 ? MARKS.has(letter) : letter === 's'));
    if (known.length < letters.length)
      draft.remark(thing, at, 'detail', "Some of the object's marks are not carried over.", whole);
    else Object.assign(thing.keys, ...known.map((letter) => MARKS.get(letter)));
    if (letters.includes('w') && thing.keys.wearable)
      draft.remark(thing, at, 'detail', 'This can be worn, but nobody wears it at the start.', whole);

    const indent = written.length - written.trimStart().length;
    while (holders.length && holders.at(-1)!.indent >= indent) holders.pop();
    const holder = holders.at(-1)?.item;
    if (holder && draft.format === 2 && !isPerson && holder.key.startsWith('item:')) {
      inner.push(thing);
      Object.assign(holder.keys, {
        type: 'container',
        contains: [...((holder.keys.contains as string[] | undefined) ?? []), thing.id],
      });
    } else {
      if (holder) draft.remark(thing, at, 'detail', `This is in the room, and not in or with "${holder.name}".`, whole);
      (isPerson ? room.npcs : room.items).push(thing.id);
    }
    holders.push({ indent, item: thing });
  }
  // A container that lies in another has to be one that can be carried.
  for (const { keys } of inner)
    if (keys.type === 'container') Object.assign(keys, { portable: true, scenery: undefined });
}
