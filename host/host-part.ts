import type { Command } from 'commander';
import type { GameEvent, PartEvent } from '../shared/engine/machine/events.ts';
import type { Machine } from '../shared/engine/machine/machine.ts';
import type { Surroundings } from '../shared/seats/surroundings.ts';

/** What an optional part adds to the command line. */
export interface HostPart {
  addCommands?(program: Command): void;
  /** The text of one of its own events, in colour. */
  colour?(text: string, event: PartEvent): string;
  /** What a terminal shows under a line's results. It may be empty. */
  afterLine?(machine: Machine, events: readonly GameEvent[]): string;
  /** What a terminal shows above the prompt, in a world that has the part. */
  beforePrompt?(scene: Surroundings): string;
}
