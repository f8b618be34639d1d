import type { LucideIcon } from 'lucide-react';
import type { ButtonHTMLAttributes, ComponentType, ReactNode } from 'react';
import type { GameEvent, PartEvent } from '../../shared/engine/machine/events.ts';
import type { OpenViews } from '../../shared/engine/machine/part.ts';
import type { SeatView } from '../../shared/seats/seat-view.ts';
import type { Surroundings } from '../../shared/seats/surroundings.ts';
import type { MasterView } from '../../shared/table/master-view.ts';
import type { PlayView } from '../../shared/table/play.ts';
import type { GameView } from './game-session.ts';
import type { Tone } from './slots/tones.ts';

export interface ChipProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: LucideIcon;
  /** The likeliest move. */
  isMain?: boolean;
}

/** What the playtest pane or the web page gives to a part. */
export interface PartHost {
  scene: Surroundings;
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

/** The player to whom the device is passed. */
export interface HandoverProps {
  name: string;
  onTaken(): void;
}

export interface TabletopProps {
  game: GameView;
  /** Whose side is shown. Absent for an onlooker, and while the device is passed on. */
  shown: SeatView | undefined;
  play(seat: number, line: string): void;
  tools?: ReactNode;
  handover?: HandoverProps;
}

/** Always in view; among the choices; beside each exit; in the journal. */
export type Place = 'Board' | 'Moves' | 'Exit' | 'Panels';

/** How an optional part is shown, heard and played. It is asked only about its own events, and scenes that have its view. */
export interface PartScreen<Event extends PartEvent = PartEvent>
  extends Partial<Record<Place, ComponentType<PartProps>>> {
  Event: ComponentType<{ event: Event }>;
  /** It needs more room than a slot has, so the player's page gives it a place of its own. */
  Tabletop?: ComponentType<TabletopProps>;
  /** The sounds of one line's events. */
  tones?(events: Event[]): Tone[];
  /** Its commands, for completion. */
  lines?(scene: Surroundings): string[];
  /** The players whose moves it waits for. While there are any, exits are not offered. */
  waitsFor?(scene: Surroundings): string[];
}

/** What the page must know of a part that is played on a tabletop, before its screen is loaded. */
export interface TabletopRules {
  /** Whether one of these seats may see what another may not. */
  keepsSecrets(scenes: Surroundings[]): boolean;
  /** Whether it shows a board, which then stands in for the map. */
  hasBoard(scene: Surroundings): boolean;
  /** What is shown to someone with no seat at a shared table. */
  openView(play: PlayView, master: MasterView | undefined): OpenViews;
  /** For a game master: what a player has on it, as the names in each place. */
  holdings(scene: Surroundings, seat: number): { name: string; held: string[] }[];
}

/** An optional part's manifest for the playtest pane and the web page. */
export interface PlayerPart<Event extends PartEvent = PartEvent> {
  /** Called when a world first has the part. */
  loadScreen(): Promise<{ screen: PartScreen<Event> }>;
  tabletop?: TabletopRules;
}
