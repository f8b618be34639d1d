import type { Setup } from '../../../../shared/playtest/recording/protocol.ts';
import { isSameButForProse } from '../../../../shared/shapes/same-but-for-prose.ts';
import { entryShape } from '../../../../shared/shapes/shape.ts';
import type { WorldState } from '../../document/world.ts';

/** All that a verdict depends on. */
export interface Question {
  /** Null for a world with errors. */
  entries: WorldState['entries'] | null;
  players: Setup['players'];
}

export function questionOf({ entries, playable }: WorldState, players: Setup['players']): Question {
  return { entries: playable ? entries : null, players };
}

/** An entry that hasn't been edited keeps its view, so only those that have are looked into. */
function isSameWorld(a: WorldState['entries'], b: WorldState['entries']): boolean {
  if (a.size !== b.size) return false;
  const others = b.values();
  for (const entry of a.values()) {
    const other = others.next().value!;
    if (entry === other) continue;
    if (entry.key !== other.key || !isSameButForProse(entryShape(entry.kind), entry.data, other.data)) return false;
  }
  return true;
}

export function isSameQuestion(a: Question, b: Question): boolean {
  return (
    JSON.stringify(a.players) === JSON.stringify(b.players) &&
    (a.entries === b.entries || (!!a.entries && !!b.entries && isSameWorld(a.entries, b.entries)))
  );
}
