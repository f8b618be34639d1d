import type { Emphasis } from '../../format/composing.ts';
import type { Outcome } from '../../format/fields.ts';
import type { PartName, PartTypes } from '../../format/parts.ts';
import type { FinaleBlock } from '../../format/schemas/game.ts';
import type { Message } from '../../messages/message.ts';

export interface Shown {
  /** A bit for each seat that sees the event. */
  audience: number;
}

export interface Named {
  id: string;
  name: string;
}

/** A picture and a sound, named as the world names them. `of` is the name of what they are of. */
export interface Media {
  of: string;
  image?: string;
  sound?: string;
}

/** Who says a line. One who is no NPC has no `id`. */
export interface Speaker {
  id: string | null;
  name: string;
}

/** `story` is the author's text, `reply` the game's own, and `witness` what others in the room see a player do. */
export interface TextEvent extends Shown {
  type: 'story' | 'reply' | 'witness' | 'error';
  text: string;
  emphasis?: Emphasis[];
  /** These three are for a line of a scene. */
  line?: string;
  speaker?: Speaker;
  tags?: string[];
  /** What `text` is the wording of. The author's own text has none. */
  message?: Message;
  media?: Media;
}

export interface RoomEvent extends Shown, Named {
  type: 'room';
  dark: boolean;
  description: string;
  /** That of the description. */
  emphasis?: Emphasis[];
  /** `count` is given where there are several copies, and `listed` where a list says more than the name. */
  items: (Named & { count?: number; listed?: string })[];
  npcs: (Named & { listed?: string })[];
  players: string[];
  exits: string[];
  media?: Media;
}

export interface OfferedChoice {
  id: string;
  prompt: string;
  emphasis?: Emphasis[];
}

/** What a player may choose now, in the order of its numbers. */
export interface ChoicesEvent extends Shown {
  type: 'choices';
  scene: string;
  choices: OfferedChoice[];
}

export interface QuestEvent extends Shown {
  type: 'quest';
  id: string;
  title: string;
  change: 'started' | 'advanced' | 'completed' | 'failed';
  description: string;
  /** That of the description. */
  emphasis?: Emphasis[];
  objective: string;
}

/** One end screen of a finale: those who finished with the same outcome and ending. */
export interface FinaleSection {
  block: FinaleBlock;
  outcome: Outcome;
  ending: string | null;
  subjects: number[];
  title: string;
  text: string;
  emphasis?: Emphasis[];
  /** One for each subject, as are the scores. */
  ranks: string[];
  scores: number[] | null;
  /** Set where `death.instructions` direct the narrator, in place of the block's. */
  died?: true;
  media?: Media;
}

export interface FinaleEvent extends Shown {
  type: 'finale';
  turns: number;
  questsCompleted: number;
  questCount: number;
  /** Set where the end screen says nothing of quests. */
  omitsQuests?: true;
  sections: FinaleSection[];
  /** The game's own rank, if it is over. */
  rank: string | null;
}

export type PartEvent = PartTypes[PartName]['event'];

export type GameEvent = TextEvent | RoomEvent | ChoicesEvent | QuestEvent | FinaleEvent | PartEvent;
