import { choiceInWords, choicesOnOffer, isAtLiberty, listOf } from '../engine/machine/choices.ts';
import { stacksOf } from '../engine/machine/copies.ts';
import type { OfferedChoice } from '../engine/machine/events.ts';
import type { Machine } from '../engine/machine/machine.ts';
import { nameOf } from '../engine/machine/names.ts';
import type { PartViews } from '../engine/machine/part.ts';
import { partViews } from '../engine/machine/part.ts';
import { isCarried, thingsInReach } from '../engine/machine/reach.ts';
import { mayMove } from '../engine/moves.ts';
import { roomView } from '../engine/text/narration.ts';
import { inNextTurn } from '../engine/turn/turn.ts';
import { asId } from '../format/tokens.ts';
import type { Prompt } from './offers.ts';
import { offersInFormat1 } from './offers-format-1.ts';
import { offersInFormat2 } from './offers-format-2.ts';

export interface NearThing {
  kind: 'item' | 'npc';
  id: string;
  name: string;
  /** In their hands, or in something that they carry. */
  held: boolean;
  /** Given where there are several copies. */
  count?: number;
  /** What can be done with it, as lines to type. */
  commands: string[];
  /** In format 2: what can be done with it once more is chosen. */
  prompts?: Prompt[];
  /** In format 2: things can be put in it or on it. */
  holds?: boolean;
}

/** What a player has around them, for clicking and for completion. */
export interface Surroundings extends PartViews {
  room: { id: string; name: string };
  /** False while it is another's turn, and once this player has finished. Nothing that takes a turn is offered then. */
  mayMove: boolean;
  /** For a player in a scene: what they may choose, and whether they may do anything else. */
  choices?: OfferedChoice[];
  mustChoose?: boolean;
  exits: string[];
  things: NearThing[];
  /** The lines that name no one thing. */
  commands: string[];
  /** The author's own commands whose things are in reach, those that would run now first. */
  phrases: string[];
  /** For the author's view of a table: the `phrases` that a player would be given. */
  runnable?: string[];
  /** In format 2: the lines that name no one thing, and need more. */
  prompts?: Prompt[];
  /** In format 2: the other players in the room. */
  company?: string[];
  /** For a line above that uses a name or a prompt: the same by ids, which still works once those are mended. */
  byIds: Record<string, string>;
}

const MOST_THINGS = 60;
/** @param forPlayer Gives only the topics on offer and, of the author's commands, those that would run now, in one wording each. */
export function surroundingsOf(machine: Machine, seat: number, forPlayer = false): Surroundings {
  const { world } = machine;
  const reached = thingsInReach(machine, seat);
  const counts = new Map(
    [true, false].flatMap((held) =>
      stacksOf(
        machine,
        reached.filter((thing) => isCarried(machine, seat, thing) === held),
      ),
    ),
  );
  const shown = [...counts.keys()].slice(0, MOST_THINGS);
  const offers = inNextTurn(machine, seat, () =>
    (machine.layout.format === 1 ? offersInFormat1 : offersInFormat2)(machine, seat, shown, forPlayer),
  );
  const { id, name, exits, players } = roomView(machine, seat);
  return {
    room: { id, name },
    mayMove: mayMove(machine, seat),
    ...(listOf(machine, seat) && {
      choices: choicesOnOffer(machine, seat).map((choice) => choiceInWords(machine, seat, choice)),
      mustChoose: !isAtLiberty(machine, seat),
    }),
    exits: offers ? exits : [],
    things: shown.map((thing) => ({
      kind: world.program.things[thing]!.kind,
      id: world.things[thing]!.id,
      name: nameOf(machine, seat, thing),
      held: isCarried(machine, seat, thing),
      ...(counts.get(thing)! > 1 && { count: counts.get(thing) }),
      commands: offers?.onThing.get(thing) ?? [],
      ...(offers?.promptsOn && {
        prompts: offers.promptsOn.get(thing) ?? [],
        holds: world.items[thing]?.type === 'container',
      }),
    })),
    commands: offers?.commands ?? [],
    phrases: offers?.phrases ?? [],
    byIds: offers?.byIds ?? {},
    ...(offers?.prompts && { prompts: offers.prompts, company: players }),
    ...(world.turnKeeper && !forPlayer && { runnable: offers?.runnable ?? [] }),
    ...partViews(machine, seat, !forPlayer),
  };
}

/** The line to play, and to keep, for one that the scene offers. */
export function lineByIds({ byIds }: Surroundings, line: string): string {
  return Object.hasOwn(byIds, line) ? byIds[line]! : line;
}

/** A line that a button made, with words for its ids, for a player who has the scene and not the world. */
export function buttonLineInWords({ choices = [], things }: Surroundings, line: string): string {
  const nameFor = (word: string): string | undefined =>
    things.find(({ kind, id }) => word === asId(id) || word === asId(`${kind}/${id}`))?.name;
  return choices.find(({ id }) => asId(id) === line)?.prompt ?? line.replace(/#\S+/g, (word) => nameFor(word) ?? word);
}

/** What can fill a prompt's gap, each with the words to show. Undefined for a number, which is typed. */
export function fillingsFor(
  { things, company = [] }: Surroundings,
  { asks: [asked] }: Prompt,
  owner?: NearThing,
): { label: string; text: string }[] | undefined {
  if (asked === 'number') return undefined;
  const fits = ({ id, kind, holds }: NearThing): boolean =>
    !(id === owner?.id && kind === owner.kind) &&
    (asked === 'container' ? !!holds : asked !== 'person' || kind === 'npc');
  const idOf = ({ id, kind }: NearThing): string =>
    asId(things.some((other) => other.id === id && other.kind !== kind) ? `${kind}/${id}` : id);
  const isForPeople = asked === 'person' || asked === 'viewer';
  const found = things
    .filter(fits)
    .sort((a, b) =>
      isForPeople ? Number(b.kind === 'npc') - Number(a.kind === 'npc') : Number(a.held) - Number(b.held),
    );
  return [
    ...(isForPeople ? company.map((name) => ({ label: name, text: name })) : []),
    ...new Map(found.map((thing) => [idOf(thing), { label: thing.name, text: idOf(thing) }])).values(),
  ];
}

/** A prompt with its first gap filled: the line to play, or what is still to ask. */
export function filled({ label, parts: [before, after, ...rest], asks }: Prompt, text: string): string | Prompt {
  const start = `${before}${text}${after}`;
  return rest.length ? { label, parts: [start, ...rest], asks: asks.slice(1) } : start;
}
