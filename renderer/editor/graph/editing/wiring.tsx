import { Search } from 'lucide-react';
import type { Edit, Point } from '../../../../shared/edits/edit.ts';
import { type EntryKey, type Kind, kindWord, splitKey } from '../../../../shared/format/kinds.ts';
import { sizeOf } from '../../../../shared/graph/layout/node-size.ts';
import { centreOf } from '../../../../shared/graph/layout/rect.ts';
import { isOnMap, type Wire, type WireEnd } from '../../../../shared/graph/wires.ts';
import { cutWires } from '../../../../shared/graph/wiring/cut-wires.ts';
import { endAt, meaningsBetween, meaningsOfWire } from '../../../../shared/graph/wiring/draw-wire.ts';
import { type ExitWish, outwardFirst } from '../../../../shared/graph/wiring/exits.ts';
import type { Line } from '../../../../shared/graph/wiring/lines.ts';
import { lockedDoor } from '../../../../shared/graph/wiring/locked-door.ts';
import type { Meaning } from '../../../../shared/graph/wiring/meaning.ts';
import { freshEntry, newNodeMeanings } from '../../../../shared/graph/wiring/new-node.ts';
import { KindIcon } from '../../../ui/kind-icon.tsx';
import { type MenuAction, type MenuItem, openMenu } from '../../../ui/menu.tsx';
import { toast } from '../../../ui/toast.tsx';
import { focusNewName } from '../../inspector/focus-name.ts';
import { ORIGIN } from '../../session/graph/graph-view.ts';
import { session } from '../../session/session.ts';
import { isShown } from '../../window/panes.ts';
import { chooseNodes } from './choosing.ts';
import { edit, mayEdit, placing } from './editing.ts';
import { pickTarget } from './target-picker.tsx';

export interface WireOptions extends ExitWish {
  /** It was drawn backwards, from the effect to its cause. */
  inward?: boolean;
}

export function nameOf(key: EntryKey): string {
  const { kind, id } = splitKey(key);
  return `${kindWord(kind)} ${session.graph.nodes.get(key)?.name ?? id}`;
}

/** Selects what was just made, in a view that shows it. */
export function selectCreated(keys: EntryKey[]): void {
  if (!keys.length) return;
  chooseNodes(keys);
  session.layout.showEntries(keys);
}

/** The same for one new entry, whose name is the next thing that an author types. */
export function selectToName(keys: EntryKey[]): void {
  selectCreated(keys);
  if (keys.length > 0 && isShown('inspector')) void focusNewName();
}

/** Puts a new node at a point, or as near to it as there is room. One that belongs in the other view places itself. */
export function placingNew(key: EntryKey, centre: Point): Edit[] {
  const { board } = session.graphView.state;
  const { kind, id } = splitKey(key);
  if (!board || session.around.centre || (board.view === 'map' ? !session.graph.mapHas(kind) : isOnMap(kind)))
    return [];
  const size = sizeOf(freshEntry(session.graph, kind as Kind, id));
  const wanted = { x: centre.x - size.width / 2, y: centre.y - size.height / 2, ...size };
  return [placing([[key, board.sheet.space.freeSpot(wanted, 8)]])];
}

interface Offer {
  label: string;
  /** Where in the window the menu opens. */
  at: Point;
  /** Where on the board a new node goes. */
  spot?: Point;
  /** What to say if there is no meaning at all. */
  otherwise: string;
  /** A last item for the menu. */
  more?: MenuAction;
}

/** With more meanings than this, only the likeliest place is spelt out, and each other is a submenu. */
const MOST_LISTED = 7;

function menuOf(meanings: Meaning[], take: (meaning: Meaning) => unknown): MenuItem[] {
  const itemOf = (meaning: Meaning): MenuAction => ({ label: meaning.words, run: () => take(meaning) });
  const places = [...new Set(meanings.map(({ place }) => place))];
  return places.flatMap((place, i): MenuItem[] => {
    const there = meanings.filter((meaning) => meaning.place === place);
    const { creates, words } = there[0]!;
    if (creates && place.startsWith('New ')) {
      return [{ ...itemOf(there[0]!), label: place, hint: words, icon: <KindIcon kind={splitKey(creates).kind} /> }];
    }
    if (i === 0 || meanings.length <= MOST_LISTED) return [{ heading: place }, ...there.map(itemOf)];
    return [...(i === 1 ? ['separator' as const] : []), { label: place, items: there.map(itemOf) }];
  });
}

/** Writes the one meaning, or lets the author choose among several. */
export function offer(meanings: Meaning[], { label, at, spot, otherwise, more }: Offer): void {
  if (!mayEdit()) return;
  const { entries } = session.graph;
  const take = async ({ edits, creates, notice }: Meaning): Promise<void> => {
    // Its edits count positions in lists, which a change from disk may have shifted.
    if (session.graph.entries !== entries)
      return toast('The world changed meanwhile. Please draw that again.', { tone: 'warning' });
    const { nonce } = session.selection.state;
    if (!(await edit(label, [...edits, ...(creates && spot ? placingNew(creates, spot) : [])]))) return;
    if (notice) toast(notice);
    // The edit takes a moment. An author who has moved on by then must not be pulled back.
    if (session.selection.state.nonce !== nonce) return;
    const written = edits.find((each) => each.do === 'set' || each.do === 'insert');
    if (creates) selectToName([creates]);
    // The YAML pane follows, and shows the line that the wire is.
    else if (written) session.selection.reveal(written.at, ORIGIN);
  };
  if (more)
    void openMenu(at, [...menuOf(meanings, take), ...(meanings.length ? ['separator' as const] : []), more], label);
  else if (meanings.length === 0) toast(otherwise, { id: 'graph-wire' });
  else if (meanings.length === 1) void take(meanings[0]!);
  else void openMenu(at, menuOf(meanings, take), label);
}

/** An exit's line stands for the exit and its way back. */
export function endsOfExit({ wires }: Line): WireEnd[] {
  return outwardFirst(session.graph, wires).map(({ owner, exit }) => ({ key: owner, exit }));
}

export function meaningsOnto(end: WireEnd, targets: WireEnd[], options: WireOptions): Meaning[] {
  const { board } = session.graphView.state;
  return targets.flatMap((target) => {
    const [from, to] = options.inward ? [target, end] : [end, target];
    const [a, b] = [board?.rectOf(from.key), board?.rectOf(to.key)];
    const offset = a && b && { x: centreOf(b).x - centreOf(a).x, y: centreOf(b).y - centreOf(a).y };
    const meanings = meaningsOfWire(session.graph, from, to, { ...options, offset });
    if (targets.length === 1) return meanings;
    return meanings.map((meaning) => ({
      ...meaning,
      place: `${session.graph.nodes.get(target.key)?.name} · ${meaning.place}`,
    }));
  });
}

export function wireOnto(end: WireEnd, targets: WireEnd[], options: WireOptions, at: Point): void {
  const other = targets[0]!.key;
  const [from, to] = (options.inward ? [other, end.key] : [end.key, other]).map(nameOf);
  offer(meaningsOnto(end, targets, options), {
    label: `Wire ${from} to ${to}`,
    at,
    otherwise: `There is no new wire to draw from the ${from} to the ${to}. A trigger or a flag between them may do it.`,
  });
}

/** Asks for the other end by name, which reaches what this view doesn't show. */
export async function wireByName(
  end: WireEnd,
  options: WireOptions,
  at: () => Point,
  offersNew = false,
): Promise<void> {
  const fits = (other: WireEnd): boolean => {
    const [here, there] = [endAt(session.graph, end), endAt(session.graph, other)];
    if (!here || !there) return false;
    return (
      (options.inward
        ? meaningsBetween(session.graph, there, here)
        : meaningsBetween(session.graph, here, there, options)
      ).length > 0
    );
  };
  const title = `Wire the ${nameOf(end.key)} ${options.inward ? 'from' : 'to'}…`;
  const target = await pickTarget({ title, near: end, fits, offersNew });
  if (target === 'new') wireToNewNode(end, options, at());
  else if (target) wireOnto(end, [target], options, at());
}

/** For a wire that was dropped on nothing, at `spot` on the board. */
export function wireToNewNode(end: WireEnd, options: WireOptions, at: Point, spot?: Point): void {
  offer(newNodeMeanings(session.graph, end, options), {
    label: `Add a node wired to ${nameOf(end.key)}`,
    at,
    spot,
    otherwise: `Nothing new can be wired to that side of the ${nameOf(end.key)}.`,
    more: spot && { label: 'An existing entry…', icon: Search, run: () => wireByName(end, options, () => at) },
  });
}

export async function deleteWires(wires: readonly Wire[]): Promise<void> {
  const label = wires[0]?.sort === 'exit' ? 'Delete exit' : 'Delete wire';
  const edits = cutWires(session.graph, wires);
  if (!mayEdit()) return;
  // A chosen wire selects the entry that it is written in, which a second Delete must not take.
  chooseNodes([]);
  await edit(label, edits);
}

export function lockExits(exits: readonly Wire[], at: Point): void {
  offer(
    exits.map((exit) => lockedDoor(session.graph, exit)),
    { label: 'Add a locked door with its key', at, otherwise: 'Select an exit, or a room that has one, to lock it.' },
  );
}
