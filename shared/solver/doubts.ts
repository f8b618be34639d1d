import type { Command } from '../engine/command.ts';
import { inReach, isHeld } from '../engine/reach.ts';
import { wordsOf } from '../format/words.ts';
import type { Key } from './rule-facts.ts';
import type { Space } from './space.ts';

/** Stands for a doubt that no wider slice would remove. */
const UNTYPABLE: Key = 'line:';

/** Tells which moves of a loose slice a player really has, in every real state that the slice's state stands for. */
export class Doubts {
  private readonly placeKeys: Key[];
  private readonly knowsDarkness: boolean;
  private readonly namedIn = new Map<string, number[]>();

  constructor(private readonly space: Space) {
    const { world, slice } = space;
    this.placeKeys = world.things.map(({ id }, thing) => `${thing < world.items.length ? 'item' : 'npc'}:${id}`);
    this.knowsDarkness =
      slice.missingForReach.length === 0 && [...slice.things!].some((thing) => thing < world.items.length);
  }

  /** The untracked variables that decide whether the player has this move. In a turn that has been opened. */
  about(seat: number, move: Command): Key[] {
    const { machine, moves, world, subject } = this.space;
    const isAction = move.verb === 'action' || move.verb === 'blockedAction';
    const wordings = isAction
      ? subject.rivalry.phrasesOf[move.subject]!.map(({ pattern }) =>
          pattern.filter((part) => typeof part === 'number'),
        )
      : [[move.subject, move.target].filter((thing) => thing >= 0)];
    const doubtsOf = (things: number[]): Key[] => things.flatMap((thing) => this.aboutReach(seat, thing));
    const isAtHand = (things: number[]): boolean =>
      doubtsOf(things).length === 0 && things.every((thing) => inReach(machine, seat, thing));
    const doubts = wordings.some(isAtHand)
      ? []
      : [UNTYPABLE, ...doubtsOf(wordings.find((things) => doubtsOf(things).length) ?? [])];
    const isContested = moves.isContested(move);
    if (!isAction && (doubts.length > 0 || !isContested)) return doubts;

    const guessed = new Set<Key>();
    [machine.guessed, machine.hopeful] = [guessed, true];
    if (isAction) world.actions[move.subject]!.when(machine, seat);
    const line = isContested && doubts.length === 0 ? moves.spelling.lineFor(seat, move) : '';
    [machine.guessed, machine.hopeful] = [null, false];
    const isMisnamed =
      isAction && guessed.size === 0 && world.actions[move.subject]!.when(machine, seat) !== (move.verb === 'action');
    return [
      ...doubts,
      ...guessed,
      ...(line === undefined || isMisnamed ? [UNTYPABLE] : doubtsOf(this.thingsNamedIn(line))),
    ];
  }

  /** What would have to be tracked, to know whether a thing is in reach. */
  private aboutReach(seat: number, thing: number): readonly Key[] {
    const { machine, slice, subject, world } = this.space;
    const { layout } = machine;
    const key = this.placeKeys[thing]!;
    if (!slice.tracked!.has(key)) return [key];
    if (this.knowsDarkness || thing >= world.items.length || isHeld(machine, seat, thing)) return [];
    const room = machine.roomOf(seat);
    const container = layout.containerAt(machine.placeOf(thing));
    if (machine.placeOf(container >= 0 ? container : thing) !== layout.inRoom(room)) return [];
    const mayBeHidden = subject.compiled.rooms[room]!.dark || subject.facts.world.items[container]?.openWhen;
    return mayBeHidden ? [key, ...slice.missingForReach] : [];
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
