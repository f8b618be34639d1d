import { CircleDot, ListChecks, MapPin } from 'lucide-react';
import { type EntryKey, entryKey, splitKey } from '../../../shared/format/kinds.ts';
import { COVERED } from '../../../shared/playtest/coverage.ts';
import type { MenuItem } from '../../ui/menu.tsx';
import { select } from '../document/selection.ts';
import { useWorld } from '../document/world.ts';
import { type NodeMark, useGraphOverlay } from '../session/graph/overlay.ts';
import { setLiveMarks, useLiveMarks } from '../session/live-marks.ts';
import { hasBreakpoint, toggleBreakpoint, useDebugger } from '../session/playtest/debugger.ts';
import { playFrom, usePlayed, usePlaytest } from '../session/playtest/playtest.ts';
import { useSavedPlaytests } from '../session/playtest/playtest-results.ts';
import { focusPane, showPane } from '../window/panes.ts';

function nodeMarks(): Map<EntryKey, NodeMark> {
  const { moment } = usePlayed.getState();
  const { coverage, coverageShown } = useSavedPlaytests.getState();
  const marks = new Map<EntryKey, NodeMark>();
  const mark = (key: EntryKey): NodeMark => marks.get(key) ?? marks.set(key, {}).get(key)!;
  for (const point of useDebugger.getState().breakpoints)
    if (point.on === 'entry') mark(point.key as EntryKey).breakpoint = true;
  for (const list of coverage && coverageShown ? COVERED : []) {
    if (list !== 'exits')
      for (const id of coverage![list].missed) mark(`${list.slice(0, -1)}:${id}` as EntryKey).unexercised = true;
  }
  if (!moment) return marks;
  for (const key of moment.trail.rooms) mark(key).trail = true;
  for (const key of moment.fired) mark(key).fired = true;
  for (const [seat, { name, room }] of moment.seats.entries()) {
    const here = mark(entryKey('room', room));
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
  const old = useGraphOverlay.getState();
  const { coverage, coverageShown } = useSavedPlaytests.getState();
  const nodes = nodeMarks();
  let changed = nodes.size !== old.nodes.size;
  for (const [key, mark] of nodes) {
    // A node redraws when its mark is another object.
    if (JSON.stringify(mark) === JSON.stringify(old.nodes.get(key))) nodes.set(key, old.nodes.get(key)!);
    else changed = true;
  }
  const exitsTaken = unlessSame(old.exitsTaken, usePlayed.getState().moment?.trail.exits ?? []);
  const exitsUnexercised = unlessSame(old.exitsUnexercised, coverage && coverageShown ? coverage.exits.missed : []);
  if (changed || exitsTaken !== old.exitsTaken || exitsUnexercised !== old.exitsUnexercised) {
    useGraphOverlay.setState({ nodes: changed ? nodes : old.nodes, exitsTaken, exitsUnexercised });
  }
}

/** Marks are by address, and those of an older world would land on the wrong lines. */
function markSource(): void {
  const isCurrent = useWorld.getState().playable && !usePlaytest.getState().followed?.files;
  const marks = isCurrent ? (usePlayed.getState().moment?.marks ?? []) : [];
  if (JSON.stringify(marks) !== JSON.stringify(useLiveMarks.getState().marks)) setLiveMarks(marks);
}

/** Shows the playtest in the graph and the YAML pane. Gives a function that stops. */
export function showPlayInOtherPanes(): () => void {
  useDebugger.setState({ marked: useLiveMarks.getState().onScreen });
  const stops = [
    usePlayed.subscribe(drawOnGraph),
    useSavedPlaytests.subscribe(
      (now, before) =>
        (now.coverage !== before.coverage || now.coverageShown !== before.coverageShown) && drawOnGraph(),
    ),
    useDebugger.subscribe((now, before) => now.breakpoints !== before.breakpoints && drawOnGraph()),
    usePlayed.subscribe(markSource),
    useWorld.subscribe((now, before) => now.playable !== before.playable && markSource()),
    useLiveMarks.subscribe(
      (now, before) => now.onScreen !== before.onScreen && useDebugger.setState({ marked: now.onScreen }),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function playActionsFor(key: EntryKey): MenuItem[] {
  const { kind, id } = splitKey(key);
  if (kind === 'game') return [];
  const point = { on: 'entry', key } as const;
  const playHere = (): void => {
    playFrom(id);
    focusPane('playtest');
  };
  const explain = (): void => {
    select([key], 'graph');
    useDebugger.setState({ tab: 'conditions' });
    showPane('debugger');
  };
  return [
    ...(kind === 'room' ? [{ label: 'Play from Here', icon: MapPin, run: playHere }] : []),
    ...(kind === 'flag' || kind === 'counter' ? [] : [{ label: 'Explain Conditions', icon: ListChecks, run: explain }]),
    {
      label: hasBreakpoint(useDebugger.getState(), point) ? 'Remove Breakpoint' : 'Add Breakpoint',
      icon: CircleDot,
      hint: 'F9',
      run: () => toggleBreakpoint(point),
    },
  ];
}
