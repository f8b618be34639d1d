import type { Outcome } from '../../format/fields.ts';
import { compareCodePoints } from '../../format/file-names.ts';
import { BUILT_IN_COUNTERS } from '../../format/kinds.ts';
import type { FinaleBlock } from '../../format/schemas/game.ts';
import type { Variable } from '../../program/variable.ts';
import { NOWHERE, OUTCOMES, QUEST_STATES } from '../../program/variable.ts';
import { choiceInWords, choicesOnOffer, listOf } from '../machine/choices.ts';
import type { FinaleEvent } from '../machine/events.ts';
import type { Machine } from '../machine/machine.ts';
import type { PartReports } from '../machine/part.ts';
import { partReports } from '../machine/part.ts';

interface Result {
  outcome: Outcome | null;
  ending: string | null;
  rank: string | null;
}

export interface PlayerReport extends Result {
  name: string;
  room: string;
  inventory: string[];
  flags: string[];
  counters: Record<string, number>;
  /** These three are there in format 2. */
  counterNames?: Record<string, string>;
  scene?: string | null;
  choices?: { id: string; prompt: string }[];
}

/** What `play --json` prints, and what a saved playtest's `expect` is matched against. */
export interface PlayReport extends Result, PartReports {
  status: 'running' | 'over';
  turns: number;
  quests: Record<string, (typeof QUEST_STATES)[number]>;
  flags: string[];
  counters: Record<string, number>;
  items: Record<string, string | null>;
  switchedOn: string[];
  /** These four are there in format 2. */
  counterNames?: Record<string, string>;
  open?: string[];
  locked?: string[];
  worn?: string[];
  npcs: Record<string, string | null>;
  players: PlayerReport[];
  finale: Partial<Record<FinaleBlock, string[]>> | null;
  transcript: string;
}

function byId<Value>(variables: Variable[], read: (variable: Variable) => Value): Record<string, Value> {
  return Object.fromEntries(variables.map((variable) => [variable.id, read(variable)]));
}

function sortedIds(things: { id: string }[]): string[] {
  return things.map(({ id }) => id).sort(compareCodePoints);
}

/** `player:ada`, `room:jetty`, `container:tin`, or null. */
export function placeName({ layout, world, players }: Machine, place: number): string | null {
  const where = layout.describePlace(place);
  if (!where) return null;
  return `${where.in}:${where.in === 'player' ? players[where.index] : (where.in === 'room' ? world.rooms : world.items)[where.index]!.id}`;
}

/** Where an item is: of several copies, the first that is in play. */
function firstPlace(machine: Machine, item: Variable): number {
  const copies = machine.layout.copiesOf(item.slot - machine.layout.firstThing) ?? [];
  return copies.map((copy) => machine.placeOf(copy)).find((place) => place !== NOWHERE) ?? machine.get(item);
}

function sceneReport(machine: Machine, seat: number): Pick<PlayerReport, 'scene' | 'choices'> {
  // Prompts are put into words only for a reader.
  machine.events ??= [];
  return {
    scene: listOf(machine, seat)?.scene ?? null,
    choices: choicesOnOffer(machine, seat).map((choice) => ({
      id: choice.id,
      prompt: choiceInWords(machine, seat, choice).prompt,
    })),
  };
}

export function reportOf(machine: Machine, finales: FinaleEvent[], transcript: string): PlayReport {
  const { layout, world, players } = machine;
  const { reportsProperties } = layout.options;
  const scoped = (stride: 0 | 1, seat: number): Pick<PlayerReport, 'flags' | 'counters' | 'counterNames'> => {
    const counters = layout
      .ofKind('counter')
      .filter((counter) => counter.stride === stride && !BUILT_IN_COUNTERS.includes(counter.id));
    const named = reportsProperties && counters.filter((counter) => layout.valueNames(counter));
    return {
      flags: sortedIds(layout.ofKind('flag').filter((flag) => flag.stride === stride && machine.get(flag, seat) === 1)),
      counters: byId(counters, (counter) => machine.get(counter, seat)),
      ...(named && {
        counterNames: byId(named, (counter) => layout.valueNames(counter)![machine.get(counter, seat)]!),
      }),
    };
  };
  const itemsThatAre = (adjective: string): string[] =>
    sortedIds(
      world.source.items.filter((_, item) => {
        const property = layout.propertyOf(item, adjective);
        return property && machine.get(property) === 1;
      }),
    );
  const result = (outcome: Variable, ending: Variable, seat: number, rank: string | null | undefined): Result => ({
    outcome: OUTCOMES[machine.get(outcome, seat)] ?? null,
    ending: world.endings[machine.get(ending, seat)]?.id ?? null,
    rank: rank ?? null,
  });
  const ranks = new Map(
    finales.flatMap(({ sections }) =>
      sections.flatMap(({ subjects, ranks }) => subjects.map((seat, i) => [seat, ranks[i]] as const)),
    ),
  );
  const last = finales.at(-1);
  const subjectsOf = (block: FinaleBlock): string[] =>
    players.filter((_, seat) =>
      last!.sections.some((section) => section.block === block && section.subjects.includes(seat)),
    );

  return {
    status: machine.isOver ? 'over' : 'running',
    turns: machine.turns,
    ...result(layout.gameOutcome, layout.gameEnding, 0, last?.rank),
    quests: Object.fromEntries(
      world.quests.map(({ id, stateSlot }) => [id, QUEST_STATES[machine.values[stateSlot]!]!]),
    ),
    ...scoped(0, 0),
    items: byId(layout.ofKind('item'), (item) => placeName(machine, firstPlace(machine, item))),
    switchedOn: sortedIds(layout.ofKind('switch').filter((lever) => machine.get(lever) === 1)),
    ...(reportsProperties && {
      open: itemsThatAre('open'),
      locked: itemsThatAre('locked'),
      worn: itemsThatAre('worn'),
    }),
    npcs: byId(layout.ofKind('npc'), (npc) => placeName(machine, machine.get(npc))?.slice('room:'.length) ?? null),
    players: players.map((name, seat) => ({
      name,
      room: world.rooms[machine.roomOf(seat)]!.id,
      inventory: sortedIds(machine.contents.of(layout.heldBy(seat)).map((item) => world.items[item]!)),
      ...scoped(1, seat),
      ...(reportsProperties && sceneReport(machine, seat)),
      ...result(layout.outcome, layout.ending, seat, ranks.get(seat)),
    })),
    finale: last ? Object.fromEntries(last.sections.map(({ block }) => [block, subjectsOf(block)])) : null,
    ...partReports(machine),
    transcript,
  };
}
