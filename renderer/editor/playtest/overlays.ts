import { CircleDot, ListChecks, MapPin } from 'lucide-react';
import { type EntryKey, entryKey, splitKey } from '../../../shared/format/kinds.ts';
import { startIn } from '../../../shared/playtest/debugger/row-changes.ts';
import { COVERED } from '../../../shared/playtest/recording/coverage.ts';
import type { MenuItem } from '../../ui/menu.tsx';
import type { NodeMark } from '../session/graph/overlay.ts';
import { hasBreakpoint } from '../session/playtest/debugger.ts';
import { session } from '../session/session.ts';
import { focusPane, showPane, usePanes } from '../window/panes.ts';
import { allOf } from '../window/store.ts';

function nodeMarks(): Map<EntryKey, NodeMark> {
  const { moment } = session.played.state;
  const { coverage, coverageShown } = session.savedPlaytests.state;
  const marks = new Map<EntryKey, NodeMark>();
  const mark = (key: EntryKey): NodeMark => marks.get(key) ?? marks.set(key, {}).get(key)!;
  for (const point of session.debugger.state.breakpoints)
    if (point.on === 'entry') mark(point.key as EntryKey).breakpoint = true;
  for (const list of coverage && coverageShown ? COVERED : []) {
    for (const name of list === 'exits' ? [] : coverage![list].missed) {
      const key = name.includes('\n') ? name.split('\n')[0] : `${list.slice(0, -1)}:${name}`;
      // A text's unread branch is too small a thing to mark its whole entry for.
      if (list !== 'branches') mark(key as EntryKey).unexercised = true;
    }
  }
  if (!moment) return marks;
  for (const key of moment.trail.rooms) mark(key).trail = true;
  for (const key of moment.fired) mark(key).fired = true;
  for (const [seat, { name, room, scene }] of moment.seats.entries()) {
    for (const here of [mark(entryKey('room', room)), ...(scene === null ? [] : [mark(entryKey('scene', scene))])])
      here.pawns = [...(here.pawns ?? []), { seat, name }];
  }
  for (const { id, ...progress } of moment.quests) mark(entryKey('quest', id)).progress = progress;
  for (const { id, verdicts, status } of moment.endings) {
    const ending = mark(entryKey('ending', id));
    if (status === 'reached' || status === 'outranked')
      ending.note = { text: status, tone: status === 'reached' ? 'good' : 'neutral' };
    else if (verdicts?.length)
      ending.progress = { done: verdicts.filter(({ holds }) => holds).length, total: verdicts.length, state: 'hold' };
  }
  return marks;
}

function unlessSame(old: ReadonlySet<string>, names: readonly string[]): ReadonlySet<string> {
  return old.size === names.length && names.every((name) => old.has(name)) ? old : new Set(names);
}

function drawOnGraph(): void {
  const old = session.overlay.state;
  const { coverage, coverageShown } = session.savedPlaytests.state;
  const nodes = nodeMarks();
  let changed = nodes.size !== old.nodes.size;
  for (const [key, mark] of nodes) {
    // A node redraws when its mark is another object.
    if (JSON.stringify(mark) === JSON.stringify(old.nodes.get(key))) nodes.set(key, old.nodes.get(key)!);
    else changed = true;
  }
  const exitsTaken = unlessSame(old.exitsTaken, session.played.state.moment?.trail.exits ?? []);
  const exitsUnexercised = unlessSame(old.exitsUnexercised, coverage && coverageShown ? coverage.exits.missed : []);
  if (changed || exitsTaken !== old.exitsTaken || exitsUnexercised !== old.exitsUnexercised) {
    session.overlay.set({ nodes: changed ? nodes : old.nodes, exitsTaken, exitsUnexercised });
  }
}

/** Marks are by address, and those of an older world would land on the wrong lines. */
function markSource(): void {
  const isCurrent = session.world.state.playable && !session.playtest.state.followed?.files;
  const marks = isCurrent ? (session.played.state.moment?.marks ?? []) : [];
  if (JSON.stringify(marks) !== JSON.stringify(session.liveMarks.state.marks)) session.liveMarks.set({ marks });
}

function roomInPlay({ moment }: typeof session.played.state): string | undefined {
  return moment?.seats[session.playtest.state.viewer ?? 0]?.room;
}

/** Where the map stands beside the game it follows the player. In Design it stays where the author is working. */
function followPlayer(now: typeof session.played.state, before: typeof now): void {
  const room = roomInPlay(now);
  if (room && room !== roomInPlay(before) && usePanes.getState().arrangement === 'playtest')
    session.layout.keepRoomInView(entryKey('room', room));
}

/** Shows the playtest in the graph and the YAML pane. Gives a function that stops. */
export function showPlayInOtherPanes(): () => void {
  session.debugger.set({ marked: session.liveMarks.state.onScreen });
  return allOf(
    session.played.subscribe(drawOnGraph),
    session.played.subscribe(followPlayer),
    session.savedPlaytests.subscribe(
      (now, before) =>
        (now.coverage !== before.coverage || now.coverageShown !== before.coverageShown) && drawOnGraph(),
    ),
    session.debugger.subscribe((now, before) => now.breakpoints !== before.breakpoints && drawOnGraph()),
    session.played.subscribe(markSource),
    session.world.subscribe((now, before) => now.playable !== before.playable && markSource()),
    session.liveMarks.subscribe(
      (now, before) => now.onScreen !== before.onScreen && session.debugger.set({ marked: now.onScreen }),
    ),
  );
}

export function playActionsFor(key: EntryKey): MenuItem[] {
  const { kind, id } = splitKey(key);
  if (kind === 'game') return [];
  const point = { on: 'entry', key } as const;
  const playHere = (): void => {
    session.playtest.playFrom(startIn({ kind, id }));
    focusPane('playtest');
  };
  const explain = (): void => {
    session.selection.select([key], 'graph');
    session.debugger.set({ tab: 'conditions' });
    showPane('debugger');
  };
  return [
    ...(kind === 'room' || kind === 'scene' ? [{ label: 'Play from Here', icon: MapPin, run: playHere }] : []),
    ...(kind === 'flag' || kind === 'counter' ? [] : [{ label: 'Explain Conditions', icon: ListChecks, run: explain }]),
    {
      label: hasBreakpoint(session.debugger.state, point) ? 'Remove Breakpoint' : 'Add Breakpoint',
      icon: CircleDot,
      hint: 'F9',
      run: () => session.debugger.toggleBreakpoint(point),
    },
  ];
}
