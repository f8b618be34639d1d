export const MOST_PHRASES = 200;

/** `viewer` is anything in reach, people first. */
export type Asked = 'thing' | 'person' | 'viewer' | 'container' | 'number';

/** A line with gaps, such as "use crank on…". */
export interface Prompt {
  label: string;
  /** The line by ids, around its gaps. */
  parts: string[];
  /** One for each gap. */
  asks: Asked[];
}

/** The lines that a player could type now. `Surroundings` says what each is. */
export interface Offers {
  commands: string[];
  phrases: string[];
  runnable?: string[];
  byIds: Record<string, string>;
  onThing: Map<number, string[]>;
  prompts?: Prompt[];
  promptsOn?: Map<number, Prompt[]>;
}
