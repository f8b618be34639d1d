import { inReach, isHeld } from '../../engine/machine/reach.ts';
import { wordsOf } from '../../format/words.ts';
import { ALWAYS } from '../../program/build.ts';
import type { Command } from '../../program/command.ts';
import { isAction } from '../../program/command.ts';
import type { Variable } from '../../program/layout.ts';
import { nounsOf } from '../../program/routines.ts';
import type { Space } from '../state-space/space.ts';

/** An untracked variable, or what no wider slice would remove. */
export type Doubt = Variable | 'untypable';

/** Tells which moves of a loose slice a player really has, in every real state that the slice's state stands for. */
export class MoveCertainty {
  private readonly knowsDarkness: boolean;
  private readonly namedIn = new Map<string, number[]>();

  constructor(private readonly space: Space) {
    const { world, slice } = space;
    this.knowsDarkness =
      slice.missingForReach.length === 0 && [...slice.things!].some((thing) => thing < world.items.length);
  }

  /** The untracked variables that decide whether the player has this move. In a turn that has been opened. */
  doubtsAbout(seat: number, move: Command): Doubt[] {
    const { machine, moves, world } = this.space;
    const isAnAction = isAction(move);
    const wordings = isAnAction
      ? world.program.actions[move.subject]!.phrases.map(({ things }) => things)
      : [nounsOf(world.program, move)];
    const doubtsOf = (things: number[]): Variable[] => things.flatMap((thing) => this.aboutReach(seat, thing));
    const isAtHand = (things: number[]): boolean =>
      doubtsOf(things).length === 0 && things.every((thing) => inReach(machine, seat, thing));
    const doubts = wordings.some(isAtHand)
      ? []
      : ['untypable' as const, ...doubtsOf(wordings.find((things) => doubtsOf(things).length) ?? [])];
    const isContested = moves.isContested(move);
    if (!isAnAction && (doubts.length > 0 || !isContested)) return doubts;

    const guessed = new Set<Variable>();
    [machine.guessed, machine.hopeful] = [guessed, true];
    if (isAnAction) world.actions[move.subject]!.when(machine, seat);
    const line = isContested && doubts.length === 0 ? moves.spelling.lineFor(seat, move) : '';
    [machine.guessed, machine.hopeful] = [null, false];
    const isMisnamed =
      isAnAction && guessed.size === 0 && world.actions[move.subject]!.when(machine, seat) !== (move.verb === 'action');
    return [
      ...doubts,
      ...guessed,
      ...(line === undefined || isMisnamed ? ['untypable' as const] : doubtsOf(this.thingsNamedIn(line))),
    ];
  }

  /** What would have to be tracked, to know whether a thing is in reach. */
  private aboutReach(seat: number, thing: number): readonly Variable[] {
    const { machine, slice, subject, world } = this.space;
    const { layout } = machine;
    const place = layout.placeOf(thing);
    if (!slice.tracked!.has(place)) return [place];
    if (this.knowsDarkness || thing >= world.items.length || isHeld(machine, seat, thing)) return [];
    const room = machine.roomOf(seat);
    const container = layout.containerAt(machine.placeOf(thing));
    if (machine.placeOf(container >= 0 ? container : thing) !== layout.inRoom(room)) return [];
    const { rooms, things } = subject.program;
    const holder = things[container];
    const mayBeHidden = rooms[room]!.dark || (holder?.kind === 'item' && holder.isOpen !== ALWAYS);
    return mayBeHidden ? [place, ...slice.missingForReach] : [];
  }

  /** The things that some words of a line name. Any of them may change what it means. */
  private thingsNamedIn(line: string): number[] {
    if (!this.namedIn.has(line)) {
      const words = wordsOf(line);
      const nouns = words.flatMap((_, start) =>
        words.slice(start).map((_, length) => words.slice(start, start + length + 1).join(' ')),
      );
      this.namedIn.set(
        line,
        this.space.world.things.flatMap(({ names }, thing) =>
          nouns.some((noun) => names.nouns.has(noun)) ? thing : [],
        ),
      );
    }
    return this.namedIn.get(line)!;
  }
}
