import { saysOpenable } from '../../format/doors.ts';
import type { WorldFacts } from '../../format/fields.ts';
import type { Fault } from '../../format/problems.ts';
import { quoted } from '../../format/problems.ts';
import type { EntryIndex } from '../entries/entry-index.ts';
import type { ProblemList } from '../entries/problem-list.ts';

const LID_KEYS = ['locked', 'key', 'openable', 'open'] as const;

/** The containers around an item at the start, if they lead round to itself. */
function loopAround(id: string, holders: ReadonlyMap<string, string>): string[] | undefined {
  const around = new Set<string>();
  for (let at = holders.get(id); at !== undefined && !around.has(at); at = holders.get(at)) {
    if (at === id) return [...around];
    around.add(at);
  }
  return undefined;
}

/** What is wrong with doors, lids and containers, in a world of format 2. */
export function checkThings(index: EntryIndex, problems: ProblemList, { isDoor }: WorldFacts): void {
  const items = index.ofKind('item');
  const holders = new Map(items.flatMap(({ id, data }) => (data.contains ?? []).map((inner) => [inner, id] as const)));
  for (const item of items) {
    const { id, data } = item;
    const complain = (key: string, fault: Fault): void => {
      const place = item.placeOf([key])!;
      problems.addIn(item, place.key ?? place.value, fault);
    };
    const lidKey = LID_KEYS.find((key) => data[key]);
    if (lidKey && data.type !== 'container' && !isDoor(id)) {
      const message = `${quoted(id)} has "${lidKey}", but is a door on no exit. Add "door: ${id}" to an exit, or give it "type: container".`;
      complain(lidKey, { code: 'door-on-no-exit', message });
    } else if (data.open !== undefined && data.type === 'container' && !saysOpenable(data))
      complain('open', {
        code: 'ignored-key',
        message: '"open" has no effect on a container without "openable: true".',
      });
    if (data.capacity !== undefined && data.capacity < (data.contains?.length ?? 0))
      complain('capacity', {
        code: 'over-capacity',
        message: `${quoted(id)} starts with ${data.contains!.length} things, which is more than its "capacity".`,
      });
    for (const ref of data.contains ? item.refs : []) {
      const loop = ref.via === 'contains' && holders.get(ref.id) === id && loopAround(ref.id, holders);
      if (!loop) continue;
      const through = loop.length ? `, by way of ${loop.map(quoted).join(' and ')}` : '';
      problems.addIn(item, item.rangeOf(ref.span), {
        code: 'container-loop',
        message: `${quoted(ref.id)} would be inside itself${through}.`,
      });
    }
  }
}
