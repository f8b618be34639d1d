import { modeOf } from '../format/world/workspaces.ts';
import type { World } from '../format/world/world.ts';
import type { Language } from '../messages/language.ts';
import { type Message, message } from '../messages/message.ts';
import type { Command } from '../program/command.ts';
import { lineInWords } from '../rules/grammar/id-lines.ts';
import { applyChange, type Change } from './change.ts';
import { compiledFor } from './compiled-worlds.ts';
import { LineResult } from './line-check.ts';
import { choiceInWords, isAtLiberty } from './machine/choices.ts';
import type { CompiledChoice } from './machine/compiled.ts';
import type { FinaleEvent, GameEvent } from './machine/events.ts';
import { firstSeatOf, Machine } from './machine/machine.ts';
import { NoTurn } from './machine/nouns.ts';
import { asideIn } from './machine/part.ts';
import { mayMove, whyNoMove } from './moves.ts';
import type { Meaning, Parser } from './parser/common/lines.ts';
import { FreeCommand, LONGEST_LINE, SESSION_WORDS, Several } from './parser/common/lines.ts';
import { choiceIn, NO_CHOICE, whileChoosing } from './parser/format-2/choosing.ts';
import { LineWords } from './parser/line-words.ts';
import { parserFor } from './parser/parser.ts';
import { defaultRoster, rosterFault, splitSpeaker } from './roster.ts';
import { type LineCheck, memorySaveSlot, type SavedGame, type SaveSlot } from './saved-game.ts';
import { helpFor, questLog, standingOf } from './text/help.ts';
import { reply, roomView, show } from './text/narration.ts';
import { ChoiceOffers, showNewTopics, topicsNear } from './text/offers.ts';
import { EndlessTurn } from './turn/arrival.ts';
import { finishTurn, openTurn, runTurnZero } from './turn/turn.ts';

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

/** What moves a game on: a typed line, or a change by hand. */
export type Input = { seat: number; command: string } | { seat: number; change: Change };

type PlayedInput = Input & { shown?: string; result?: { check: LineCheck | undefined } };

/** One line and all that it led to. */
export interface Exchange {
  seat: number;
  /** The line without its speaker's name. */
  command: string;
  events: GameEvent[];
  /** The player asked to stop. The game itself goes on. */
  quit: boolean;
  /** Set where the line put another game in this one's place. */
  replaced?: 'restart' | 'load';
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

/** A game being played from typed lines. It adds to the rules what only typing has: shorthand, undo, save and restart. */
export class Game {
  readonly players: readonly string[];
  /** What turn 0 showed. */
  readonly opening: GameEvent[] = [];
  readonly machine: Machine;
  /** The finales so far; undo takes one back. */
  finales: FinaleEvent[] = [];

  private readonly saveSlot: SaveSlot;
  private forwardOnly: boolean;
  private readonly words: LineWords;
  private seed: number;
  private loading = false;
  /** The journal's length before each turn, and every line that led here. */
  private marks: number[] = [];
  private lines: PlayedInput[] = [];
  /** A saved game holds only typed lines, so changes by hand are remembered beside it. */
  private lastSave: { saved: SavedGame; lines: PlayedInput[] } | undefined;
  /** For each seat, what `again` stands for. */
  private lastLine: (string | undefined)[] = [];
  private sentence = '';
  private parser!: Parser;
  /** Undefined in a world with no scenes. */
  private offers: ChoiceOffers | undefined;

  /** @param world A world with no errors. */
  constructor(
    world: World,
    { players, seed = 1, saveSlot = memorySaveSlot(), machine, forwardOnly = false }: GameOptions = {},
  ) {
    this.forwardOnly = forwardOnly;
    this.players = machine?.players ?? players ?? defaultRoster(world);
    const fault = rosterFault(world, this.players);
    if (fault) throw new GameStartError(fault, 'roster');
    this.machine = machine ?? new Machine(compiledFor(world, this.players.length), this.players);
    this.words = new LineWords(this.machine.world);
    this.seed = seed;
    this.saveSlot = saveSlot;
    this.begin(this.opening);
    this.offers?.show(0);
  }

  get language(): Language {
    return this.machine.layout.language;
  }

  get isOver(): boolean {
    return this.machine.isOver;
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
    [this.marks, this.lines, this.finales] = [[], [], []];
    this.lastLine = this.players.map(() => undefined);
    this.parser = parserFor(this.machine);
    this.offers = this.machine.world.scenes && new ChoiceOffers(this.machine);
    this.offers?.renew(0);
    this.keepFinalesFrom(0);
  }

  private keepFinalesFrom(first: number): void {
    const events = this.machine.events ?? [];
    for (let i = first; i < events.length; i++)
      if (events[i]!.type === 'finale') this.finales.push(events[i] as FinaleEvent);
  }

  private interpret(exchange: Exchange, line: string): void {
    const kept = this.lines.length;
    const choice = this.choiceIn(exchange.seat, line);
    if (choice && !(choice instanceof NoTurn)) {
      exchange.command = choiceInWords(this.machine, exchange.seat, choice).prompt;
      this.choose(exchange.seat, choice);
    } else this.answerEach(exchange, line, choice);
    const last = this.lines.length === kept + 1 && this.lines[kept]!;
    if (last && 'command' in last && last.command !== exchange.command) last.shown = exchange.command;
  }

  /** @param missed The reply to a line that is nearly a choice, if it is nothing else. */
  private answerEach(exchange: Exchange, line: string, missed: NoTurn | undefined): void {
    const { machine } = this;
    const { seat } = exchange;
    const mayChoose = line[0] !== NO_CHOICE || !this.offers;
    const sentences =
      line.length > LONGEST_LINE
        ? new NoTurn('parser.tooLong')
        : this.parser.sentencesOf(seat, mayChoose ? line : line.slice(1));
    if (sentences instanceof NoTurn) show(machine, 'reply', 1 << seat, sentences.message);
    else {
      for (const sentence of sentences) {
        const wasPlaying = machine.isPlaying(seat);
        this.sentence = sentence;
        machine.hasFailed = false;
        const choice = sentence === line ? missed : mayChoose ? this.choiceIn(seat, sentence) : undefined;
        const answer = this.answer(exchange, sentence, choice);
        if (answer) show(machine, 'reply', 1 << seat, answer);
        if (machine.hasFailed || exchange.quit || exchange.replaced || (wasPlaying && !machine.isPlaying(seat))) break;
      }
    }
  }

  private choiceIn(seat: number, line: string): CompiledChoice | NoTurn | undefined {
    if (!this.offers || line.length > LONGEST_LINE) return undefined;
    const [first, second] = this.words.of(line);
    return second === undefined && (first === 'help' || SESSION_WORDS.has(first!))
      ? undefined
      : choiceIn(this.machine, seat, line.trim());
  }

  private choose(seat: number, { command, line }: CompiledChoice): void {
    const { machine } = this;
    const lock = whyNoMove(machine, seat);
    if (lock) show(machine, 'reply', 1 << seat, lock);
    else this.takeTurn(seat, openTurn(machine, seat), command, line);
    machine.hasFailed ||= lock !== undefined;
    this.lastLine[seat] = line;
  }

  /** Acts on one command of a line. Gives what to tell the player where it takes no turn. */
  private answer(exchange: Exchange, line: string, choice: CompiledChoice | NoTurn | undefined): Message | undefined {
    const { machine } = this;
    const { seat } = exchange;
    if (choice && !(choice instanceof NoTurn)) return void this.choose(seat, choice);
    const words = this.words.of(line);
    const alone = words.length === 1 ? words[0]! : '';
    if (words.length === 0) return undefined;
    if (alone === 'help') return helpFor(machine.world, this.forwardOnly);
    if (alone === 'quests') return questLog(machine, seat);
    if (machine.world.parts.length > 0 && this.tookAside(seat, line, words)) return undefined;
    const mark = machine.journal.length;
    const lock = whyNoMove(machine, seat);
    const meaning = lock ? undefined : this.attempt(seat, line, words);
    if (!meaning || meaning instanceof NoTurn) {
      for (const part of machine.world.parts) {
        const answer = part.answer?.(machine, seat, words);
        if (answer) return answer;
      }
      if (!meaning && SESSION_WORDS.has(alone)) return this.manage(exchange, alone);
      const [standing, last] = [!meaning && standingOf(machine, seat, alone), this.lastLine[seat]];
      if (standing) return standing;
      if (!meaning && !lock && last !== undefined)
        return this.answer(exchange, last, last[0] === '#' ? this.choiceIn(seat, last) : undefined);
      machine.hasFailed = true;
      return lock ?? (choice ?? meaning)?.message ?? message('again.nothing');
    }
    if (meaning instanceof Several) this.playEach(seat, meaning);
    this.lastLine[seat] = line;
    if (!this.parser.lineFor) this.lines.push({ seat, command: line, result: new LineResult(machine, seat, mark) });
    return undefined;
  }

  private tookAside(seat: number, line: string, words: string[]): boolean {
    const { machine } = this;
    const aside = asideIn(machine.world, words);
    const mark = machine.journal.length;
    if (aside && !machine.isOver && this.finishes(seat, () => applyChange(machine, seat, aside)))
      this.lines.push({ seat, command: line, result: new LineResult(machine, seat, mark) });
    return aside !== undefined;
  }

  /** Takes the turn that a line stands for, if it stands for just one. */
  private attempt(seat: number, line: string, words: string[]): Meaning {
    const { machine, parser } = this;
    const mark = openTurn(machine, seat);
    const parsed = parser.parse(seat, line, words);
    const meaning = isAtLiberty(machine, seat) ? parsed : whileChoosing(machine, parsed, words);
    if (meaning && 'verb' in meaning) {
      this.takeTurn(seat, mark, meaning, parser.lineFor?.(seat, meaning, line));
      return meaning;
    }
    machine.rollBack(mark);
    if (!(meaning instanceof FreeCommand)) return meaning;
    meaning.run(machine, seat);
    // It has moved a rotation on, which a replay must do too.
    if (machine.journal.length > mark)
      this.lines.push({
        seat,
        command: parser.lineFor!(seat, meaning.command, line),
        result: new LineResult(machine, seat, mark),
      });
    return meaning;
  }

  /** @param line How it is kept, where each command is kept by itself. */
  private takeTurn(seat: number, mark: number, command: Command, line: string | undefined): void {
    const { machine } = this;
    const topics = machine.world.npcsWithNews.length > 0 && topicsNear(machine, seat);
    if (!this.finishes(seat, () => finishTurn(machine, mark, seat, command))) return;
    if (topics) showNewTopics(machine, seat, topics);
    this.marks.push(mark);
    this.parser.played(seat, command);
    if (line !== undefined)
      this.lines.push({ seat, command: line, result: new LineResult(machine, seat, mark), shown: undefined });
  }

  private playEach(seat: number, { lines, stopsAtFailure }: Several): void {
    const { machine } = this;
    for (const line of lines) {
      if (!mayMove(machine, seat)) break;
      const meaning = this.attempt(seat, line, this.words.of(line));
      if (meaning instanceof NoTurn) show(machine, 'reply', 1 << seat, meaning.message);
      if (stopsAtFailure && (machine.hasFailed || meaning instanceof NoTurn)) break;
    }
  }

  /** Runs a turn. False if it would never have ended, and was taken back. */
  private finishes(seat: number, turn: () => void): boolean {
    const shown = this.machine.events?.length ?? 0;
    try {
      turn();
    } catch (error) {
      if (!(error instanceof EndlessTurn)) throw error;
      this.machine.hasFailed = true;
      show(this.machine, 'error', 1 << seat, message('endless.turn', { why: error.why }));
      return false;
    }
    this.offers?.renew(seat);
    this.keepFinalesFrom(shown);
    return true;
  }

  private changeByHand(seat: number, change: Change): void {
    if (!this.machine.isPlaying(seat)) reply(this.machine, seat, 'game.notChanged');
    else if (this.finishes(seat, () => applyChange(this.machine, seat, change))) this.lines.push({ seat, change });
  }

  private manage(exchange: Exchange, command: string): Message | undefined {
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
