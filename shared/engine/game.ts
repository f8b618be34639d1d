import { modeOf } from '../format/world/workspaces.ts';
import type { World } from '../format/world/world.ts';
import { type Message, message } from '../messages/message.ts';
import { lineInWords } from '../rules/grammar/id-lines.ts';
import type { Change } from './change.ts';
import { compiledFor } from './compiled-worlds.ts';
import { type Exchange, type Input, Interpreter, type PlayedInput } from './interpreter.ts';
import { LineResult } from './line-check.ts';
import type { GameEvent } from './machine/events.ts';
import { firstSeatOf, Machine } from './machine/machine.ts';
import { defaultRoster, rosterFault, splitSpeaker } from './roster.ts';
import { memorySaveSlot, type SavedGame, type SaveSlot } from './saved-game.ts';
import { reply, roomView, show } from './text/narration.ts';
import { EndlessTurn } from './turn/arrival.ts';
import { runTurnZero } from './turn/turn.ts';

export type { Exchange, Input };

export interface GameOptions {
  /** By default the world's `min` players: `player`, `player2` and so on. */
  players?: readonly string[];
  /** By default 1. */
  seed?: number;
  /** By default a save lasts as long as this object. */
  saveSlot?: SaveSlot;
  /** A new machine to play on, for a caller that watches it. It brings its own world and players. */
  machine?: Machine;
  /** For a game whose lines are a log: `undo`, `save`, `load`, `restart` and `quit` do nothing. */
  forwardOnly?: boolean;
}

/** A line that has been played, and may yet be taken back without trace. */
export interface Trial extends Exchange {
  /** As a saved game would keep it. */
  inputs: Input[];
  /** The last of its commands that was tried: the one that failed, if any did. */
  sentence: string;
  /** Only before the next line. */
  takeBack(): void;
}

/** The game can't start: `roster` is the caller's fault, `world` the world's. */
export class GameStartError extends Error {
  constructor(
    message: string,
    readonly fault: 'roster' | 'world',
  ) {
    super(message);
  }
}

/** Undefined where the game can't start. */
export function ifItStarts<Result>(play: () => Result): Result | undefined {
  try {
    return play();
  } catch (error) {
    if (error instanceof GameStartError) return undefined;
    throw error;
  }
}

/** A game being played from typed lines. It can be taken back, saved, restored and restarted. */
export class Game extends Interpreter {
  /** What turn 0 showed. */
  readonly opening: GameEvent[] = [];

  private readonly saveSlot: SaveSlot;
  private seed: number;
  private loading = false;
  /** A saved game holds only typed lines, so changes by hand are remembered beside it. */
  private lastSave: { saved: SavedGame; lines: PlayedInput[] } | undefined;

  /** @param world A world with no errors. */
  constructor(
    world: World,
    { players, seed = 1, saveSlot = memorySaveSlot(), machine, forwardOnly = false }: GameOptions = {},
  ) {
    const roster = machine?.players ?? players ?? defaultRoster(world);
    const fault = rosterFault(world, roster);
    if (fault) throw new GameStartError(fault, 'roster');
    super(machine ?? new Machine(compiledFor(world, roster.length), roster), forwardOnly);
    this.seed = seed;
    this.saveSlot = saveSlot;
    this.begin(this.opening);
    this.offers?.show(0);
  }

  /** Whose line one with no name is: the first player still playing or, where turns rotate, the one whose turn it is. */
  get defaultSeat(): number {
    const { machine } = this;
    if (machine.isOver) return 0;
    return machine.world.rotates ? machine.get(machine.layout.nextSeat) : firstSeatOf(machine.playing);
  }

  /** Plays `go north`, or `ada: go north`. */
  play(line: string): Exchange {
    const { seat, command } = splitSpeaker(this.players, line);
    return this.playAs(seat < 0 ? this.defaultSeat : seat, command);
  }

  /** @param shown The words to show for a line that names things by id. */
  playAs(seat: number, command: string, shown = lineInWords(this.machine.world.source, command)): Exchange {
    const exchange: Exchange = { seat, command: shown, events: [], quit: false };
    this.machine.events = exchange.events;
    this.interpret(exchange, command);
    if (!exchange.quit) this.offers?.show(seat);
    return exchange;
  }

  /** Plays a line as a game that is `forwardOnly` would. */
  tryOut(seat: number, line: string): Trial {
    const { machine, forwardOnly } = this;
    const [mark, lines, turns, finales] = [machine.journal, this.lines, this.marks, this.finales].map(
      ({ length }) => length,
    );
    const [last, forget] = [this.lastLine[seat], this.remembering(seat)];
    [this.forwardOnly, this.sentence] = [true, line];
    const exchange = this.playAs(seat, line);
    this.forwardOnly = forwardOnly;
    const takeBack = (): void => {
      machine.rollBack(mark!);
      machine.agenda.wakeAll();
      [this.lines.length, this.marks.length, this.finales.length, this.lastLine[seat]] = [
        lines!,
        turns!,
        finales!,
        last,
      ];
      forget();
    };
    return { ...exchange, inputs: this.inputsFrom(lines!), sentence: this.sentence, takeBack };
  }

  /** Changes the state by hand, taking no turn. The change must name only what the world has. */
  change(seat: number, change: Change): Exchange {
    const exchange: Exchange = { seat, command: '', events: [], quit: false };
    this.machine.events = exchange.events;
    this.changeByHand(seat, change);
    this.offers?.show(seat);
    return exchange;
  }

  /** How many inputs have moved the game on. */
  get inputCount(): number {
    return this.lines.length;
  }

  /** Those from a position on, as a saved game keeps them: each plays the same whatever was typed between them. */
  inputsFrom(position: number): Input[] {
    return this.lines
      .slice(position)
      .map((line) =>
        'change' in line ? { seat: line.seat, change: line.change } : { seat: line.seat, command: line.command },
      );
  }

  /** Gives a way to make the parser forget a player's next line, for one that a log leaves out. */
  remembering(seat: number): () => void {
    return this.parser.remembering(seat);
  }

  /** The game so far, as `save` writes it. */
  saved(): SavedGame {
    const { source } = this.machine.world;
    const typed = this.lines.filter((line) => 'command' in line);
    const commands = typed.map(({ seat, command }) => `${this.players[seat]}: ${command}`);
    const shown = typed.flatMap((line, i) => (line.shown === undefined ? [] : [[i, line.shown] as const]));
    return {
      format: 1,
      players: [...this.players],
      seed: this.seed,
      ...(source.game.cards?.modes && { mode: modeOf(source) }),
      commands,
      ...(shown.length > 0 && { shown: Object.fromEntries(shown) }),
      ...(source.game.translated && { language: this.language.tag }),
      checks: typed.map(({ result }) => result!.check!),
    };
  }

  /** Replays a saved game as far as the world still allows. Where that is not to its end, says why. */
  restore(saved: SavedGame): string | undefined {
    if (saved.players.length !== this.players.length)
      throw new Error(
        this.language.word('load.otherCount', { saved: saved.players.length, count: this.players.length }),
      );
    const mode = modeOf(this.machine.world.source);
    if (saved.mode && saved.mode !== mode)
      throw new Error(this.language.word('load.otherMode', { saved: saved.mode, mode }));
    const isInOurWords = saved.language === (this.machine.world.source.game.translated && this.language.tag);
    const lines: PlayedInput[] =
      saved === this.lastSave?.saved
        ? this.lastSave.lines
        : saved.commands.map((line, i) => ({
            ...splitSpeaker(saved.players, line),
            shown: isInOurWords ? saved.shown?.[i] : undefined,
            result: { check: saved.checks?.[i] },
          }));
    this.seed = saved.seed;
    const stop = this.replay(lines);
    if (!stop) return undefined;
    this.replay(lines.slice(0, stop.index));
    return this.language.word('load.stopped', {
      line: stop.index + 1,
      lines: lines.length,
      command: stop.command,
      stray: stop.why,
    });
  }

  private replay(lines: PlayedInput[]): { index: number; command: string; why: string } | undefined {
    this.begin([]);
    this.loading = true;
    try {
      for (const [index, line] of lines.entries()) {
        const seat = Math.max(0, line.seat);
        this.machine.events = [];
        if ('change' in line) this.changeByHand(seat, line.change);
        else {
          const mark = this.machine.journal.length;
          const command = line.shown ?? lineInWords(this.machine.world.source, line.command);
          this.interpret({ seat, command, events: [], quit: false }, line.command);
          const check = line.result?.check;
          const why = check && new LineResult(this.machine, seat, mark).strayFrom(check);
          if (why) return { index, command, why };
        }
      }
    } finally {
      this.loading = false;
    }
    return undefined;
  }

  private begin(events: GameEvent[]): void {
    this.machine.events = events;
    try {
      runTurnZero(this.machine, this.seed);
    } catch (error) {
      throw error instanceof EndlessTurn
        ? new GameStartError(this.language.word('endless.start', { why: error.why }), 'world')
        : error;
    }
    this.startAfresh();
  }

  protected override manage(exchange: Exchange, command: string): Message | undefined {
    const { seat, events } = exchange;
    if (this.forwardOnly) return message('game.forwardOnly', { command });
    const alone = this.players.length === 1;
    if (command === 'undo') return alone ? this.undo() : message('undo.notAlone');
    if (command === 'restart' && !alone && !this.isOver) return message('restart.notOver');
    if (command === 'quit') exchange.quit = true;
    else if (command === 'restart') {
      this.begin(events);
      exchange.replaced = command;
    } else if (!this.loading) {
      try {
        if (command === 'save') this.save(seat);
        else this.load(exchange);
      } catch (error) {
        events.push({
          type: 'error',
          audience: 1 << seat,
          text: error instanceof Error ? error.message : String(error),
        });
      }
    }
    return undefined;
  }

  private undo(): Message {
    const mark = this.marks.pop();
    if (mark === undefined) return message('undo.nothing');
    this.machine.rollBack(mark);
    this.machine.agenda.wakeAll();
    this.finales = [];
    this.lines.push({ seat: 0, command: 'undo', result: new LineResult(this.machine, 0, mark) });
    return message('undo.done', { turn: this.machine.turns + 1 });
  }

  private save(seat: number): void {
    const saved = this.saved();
    this.saveSlot.write(saved);
    this.lastSave = { saved, lines: [...this.lines] };
    reply(this.machine, seat, 'save.done');
  }

  private load(exchange: Exchange): void {
    const { seat, events } = exchange;
    const saved = this.saveSlot.read();
    if (!saved) {
      show(this.machine, 'error', 1 << seat, message('load.nothing'));
      return;
    }
    const stopped = this.restore(saved);
    exchange.replaced = 'load';
    this.machine.events = events;
    const turn = this.machine.turns;
    if (stopped) reply(this.machine, seat, 'load.partly', { turn, why: stopped });
    else reply(this.machine, seat, 'load.done', { turn });
    if (this.machine.layout.hasRooms) events.push(roomView(this.machine, seat));
  }
}
