import { openViews } from '../../../shared/engine/compiler/part-play.ts';
import { type Exchange, Game } from '../../../shared/engine/game.ts';
import type { GameEvent } from '../../../shared/engine/machine/events.ts';
import { asideIn, minutesOf } from '../../../shared/engine/machine/part.ts';
import { defaultRoster, splitSpeaker } from '../../../shared/engine/roster.ts';
import type { SavedGame } from '../../../shared/engine/saved-game.ts';
import { roomView } from '../../../shared/engine/text/narration.ts';
import { variantFault, withVariant } from '../../../shared/engine/variant.ts';
import { DEFAULT_TITLE } from '../../../shared/format/schemas/game.ts';
import type { Mode } from '../../../shared/format/variant.ts';
import { wordsOf } from '../../../shared/format/words.ts';
import { modeOf } from '../../../shared/format/world/workspaces.ts';
import { sourceOf, type World } from '../../../shared/format/world/world.ts';
import { word } from '../../../shared/messages/word.ts';
import { observe, whoAndWhere } from '../../../shared/reports/observe.ts';
import { noteIn } from '../../../shared/reports/report.ts';
import { KnownMap } from '../../../shared/seats/known-map.ts';
import { outcomeOf, seatViewOf } from '../../../shared/seats/seat-view.ts';
import { lineByIds } from '../../../shared/seats/surroundings.ts';
import type { GameSession, GameView, Passage } from '../game-session.ts';
import type { AssetSource } from '../story/pictures.tsx';
import type { ReportLog } from './report-log.ts';
import { parseSavedGame, type Shelf } from './shelf.ts';

/** A game that runs in the page, with all of its players at this screen. */
export class LocalSession implements GameSession {
  private game!: Game;
  private maps: KnownMap[] = [];
  private passages: Passage[] = [];
  private games = 0;
  private shown: GameView | undefined;
  /** The game in play, as this page last read or wrote it. */
  private lastKept: string | undefined;
  private toldNotKept = false;
  private readonly listeners = new Set<(fresh: readonly GameEvent[]) => void>();
  private readonly hasSound: boolean;

  constructor(
    readonly world: World,
    private readonly shelf: Shelf,
    readonly assets: AssetSource,
    private readonly newSeed: () => number,
    readonly log: ReportLog,
  ) {
    this.hasSound = [...world.rooms, ...world.items, ...world.endings].some(({ sound }) => sound);
    this.open(defaultRoster(world), newSeed(), modeOf(world));
  }

  /** Carries on with the game that was last played here, if there is one. Nothing is written until the next line. */
  begin(): void {
    this.takeUpKeptGame('page.carryingOn');
    this.changed(this.game.machine.turns === 0 ? this.game.opening : []);
  }

  /** Takes up the game that another tab has kept, so as not to write an older one over it. False if there is none. */
  catchUp(): boolean {
    const kept = this.shelf.get('current');
    if (kept === undefined || kept === this.lastKept) return false;
    this.takeUpKeptGame('page.playedElsewhere');
    this.changed();
    return true;
  }

  private takeUpKeptGame(news: 'page.carryingOn' | 'page.playedElsewhere'): void {
    this.lastKept = this.shelf.get('current');
    try {
      if (this.lastKept !== undefined) this.replay(parseSavedGame(this.lastKept, word('page.lastGame')), news);
    } catch (error) {
      this.tell((error as Error).message, 'error');
    }
  }

  readonly view = (): GameView => {
    const { game, world } = this;
    const { machine } = game;
    this.shown ??= {
      game: this.games,
      title: this.title,
      author: world.game.author ?? '',
      players: game.players.map((name, seat) => ({ name, outcome: outcomeOf(machine, seat) })),
      seats: this.maps.map((map, seat) => seatViewOf(machine, seat, map)),
      ...openViews(machine),
      passages: [...this.passages],
      turns: machine.turns,
      nextSeat: machine.world.rotates && !game.isOver ? game.defaultSeat : null,
      isOver: game.isOver,
      canUndo: game.players.length === 1 && machine.turns > 0,
      hasSound: this.hasSound,
    };
    return this.shown;
  };

  readonly subscribe: GameSession['subscribe'] = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  play(seat: number, line: string): void {
    const spoken = splitSpeaker(this.game.players, line);
    const speaker = spoken.seat < 0 ? seat : spoken.seat;
    const note = noteIn(spoken.command);
    if (note === undefined) this.playAs(speaker, spoken.command);
    else this.note(note, speaker);
  }

  private playAs(speaker: number, typed: string): void {
    // The line was meant for a game that is gone.
    if (this.catchUp()) return;
    const command = lineByIds(this.view().seats[speaker]!.scene, typed);
    if (this.isAside(command)) this.announce(word('page.keepsTime'));
    else this.follow(this.takeAndLog(speaker, command, typed));
  }

  /** For the report. It takes no turn, and the game never hears of it. */
  note(note: string, seat = this.game.defaultSeat): void {
    this.catchUp();
    const [speaker, { machine }] = [Math.min(seat, this.game.players.length - 1), this.game];
    this.log.add(this.game.saved(), { note, ...whoAndWhere(this.game, speaker) });
    const noted = { type: 'reply', audience: machine.everySeat, text: word('report.noted') } as const;
    this.passages.push({ seat: speaker, command: `* ${note}`, events: [noted] });
    this.changed();
  }

  get hasClock(): boolean {
    return minutesOf(this.game.machine) !== null;
  }

  /** Another full minute has been played. */
  tick(): void {
    if (this.catchUp()) return;
    const minutes = minutesOf(this.game.machine);
    if (minutes !== null && !this.game.isOver)
      this.follow(this.takeAndLog(this.game.defaultSeat, `clock ${minutes + 1}`));
  }

  get mode(): Mode {
    return modeOf(this.game.machine.world.source);
  }

  playAgain(players = this.game.players, mode = this.mode): void {
    this.open(players, this.newSeed(), mode);
    this.keep();
    this.changed(this.game.opening);
  }

  private get title(): string {
    return this.world.game.title || DEFAULT_TITLE;
  }

  /** A saved game is of the same world in any language. */
  private get ownTitle(): string {
    return sourceOf(this.world).game.title || DEFAULT_TITLE;
  }

  get hasSave(): boolean {
    return this.shelf.get('saved') !== undefined;
  }

  /** As `save` does, but also in a world that has a command of that name. */
  save(): void {
    this.catchUp();
    const kept = this.shelf.put('saved', this.savedText());
    this.tell(
      kept ? word('page.saved', { turn: this.game.machine.turns }) : word('page.notKept'),
      kept ? 'reply' : 'error',
    );
    this.changed();
  }

  savedText(): string {
    return `${JSON.stringify({ ...this.game.saved(), title: this.ownTitle })}\n`;
  }

  /** A text that is no saved game of this world leaves the game in play as it is. */
  restore(text = this.shelf.get('saved') ?? '', what = word('page.savedGame')): void {
    try {
      this.replay(parseSavedGame(text, what), 'page.restored');
      this.keep();
    } catch (error) {
      this.tell((error as Error).message, 'error');
    }
    this.changed();
  }

  /** Something for the players to read that is no part of the story. */
  announce(text: string): void {
    this.tell(text, 'error');
    this.changed();
  }

  private follow({ replaced, events, quit }: Exchange): void {
    if (replaced) {
      // The story and the map so far are those of the game that is gone.
      this.reopen(this.game.saved());
      if (replaced === 'load') this.passages.push({ seat: null, command: '', events: events.slice(0, 1) });
    }
    if (quit) this.tell(word('page.quit'));
    this.keep();
    this.changed(replaced === 'load' ? [] : events);
  }

  private isAside(command: string): boolean {
    return asideIn(this.game.machine.world, wordsOf(command)) !== undefined;
  }

  private worldFor(mode: Mode | undefined): World {
    const fault = variantFault(this.world, { mode });
    if (fault) throw new Error(fault.message);
    return mode === modeOf(this.world) ? this.world : withVariant(this.world, { mode });
  }

  private open(players: readonly string[], seed: number, mode: Mode | undefined): void {
    const { shelf } = this;
    this.game = new Game(this.worldFor(mode), {
      players,
      seed,
      saveSlot: {
        write: () => {
          if (!shelf.put('saved', this.savedText())) throw new Error(word('page.notKept'));
        },
        read: () => (this.hasSave ? parseSavedGame(shelf.get('saved')!, word('page.savedGame')) : undefined),
      },
    });
    this.games++;
    this.maps = players.map((_, seat) => new KnownMap(this.game.machine, seat));
    for (const map of this.maps) map.note(this.game.opening);
    this.passages = [{ seat: null, command: '', events: this.game.opening }];
  }

  private reopen({ players, seed, mode, commands, shown }: SavedGame): void {
    this.open(players, seed, mode);
    for (const [i, line] of commands.entries()) {
      const { seat, command } = splitSpeaker(players, line);
      this.take(seat, command, shown?.[i]);
    }
  }

  private replay(saved: SavedGame, id: 'page.restored' | 'page.carryingOn' | 'page.playedElsewhere'): void {
    const trial = new Game(this.worldFor(saved.mode), { players: saved.players });
    const stopped = trial.restore(saved);
    if (stopped && saved.title !== undefined && saved.title !== this.ownTitle)
      throw new Error(word('page.otherWorld', { title: saved.title }));
    this.reopen(trial.saved());
    const { turns } = trial.machine;
    const news = word(id, { turn: turns });
    if (stopped) this.tell(word('page.stopped', { news, why: stopped }), 'error');
    else if (turns > 0 || id !== 'page.carryingOn') this.tell(news);
  }

  /** @param typed Absent for a line that no player gave. */
  private takeAndLog(seat: number, command: string, typed?: string): Exchange {
    const before = this.game.saved();
    const [line, exchange] = observe(this.game, seat, typed, () =>
      this.take(seat, command, typed === command ? undefined : typed),
    );
    this.log.add(before, line);
    return exchange;
  }

  private take(seat: number, command: string, shown?: string): Exchange {
    const { machine } = this.game;
    const [turns, room] = [machine.turns, machine.roomOf(seat)];
    const exchange = this.game.playAs(seat, command, shown);
    const undoneMove = !exchange.replaced && machine.turns < turns && machine.roomOf(seat) !== room;
    const events = undoneMove ? [...exchange.events, roomView(machine, seat)] : exchange.events;
    for (const [each, map] of this.maps.entries()) map.note(exchange.events, each === seat ? exchange.command : '');
    if (!this.isAside(command)) this.passages.push({ seat, command: exchange.command, events });
    else if (events.length > 0) this.passages.push({ seat: null, command: '', events });
    return exchange;
  }

  private tell(text: string, type: 'reply' | 'error' = 'reply'): void {
    this.passages.push({ seat: null, command: '', events: [{ type, audience: this.game.machine.everySeat, text }] });
  }

  private keep(): void {
    this.lastKept = this.savedText();
    if (this.shelf.put('current', this.lastKept) || this.toldNotKept) return;
    this.toldNotKept = true;
    // With the newest passage, which is where the reader is taken.
    const newest = this.passages.pop()!;
    const remark = { type: 'reply', audience: this.game.machine.everySeat, text: word('page.notKept') } as const;
    this.passages.push({ ...newest, events: [...newest.events, remark] });
  }

  private changed(fresh: readonly GameEvent[] = []): void {
    this.shown = undefined;
    for (const listener of [...this.listeners]) listener(fresh);
  }
}
