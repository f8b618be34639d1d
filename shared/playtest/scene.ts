import type { CompiledNpc } from '../engine/compiled.ts';
import { stacksOf } from '../engine/copies.ts';
import type { Machine } from '../engine/machine.ts';
import { seatsOf } from '../engine/machine.ts';
import { nounKey } from '../engine/names.ts';
import { nameOf, roomView } from '../engine/narration.ts';
import { NoTurn, Nouns } from '../engine/nouns.ts';
import type { PartViews } from '../engine/part.ts';
import { partViews } from '../engine/part.ts';
import { isHeld, thingsInReach } from '../engine/reach.ts';
import { offeredTopics, topicNamed } from '../engine/topics.ts';
import { PHRASE_SLOT, wordsOf } from '../format/words.ts';
import { oneLine } from '../wording.ts';

export interface SceneThing {
  kind: 'item' | 'npc';
  id: string;
  name: string;
  held: boolean;
  /** Given where there are several copies. */
  count?: number;
  /** What can be done with it, as lines to type. */
  commands: string[];
}

/** What a player has around them, for clicking and for completion. */
export interface Scene extends PartViews {
  room: { id: string; name: string };
  exits: string[];
  things: SceneThing[];
  /** The author's own commands whose things are in reach, those that would run now first. */
  phrases: string[];
  /** For the author's view of a table: the `phrases` that a player would be given. */
  runnable?: string[];
}

const MOST_THINGS = 60;
const MOST_PHRASES = 200;

/** The thing's name where that names it alone, else its id. */
function nounFor(machine: Machine, seat: number, thing: number): string {
  const name = nameOf(machine, seat, thing).toLowerCase();
  const found = new Nouns(machine, seat, '').find(wordsOf(name), 'anything');
  return found instanceof NoTurn || machine.world.things[found] !== machine.world.things[thing]
    ? machine.world.things[thing]!.id
    : name;
}

/** Each topic on offer, by its prompt where that names it, else by its id. */
function promptsOf(machine: Machine, seat: number, npc: CompiledNpc): string[] {
  return offeredTopics(machine, seat, npc).map(([id, prompt]) =>
    topicNamed(npc, nounKey(prompt)) === nounKey(id) ? oneLine(prompt) : id,
  );
}

/** @param forPlayer Gives only the topics on offer and, of the author's commands, those that would run now, in one wording each. */
export function sceneOf(machine: Machine, seat: number, forPlayer = false): Scene {
  const { world, layout } = machine;
  const inReach = thingsInReach(machine, seat);
  const counts = new Map(
    [true, false].flatMap((held) =>
      stacksOf(
        machine,
        inReach.filter((thing) => isHeld(machine, seat, thing) === held),
      ),
    ),
  );
  const near = [...counts.keys()].slice(0, MOST_THINGS);
  const nouns = new Map(near.map((thing) => [thing, nounFor(machine, seat, thing)]));
  const others = seatsOf(machine.seatsIn(machine.roomOf(seat)) & ~(1 << seat)).map((other) => machine.players[other]!);
  const receivers = [...near.filter((thing) => !world.items[thing]).map((thing) => nouns.get(thing)!), ...others];
  const containers = near.filter((thing) => world.items[thing]?.type === 'container').map((thing) => nouns.get(thing)!);

  const commandsFor = (thing: number, noun: string): string[] => {
    const item = world.items[thing];
    if (!item) {
      const npc = world.npcs[thing - world.items.length]!;
      const topics = forPlayer
        ? promptsOf(machine, seat, npc)
        : new Set(npc.topics.filter(({ when }) => when(machine, seat)).map(({ id }) => id));
      return [`talk to ${noun}`, `examine ${noun}`, ...[...topics].map((topic) => `ask ${noun} about ${topic}`)];
    }
    const always = [`examine ${noun}`, `${item.type === 'readable' ? 'read' : 'use'} ${noun}`];
    if (!isHeld(machine, seat, thing))
      return item.portable || item.onTake.length ? [`take ${noun}`, ...always] : always;
    return [
      ...always,
      `drop ${noun}`,
      ...receivers.map((to) => `give ${noun} to ${to}`),
      ...containers.map((into) => `put ${noun} in ${into}`),
    ];
  };

  const slotNoun = (id: string): string | undefined => {
    const item = layout.indexOf('item', id);
    const named = world.things[item >= 0 ? item : world.items.length + layout.indexOf('npc', id)];
    return nouns.get(near.find((thing) => world.things[thing] === named) ?? -1);
  };
  const actions = world.source.actions.map(({ phrases }, i) => ({
    phrases,
    runs: world.actions[i]!.when(machine, seat),
  }));
  const phrasesOf = (onlyRunnable: boolean): string[] =>
    actions
      .filter(({ runs }) => runs || !onlyRunnable)
      .sort((a, b) => Number(b.runs) - Number(a.runs))
      .flatMap(({ phrases }) =>
        phrases
          .filter((phrase) => [...phrase.matchAll(PHRASE_SLOT)].every(([, id]) => slotNoun(id!.normalize('NFC'))))
          .slice(0, onlyRunnable ? 1 : undefined),
      )
      .slice(0, MOST_PHRASES)
      .map((phrase) => phrase.replace(PHRASE_SLOT, (_, id: string) => slotNoun(id.normalize('NFC'))!));

  const { id, name, exits } = roomView(machine, seat);
  const things = near.map((thing) => ({
    kind: world.items[thing] ? ('item' as const) : ('npc' as const),
    id: world.things[thing]!.id,
    name: nameOf(machine, seat, thing),
    held: isHeld(machine, seat, thing),
    ...(counts.get(thing)! > 1 && { count: counts.get(thing) }),
    commands: [
      ...world.parts.flatMap((part) => part.commandsFor?.(machine, seat, thing, nouns.get(thing)!) ?? []),
      ...commandsFor(thing, nouns.get(thing)!),
    ],
  }));
  const views = partViews(machine, seat, !forPlayer);
  const runnable = world.turnKeeper && !forPlayer && { runnable: phrasesOf(true) };
  return { room: { id, name }, exits, things, phrases: phrasesOf(forPlayer), ...runnable, ...views };
}
