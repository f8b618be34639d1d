import type { Change } from './change.ts';
import { type Exchange, Game } from './game.ts';
import { type PlayReport, reportOf } from './text/report.ts';
import { renderEvents } from './text/transcript.ts';

/** A game that keeps all that it has shown. That slows a long game by a third, so a plain `Game` keeps none of it. */
export class TranscribedGame extends Game {
  readonly exchanges: Exchange[] = [];

  override playAs(seat: number, command: string, shown?: string): Exchange {
    return this.kept(super.playAs(seat, command, shown));
  }

  override change(seat: number, change: Change): Exchange {
    return this.kept(super.change(seat, change));
  }

  /** The state after the last line, as `play --json` prints it. */
  report(): PlayReport {
    const texts = [
      renderEvents(this.opening, this),
      ...this.exchanges.map(({ events, seat }) => renderEvents(events, this, seat)),
    ];
    return reportOf(this.machine, this.finales, `${texts.filter(Boolean).join('\n\n')}\n`);
  }

  private kept(exchange: Exchange): Exchange {
    this.exchanges.push(exchange);
    return exchange;
  }
}
