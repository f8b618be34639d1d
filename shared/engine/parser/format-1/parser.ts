import type { Command } from '../../../program/command.ts';
import { isAction, NOT_HERE } from '../../../program/command.ts';
import { mainVerb } from '../../../rules/verbs/main-verbs.ts';
import type { Verb } from '../../../rules/verbs/verb.ts';
import type { Machine } from '../../machine/machine.ts';
import { inReach, isHeld, thingsInReach } from '../../machine/reach.ts';
import { reply } from '../../text/narration.ts';
import type { Meaning, Parser } from '../common/lines.ts';
import { Several } from '../common/lines.ts';
import { parseFormat1 } from './parse-line.ts';

/** Format 1's: a line is one command, or `take all` or `drop all`. */
export class Format1Parser implements Parser {
  /** For each seat, what "it" stands for. */
  private readonly lastThing: number[];

  constructor(private readonly machine: Machine) {
    this.lastThing = machine.players.map(() => NOT_HERE);
  }

  sentencesOf(_seat: number, line: string): string[] {
    return [line];
  }

  parse(seat: number, line: string, words: string[]): Meaning {
    const parsed = parseFormat1(this.machine, seat, line, words, this.lastThing[seat]);
    return parsed ?? (words.length > 1 ? new Several(this.linesForAll(seat, mainVerb(words[0])!), false) : undefined);
  }

  played(seat: number, command: Command): void {
    const named = isAction(command) ? command.target : command.subject;
    if (named !== NOT_HERE) this.lastThing[seat] = named;
  }

  remembering(seat: number): () => void {
    const thing = this.lastThing[seat]!;
    return () => {
      this.lastThing[seat] = thing;
    };
  }

  private *linesForAll(seat: number, verb: Verb): Generator<string> {
    const { machine } = this;
    const { world, layout } = machine;
    const { held, nothing } = verb.all!;
    const isMovable = (thing: number): boolean =>
      !!world.items[thing]?.portable && isHeld(machine, seat, thing) === held && inReach(machine, seat, thing);
    const things = thingsInReach(machine, seat)
      .filter(isMovable)
      .sort((a, b) => a - b);
    if (things.length === 0) reply(machine, seat, nothing);
    for (const thing of things) {
      const { id, original } = world.items[thing]!;
      if ((layout.copiesOf(original) ?? [thing]).some(isMovable)) yield `${verb.name} ${id}`;
    }
  }
}
