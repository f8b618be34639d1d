import type { World } from '../../format/world/world.ts';
import type { Command } from '../../program/command.ts';
import type { Layout } from '../../program/layout.ts';
import type { Condition, Prose, Statement, Value } from '../../program/nodes.ts';
import type { Ending, Item, Program, Replacement, Room, Trigger } from '../../program/program.ts';
import type { SceneSlots } from '../../program/scene-slots.ts';
import type { Variable } from '../../program/variable.ts';
import type { Media, OfferedChoice } from './events.ts';
import type { Machine } from './machine.ts';
import type { Ids, Names } from './names.ts';
import type { Part } from './part.ts';
import type { PhraseBook } from './phrases.ts';
import type { Watchers } from './watchers.ts';

export type Test = (machine: Machine, seat: number) => boolean;
export type Reading = (machine: Machine, seat: number) => number;
export type Run = (machine: Machine, seat: number) => void;
/**
 * Text for a player, with its emphasis still marked. `who` fills `{player}` where that isn't the player's own name.
 * Unless it `isShown`, a rotation reads as it last did, and doesn't move on. Undefined: there is none.
 */
export type Text =
  string | undefined | ((machine: Machine, seat: number, who?: string, isShown?: boolean) => string | undefined);

/** Turns nodes into closures. */
export interface Compiler {
  test(condition: Condition): Test;
  value(value: Value): Reading;
  run(statements: readonly Statement[]): Run;
  text(prose: Prose): Text;
}

export interface CompiledRoom {
  id: string;
  name: Text;
  description: Text;
  media: Omit<Media, 'of'> | undefined;
  dark: Test | undefined;
  exits: Room['exits'];
  /** The labels of the exits that lead somewhere. */
  waysOut: string[];
  /** By label. Undefined where players are shown the labels themselves. */
  exitNames: Map<string, string> | undefined;
  /** Those of them that are not hidden. Undefined where none ever is. */
  waysShown: ((machine: Machine, seat: number) => string[]) | undefined;
  onEnter: Run;
  instead: { rule: Replacement; when: Test; run: Run }[];
  visited: Variable | undefined;
  entered: Variable | undefined;
  visits: Variable | undefined;
  /** The doors and the scenery that are present here, and in other rooms too. */
  spread: number[];
}

interface CompiledThing {
  id: string;
  name: Text;
  names: Names;
}

export interface CompiledItem
  extends CompiledThing,
    Pick<Item, 'original' | 'type' | 'portable' | 'scenery' | 'light'> {
  /** The slot of its switch, or -1. */
  switchSlot: number;
  /** For what is in reach. A search may take it that all is open. */
  isOpen: Test;
  /** For what a player has, which no search may guess at. */
  isLidOpen: Test;
  /** The slot that says whether it is worn, or -1. */
  wornSlot: number;
  /** The rooms that it is present in, for a door or an item with `foundIn`. */
  rooms: number[] | undefined;
}

export interface CompiledNpc extends CompiledThing {
  topics: { id: string; keys: string[]; when: Test; prompt: Text; hidden: Test }[];
}

export interface CompiledQuest {
  id: string;
  title: Text;
  description: Text;
  stateSlot: number;
  stageSlot: number;
  objectives: Text[];
}

export interface CompiledTrigger extends Pick<Trigger, 'address' | 'eachPlayer' | 'recurring'> {
  /** Its guards. */
  isArmed: Test;
  when: Test;
  run: Run;
}

export interface CompiledEnding extends Pick<Ending, 'id' | 'eachPlayer' | 'finish'> {
  title: Text;
  text: Text;
  rank: Text;
  when: Test | undefined;
}

export interface CompiledOperator {
  run: Run;
  /** As the operator has them. Each is undefined where it always holds. */
  given: Test | undefined;
  costsTurn: Test | undefined;
  /** The commands that the parser gives in its place, while they hold. */
  takers: { command: Command; holds: Test }[];
  /** Its line by ids, once that has been asked for. */
  line: string | undefined;
}

export interface CompiledChoice {
  id: string;
  /** As a line, and as what the parser would give for that. */
  line: string;
  command: Command;
  prompt: Text;
  isOffered: Test;
}

export interface CompiledList {
  scene: string;
  choices: CompiledChoice[];
  hasChangingPrompts: boolean;
  /** All of the choices, once they have been shown, where their prompts never change. */
  inWords: OfferedChoice[] | undefined;
  fallBack: Run;
}

/** A game goes through few of a long story's scenes, so each is compiled when it is first asked for. */
export interface CompiledScenes {
  slots: SceneSlots;
  open: Run;
  leave: Run;
  isAtLiberty: Test;
  /** Each by its number. */
  start(scene: number): Run;
  list(list: number): CompiledList;
}

/** A program as closures, for games of one number of players. It holds no play state, so many games can share it. */
export interface CompiledWorld {
  source: World;
  program: Program;
  layout: Layout;
  closures: Compiler;
  rotates: boolean;
  welcome: Text;
  ranks: Record<'perfect' | 'victory' | 'other', Text>;
  score: Variable | undefined;
  rooms: CompiledRoom[];
  /** Each item, then again for each further copy. */
  items: CompiledItem[];
  npcs: CompiledNpc[];
  /** The items, then the NPCs. A thing's number is its position here. */
  things: (CompiledItem | CompiledNpc)[];
  /** The NPCs whose topics are told of as they open. */
  npcsWithNews: number[];
  ids: Ids;
  /** One that `refuses` has a text for when its `when` fails, and takes the line even then. */
  actions: { id: string; when: Test; refuses: boolean; hidden: Test }[];
  /** Gives nothing for a command whose noun names nothing. */
  operators: { of(command: Command, room: number): CompiledOperator | undefined };
  walks: Run[];
  scenes: CompiledScenes | undefined;
  routines: Run[];
  phrases: PhraseBook;
  quests: CompiledQuest[];
  triggers: CompiledTrigger[];
  endings: CompiledEnding[];
  /** Rules are numbered: the triggers, then the endings. */
  watchers: Watchers;
  parts: Part[];
  /** The part that says whose turn it is, if one does. */
  turnKeeper: Part | undefined;
}
