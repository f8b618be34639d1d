import type { OpenTable } from '../../shared/cards/view.ts';
import type { GameEvent } from '../../shared/engine/events.ts';
import type { Outcome } from '../../shared/format/fields.ts';
import type { SeatView } from '../../shared/seats/seat-view.ts';
import type { AssetSource } from './pictures.tsx';

/** A line and what this screen may see of its results. The opening has no seat, nor has what the clock sets off. */
export interface Passage {
  seat: number | null;
  command: string;
  events: GameEvent[];
}

/** Plain JSON, so that it may as well come over a network. */
export interface TableView {
  /** Changes when another game takes this one's place. */
  game: number;
  title: string;
  author: string;
  players: { name: string; outcome: Outcome | null }[];
  /** The seats that are played from this screen. */
  seats: SeatView[];
  /** In a world with cards: what may be shown to anyone. */
  cards?: OpenTable;
  passages: Passage[];
  turns: number;
  /** Where turns rotate, whose turn it is. */
  nextSeat: number | null;
  isOver: boolean;
  canUndo: boolean;
  hasSound: boolean;
}

/** All that the player page knows of a game, wherever that runs. */
export interface Table {
  /** The same object until something changes. */
  view(): TableView;
  /** `fresh` is what has just happened for the first time: never a replay. Gives a function that stops listening. */
  subscribe(listener: (fresh: readonly GameEvent[]) => void): () => void;
  play(seat: number, line: string): void;
  playAgain(): void;
  assets: AssetSource;
}
