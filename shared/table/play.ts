import { compiledFor } from '../engine/compiled-worlds.ts';
import { Game, type Input } from '../engine/game.ts';
import type { GameEvent } from '../engine/machine/events.ts';
import { Machine } from '../engine/machine/machine.ts';
import { asideIn, minutesOf, type PartViews } from '../engine/machine/part.ts';
import { hasVariants } from '../engine/variant.ts';
import type { Outcome, Rule } from '../format/fields.ts';
import type { Mode } from '../format/variant.ts';
import { wordsOf } from '../format/words.ts';
import { type Message, message } from '../messages/message.ts';
import { word, wordMessage } from '../messages/word.ts';
import { inputInWords } from '../playtest/leads/source-words.ts';
import type { PlayableWorld } from '../playtest/recording/playable-world.ts';
import type { Script } from '../playtest/recording/protocol.ts';
import { ruleKinds } from '../rules/kinds/catalogue.ts';
import { withMainVerb } from '../rules/verbs/main-verbs.ts';
import { KnownMap } from '../seats/known-map.ts';
import { outcomeOf, type SeatView, seatViewOf } from '../seats/seat-view.ts';
import type { Surroundings } from '../seats/surroundings.ts';
import type { PlayEvent } from './events.ts';
import { TABLE_LIMITS } from './limits.ts';
import { type PartOnlookers, partOnlookers } from './part-onlookers.ts';

/** A line and what one screen may see of its results. The opening, the clock and the game master have no seat. */
export interface Passage {
  seat: number | null;
  /** Empty for another player's line, which may name what is hidden. */
  command: string;
  events: GameEvent[];
}

/** All that one person may see of a game between turns. The parts' own views are for someone with no seat. */
export interface PlayView extends PartViews {
  author: string;
  turns: number;
  /** Where turns rotate, whose turn it is. */
  nextSeat: number | null;
  hasSound: boolean;
  /** Null for someone with no seat. */
  own: SeatView | null;
  /** For someone who follows everyone's story in a world with combat: the fighters of each room that has players. */
  watched?: Surroundings[];
}

/** Whose screen it is: a seat's, an observer's, or a game master's. */
export type Viewer = number | 'observer' | 'master';

interface KeptPassage extends Passage {
  /** A bit for each seat that was still playing before it. */
  playing: number;
  /** For a game master's change: what everyone is told of it, and what game masters are. */
  notice?: { open: Message; full: Message };
}

/** A started game at a shared table: the one engine, and the one filter for what each person sees of it. */
export class TablePlay {
  readonly inputs: Input[] = [];
  private readonly game: Game;
  private readonly maps: KnownMap[];
  private readonly passages: KeptPassage[] = [];
  private readonly idleLines: number[];
  private readonly hasSound: boolean;
  private readonly onlookers: PartOnlookers[];
  /** Only where a part keeps secrets. */
  private readonly seenByOnlookers: PartOnlookers['seen'];

  /** Throws a `GameStartError` if the game can't begin. */
  constructor(
    readonly playable: PlayableWorld,
    players: string[],
    private readonly seed: number,
    private readonly mode: Mode,
  ) {
    const { world, parts } = playable.loaded;
    const machine = new Machine(compiledFor(playable.loaded.world, players.length, mode), players);
    this.game = new Game(machine.world.source, { seed, machine, forwardOnly: true });
    this.maps = players.map((_, seat) => new KnownMap(machine, seat));
    this.idleLines = players.map(() => 0);
    this.onlookers = partOnlookers.of(parts);
    this.seenByOnlookers = this.onlookers.find(({ seen }) => seen)?.seen;
    this.hasSound =
      machine.world.parts.some((part) => part.hasSounds) ||
      [...world.rooms, ...world.items, ...world.endings].some(({ sound }) => sound);
    this.keep({ seat: null, command: '', events: this.game.opening, playing: machine.everySeat });
  }

  get outcomes(): (Outcome | null)[] {
    return this.game.players.map((_, seat) => outcomeOf(this.game.machine, seat));
  }

  get passageCount(): number {
    return this.passages.length;
  }

  get script(): Script {
    const { game, seed, mode, playable } = this;
    return {
      players: [...game.players],
      seed,
      ...(hasVariants(playable.loaded.world) && { mode }),
      inputs: [...this.inputs],
    };
  }

  /** The minutes on the clock, or null where no rule asks for them. */
  get minutes(): number | null {
    return minutesOf(this.game.machine);
  }

  /** Such a line moves the clock, which no player may. */
  isHostsLine(line: string): boolean {
    return asideIn(this.game.machine.world, withMainVerb(wordsOf(line))) !== undefined;
  }

  /** Gives the answer to a line that is not kept: it took no turn, and its seat has had all such lines that are. */
  apply(event: PlayEvent): string | undefined {
    const { game } = this;
    const { playing, turns } = game.machine;
    if (event.type === 'change') {
      const { seat, change } = event;
      const { events } = game.change(seat, change);
      this.inputs.push({ seat, change });
      this.keep({ seat: null, command: '', events, playing, notice: this.noticeOf(seat, change) });
    } else if (event.type === 'clock') {
      const input = { seat: game.defaultSeat, command: `clock ${event.minutes}` };
      this.inputs.push(input);
      this.keep({ seat: null, command: '', events: game.playAs(input.seat, input.command).events, playing });
    } else {
      const { seat, command } = event;
      const [count, forget] = [game.inputCount, game.remembering(seat)];
      const { events, command: shown } = game.playAs(seat, command);
      // A line that took no turn changed nothing, and elsewhere "undo" would.
      if (game.machine.turns !== turns) this.inputs.push(...game.inputsFrom(count));
      else if (this.idleLines[seat]!++ >= TABLE_LIMITS.idleLinesPerSeat) {
        forget();
        return events.flatMap((each) => (each.type === 'reply' || each.type === 'story' ? each.text : [])).join(' ');
      }
      this.keep({ seat, command: shown, events, playing });
    }
    return undefined;
  }

  viewFor(viewer: Viewer): PlayView {
    const { game, hasSound } = this;
    const { machine } = game;
    const isSeated = typeof viewer === 'number';
    const followsAll = viewer === 'master' || (!this.seenByOnlookers && !(isSeated && machine.isPlaying(viewer)));
    const view: PlayView = {
      author: machine.world.source.game.author ?? '',
      turns: machine.turns,
      nextSeat: machine.world.rotates && !game.isOver ? game.defaultSeat : null,
      hasSound,
      own: isSeated ? seatViewOf(machine, viewer, this.maps[viewer]!) : null,
    };
    for (const part of this.onlookers)
      Object.assign(view, !isSeated && part.withoutSeat?.(machine), followsAll && part.followingAll?.(machine));
    return view;
  }

  /** The passages from a position on, as far as this viewer may see them. */
  passagesFor(viewer: Viewer, from: number): Passage[] {
    const { world, everySeat } = this.game.machine;
    const own = typeof viewer === 'number' ? 1 << viewer : 0;
    const { seenByOnlookers } = this;
    return this.passages.slice(from).flatMap(({ seat, command, events, playing, notice }) => {
      const looksOn = (playing & own) === 0;
      const followsAll = viewer === 'master' || (looksOn && !seenByOnlookers);
      const seen = followsAll
        ? events.filter(({ type }) => type !== 'witness')
        : looksOn
          ? seenByOnlookers!(world, events, own)
          : events.filter(({ audience }) => audience & own);
      const told = viewer === 'master' ? notice?.full : notice?.open;
      if (told) seen.unshift({ type: 'reply', audience: everySeat, text: wordMessage(told), message: told });
      const showsLine = seat === viewer || followsAll;
      return seen.length > 0 || seat === viewer ? { seat, command: showsLine ? command : '', events: seen } : [];
    });
  }

  private noticeOf(seat: number, change: Rule): KeptPassage['notice'] {
    const { playable, game } = this;
    const saying = (words: string): Message =>
      message('table.change', { alone: game.players.length === 1, player: game.players[seat]!, change: words });
    const full = saying(inputInWords(playable, { seat, change }));
    // A rule inside another, as under "if", may name a secret too.
    const holdsRules = Object.values(change).some((value) => typeof value === 'object');
    const part = ruleKinds.effect.of(change)?.part;
    const isSecret = this.seenByOnlookers && (holdsRules || (part && partOnlookers.byPart[part].seen));
    return { full, open: isSecret ? saying(word('table.hiddenChange')) : full };
  }

  private keep(passage: KeptPassage): void {
    for (const [seat, map] of this.maps.entries())
      map.note(passage.events, seat === passage.seat ? passage.command : '');
    this.passages.push(passage);
  }
}
