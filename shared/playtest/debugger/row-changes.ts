import type { Change } from '../../engine/change.ts';
import type { StateRow } from './state-table.ts';

/** A room, a container, the hands of the player for whom the change is made, or out of play. */
export type Destination = { room: string } | { container: string } | 'held' | 'nowhere';

/** What a ticked box says of its row: "trunk is locked". */
export function switchLabel({ kind, id, subject }: StateRow): string {
  if (kind === 'starts' || kind === 'chose') return `${subject} is ${kind === 'chose' ? 'made' : 'seen'}`;
  return kind === 'flag' ? subject : `${subject} is ${kind === 'switch' ? 'on' : id.split(' ')[1]}`;
}

/** Turns a flag, a switch or an item's property the other way. */
export function toggled({ kind, id, value }: StateRow): Change {
  if (kind === 'starts' || kind === 'chose') {
    const [scene, choice] = id.split('/');
    return { setScene: scene!, ...(choice && { choice }), to: value ? 'new' : 'done' };
  }
  if (kind === 'property') {
    const [item, adjective] = id.split(' ') as [string, string];
    if (adjective === 'worn') return { setWorn: item, to: value ? 'off' : 'on' };
    return { [adjective === 'open' ? (value ? 'close' : 'open') : value ? 'unlock' : 'lock']: item };
  }
  const key = kind === 'flag' ? (value ? 'clearFlag' : 'setFlag') : value ? 'switchOff' : 'switchOn';
  return { [key]: id };
}

/** Undefined where what was typed is no whole number, or is the row's value already. A counter stops at its bounds. */
export function countedTo({ id, value, edit, bounds }: StateRow, typed: string): Change | undefined {
  const to = bounds ? Math.max(bounds.min, Math.min(bounds.max, Number(typed))) : Number(typed);
  if (!/^-?\d{1,15}$/.test(typed.trim()) || to === value) return undefined;
  if (!edit || !('up' in edit)) return { setCounter: id, to };
  const { effect, key, sign } = to > Number(value) ? edit.up : edit.down;
  return { ...effect, [key]: sign * Math.abs(to - Number(value)) };
}

export function questPutIn({ id }: StateRow, state: string): Change {
  return { setQuest: id, to: state };
}

/** Moves the player, the item or the NPC of a row. */
export function movedTo({ kind, id }: StateRow, to: Destination): Change {
  if (to === 'held') return { giveItem: id };
  if (to === 'nowhere') return kind === 'npc' ? { removeNpc: id } : { removeItem: id };
  if ('container' in to) return { moveItem: id, into: to.container };
  if (kind === 'room') return { moveTo: to.room };
  return kind === 'npc' ? { moveNpc: id, to: to.room } : { moveItem: id, to: to.room };
}

/** Puts the player in a room, or at the start of a scene. */
export function startIn({ kind, id }: { kind: string; id: string }): Change {
  return kind === 'scene' ? { playScene: id } : { moveTo: id };
}
