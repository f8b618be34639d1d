import { writeLayout } from '../../../edits/layout-file.ts';
import { blockScalar, canBeBlock, canBePlain, inQuotes, LINE_WIDTH } from '../../../edits/text/scalars.ts';
import type { Draft, DraftItem, DraftLine, DraftRoom, DraftScene, Noted, Way } from './draft.ts';
import { positionsOf } from './positions.ts';

/** A key whose value is undefined is left out. */
type Value = string | number | boolean | undefined | Value[] | Map<string, Value> | { [key: string]: Value };
type Collection = Exclude<Value, string | number | boolean | undefined>;

/** Our loader takes these as text, but other tools wouldn't. */
const LOOKS_TYPED = /^(true|false|[-+]?[\d.]+)$/i;
const ON_ONE_LINE = new Set([
  'when',
  'if',
  'then',
  'else',
  'effects',
  'onEnter',
  'items',
  'npcs',
  'contains',
  'values',
]);
const PROSE = new Set(['description', 'text', 'say', 'prompt', 'welcomeMessage', 'notes']);

function pairsOf(value: Exclude<Collection, Value[]>): [string, Value][] {
  return (value instanceof Map ? [...value] : Object.entries(value)).filter(([, each]) => each !== undefined);
}

function scalar(text: string, inFlow: boolean): string {
  return canBePlain(text, inFlow) && !LOOKS_TYPED.test(text) ? text : inQuotes(text, '"');
}

function flow(value: Value): string {
  if (typeof value !== 'object') return typeof value === 'string' ? scalar(value, true) : String(value);
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  const pairs = pairsOf(value).map(([key, each]) => `${key}: ${flow(each)}`);
  return `{ ${pairs.join(', ')} }`;
}

function afterKey(key: string, value: Value, indent: string): string {
  const inner = `${indent}  `;
  if (typeof value === 'string') {
    const isLong = indent.length + key.length + value.length > LINE_WIDTH;
    if (!PROSE.has(key) || !(isLong || value.includes('\n')) || !canBeBlock(value)) return ` ${scalar(value, false)}`;
    // Notes hold source code, whose lines must stay as they are.
    return ` ${blockScalar(value, { mark: key !== 'notes' && isLong ? '>' : '|' }, inner.length)}`;
  }
  if (typeof value !== 'object') return ` ${value}`;
  const line = ON_ONE_LINE.has(key) && Array.isArray(value) && flow(value);
  if (line && indent.length + key.length + line.length < LINE_WIDTH) return ` ${line}`;
  return `\n${inner}${block(value, inner, key === 'flags' || key === 'counters' || ON_ONE_LINE.has(key))}`;
}

/** Its first line is indented already. */
function block(value: Collection, indent: string, prefersFlow = false): string {
  const element = (each: Value): string => {
    if (typeof each === 'string' && !prefersFlow) return afterKey('text', each, indent).slice(1);
    if (typeof each !== 'object') return flow(each);
    const line = prefersFlow && flow(each);
    return line && indent.length + line.length < LINE_WIDTH ? line : block(each, `${indent}  `);
  };
  const lines = Array.isArray(value)
    ? value.map((each) => `- ${element(each)}`)
    : pairsOf(value).map(([key, each]) => `${scalar(key, false)}:${afterKey(key, each, indent)}`);
  return lines.join(`\n${indent}`);
}

function some<Each>(list: Each[] | undefined): Each[] | undefined {
  return list?.length ? list : undefined;
}

function notesOf({ notes }: Noted): string | undefined {
  const text = notes.join('\n\n').replaceAll('\t', '  ');
  return text ? text.replace(/(?<! ) +$/gm, '') : undefined;
}

function exitValue(ways: Way[]): Value {
  if (ways.length > 1) return ways;
  return ways[0]!.when || ways[0]!.effects || ways[0]!.door ? ways[0] : ways[0]!.to;
}

function roomValue(room: DraftRoom): Collection {
  const { id, name, region, dark, description, items, npcs, onEnter, exits } = room;
  return {
    id,
    name: name === id ? undefined : name,
    region,
    dark,
    description: description || undefined,
    items: some(items),
    npcs: some(npcs),
    onEnter: some(onEnter),
    exits: exits.size ? new Map([...exits].map(([label, ways]) => [label, exitValue(ways)])) : undefined,
    notes: notesOf(room),
  };
}

function linesValue(lines: DraftLine[]): Value {
  return some(
    lines.map(({ when, text, effects }) => (when?.length || effects ? { when: some(when), text, effects } : text)),
  );
}

function sceneValue(scene: DraftScene): Collection {
  const choices = scene.choices.map((choice) => ({
    ...choice,
    when: some(choice.when),
    lines: linesValue(choice.lines),
  }));
  return {
    id: scene.id,
    lines: linesValue(scene.lines),
    choices: some(choices),
    goto: scene.goto,
    notes: notesOf(scene),
  };
}

function thingValue(thing: DraftItem): Collection {
  return { id: thing.id, name: thing.name, ...thing.keys, notes: notesOf(thing) };
}

export function listFile(entries: Collection[]): string {
  return entries.map((entry) => `- ${block(entry, '  ')}\n`).join('\n');
}

/** The text of each file, by its path. */
export function writeWorld(draft: Draft): Map<string, string> {
  const { title, author, welcomeMessage, startRoom, startScene } = draft.game;
  const game = {
    format: draft.format,
    title,
    author: author || undefined,
    welcomeMessage: welcomeMessage || undefined,
    startRoom,
    startScene,
    players: startScene === undefined ? undefined : { max: 1 },
    flags: some([...draft.flags].map(([id, initial]) => ({ id, initial: initial || undefined }))),
    counters: some(draft.counters),
    notes: notesOf(draft.game),
  };
  const files = new Map([['game.yaml', `${block(game, '')}\n`]]);
  const lists = {
    rooms: draft.rooms.map(roomValue),
    items: draft.items.map(thingValue),
    npcs: draft.npcs.map(thingValue),
    scenes: draft.scenes.map(sceneValue),
    endings: draft.endings,
  };
  for (const [name, entries] of Object.entries(lists)) if (entries.length) files.set(`${name}.yaml`, listFile(entries));
  const positions = positionsOf(draft);
  if (positions.size) files.set('layout.json', writeLayout(positions));
  return files;
}
