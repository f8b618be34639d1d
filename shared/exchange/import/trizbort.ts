import { Parser } from 'htmlparser2';
import { oneLine } from '../../common/wording.ts';
import type { Draft, DraftRoom, Noted } from './draft/draft.ts';
import { keyOf, numberedLabel } from './draft/exit-labels.ts';
import { ImportError } from './draft/report.ts';
import { addObjects } from './trizbort-objects.ts';

interface Element {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Element[];
  text: string;
  start: number;
  end: number;
}

const COMPASS_POINTS = new Map(
  Object.entries({
    north: ['n', 'nne', 'nnw'],
    east: ['e', 'ene', 'ese'],
    south: ['s', 'sse', 'ssw'],
    west: ['w', 'wnw', 'wsw'],
    northeast: ['ne'],
    northwest: ['nw'],
    southeast: ['se'],
    southwest: ['sw'],
  }).flatMap(([label, ports]) => ports.map((port) => [port, label])),
);
const OTHER_WAYS = new Set(['up', 'down', 'in', 'out']);
const ROOM_KEYS = new Set(['id', 'name', 'x', 'y', 'w', 'h', 'region', 'description', 'isDark', 'isStartRoom']);
const LINE_KEYS = new Set(['id', 'flow', 'startText', 'endText']);
const DOOR_LINE_KEYS = new Set([...LINE_KEYS, 'name', 'description']);
const LOOKS = /fill|colou?r|border|corner|edges|ellipse|octagonal|handDrawn|^room\w*Text$|^ZOrder$|^shape$/i;

/** htmlparser2 knows only XML's own five entities: it expands no declared one, and opens no other file. */
function readElements(source: string): Element {
  const open: Element[] = [{ name: '', attributes: {}, children: [], text: '', start: 0, end: 0 }];
  let isWhole = false;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        const element = { name, attributes, children: [], text: '', start: parser.startIndex, end: 0 };
        open.at(-1)!.children.push(element);
        open.push(element);
      },
      ontext(text) {
        open.at(-1)!.text += text;
      },
      onclosetag(name, isImplied) {
        open.pop()!.end = parser.endIndex + 1;
        if (name === 'trizbort') isWhole = !isImplied || source[parser.endIndex - 1] === '/';
      },
    },
    { xmlMode: true },
  );
  parser.end(source);
  const root = childOf(open[0], 'trizbort');
  if (root && isWhole) return root;
  throw new ImportError('cut-off', 'This Trizbort map is cut off: it has no </trizbort>. Copy or save it again.');
}

function childOf(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((child) => child.name === name);
}

function isYes(value: string | undefined): boolean {
  return value !== undefined && /^(yes|true)$/i.test(value.trim());
}

function tidy(text: string | undefined): string {
  return text ? text.replace(/\r\n?/g, '\n').trim() : '';
}

/** What an element says beyond what we read, apart from how it is drawn. */
function details({ attributes, children }: Element, known: Set<string>, knownChildren: string[]): string[] {
  const found: string[] = [];
  for (const key in attributes) {
    const value = attributes[key];
    if (value && !known.has(key) && value !== 'no' && !LOOKS.test(key)) found.push(`${key}: ${tidy(value)}`);
  }
  for (const child of children) {
    if (knownChildren.includes(child.name)) continue;
    const pairs = Object.entries(child.attributes).map(([key, value]) => `${key}=${value}`);
    found.push(`${child.name}: ${[...pairs, tidy(child.text)].join(' ').trim()}`);
  }
  return found;
}

function addRoom(draft: Draft, element: Element): DraftRoom {
  const { name = '', x, y, w, h, region, description, isDark } = element.attributes;
  const room = draft.addRoom(name, element.start);
  room.description = draft.prose(room, element.start, tidy(description));
  if (region && region !== 'NoRegion') room.region = oneLine(region);
  if (isYes(isDark)) room.dark = true;
  room.position = { x: Number(x) + (Number(w) || 0) / 2, y: Number(y) + (Number(h) || 0) / 2 };
  for (const child of element.children) if (child.name === 'objects') addObjects(draft, room, child.text, child.start);
  const rest = details(element, ROOM_KEYS, ['objects']).join('\n');
  if (rest) draft.remark(room, element.start, 'detail', 'Rooms here have no place for this.', rest);
  return room;
}

/** Gives its id. */
function addDoor(draft: Draft, { attributes, start }: Element, { attributes: state }: Element): string {
  const door = draft.addThing('item', oneLine(attributes.name ?? '') || 'door', start);
  const locked = isYes(state.locked);
  const description = draft.prose(door, start, tidy(attributes.description)) || undefined;
  door.keys = { description, open: (isYes(state.open) && !locked) || undefined, locked: locked || undefined };
  if (locked) draft.remark(door, start, 'detail', 'This door is locked, and the map names no key. Give it a "key".');
  if (state.openable !== undefined && !isYes(state.openable))
    draft.remark(door, start, 'detail', "The map says that this door can't be opened or closed. Here every door can.");
  return door.id;
}

function addLine(draft: Draft, line: Element, rooms: Map<string | undefined, DraftRoom>): void {
  const { flow, startText, endText } = line.attributes;
  const vertices = line.children
    .filter(({ name }) => name === 'dock' || name === 'point')
    .sort((a, b) => Number(a.attributes.index) - Number(b.attributes.index));
  const docks = vertices.length > 1 ? [vertices[0], vertices.at(-1)] : [vertices[0], undefined];
  const ends = docks.map((dock) => (dock?.name === 'dock' ? rooms.get(dock.attributes.id) : undefined));
  const owner: Noted = ends[0] ?? ends[1] ?? draft.game;
  if (!ends[0] || !ends[1]) {
    const message = 'This line does not join two rooms, so it is no exit.';
    draft.remark(owner, line.start, 'loose-line', message, draft.source.slice(line.start, line.end));
    return;
  }
  const drawn = draft.format === 2 ? childOf(line, 'door') : undefined;
  const door = drawn && addDoor(draft, line, drawn);
  const rest = details(line, door ? DOOR_LINE_KEYS : LINE_KEYS, ['dock', 'point', ...(door ? ['door'] : [])]);
  for (const [i, text = ''] of [startText, endText].entries()) {
    const [from, to] = [ends[i]!, ends[1 - i]!];
    const said = text.trim().toLowerCase();
    if (said && !OTHER_WAYS.has(said)) rest.push(`${i ? 'endText' : 'startText'}: ${text}`);
    if (i === 1 && flow?.toLowerCase() === 'oneway') continue;
    const port = docks[i]!.attributes.port?.toLowerCase() ?? '';
    const wanted = OTHER_WAYS.has(said) ? said : (COMPASS_POINTS.get(port) ?? 'onward');
    const taken = from.exits.get(wanted);
    if (taken?.[0]?.to === to.id) continue;
    // These labels are their own keys.
    const label = taken ? numberedLabel(keyOf(wanted), (key) => from.exits.has(key)) : wanted;
    from.exits.set(label, [{ to: to.id, door }]);
    if (taken) draft.remark(from, line.start, 'renamed-exit', `A second way "${wanted}" is the exit "${label}".`);
  }
  if (rest.length === 0) return;
  const message = `The line to "${ends[1].name}" is an exit, without this.`;
  draft.remark(owner, line.start, 'detail', message, rest.join('\n'));
}

/** From one room's centre to the next, as this map's author usually draws them. */
function usualPitch(elements: Element[], side: 'w' | 'h'): number {
  const sizes = elements.map(({ attributes }) => Number(attributes[side]) || 64).sort((a, b) => a - b);
  return Math.max(16, sizes[sizes.length >> 1] ?? 64) + 32;
}

export function readTrizbort(draft: Draft): void {
  const { game, source } = draft;
  const root = readElements(source);
  for (const { name, text, start } of childOf(root, 'info')?.children ?? []) {
    if (name === 'title' || name === 'author') game[name] = oneLine(text);
    else if (name === 'description') game.welcomeMessage = draft.prose(game, start, tidy(text));
    else if (tidy(text)) draft.remark(game, start, 'detail', `A world has no place for the map's ${name}.`, tidy(text));
  }
  const map = childOf(root, 'map');
  const elements = map?.children.filter(({ name }) => name === 'room') ?? [];
  if (!map || elements.length === 0) throw new ImportError('no-rooms', 'This Trizbort map has no rooms.');
  const rooms = new Map<string | undefined, DraftRoom>();
  for (const element of elements) {
    const { id, isStartRoom } = element.attributes;
    const room = addRoom(draft, element);
    if (!rooms.has(id)) rooms.set(id, room);
    else draft.remark(room, element.start, 'duplicate-name', `An earlier room has the id "${id}", and gets its lines.`);
    if (!isYes(isStartRoom)) continue;
    if (game.startRoom) draft.remark(room, element.start, 'start', 'An earlier room is the start room already.');
    game.startRoom ??= room.id;
  }
  for (const element of map.children) {
    const { name, start, end } = element;
    if (name === 'line') addLine(draft, element, rooms);
    else if (name !== 'room')
      draft.remark(game, start, 'detail', 'This is neither a room nor a line.', source.slice(start, end));
  }
  if (!game.startRoom) {
    const { id, name } = draft.rooms[0]!;
    game.startRoom = id;
    draft.remark(game, map.start, 'start', `The map marks no start room, so play starts in the first, "${name}".`);
  }
  const settings = childOf(root, 'settings');
  if (settings || elements.some(({ attributes }) => Object.keys(attributes).some((key) => LOOKS.test(key))))
    draft.remark(game, (settings ?? map).start, 'styling', "The map's colours, fonts and shapes are not carried over.");
  draft.pitch = { x: usualPitch(elements, 'w'), y: usualPitch(elements, 'h') };
}
