// One game of a report, played again on the world as it is now.

import type { Change } from '../engine/change.ts';
import { compiledFor } from '../engine/compiled-worlds.ts';
import { Game, GameStartError, type Input, type Trial } from '../engine/game.ts';
import type { GameEvent } from '../engine/machine/events.ts';
import { Machine } from '../engine/machine/machine.ts';
import { rosterFault, splitSpeaker } from '../engine/roster.ts';
import { variantFault } from '../engine/variant.ts';
import { quoted } from '../format/problems.ts';
import type { World } from '../format/world/world.ts';
import type { PlayableWorld } from '../playtest/recording/playable-world.ts';
import { changeFault } from '../playtest/recording/typed-rules.ts';
import { commandsIn, endingsIn, type Miss, missIn, type Place, placeOf } from './observe.ts';
import { Progress } from './progress.ts';
import type { ReportGame, ReportLine } from './report.ts';

/** What the world makes of some typed words today. `unchecked`: the replay never got to where they were typed. */
export type Verdict = Miss | 'understood' | 'unchecked';

export interface ReplayedLine {
  line: ReportLine;
  /** With the ids that the world has now, where the replay got this far. */
  place: Place;
  placeAfter?: Place;
  /** How many of the replay's inputs lead up to its end. Undefined past where the replay stopped. */
  at: number | undefined;
  /** Only for words that were not understood then, or are not now. */
  verdict?: Verdict;
  /** It was understood, and got a stock reply that the author could replace. */
  stockReply?: string;
  isProgress: boolean;
  endings: string[];
}

export interface Replay {
  /** For the timeline. They are the tester's own words, wherever those still make the same moves. */
  inputs: Input[];
  lines: ReplayedLine[];
  /** Why the inputs don't go to the game's end. */
  stopped?: string;
  /** The game was over before its first line. */
  wasOver: boolean;
}

/** The moment just after a line that the author could do something about. */
export interface Occasion {
  machine: Machine;
  seat: number;
  /** The one command of the line that it is about. */
  sentence: string;
  replayed: ReplayedLine;
  /** What the same player did next that was understood. */
  next: string[];
}

export interface ReplayOptions {
  /** In the tester's language, if it can be had so. */
  world: World;
  /** The tester's words are in that world's language. If not, only their ids are played. */
  readsWords: boolean;
  /** It is of this world, if perhaps of another version. */
  isOwn: boolean;
  /** It has no endings of its own, as a saved game hasn't. */
  findsEndings: boolean;
  onOccasion(occasion: Occasion): void;
  /** The reply, where a command got no more than a stock one. */
  stockReplyIn(events: readonly GameEvent[]): string | undefined;
}

const LINES_AHEAD = 3;
/** Stands for a turn that format 1 spent on words that it didn't know. */
const PASS = 'wait';

function startGame(world: World, { players, seed, mode }: ReportGame): Game {
  const fault = variantFault(world, { mode })?.message ?? rosterFault(world, players);
  if (fault) throw new GameStartError(fault, 'roster');
  const machine = new Machine(compiledFor(world, players.length, mode), players);
  return new Game(machine.world.source, { seed, machine });
}

function unplayed(line: ReportLine): ReplayedLine {
  const { room, scene, missed, endings = [] } = line;
  return {
    line,
    place: { room, scene },
    at: undefined,
    isProgress: false,
    endings,
    ...(missed && { verdict: 'unchecked' }),
  };
}

/** A line that begins with `undo`, `save` or the like, which a trial doesn't carry out. */
function isAboutTheSession({ events }: Trial): boolean {
  return events.some((event) => event.type === 'reply' && event.message?.id === 'game.forwardOnly');
}

class Replayer {
  readonly inputs: Input[] = [];
  stopped: string | undefined;
  private readonly progress: Progress;
  private events: GameEvent[] = [];

  constructor(
    private readonly playable: PlayableWorld,
    private readonly source: ReportGame,
    readonly game: Game,
    private readonly options: ReplayOptions,
  ) {
    this.progress = new Progress(game.machine);
    for (const kept of source.from ?? []) {
      const [{ seat, command }, mark] = [splitSpeaker(game.players, kept), game.machine.journal.length];
      if (!this.playCommands(Math.max(0, seat), [command]))
        this.stopped ??= 'The game that it was restored from no longer replays.';
      this.progress.isMade(Math.max(0, seat), mark, [command]);
    }
  }

  /** Once the replay has stopped it goes on in secret, only to judge the wordings that come later. */
  play(line: ReportLine, index: number): ReplayedLine {
    const { game, options } = this;
    const { machine } = game;
    const seat = line.seat ?? 0;
    const replayed = unplayed(line);
    const stop = (why: string): void => {
      const words = line.typed === undefined ? '' : `, ${quoted(line.typed)}`;
      this.stopped ??= `The replay stops at line ${index + 1}${words}: ${why}.`;
    };
    if (seat >= game.players.length) {
      stop(`there is no player ${seat + 1}`);
      return replayed;
    }
    if (!this.isAt(seat, line)) {
      stop('the player is somewhere else by then');
      if (!options.isOwn || !this.bringTo(seat, line)) return replayed;
    }
    if (this.stopped && !options.isOwn) return replayed;
    const [mark, count] = [machine.journal.length, this.inputs.length];
    this.events = [];
    replayed.place = placeOf(machine, seat);
    const wasStopped = this.stopped !== undefined;
    if (line.change) {
      const fault = changeFault(this.playable, line.change as Change);
      if (fault) stop("the game master's change no longer fits");
      else this.keep({ seat, change: line.change as Change }, game.change(seat, line.change as Change).events);
    } else if (line.note === undefined && !this.playWords(seat, replayed, index)) stop('that can no longer be done');
    if (this.stopped) {
      if (!wasStopped) this.inputs.length = count;
      return replayed;
    }
    const reached = endingsIn(this.events);
    const isRenamed = replayed.endings.some((id) => !this.playable.has('ending', id));
    if (options.findsEndings || (isRenamed && reached.length > 0)) replayed.endings = reached;
    replayed.at = this.inputs.length;
    replayed.placeAfter = placeOf(machine, seat);
    replayed.isProgress = this.progress.isMade(seat, mark, line.as ?? []);
    if (replayed.endings.length > 0 && reached.length === 0) stop('the game no longer ends there');
    return replayed;
  }

  /** An id that the world no longer has is taken for one that was renamed. */
  private isAt(seat: number, line: ReportLine): boolean {
    const now = placeOf(this.game.machine, seat);
    return (['room', 'scene'] as const).every((kind) => {
      const then = line[kind];
      const isRenamed = this.options.isOwn && now[kind] !== undefined && !this.playable.has(kind, then ?? '');
      return then === undefined || then === now[kind] || isRenamed;
    });
  }

  private bringTo(seat: number, line: ReportLine): boolean {
    const change = { moveTo: line.room };
    if (line.room === undefined || line.scene !== undefined || changeFault(this.playable, change)) return false;
    this.game.change(seat, change);
    return this.isAt(seat, line);
  }

  private keep(input: Input, events: GameEvent[]): void {
    if (!this.stopped) this.inputs.push(input);
    this.events.push(...events);
  }

  private playCommands(seat: number, commands: readonly string[]): boolean {
    const { game } = this;
    return commands.every((command) => {
      // As a trial, so that a "restart" or a "load" among them does nothing.
      const trial = game.tryOut(seat, command);
      if (trial.inputs.length > 0) this.keep({ seat, command }, trial.events);
      else if (command === 'undo') this.keep({ seat, command }, game.playAs(seat, command).events);
      else return false;
      return true;
    });
  }

  /** False if the line's moves can't be made. */
  private playWords(seat: number, replayed: ReplayedLine, index: number): boolean {
    const { game, options } = this;
    const { typed, as = [], missed } = replayed.line;
    if (typed === undefined || !options.readsWords) return this.playCommands(seat, as);
    const canJudge = game.machine.isPlaying(seat);
    const trial = game.tryOut(seat, typed);
    const [miss, made] = [missIn(game.machine, trial), commandsIn(trial.inputs)];
    const isSame = made.join('\n') === as.join('\n');
    if (canJudge && (missed || (miss && isSame))) replayed.verdict = miss ?? 'understood';
    else if (isSame && made.length === 1) replayed.stockReply = options.stockReplyIn(trial.events);
    if (typeof replayed.verdict === 'object' || replayed.stockReply) {
      const later = this.source.lines.slice(index + 1, index + 1 + LINES_AHEAD);
      const next = later.flatMap((line) => ((line.seat ?? 0) === seat && !line.missed && line.as) || []);
      options.onOccasion({ machine: game.machine, seat, sentence: trial.sentence, replayed, next });
    }

    const spentTurn = missed && as.length === 1 && as[0] === typed;
    if (isSame && !isAboutTheSession(trial) && !(spentTurn && !miss)) {
      this.keep({ seat, command: typed }, trial.events);
      return true;
    }
    // Words that have been mended since would make a move that the tester never made.
    trial.takeBack();
    if (spentTurn) return this.playCommands(seat, [PASS]);
    // The ids may be those from before a rename or an upgrade, while the words still do.
    const count = this.inputs.length;
    return (
      this.playCommands(seat, as) ||
      (this.inputs.length === count && !miss && made.length > 0 && this.playCommands(seat, [typed]))
    );
  }
}

export function replayGame(playable: PlayableWorld, source: ReportGame, options: ReplayOptions): Replay {
  let game: Game;
  try {
    game = startGame(options.world, source);
  } catch (error) {
    if (!(error instanceof GameStartError)) throw error;
    return {
      inputs: [],
      lines: source.lines.map(unplayed),
      stopped: `It can't start. ${error.message}`,
      wasOver: false,
    };
  }
  const replayer = new Replayer(playable, source, game, options);
  const wasOver = game.isOver;
  const lines = source.lines.map((line, index) => replayer.play(line, index));
  return { inputs: replayer.inputs, lines, stopped: replayer.stopped, wasOver };
}
