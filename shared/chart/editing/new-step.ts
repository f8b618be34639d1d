import { capitalised, oneLine } from '../../common/wording.ts';
import type { Edit } from '../../edits/edit.ts';
import { idFromName, idFromWords } from '../../edits/fresh-id.ts';
import type { Rule } from '../../format/fields.ts';
import { type Address, entryKey } from '../../format/kinds.ts';
import { ARTICLES } from '../../format/words.ts';
import { type GraphEntry, isThing } from '../../graph/wires.ts';
import { freshEntry } from '../../graph/wiring/new-node.ts';
import type { WorldGraph } from '../../graph/world-graph.ts';
import { builtInVerbs } from '../../rules/verbs/table.ts';
import type { Chart, Step } from '../model/chart.ts';
import { doorBefore, freshFlag, type LinkKind, locking, newItem } from './links.ts';
import { forEach, stepsToGate, waitingFor } from './plugs.ts';

export interface StepWish {
  /** As a player would type it: "pull the lever". */
  command: string;
  /** The id of the room that it is done in. */
  room: string;
  link: LinkKind;
  /** The name of the item that it gives, for a link by an item. */
  item: string;
}

export type NewStep = { edits: Edit[]; address: Address } | { obstacle: string };

const PARTICLES = new Set('on off up down to at in into out over under behind through open'.split(' '));
const JOINERS = new Set('with to on in into from at under about for'.split(' '));
const OF_PEOPLE = new Set(['talk', 'speak', 'ask', 'tell', 'greet', 'bribe', 'thank']);
const DONE_ALREADY = 'You have done that already.';

interface Line {
  verb: string;
  noun: string;
  joiner: string;
  /** A second noun, or after "about" a topic. */
  rest: string;
}

function read(command: string): Line {
  const words = oneLine(command.replace(/[<>{}"“”]|[.!?]+\s*$/g, '')).split(' ');
  const verbEnd = words.length > 2 && PARTICLES.has(words[1]!.toLowerCase()) ? 2 : 1;
  const joined = words.findIndex((word, i) => i > verbEnd && i < words.length - 1 && JOINERS.has(word.toLowerCase()));
  const noun = (some: string[]): string =>
    some.slice(Number(some.length > 1 && ARTICLES.has(some[0]!.toLowerCase()))).join(' ');
  return {
    verb: words.slice(0, verbEnd).join(' ').toLowerCase(),
    noun: noun(words.slice(verbEnd, joined < 0 ? undefined : joined)),
    joiner: words[joined]?.toLowerCase() ?? '',
    rest: joined < 0 ? '' : noun(words.slice(joined + 1)),
  };
}

/** Whether the step is only picking something up. What it gives is then that thing. */
export function isTaking(command: string): boolean {
  const { verb, noun, rest } = read(command);
  return noun !== '' && rest === '' && ['take', 'get', 'pick up', 'grab'].includes(verb);
}

function thingCalled(graph: WorldGraph, noun: string): GraphEntry | undefined {
  const id = idFromName(noun);
  return [...graph.nodes.values()].find(
    (entry) => isThing(entry.kind) && (entry.id === id || idFromName(entry.name) === id),
  );
}

/** Gathers the edits of one new step. */
class StepWriter {
  readonly edits: Edit[] = [];

  constructor(
    private readonly graph: WorldGraph,
    private readonly room: string,
  ) {}

  place(kind: 'item' | 'npc', id: string): void {
    this.edits.push({ do: 'insert', at: { kind: 'room', id: this.room, path: [`${kind}s`] }, value: id });
  }

  /** The thing of that name, which is made and put in the room if there is none. */
  thing(noun: string, kind: 'item' | 'npc', isPortable: boolean): Pick<Address, 'kind' | 'id'> {
    const known = thingCalled(this.graph, noun);
    if (known) return { kind: known.kind, id: known.id };
    const { id } = freshEntry(this.graph, kind, idFromName(noun) || `new_${kind}`);
    this.edits.push({
      do: 'add',
      kind,
      data: { id, name: noun, ...(kind === 'item' && !isPortable && { portable: false }) },
    });
    this.place(kind, id);
    return { kind, id };
  }

  /** A rule that runs these effects once. */
  deed(command: string, flag: string, effects: Rule[]): Address {
    const { graph, room, edits } = this;
    const { verb, noun, joiner, rest } = read(command);
    const isToSomeone = OF_PEOPLE.has(verb.split(' ')[0]!);
    const hasSecond = rest !== '' && joiner !== 'about' && idFromName(rest) !== idFromName(noun);
    const first = noun ? this.thing(noun, isToSomeone ? 'npc' : 'item', hasSecond && joiner !== 'with') : undefined;
    const second = hasSecond
      ? this.thing(rest, joiner === 'to' && ['give', 'show'].includes(verb) ? 'npc' : 'item', joiner === 'with')
      : undefined;
    const name = (words: string, thing: typeof first): string =>
      thing && (thing.kind === 'item' || words === words.toLowerCase()) ? `the ${words}` : words;
    const text = `You ${[verb, name(noun, first), joiner, name(rest, second)].filter(Boolean).join(' ')}.`;
    const tool = joiner === 'with' ? second : hasSecond ? first : undefined;
    const { portable, scenery } = (tool && graph.nodes.get(entryKey(tool.kind, tool.id))?.data) ?? {};
    const held = tool?.kind === 'item' && portable !== false && !scenery ? tool.id : undefined;
    const isGivenUp = held && ['give', 'feed', 'put', 'throw', 'pour'].includes(verb);
    const body = { text, effects: [{ setFlag: flag }, ...(isGivenUp ? [{ removeItem: held }] : []), ...effects] };
    if (first && !rest && graph.format > 1 && builtInVerbs(2).called(verb)?.noun && !isToSomeone) {
      edits.push({
        do: 'insert',
        at: { ...first, path: ['on'] },
        index: 0,
        value: { verb: [verb], when: [{ notFlag: flag }], ...body },
      });
      return { ...first, path: ['on', 0] };
    }
    const { id } = freshEntry(graph, 'action', idFromWords(`${verb} ${noun}`) || 'new_action');
    const phrase = [verb, first && `<${first.id}>`, joiner, second ? `<${second.id}>` : rest].filter(Boolean).join(' ');
    const when = [{ inRoom: room }, ...(held ? [{ hasItem: held }] : []), { notFlag: flag }];
    const blockedText = [
      { when: [{ flag }], text: DONE_ALREADY },
      ...(held ? [{ when: [{ not: [{ hasItem: held }] }], text: "You aren't holding that." }] : []),
      { text: "You can't do that now." },
    ];
    edits.push({ do: 'add', kind: 'action', data: { id, phrases: [phrase], when, blockedText, ...body } });
    return { kind: 'action', id, path: [] };
  }
}

/** Why a kind of link can't be used for a new step in a room, if it can't. */
export function obstacleTo(
  graph: WorldGraph,
  chart: Chart,
  chosen: Step[],
  link: LinkKind,
  room: string,
): string | undefined {
  if (link === 'door')
    return doorBefore(graph, chart, chosen, [], [room]) ? undefined : 'no one exit lies between the two';
  return forEach(stepsToGate(graph, chart, chosen), (step) => waitingFor(graph, step, {}))
    ? undefined
    : 'that step has no place for a condition';
}

/** A whole puzzle that some steps then need: its things, its rule, and the link. Before a break, it brings about what is missing. */
export function newStepBefore(graph: WorldGraph, chart: Chart, chosen: Step[], wish: StepWish): NewStep {
  const { command, room, link } = wish;
  const { verb, noun } = read(command);
  const { remedy } = chosen[0]!.rules;
  const obstacle = remedy ? undefined : obstacleTo(graph, chart, chosen, link, room);
  if (!/[\p{L}\p{N}]/u.test(verb)) return { obstacle: 'Type what the player does, such as "pull the lever".' };
  if (!graph.nodes.has(entryKey('room', room))) return { obstacle: 'Choose the room that it is done in.' };
  if (obstacle) return { obstacle: `${capitalised(obstacle)}.` };

  const writer = new StepWriter(graph, room);
  const wait = (condition: Rule): Edit[] =>
    forEach(stepsToGate(graph, chart, chosen), (step) => waitingFor(graph, step, condition))!;
  const door = !remedy && link === 'door' ? locking(graph, doorBefore(graph, chart, chosen, [], [room])!) : undefined;
  const done = (address: Address, ...more: Edit[]): NewStep => ({ edits: [...writer.edits, ...more], address });
  if (isTaking(command) && !remedy) {
    if (!door) {
      const thing = writer.thing(noun, 'item', true);
      return done({ ...thing, path: [] }, ...wait({ hasItem: thing.id }));
    }
    if (thingCalled(graph, noun))
      return { obstacle: `There is a thing called "${noun}" already. Give the key another name.` };
    const named = (edit: Edit): Edit =>
      edit.do === 'add' && edit.data.id === door.key ? { ...edit, data: { ...edit.data, name: noun } } : edit;
    writer.edits.push(...door.edits.map(named));
    writer.place('item', door.key);
    return done({ kind: 'item', id: door.key, path: [] });
  }
  const flag = freshFlag(graph, `${verb} ${noun}`);
  if (remedy) return done(writer.deed(command, flag, [remedy]));
  if (door) return done(writer.deed(command, flag, [{ giveItem: door.key }]), ...door.edits);
  if (link === 'flag') return done(writer.deed(command, flag, []), ...wait({ flag }));
  const data = newItem(graph, oneLine(wish.item));
  if (!data.name) return { obstacle: 'Name the item that it gives.' };
  if ([noun, read(command).rest].some((each) => idFromName(each) === data.id))
    return { obstacle: 'Give the item a name of its own.' };
  return done(
    writer.deed(command, flag, [{ giveItem: data.id }]),
    { do: 'add', kind: 'item', data },
    ...wait({ hasItem: data.id }),
  );
}
