import type { Outcome } from '../format/fields.ts';
import type { Address } from '../format/kinds.ts';
import type { World } from '../format/world.ts';
import type { Layout, Variable } from './layout.ts';
import type { Machine } from './machine.ts';
import type { Names } from './names.ts';
import type { Part } from './part.ts';
import type { PhraseBook } from './phrases.ts';
import type { Watchers } from './watchers.ts';

export type Test = (machine: Machine, seat: number) => boolean;
export type Run = (machine: Machine, seat: number) => void;
/** Text for a player. `who` fills `{player}` where that isn't the player's own name. Undefined: there is none. */
export type Text = string | undefined | ((machine: Machine, seat: number, who?: string) => string | undefined);

/** Whatever answers a command: a reaction, a line of dialogue, an action, one way of an exit. */
export interface Response {
  when: Test;
  text: Text;
  run: Run;
}

export interface GatedResponse extends Response {
  blockedText: Text;
}

export interface CompiledExit {
  label: string;
  /** `to` is -1 for a refusal. */
  ways: (GatedResponse & { to: number })[];
}

export interface CompiledRoom {
  id: string;
  name: Text;
  description: Text;
  dark: Test | undefined;
  /** By `exitKey`. */
  exits: Map<string, CompiledExit>;
  /** The labels of the exits that lead somewhere. */
  waysOut: string[];
  onEnter: Run;
  instead: (Response & { only: Set<string> | undefined; except: Set<string> })[];
  visited?: Variable;
  entered?: Variable;
}

interface Thing {
  id: string;
  name: Text;
  names: Names;
  description: Text;
}

export type Reaction = Response & { block: boolean };

export interface CompiledItem extends Thing {
  /** Its position among the world's items, which is the number of its first copy. */
  original: number;
  /** It leaves play when it is used. */
  isUsedUp: boolean;
  type: 'plain' | 'readable' | 'switchable' | 'container';
  portable: boolean;
  scenery: boolean;
  light: boolean;
  /** Using it; for a switchable item, switching it on. */
  use: GatedResponse;
  switchOff: Response | undefined;
  /** The slot of its switch, or -1. */
  switchSlot: number;
  isOpen: Test;
  onTake: Reaction[];
  onDrop: Reaction[];
  onExamine: Reaction[];
}

export interface CompiledNpc extends Thing {
  dialogue: Response[];
  /** `keys` are the topic's id, prompts and aliases, as the parser's words. */
  topics: (Response & { id: string; keys: string[]; prompt: Text })[];
  accepts: (Response & { item: number })[];
}

export interface CompiledAction extends GatedResponse {
  id: string;
}

export interface CompiledQuest {
  id: string;
  title: Text;
  description: Text;
  stateSlot: number;
  stageSlot: number;
  /** Undefined: only an effect does it. */
  startWhen: Test | undefined;
  failWhen: Test | undefined;
  stages: { objective: Text; when: Test | undefined; run: Run }[];
  onComplete: Run;
}

export interface CompiledTrigger {
  address: Address;
  perPlayer: boolean;
  /** Holds a bit for each seat it has fired for; -1 for a recurring trigger. */
  firedSlot: number;
  when: Test;
  run: Run;
}

/** One way for players to finish: a terminal effect, or an ending's own `when`. */
export interface Finish {
  address: Address;
  outcome: Outcome;
  /** A position among the endings, or -1. */
  ending: number;
  endsGame: boolean;
  othersOutcome: Outcome;
}

export interface CompiledEnding {
  id: string;
  title: Text;
  text: Text;
  rank: Text;
  perPlayer: boolean;
  when: Test | undefined;
  finish: Finish;
}

/** A world made ready for games of one number of players. It holds no play state, so many games can share it. */
export interface CompiledWorld {
  source: World;
  layout: Layout;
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
  actions: CompiledAction[];
  phrases: PhraseBook;
  quests: CompiledQuest[];
  triggers: CompiledTrigger[];
  endings: CompiledEnding[];
  /** Rules are numbered: the quests, then the triggers, then the endings. */
  watchers: Watchers;
  parts: Part[];
  /** The part that says whose turn it is, if one does. */
  turnKeeper: Part | undefined;
}
