import type { EntryKey } from '../../format/kinds.ts';
import { isCausal } from '../wires.ts';
import type { WorldGraph } from '../world-graph.ts';

/** Some of a large world's logic, which folds into one node. */
export interface LogicGroup {
  /** Its own among the groups. */
  name: string;
  quest?: EntryKey;
  members: EntryKey[];
}

export interface Grouping {
  groups: LogicGroup[];
  /** What the endings name, if that is little enough to stay out of the groups. */
  lastSteps: EntryKey[];
}

export const LEADS_NOWHERE = 'Leads to no ending';
const OTHER_WAYS = 'Other ways to an ending';
const MOST_LAST_STEPS = 10;
/** A group that isn't a quest's needs this many members to be worth a name. */
const LEAST_MEMBERS = 4;

function causesOf(graph: WorldGraph, key: EntryKey): EntryKey[] {
  return graph.wiresAt(key).flatMap((wire) => (isCausal(wire) && wire.to === key ? wire.from : []));
}

/** All that may help to bring an ending about: causes, the rooms that hold them, and the ways into those rooms. */
export function leadingToEndings(graph: WorldGraph): Set<EntryKey> {
  const found = new Set(graph.endings);
  for (const key of found) {
    for (const wire of graph.wiresAt(key)) {
      // A placement points from the thing to its holder. What lists an entry, as a room does its encounters, brings it in.
      if (wire.named === key && (wire.sort === 'placement' || wire.sort === 'member')) found.add(wire.owner);
      else if (wire.to === key && wire.sort !== 'wording' && wire.sort !== 'placement') found.add(wire.from);
    }
  }
  return found;
}

/**
 * Sorts nodes into groups. Each goes with the nearest quest that it leads to, or else with the nearest of the last
 * steps before an ending. The endings themselves are in no group.
 */
export function groupLogic(graph: WorldGraph, keys: readonly EntryKey[]): Grouping {
  const entry = (key: EntryKey) => graph.nodes.get(key)!;
  const quests = keys.filter((key) => entry(key).kind === 'quest');
  const named = [...new Set(graph.endings.flatMap((ending) => causesOf(graph, ending)))].filter(
    (key) => entry(key).kind !== 'quest' && entry(key).kind !== 'ending',
  );
  const lastSteps = named.length <= MOST_LAST_STEPS ? named : [];
  const heads = new Map(graph.endings.map((key) => [key, key]));
  const claimCauses = (sources: readonly EntryKey[]): void => {
    for (const key of sources) if (!heads.has(key)) heads.set(key, key);
    const queue = sources.filter((key) => heads.get(key) === key);
    for (const key of queue) {
      for (const cause of causesOf(graph, key)) {
        if (heads.has(cause)) continue;
        heads.set(cause, heads.get(key)!);
        queue.push(cause);
      }
    }
  };
  claimCauses(quests);
  claimCauses(lastSteps.length ? lastSteps : graph.endings);

  const leading = leadingToEndings(graph);
  const apart = new Set([...graph.endings, ...lastSteps]);
  const members = new Map<EntryKey, EntryKey[]>([...quests, ...lastSteps, ...graph.endings].map((key) => [key, []]));
  const [others, idle]: [EntryKey[], EntryKey[]] = [[], []];
  for (const key of keys.filter((each) => !apart.has(each)))
    (members.get(heads.get(key)!) ?? (leading.has(key) ? others : idle)).push(key);

  const groups: LogicGroup[] = [];
  const names = new Set([OTHER_WAYS, LEADS_NOWHERE]);
  for (const [head, own] of members) {
    const { kind, name, id } = entry(head);
    if (kind !== 'quest' && own.length < LEAST_MEMBERS) {
      others.push(...own);
      continue;
    }
    const wanted = kind === 'quest' ? name : `Leads to ${name}`;
    const free = names.has(wanted) ? `${wanted} (${kind} ${id})` : wanted;
    names.add(free);
    groups.push({ name: free, quest: kind === 'quest' ? head : undefined, members: own });
  }
  groups.push({ name: OTHER_WAYS, members: others }, { name: LEADS_NOWHERE, members: idle });
  return { groups: groups.filter((group) => group.members.length), lastSteps };
}
