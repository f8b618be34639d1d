import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ComponentType } from 'react';
import type { GameEvent, PartEvent } from '../../../shared/engine/events.ts';
import type { Scene } from '../../../shared/playtest/scene.ts';
import type { CardTableProps } from '../cards/card-table.tsx';
import type { Tone } from './tones.ts';

export interface ChipProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: LucideIcon;
  /** The likeliest move. */
  isMain?: boolean;
}

/** What the playtest pane or the web page gives to a part. */
export interface PartHost {
  scene: Scene;
  /** What has just happened for the first time: never a replay. */
  fresh: readonly GameEvent[];
  /** Absent once this player has finished. */
  play?(line: string): void;
  /** A button in the host's own style. */
  Chip: ComponentType<ChipProps>;
}

export interface PartProps extends PartHost {
  /** What the player has pointed at, for the next move. */
  picked: string | null;
  onPick(key: string | null): void;
  /** Given to `Exit`. */
  exit?: string;
}

/** Always in view; among the choices; beside each exit; in the journal. */
export type Place = 'Board' | 'Moves' | 'Exit' | 'Panels';

/** How an optional part is shown, heard and played. It is asked only about its own events, and scenes that have its view. */
export interface PartScreen<Event extends PartEvent = PartEvent>
  extends Partial<Record<Place, ComponentType<PartProps>>> {
  Event: ComponentType<{ event: Event }>;
  /** It needs more room than a slot has, so each host gives it a place of its own. */
  Table?: ComponentType<CardTableProps>;
  /** The sounds of one line's events. */
  tones?(events: Event[]): Tone[];
  /** Its commands, for completion. */
  lines?(scene: Scene): string[];
  /** The players whose moves it waits for. While there are any, exits are not offered. */
  waitsFor?(scene: Scene): string[];
}
