import type { Language } from '../messages/language.ts';
import { type Message, message } from '../messages/message.ts';
import type { Command } from '../program/command.ts';
import { applyChange, type Change } from './change.ts';
import { LineResult } from './line-check.ts';
import { choiceInWords, isAtLiberty } from './machine/choices.ts';
import type { CompiledChoice } from './machine/compiled.ts';
import type { FinaleEvent, GameEvent } from './machine/events.ts';
import type { Machine } from './machine/machine.ts';
import { NoTurn } from './machine/nouns.ts';
import { asideIn } from './machine/part.ts';
import { mayMove, whyNoMove } from './moves.ts';
import type { Meaning, Parser } from './parser/common/lines.ts';
import { FreeCommand, LONGEST_LINE, SESSION_WORDS, Several } from './parser/common/lines.ts';
import { choiceIn, NO_CHOICE, whileChoosing } from './parser/format-2/choosing.ts';
import { LineWords } from './parser/line-words.ts';
import { parserFor } from './parser/parser.ts';
import type { LineCheck } from './saved-game.ts';
import { helpFor, questLog, standingOf } from './text/help.ts';
import { reply, show } from './text/narration.ts';
import { ChoiceOffers, showNewTopics, topicsNear } from './text/offers.ts';
import { EndlessTurn } from './turn/arrival.ts';
import { finishTurn, openTurn } from './turn/turn.ts';

/** What moves a game on: a typed line, or a change by hand. */
export type Input = { seat: number; command: string } | { seat: number; change: Change };

export type PlayedInput = Input & { shown?: string; result?: { check: LineCheck | undefined } };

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

/** Makes turns of typed lines, and notes each as it is kept. `Game` adds what acts on a game as a whole. */
export abstract class Interpreter {
  readonly players: readonly string[];
  /** The finales so far; undo takes one back. */
  finales: FinaleEvent[] = [];
  /** The journal's length before each turn, and every line that led here. */
  protected marks: number[] = [];
  protected lines: PlayedInput[] = [];
  /** For each seat, what `again` stands for. */
  protected lastLine: (string | undefined)[] = [];
  /** The command of a line that was last tried. */
  protected sentence = '';
  protected parser!: Parser;
  /** Undefined in a world with no scenes. */
  protected offers: ChoiceOffers | undefined;
  private readonly words: LineWords;

  constructor(
    readonly machine: Machine,
    protected forwardOnly: boolean,
  ) {
    this.players = machine.players;
    this.words = new LineWords(machine.world);
  }

  get language(): Language {
    return this.machine.layout.language;
  }

  get isOver(): boolean {
    return this.machine.isOver;
  }

  /** Answers `undo`, `save`, `load`, `restart` or `quit`. */
  protected abstract manage(exchange: Exchange, command: string): Message | undefined;

  /** Once turn 0 has been run. */
  protected startAfresh(): void {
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

  protected interpret(exchange: Exchange, line: string): void {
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

  protected changeByHand(seat: number, change: Change): void {
    if (!this.machine.isPlaying(seat)) reply(this.machine, seat, 'game.notChanged');
    else if (this.finishes(seat, () => applyChange(this.machine, seat, change))) this.lines.push({ seat, change });
  }
}
