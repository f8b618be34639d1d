import { doorsOf, saysOpenable } from '../../format/doors.ts';
import type { Rule, WorldFacts } from '../../format/fields.ts';
import type { Format } from '../../format/formats.ts';
import { copyCount } from '../../format/item-copies.ts';
import { BUILT_IN_COUNTERS, builtInIds, type Kind, kindWord } from '../../format/kinds.ts';
import { isOpenAction, OPEN_SLOTS, PREVIOUS_SCENE } from '../../format/nouns.ts';
import { type Fault, quoted, withSuggestion } from '../../format/problems.ts';
import { wordsOf } from '../../format/words.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import type { Entry } from '../entries/entry.ts';
import type { EntryIndex } from '../entries/entry-index.ts';
import type { ProblemList } from '../entries/problem-list.ts';
import { twoMeanings } from '../read/check-expression.ts';
import type { Ref } from '../read/reading.ts';

/** Each suggestion compares against every id, so a world that lost a whole file gets only so many. */
const MOST_SUGGESTIONS = 100;

/** Whether an entry that could not be read may have this id. */
export type MayExist = (kind: Kind, id: string) => boolean;

export function factsOfWorld(index: EntryIndex, format: Format): WorldFacts {
  let doors: Map<string, unknown> | undefined;
  return {
    format,
    isDoor(id) {
      doors ??= doorsOf(index.ofKind('room').map(({ data }) => data));
      return doors.has(id);
    },
  };
}

function verbFault({ id }: Ref, index: EntryIndex): Fault | undefined {
  const action = index.find('action', id);
  if (builtInVerbs(2).called(id) || (action && isOpenAction(action.data))) return undefined;
  const code = 'unknown-verb';
  if (action)
    return {
      code,
      message: `The action ${quoted(id)} is no verb, since none of its phrases has <any thing>, <any person> or <any number>.`,
    };
  const own = index.ofKind('action').flatMap(({ id, data }) => (isOpenAction(data) ? id : []));
  const advice = `To add it, write an action with this id and a phrase such as "${id} <any thing>".`;
  return withSuggestion(
    { code, message: `There is no verb ${quoted(id)}.` },
    id,
    [...builtInVerbs(2).names, ...own],
    advice,
  );
}

/** A condition that decides what is in reach must not ask about that. */
function circularFault(
  { via, path: [key] }: Ref,
  target: Rule,
  { data }: Entry,
  { format, isDoor }: WorldFacts,
): Fault | undefined {
  const code = 'circular-reach';
  if (via === 'inReach' && (key === 'dark' || key === 'openWhen'))
    return {
      code,
      message: `"inReach" can't be used inside "${key}", because what is in reach depends on it. Use hasItem or itemIn.`,
    };
  if (key !== 'openWhen' || format === 1) return undefined;
  if (via === 'hasItem' && (data as Rule).portable)
    return {
      code,
      message: `"hasItem" can't be used inside the "openWhen" of a portable container, because what a player has depends on it. Use "key", or a flag.`,
    };
  if (via === 'isOpen' && !saysOpenable(target) && !isDoor(String(target.id)))
    return { code, message: `Inside "openWhen", "isOpen" may name only a door or an openable container.` };
  return undefined;
}

function namesBuiltInCommand({ id }: Ref, entry: Entry, format: Format): boolean {
  const exits = Object.keys((entry as Entry<'room'>).data.exits ?? {});
  return (
    builtInVerbs(format).commandCalled(id) !== undefined ||
    exits.some((label) => exitKey(wordsOf(label)) === exitKey(wordsOf(id)))
  );
}

/** `items: ladder, star` */
function isListWithoutBrackets({ id, path, span: { stretch, start } }: Ref): boolean {
  const isPlainValue =
    /: +$/.test(stretch.text.slice(Math.max(0, start - 20), start)) && stretch.text.startsWith(id, start);
  return id.includes(',') && typeof path.at(-1) === 'number' && isPlainValue;
}

function unknownTarget(ref: Ref, index: EntryIndex, format: Format, suggest: boolean): Fault {
  const kind = ref.kind as Exclude<Kind, 'flag'>;
  const code = `unknown-${kind}` as const;
  const ids = (...kinds: Kind[]): string[] => (suggest ? kinds.flatMap((each) => index.idsOf(each)) : []);
  if (ref.form === 'command') {
    const message = `${quoted(ref.id)} is not a verb, "go" with an exit, or the id of an action.`;
    return withSuggestion({ code, message }, ref.id, [...builtInVerbs(format).names, ...ids('action')]);
  }
  if (isListWithoutBrackets(ref)) {
    const message = `${quoted(ref.id)} is read as one id. A list of several needs brackets.`;
    return { code, message, replacement: `[${ref.id}]` };
  }
  const what = ref.orNpc ? 'item or NPC' : ref.orScene ? 'room or scene' : kindWord(kind);
  const fault: Fault = { code, message: `There is no ${what} ${quoted(ref.id)}.`, missing: { kind, id: ref.id } };
  if (kind === 'counter') {
    return withSuggestion(
      fault,
      ref.id,
      [...ids(kind), ...BUILT_IN_COUNTERS],
      'Declare it under "counters" in game.yaml.',
    );
  }
  return withSuggestion(
    fault,
    ref.id,
    ref.orNpc
      ? [...ids('item', 'npc'), ...(format > 1 && ref.form === 'slot' ? OPEN_SLOTS : [])]
      : [
          ...ids(kind),
          ...builtInIds(kind),
          ...(ref.orScene ? ids('scene') : []),
          ...(ref.via === 'goto' ? [PREVIOUS_SCENE] : []),
        ],
  );
}

/** Errors in what entries say of one another. */
export function checkReferences(index: EntryIndex, problems: ProblemList, world: WorldFacts, mayExist: MayExist): void {
  const placed = new Map<Entry, { entry: Entry; ref: Ref; count: number }>();
  let suggestions = 0;

  const faultOf = (ref: Ref, entry: Entry): Fault | undefined => {
    // The key of a scene is an error of its own in format 1.
    if (ref.kind === 'flag' || (ref.kind === 'scene' && world.format === 1)) return undefined;
    if (ref.form === 'verb') return mayExist('action', ref.id) ? undefined : verbFault(ref, index);
    if (ref.kind === 'counter' && BUILT_IN_COUNTERS.includes(ref.id)) {
      if (ref.use !== 'writes') return undefined;
      return { code: 'built-in-counter', message: `${quoted(ref.id)} is a built-in counter, and can only be read.` };
    }
    const target = index.target(ref);
    if (!target) {
      if (ref.orText || builtInIds(ref.kind).includes(ref.id)) return undefined;
      if (ref.orScene && mayExist('scene', ref.id)) return undefined;
      if (mayExist(ref.kind, ref.id) || (ref.orNpc && mayExist('npc', ref.id))) return undefined;
      if (ref.form === 'command' && namesBuiltInCommand(ref, entry, world.format)) return undefined;
      return unknownTarget(ref, index, world.format, suggestions++ < MOST_SUGGESTIONS);
    }
    if (ref.orScene && target.kind === 'room' && index.find('scene', ref.id))
      return twoMeanings(ref.id, 'a room', 'a scene');
    const circular = circularFault(ref, target.data, entry, world);
    if (circular) return circular;
    if (ref.use === 'places') {
      const first = placed.get(target);
      const copies = target.kind === 'item' ? copyCount((target as Entry<'item'>).data) : 1;
      if (first && ++first.count > copies) {
        const where = problems.placeName(first.entry, first.entry.rangeOf(first.ref.span));
        return {
          code: 'placed-twice',
          message:
            copies > 1
              ? `All ${copies} copies of ${quoted(ref.id)} are already placed, the first at ${where}.`
              : `The ${kindWord(ref.kind)} ${quoted(ref.id)} is already placed, at ${where}.`,
        };
      }
      if (!first) placed.set(target, { entry, ref, count: 1 });
    }
    return ref.misfit?.(target.data, ref.owner, world);
  };

  for (const entry of index.entries) {
    for (const ref of entry.refs) {
      const fault = faultOf(ref, entry);
      if (fault) problems.addIn(entry, entry.rangeOf(ref.span), fault);
    }
  }
}

/** Warnings about what nothing uses or brings about. They mean something only when every entry could be read. */
export function checkLooseEnds(index: EntryIndex, problems: ProblemList): void {
  const setFlags = new Set(index.ofKind('flag').flatMap(({ id, data }) => (data.initial ? [id] : [])));
  const firstReads = new Map<string, { entry: Entry; ref: Ref }>();
  const rooms = index.ofKind('room');
  const ledTo = new Set<string | undefined>();
  if (!index.find('room', index.find('game', 'game')?.data.startRoom ?? '')) ledTo.add(rooms[0]?.id);

  for (const entry of index.entries) {
    for (const ref of entry.refs) {
      if (ref.kind === 'room' && ref.use === 'leads' && !(entry.kind === 'room' && entry.id === ref.id))
        ledTo.add(ref.id);
      else if (ref.via === 'setFlag') setFlags.add(ref.id);
      // In an expression, a flag that is not even declared is an error.
      else if (
        ref.kind === 'flag' &&
        ref.use === 'reads' &&
        !firstReads.has(ref.id) &&
        (!ref.inner || index.target(ref))
      )
        firstReads.set(ref.id, { entry, ref });
    }
  }

  let suggestions = 0;
  for (const [id, { entry, ref }] of firstReads) {
    if (setFlags.has(id)) continue;
    const fault: Fault = { code: 'flag-never-set', message: `The flag ${quoted(id)} is read, but nothing sets it.` };
    problems.addIn(
      entry,
      entry.rangeOf(ref.span),
      withSuggestion(fault, id, suggestions++ < MOST_SUGGESTIONS ? [...setFlags] : []),
    );
  }
  for (const room of rooms) {
    if (ledTo.has(room.id)) continue;
    const message = `Nothing leads to the room ${quoted(room.id)}: no exit, and no "moveTo".`;
    problems.addIn(room, room.idRange, { code: 'room-unreachable', message });
  }
}
