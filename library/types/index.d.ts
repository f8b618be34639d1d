// The whole public API. The code is checked against this file, and what is in it stays: fields may be added, never changed.

/** Reads a world from its files, by their paths: `game.yaml`, `rooms.yaml`, `rooms/cellar.yaml` and so on. */
export function loadTexts(files: Readonly<Record<string, string | Uint8Array>>): World;

/** Reads the bytes of a `.worldpack`. Throws a `WorldwrightError` for one that is damaged, altered or too new. */
export function loadPack(bytes: Uint8Array | ArrayBuffer): World;

export class WorldwrightError extends Error {
  private constructor();
  /** For programs to match on. docs/library.md lists them. */
  readonly code: string;
}

export interface World {
  readonly title: string;
  readonly problems: readonly Problem[];
  /** It has no errors. Warnings don't count. */
  readonly playable: boolean;
  /** The tags of those that it can be played in, its own first. */
  readonly languages: readonly string[];
  /** A new game. Throws a `WorldwrightError` if the world has errors or can't take these players. */
  start(options?: StartOptions): Game;
  /** A new game that goes on from a saved one, given as it is or as JSON, by default in the language that it was saved in. Throws a `WorldwrightError` for one that can't be used. */
  restore(saved: SavedGame | string, options?: Pick<StartOptions, 'language'>): RestoredGame;
}

export interface Problem {
  severity: 'error' | 'warning';
  code: string;
  message: string;
  /** Relative to the world's folder. */
  file: string;
  /** From 1, as is the column. */
  line: number;
  column: number;
}

export interface StartOptions {
  /** By default the world's fewest: `player`, `player2` and so on. */
  players?: readonly string[];
  /** A whole number, by default 1. The same world, players, seed and lines always give the same game. */
  seed?: number;
  /** In a world with cards, one of those that it offers. By default its first. */
  mode?: Mode;
  /** One of `world.languages`, by default the first. A game that is saved in one can be restored in another. */
  language?: string;
}

/** A pawn with its trackers and areas belongs to one player, to a pair, or to all. */
export type Mode = 'competitive' | 'pairs' | 'ensemble';

export interface Game {
  readonly players: readonly string[];
  /** What is shown before the first line. */
  readonly opening: Reply;
  readonly over: boolean;
  /** Plays `go north`, or `ada: go north`. A line that isn't understood gets a reply that says so. */
  play(line: string): Reply;
  /** A copy of the state, in the terms of `worldwright play --json`. */
  state(): State;
  /** What a player can do now. By default that is whoever played the last line if they may move, and else whoever is next. */
  offers(player?: string): Offers;
  /** The game so far, for `world.restore`. */
  save(): SavedGame;
}

/** Its `opening` shows where the game stands. */
export interface RestoredGame extends Game {
  /** Null if all was restored. Otherwise the world has changed since, and this says at which line the game stopped. */
  readonly stopped: string | null;
}

/** Plain JSON, the same as the exported page saves to a file. Keep it whole: it has more fields than these. */
export interface SavedGame {
  format: number;
  /** The world's. */
  title?: string;
  players: string[];
  seed: number;
  commands: string[];
}

/** All three lists are empty for a player who may not move now. With several players, each line starts with this one's name. */
export interface Offers {
  player: string;
  /** Those of the scene that the player is in. */
  choices: (Choice & { line: string })[];
  /** What the exported page has buttons for. Some lead nowhere, so that the list gives no puzzle away. */
  moves: Move[];
  /** Moves that need more to be chosen, such as "use crank on…". Only format 2 has them. */
  prompts: Prompt[];
}

export interface Move {
  /** The words for a button. */
  label: string;
  /** What to `play`. */
  line: string;
  /** Set for a move that takes an exit, as a room's event lists it. */
  exit?: string;
  /** Set for a move that belongs to a thing in reach. */
  thing?: Thing;
}

export interface Thing {
  kind: 'item' | 'npc';
  id: string;
  name: string;
  /** The player carries it. */
  held: boolean;
}

/** The line to `play` is `parts[0]`, what fills `gaps[0]`, `parts[1]` and so on. */
export interface Prompt {
  label: string;
  parts: string[];
  /** A gap takes the `text` of one of its options, or a whole number. */
  gaps: { type: 'option' | 'number'; options: { label: string; text: string }[] }[];
  thing?: Thing;
}

export interface Reply {
  /** The events as plain text, for one screen that all the players share. */
  text: string;
  events: GameEvent[];
  /** The player typed `quit`. What follows is up to you; the game can go on. */
  quit: boolean;
  /** Set where the player typed one of these, so that the story so far is that of a game that is gone. */
  replaced?: 'restart' | 'load';
}

/** Later releases may add types. Show the `text` of one that you don't know. */
export type GameEvent = MessageEvent | RoomEvent | ChoicesEvent | QuestEvent | FinaleEvent;

interface Shown {
  /** The players who see it. */
  to: string[];
  /** The whole event as plain text. For a line of a scene, that is without its speaker's name. */
  text: string;
}

/** `story` is the author's text, `reply` the game's own, `witness` what others in the room see a player do, and `part` a line of an optional part's log. */
export interface MessageEvent extends Shown {
  type: 'story' | 'reply' | 'witness' | 'error' | 'part';
  emphasis?: Emphasis[];
  /** For a line of a scene: `scene/id` if it has an `id`, and else its place, as `scene/2` or `scene/choice/1`. */
  line?: string;
  /** The `id` is an NPC's, or null for a speaker who is only a name. */
  speaker?: { id: string | null; name: string };
  /** As the author wrote them. */
  tags?: string[];
}

/** A stretch of a text, in UTF-16 units, that is set in italics or with `strong` in bold. */
export interface Emphasis {
  start: number;
  end: number;
  strong?: true;
}

export interface Choice {
  /** `play('#' + id)` makes it, and so does its number from 1. */
  id: string;
  prompt: string;
  emphasis?: Emphasis[];
}

/** What a player may choose now. It comes last in a reply. */
export interface ChoicesEvent extends Shown {
  type: 'choices';
  scene: string;
  choices: Choice[];
}

export interface RoomEvent extends Shown {
  type: 'room';
  id: string;
  name: string;
  dark: boolean;
  description: string;
  /** That of the description. */
  emphasis?: Emphasis[];
  items: { id: string; name: string }[];
  npcs: { id: string; name: string }[];
  /** The other players who are here. */
  players: string[];
  exits: string[];
}

export interface QuestEvent extends Shown {
  type: 'quest';
  id: string;
  title: string;
  change: 'started' | 'advanced' | 'completed' | 'failed';
  objective: string;
}

export interface FinaleEvent extends Shown {
  type: 'finale';
  /** One for each group of players who finished alike. */
  screens: {
    outcome: Outcome;
    ending: string | null;
    players: string[];
    title: string;
    text: string;
    emphasis?: Emphasis[];
  }[];
}

export type Outcome = 'won' | 'lost' | 'ended';

/** All three are null until the game, or that player's part in it, is over. */
interface Result {
  outcome: Outcome | null;
  ending: string | null;
  rank: string | null;
}

export interface PlayerState extends Result {
  name: string;
  room: string;
  inventory: string[];
  flags: string[];
  counters: Record<string, number>;
  /** These three only in format 2. */
  counterNames?: Record<string, string>;
  scene?: string | null;
  choices?: { id: string; prompt: string }[];
}

export interface State extends Result {
  status: 'running' | 'over';
  turns: number;
  quests: Record<string, 'inactive' | 'active' | 'completed' | 'failed'>;
  flags: string[];
  counters: Record<string, number>;
  /** `player:ada`, `room:jetty`, `container:tin`, or null for out of play. */
  items: Record<string, string | null>;
  switchedOn: string[];
  /** Only in format 2: the ids of the items that are so, sorted. */
  open?: string[];
  locked?: string[];
  worn?: string[];
  /** Only in format 2: the name that each counter with `values` holds. */
  counterNames?: Record<string, string>;
  /** Each one's room, or null. */
  npcs: Record<string, string | null>;
  players: PlayerState[];
  /** Only in a world with combat. */
  combat?: CombatState;
  /** Only in a world with cards. It hides nothing, so it is not for players' eyes. */
  cards?: CardsState;
}

/** Each pile lists the ids of its cards from the bottom up. */
export interface CardsState {
  mode: Mode;
  /** From 1. */
  round: number;
  /** The name of the player whose turn it is; null once the game is over. */
  turn: string | null;
  movesLeft: number;
  /** The latest `clock N`. */
  minutes: number;
  lastRoll: number | null;
  decks: Record<string, { draw: string[]; discard: string[] }>;
  /** In seat order, every zone as that player has it: their own, their workspace's and the table's. */
  players: Record<string, string[]>[];
}

export interface FighterState {
  health: number;
  mana: number;
  /** With gear and statuses. Here `health` and `mana` are the most that it can have. */
  stats: Record<'health' | 'mana' | 'speed' | 'attack' | 'defense' | 'magic', number>;
  row: 'front' | 'back';
  /** The goes left of each status that it bears. */
  statuses: Record<string, number>;
}

export interface CombatState {
  difficulty: 'easy' | 'normal' | 'hard';
  victories: number;
  /** A count for each monster. */
  defeated: Record<string, number>;
  /** A count for each encounter. */
  cleared: Record<string, number>;
  /** In seat order. */
  players: (FighterState & {
    equipment: Record<'weapon' | 'armour' | 'accessory', string | null>;
    abilities: string[];
    inCombat: boolean;
  })[];
  /** Those that stand, by room. A room with none is left out. */
  monsters: Record<string, (FighterState & { id: string })[]>;
}
