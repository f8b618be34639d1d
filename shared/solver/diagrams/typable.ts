// In format 1 an action, an exit or another thing may take a command's line. Only the parser knows when, so it is asked:
// once for each set of states that agree in all that it looks at.

import { Match } from '../../engine/machine/names.ts';
import { nounKey, wordsOf } from '../../format/words.ts';
import { type Command, isAction } from '../../program/command.ts';
import { exitKey, withMainVerb } from '../../rules/verbs/main-verbs.ts';
import { phrasesMatching } from '../model/ambiguities.ts';
import type { Space } from '../state-space/space.ts';
import { BeyondDiagrams, type Digits } from './digits.ts';
import { EMPTY, END } from './node-store.ts';
import type { Questions } from './questions.ts';
import type { Relation, Relations } from './relations.ts';

const MOST_CELLS = 2000;

export class Typable {
  constructor(
    private readonly space: Space,
    private readonly digits: Digits,
    private readonly relations: Relations,
  ) {}

  /** Those of some states, inside a turn, in which a line gives this command. For an action, one phrase's things are in reach in all. */
  among(states: Relation, seat: number, move: Command, ask: Questions): Relation {
    const { relations, space } = this;
    const { spelling } = space.moves;
    let left = [states];
    let asked = 0;
    for (const line of this.inAStateOf(states, ask, () => [...spelling.candidates(seat, move)])) {
      relations.store.breathe();
      left = this.cells(left, this.questionsOf(line, move, ask)).filter((cell) => {
        if (++asked > 50 * MOST_CELLS) throw new BeyondDiagrams();
        return !this.inAStateOf(cell, ask, () => spelling.gives(seat, line, move));
      });
      if (left.length === 0) break;
    }
    return relations.without(states, relations.unionOf(left));
  }

  private cells(states: Relation[], questions: Relation[]): Relation[] {
    const { relations } = this;
    let cells = states.filter((cell) => cell !== EMPTY);
    for (const question of new Set(questions)) {
      if (question > END)
        cells = cells.flatMap((cell) =>
          [relations.common(cell, question), relations.without(cell, question)].filter((part) => part !== EMPTY),
        );
      if (cells.length > MOST_CELLS) throw new BeyondDiagrams();
    }
    return cells;
  }

  /** All that the meaning of a line can depend on. */
  private questionsOf(line: string, move: Command, ask: Questions): Relation[] {
    const { world, subject } = this.space;
    const { things, rooms, program, layout } = world;
    const words = withMainVerb(wordsOf(line));
    const isCalled = (thing: number, noun: string): boolean => things[thing]!.names.match(noun) !== Match.none;
    const rivals = phrasesMatching(world, words);
    const key = exitKey(words);
    const place = isAction(move) ? move.subject : Infinity;
    const someRival = (fits: (action: number) => boolean, mustHold: boolean): Relation =>
      this.relations.unionOf(
        rivals.flatMap(({ action, things: needed }) =>
          fits(action)
            ? ask.all([
                mustHold ? ask.holds(program.actions[action]!.when) : END,
                ...needed.map((thing) => ask.inReach(thing)),
              ])
            : [],
        ),
      );
    const questions = [
      someRival((action) => action === place, false),
      someRival((action) => action < place, true),
      ...(move.verb === 'action'
        ? []
        : [
            someRival((action) => action > place, true),
            someRival((action) => action < place && world.actions[action]!.refuses, false),
            this.relations.unionOf(rooms.flatMap(({ exits }, room) => (exits.has(key) ? ask.inRoom(room) : []))),
          ]),
    ];
    if (isAction(move)) return questions;
    const nouns = words.flatMap((_, from) =>
      words.slice(from).map((_, length) => words.slice(from, from + length + 1).join(' ')),
    );
    const own = [move.subject, move.target].filter((thing) => thing >= 0);
    // Nothing beats an id that only one thing has.
    const isByIds =
      move.receiver < 0 &&
      own.every((thing) => !subject.ambiguities.things.has(thing) && nouns.includes(nounKey(things[thing]!.id)));
    if (isByIds) return questions;
    const named = [...things.keys()].filter((thing) => nouns.some((noun) => isCalled(thing, noun)));
    const company = Array.from({ length: layout.seats }, (_, other) => ask.isBeside(other));
    return [...questions, ...named.flatMap((thing) => [ask.inReach(thing), ask.at(thing, 'hands')]), ...company];
  }

  private inAStateOf<Answer>(cell: Relation, { actor, playing }: Questions, ask: () => Answer): Answer {
    const { space, digits } = this;
    const { machine } = space;
    const mark = machine.journal.length;
    for (const { slot } of digits.all) machine.set(slot, digits.starts[0]![slot]!);
    for (const [level, position] of this.relations.example(cell))
      machine.set(digits.all[level]!.slot, digits.all[level]!.values[position]!);
    machine.set(machine.layout.actor.slot, actor);
    machine.set(
      machine.layout.playing.slot,
      playing.reduce((seats, seat) => seats | (1 << seat), 0),
    );
    const answer = ask();
    machine.rollBack(mark);
    return answer;
  }
}
