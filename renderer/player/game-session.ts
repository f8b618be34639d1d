import type { GameEvent } from '../../shared/engine/machine/events.ts';
import type { OpenViews } from '../../shared/engine/machine/part.ts';
import type { Outcome } from '../../shared/format/fields.ts';
import type { SeatView } from '../../shared/seats/seat-view.ts';
import type { Passage } from '../../shared/table/play.ts';
import type { AssetSource } from './story/pictures.tsx';

export type { Passage };

/** Plain JSON, so that it may as well come over a network. */
export interface GameView extends OpenViews {
  /** Changes when another game takes this one's place. */
  game: number;
  title: string;
  author: string;
  players: { name: string; outcome: Outcome | null }[];
  /** The seats that are played from this screen. */
  seats: SeatView[];
  passages: Passage[];
  turns: number;
  /** Where turns rotate, whose turn it is. */
  nextSeat: number | null;
  isOver: boolean;
  /** Absent where no move is ever taken back. */
  canUndo?: boolean;
  hasSound: boolean;
  /** The story is everyone's, though no seat is played here. */
  tellsAll?: boolean;
  /** The last line, if it never reached the game. */
  refusal?: { line: string; why: string };
}

/** All that the player page knows of a game, wherever that runs. */
export interface GameSession {
  /** The same object until something changes. */
  view(): GameView;
  /** `fresh` is what has just happened for the first time: never a replay. Gives a function that stops listening. */
  subscribe(listener: (fresh: readonly GameEvent[]) => void): () => void;
  play(seat: number, line: string): void;
  playAgain(): void;
  assets: AssetSource;
}

/** The position of the newest passage that is not another screen's line. What others do must not move a reader about. */
export function newestOwn({ passages, seats }: GameView): number {
  return passages.findLastIndex(({ seat }) => seat === null || seats.some((own) => own.seat === seat));
}
