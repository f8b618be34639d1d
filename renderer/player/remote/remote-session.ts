import type { GameEvent } from '../../../shared/engine/machine/events.ts';
import { word } from '../../../shared/messages/word.ts';
import { buttonLineInWords, lineByIds } from '../../../shared/seats/surroundings.ts';
import type { OpenGame, TableClient } from '../../../shared/table/client.ts';
import { TABLE_LIMITS } from '../../../shared/table/limits.ts';
import type { GameSession, GameView } from '../game-session.ts';
import { tabletopOf } from '../parts.ts';
import type { AssetSource } from '../story/pictures.tsx';
import { goTo } from './address.ts';
import { assetsOf } from './assets.ts';
import { Outbox, type UnsentMove } from './outbox.ts';

/** A game that runs at the host, with one seat at this screen or none. It is shown only once it has a `play`. */
export class RemoteSession implements GameSession {
  readonly assets: AssetSource;
  private readonly outbox: Outbox;
  private shown: GameView | undefined;
  private refusal: GameView['refusal'];
  /** What happened while nobody listened: the opening, which comes before there is a screen for it. */
  private unheard: readonly GameEvent[] = [];
  private readonly listeners = new Set<(fresh: readonly GameEvent[]) => void>();

  constructor(
    private readonly client: TableClient,
    private game: OpenGame,
  ) {
    this.assets = assetsOf(client, game.summary.handle);
    this.outbox = new Outbox(game.summary.handle);
  }

  /** The lines that the table has not answered. */
  get unsent(): string[] {
    return this.outbox.moves.map(({ line, words }) => words ?? line);
  }

  /** Keeps up with the client, until the function that it gives is called. */
  follow(): () => void {
    const update = (fresh: readonly GameEvent[]): void => {
      const { game } = this.client.state();
      if (game === this.game || !game?.play || game.summary.handle !== this.game.summary.handle) return;
      this.game = game;
      this.changed(fresh);
    };
    update([]);
    // Those from before a reload. One that did arrive counts once all the same.
    for (const move of this.outbox.moves) this.send(move);
    return this.client.subscribe(update);
  }

  /** Once the screen is up. */
  begin(): void {
    this.changed(this.unheard);
  }

  readonly view = (): GameView => {
    const { summary, play, passages, master } = this.game;
    const { title, players, seat, status } = summary;
    const { author, turns, nextSeat, hasSound, own } = play!;
    const tabletop = tabletopOf(play!);
    this.shown ??= {
      game: 0,
      title,
      author,
      players,
      seats: own ? [own] : [],
      ...tabletop?.openView(play!, master),
      passages,
      turns,
      nextSeat,
      isOver: status !== 'running' || (seat !== null && players[seat]!.outcome !== null),
      hasSound,
      tellsAll: !own && (!tabletop || this.client.state().role !== 'guest'),
      refusal: this.refusal,
    };
    return this.shown;
  };

  readonly subscribe: GameSession['subscribe'] = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  play(_seat: number, line: string): void {
    if (line.length > TABLE_LIMITS.lineLength)
      this.refuse({ line, why: word('table.refusal.longLine', { limit: TABLE_LIMITS.lineLength }) });
    else {
      this.refuse(undefined);
      // In format 1 the table would show the ids.
      const scene = this.game.play!.own?.scene;
      const move = {
        ...(scene?.prompts ? { line: lineByIds(scene, line), words: buttonLineInWords(scene, line) } : { line }),
        once: this.client.newOnce(),
      };
      this.outbox.add(move);
      this.send(move);
      if (this.client.state().line !== 'open') this.changed([]);
    }
  }

  playAgain(): void {
    this.client.ask('playAgain', { game: this.game.summary.handle }).then(
      ({ game }) => goTo(game),
      ({ message }: Error) => this.refuse({ line: '', why: message }),
    );
  }

  private send(move: UnsentMove): void {
    const { line, once, words = line } = move;
    this.client
      .ask('move', { game: this.game.summary.handle, line, once })
      .catch(({ message }: Error) => this.refuse({ line: words, why: message }))
      .finally(() => this.outbox.remove(move));
  }

  private refuse(refusal: GameView['refusal']): void {
    if (refusal === this.refusal) return;
    this.refusal = refusal;
    this.changed([]);
  }

  private changed(fresh: readonly GameEvent[]): void {
    this.shown = undefined;
    this.unheard = this.listeners.size === 0 ? [...this.unheard, ...fresh] : [];
    for (const listener of [...this.listeners]) listener(fresh);
  }
}
