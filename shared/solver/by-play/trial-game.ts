import { applyChange } from '../../engine/change.ts';
import { isAtLiberty } from '../../engine/machine/choices.ts';
import type { CompiledWorld } from '../../engine/machine/compiled.ts';
import type { GameEvent } from '../../engine/machine/events.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { NoTurn } from '../../engine/machine/nouns.ts';
import { asideIn } from '../../engine/machine/part.ts';
import { mayMove } from '../../engine/moves.ts';
import { isAnsweredOutright } from '../../engine/parser/common/lines.ts';
import { choiceIn } from '../../engine/parser/format-2/choosing.ts';
import { parseLine } from '../../engine/parser/parser.ts';
import { splitSpeaker } from '../../engine/roster.ts';
import { EndlessTurn } from '../../engine/turn/arrival.ts';
import { finishTurn, openTurn, runTurnZero } from '../../engine/turn/turn.ts';
import { wordsOf } from '../../format/words.ts';
import { withMainVerb } from '../../rules/verbs/main-verbs.ts';
import { goalOfFinish } from '../model/goals.ts';
import { SearchMachine } from '../state-space/search-machine.ts';

export interface Line {
  seat: number;
  command: string;
}

/** A lone player's lines name nobody, unless they would else be taken to. */
export function linesOf(players: readonly string[], walkthrough: readonly string[]): Line[] {
  return walkthrough
    .map((line) => splitSpeaker(players, line))
    .map(({ seat, command }) => ({ seat: Math.max(0, seat), command }));
}

/** Where play begins: a new game with this seed, or a game under way. */
export type Opening = { seed: number } | { game: Machine };

/** A seeded game whose turns can be taken back, for trying lines out. */
export class TrialGame {
  readonly machine: SearchMachine;
  /** The lines since the opening that have taken a turn, or moved the clock. */
  readonly lines: Line[] = [];
  /** All turns played on it, taken back or not. */
  work = 0;
  private readonly marks: number[] = [];
  private readonly words = new Map<string, string[]>();

  constructor(world: CompiledWorld, players: readonly string[]) {
    this.machine = new SearchMachine(world, players, true);
  }

  /** The goals that the last turn reached. */
  get reached(): string[] {
    return this.machine.finished.map((finish) => goalOfFinish(this.machine.world.source, finish));
  }

  /** False if no game starts with that seed. */
  open(opening: Opening, events: GameEvent[] | null = null): boolean {
    const { machine } = this;
    this.lines.length = this.marks.length = 0;
    machine.nextWay();
    machine.events = events;
    if ('seed' in opening) return this.finishes(() => runTurnZero(machine, opening.seed));
    machine.rollBack(0);
    // Two compilations of a world have their slots in different places.
    for (const [slot, variable] of machine.layout.variableAt.entries()) {
      const theirs = opening.game.layout.find(variable.kind, variable.id);
      if (theirs) machine.set(slot, opening.game.values[theirs.slot + slot - variable.slot]!);
    }
    machine.agenda.wakeAll();
    return true;
  }

  /** False if the line takes no turn. */
  play(line: Line, events: GameEvent[] | null = null): boolean {
    const { machine } = this;
    const { seat, command } = line;
    this.work++;
    machine.nextWay();
    if (!mayMove(machine, seat)) return false;
    if (!this.words.has(command)) this.words.set(command, withMainVerb(wordsOf(command)));
    const words = this.words.get(command)!;
    if (isAnsweredOutright(command, words)) return false;
    machine.events = events;
    const mark = machine.journal.length;
    const aside = asideIn(machine.world, words);
    if (!(aside ? this.finishes(() => applyChange(machine, seat, aside)) : this.takeTurn(line, words))) {
      machine.rollBack(mark);
      return false;
    }
    this.marks.push(mark);
    this.lines.push(line);
    return true;
  }

  /** Takes back all lines but the first so many. */
  keep(count: number): void {
    if (count >= this.lines.length) return;
    this.machine.rollBack(this.marks[count]!);
    this.machine.agenda.wakeAll();
    this.machine.nextWay();
    this.lines.length = this.marks.length = count;
  }

  private takeTurn({ seat, command }: Line, words: string[]): boolean {
    const { machine } = this;
    const choice = choiceIn(machine, seat, command);
    const mark = openTurn(machine, seat);
    const parsed =
      choice && 'command' in choice
        ? choice.command
        : isAtLiberty(machine, seat) && parseLine(machine, seat, command, words);
    return !!parsed && !(parsed instanceof NoTurn) && this.finishes(() => finishTurn(machine, mark, seat, parsed));
  }

  private finishes(turn: () => void): boolean {
    try {
      turn();
      return true;
    } catch (error) {
      if (!(error instanceof EndlessTurn)) throw error;
      this.machine.nextWay();
      return false;
    }
  }
}
