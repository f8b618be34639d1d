import { withVariant } from '../cards/variant.ts';
import { type CardsView, onlookersView } from '../cards/view.ts';
import { compileWorld } from '../engine/compile.ts';
import type { CompiledWorld } from '../engine/compiled.ts';
import type { GameEvent } from '../engine/events.ts';
import { Game, type Input } from '../engine/game.ts';
import { Machine } from '../engine/machine.ts';
import { asideIn } from '../engine/part.ts';
import type { Outcome } from '../format/fields.ts';
import { withMainVerb, wordsOf } from '../format/words.ts';
import type { Mode } from '../format/workspaces.ts';
import { inputInWords } from '../playtest/source-words.ts';
import type { Stage } from '../playtest/stage.ts';
import type { Script } from '../protocol/engine.ts';
import { ruleKinds } from '../rules/catalogue.ts';
import { KnownMap } from '../seats/known-map.ts';
import { outcomeOf, type SeatView, seatViewOf } from '../seats/seat-view.ts';
import type { PlayEvent } from './events.ts';
import { onlookerSees } from './sight.ts';

/** A line and what one screen may see of its results. The opening, the clock and the game master have no seat. */
export interface Passage {
  seat: number | null;
  /** Empty for another player's line, which may name what is hidden. */
  command: string;
  events: GameEvent[];
}

/** All that one person may see of a game between turns. */
export interface PlayView {
  author: string;
  turns: number;
  /** Where turns rotate, whose turn it is. */
  nextSeat: number | null;
  hasSound: boolean;
  /** Null for someone with no seat. */
  own: SeatView | null;
  /** For someone with no seat, in a world with cards. */
  cards?: CardsView;
}

/** Whose screen it is: a seat's, an observer's, or a game master's. */
export type Viewer = number | 'observer' | 'master';

const compiled = new WeakMap<Stage, Map<string, CompiledWorld>>();

/** Games of one world, mode and size share its compiled rules. */
function compiledFor(stage: Stage, mode: Mode, seats: number): CompiledWorld {
  const known = compiled.get(stage) ?? new Map<string, CompiledWorld>();
  const key = `${mode} ${seats}`;
  if (!known.has(key)) known.set(key, compileWorld(withVariant(stage.loaded.world, { mode }), seats));
  compiled.set(stage, known);
  return known.get(key)!;
}

/** A started game at a shared table: the one engine, and the one filter for what each person sees of it. */
export class TablePlay {
  readonly inputs: Input[] = [];
  private readonly game: Game;
  private readonly maps: KnownMap[];
  /** Each with a bit for the seats that were still playing before it. */
  private readonly passages: (Passage & { playing: number })[] = [];
  private readonly hasSound: boolean;

  /** Throws a `GameStartError` if the game can't begin. */
  constructor(
    readonly stage: Stage,
    players: string[],
    private readonly seed: number,
    private readonly mode: Mode,
  ) {
    const { world, parts } = stage.loaded;
    const machine = new Machine(compiledFor(stage, mode, players.length), players);
    this.game = new Game(machine.world.source, { seed, machine, forwardOnly: true });
    this.maps = players.map((_, seat) => new KnownMap(machine, seat));
    this.hasSound =
      parts.includes('combat') || [...world.rooms, ...world.items, ...world.endings].some(({ sound }) => sound);
    this.keep({ seat: null, command: '', events: this.game.opening }, machine.everySeat);
  }

  get outcomes(): (Outcome | null)[] {
    return this.game.players.map((_, seat) => outcomeOf(this.game.machine, seat));
  }

  get passageCount(): number {
    return this.passages.length;
  }

  get script(): Script {
    const { game, seed, mode, stage } = this;
    return {
      players: [...game.players],
      seed,
      ...(stage.loaded.parts.includes('cards') && { mode }),
      inputs: [...this.inputs],
    };
  }

  /** The minutes on the clock, or null where no rule asks for them. */
  get minutes(): number | null {
    return this.isHostsLine('clock 0') ? (onlookersView(this.game.machine).minutes ?? null) : null;
  }

  /** Such a line moves the clock, which no player may. */
  isHostsLine(line: string): boolean {
    return asideIn(this.game.machine.world, withMainVerb(wordsOf(line))) !== undefined;
  }

  apply(event: PlayEvent): void {
    const { game } = this;
    const { playing, turns, everySeat } = game.machine;
    if (event.type === 'change') {
      const { seat, change } = event;
      const isSecret = ruleKinds.effect.of(change)?.part === 'cards';
      const words = isSecret ? 'something at the table' : inputInWords(this.stage, { seat, change });
      const who = game.players.length > 1 ? `, for ${game.players[seat]}` : '';
      const notice: GameEvent = {
        type: 'reply',
        audience: everySeat,
        text: `The game master makes a change${who}: ${words}.`,
      };
      this.inputs.push({ seat, change });
      this.keep({ seat: null, command: '', events: [notice, ...game.change(seat, change).events] }, playing);
    } else if (event.type === 'clock') {
      const input = { seat: game.defaultSeat, command: `clock ${event.minutes}` };
      this.inputs.push(input);
      this.keep({ seat: null, command: '', events: game.playAs(input.seat, input.command).events }, playing);
    } else {
      const { seat, command } = event;
      const { events } = game.playAs(seat, command);
      // A line that took no turn changed nothing, and elsewhere "undo" would.
      if (game.machine.turns !== turns) this.inputs.push({ seat, command });
      this.keep({ seat, command, events }, playing);
    }
  }

  viewFor(viewer: Viewer): PlayView {
    const { game, hasSound } = this;
    const { machine } = game;
    const isSeated = typeof viewer === 'number';
    return {
      author: machine.world.source.game.author ?? '',
      turns: machine.turns,
      nextSeat: machine.world.rotates && !game.isOver ? game.defaultSeat : null,
      hasSound,
      own: isSeated ? seatViewOf(machine, viewer, this.maps[viewer]!) : null,
      ...(!isSeated && this.stage.loaded.parts.includes('cards') && { cards: onlookersView(machine) }),
    };
  }

  /** The passages from a position on, as far as this viewer may see them. */
  passagesFor(viewer: Viewer, from: number): Passage[] {
    const { world } = this.game.machine;
    const own = typeof viewer === 'number' ? 1 << viewer : 0;
    const keepsSecrets = this.stage.loaded.parts.includes('cards');
    return this.passages.slice(from).flatMap(({ seat, command, events, playing }) => {
      const looksOn = (playing & own) === 0;
      const seen = events.filter((event) =>
        viewer === 'master'
          ? event.type !== 'witness'
          : looksOn
            ? (event.type !== 'witness' && (event.audience & own) !== 0) || onlookerSees(world, event)
            : event.audience & own,
      );
      const showsLine = seat === viewer || viewer === 'master' || (looksOn && !keepsSecrets);
      return seen.length > 0 || seat === viewer ? { seat, command: showsLine ? command : '', events: seen } : [];
    });
  }

  private keep(passage: Passage, playing: number): void {
    for (const [seat, map] of this.maps.entries())
      map.note(passage.events, seat === passage.seat ? passage.command : '');
    this.passages.push({ ...passage, playing });
  }
}
