import type { PlayerView } from './bot.ts';

/** How bots weigh one kind of move. They know moves only by this, so a new kind needs no change in them. */
export interface MoveKind {
  /** How often the random bot picks this kind, against the other kinds on offer. */
  weight: number;
  /** How much the explorer wants to try such a move for the first time, up to `HIGHEST_APPEAL`. */
  appeal: number;
  /** The share of its appeal that a move gets back once things have changed. */
  again: number;
  /** Trying it in one room is as good as in any other. */
  sameAnywhere?: boolean;
}

export interface Move {
  line: string;
  kind: MoveKind;
  /** The label of the exit that it takes. */
  exit?: string;
  /** The id of the thing that it handles. */
  thing?: string;
  /** The line that would take it back at once. */
  reverse?: string;
}

/** The lines that make sense to someone with a view, real or imagined. There is always one. */
export type MovesIn = (view: PlayerView) => Move[];

export const HIGHEST_APPEAL = 14;

export const KINDS = {
  choose: { weight: 6, appeal: 9, again: 0.8 },
  go: { weight: 6, appeal: 8, again: 0.8 },
  examine: { weight: 2, appeal: 3, again: 0.15, sameAnywhere: true },
  talk: { weight: 2, appeal: 5, again: 0.5 },
  ask: { weight: 2, appeal: 3, again: 0.4 },
  use: { weight: 3, appeal: 6, again: 0.4 },
  // Using a switch again undoes it.
  flip: { weight: 2, appeal: 7, again: 0.1 },
  useScenery: { weight: 1, appeal: 2.4, again: 0.3 },
  useHeld: { weight: 2, appeal: 4, again: 0.4 },
  take: { weight: 4, appeal: 14, again: 0.12 },
  takeScenery: { weight: 0.3, appeal: 0.6, again: 0.1 },
  drop: { weight: 0.5, appeal: 0.25, again: 0.2 },
  give: { weight: 2, appeal: 11, again: 0.7 },
  put: { weight: 0.7, appeal: 1.5, again: 0.2 },
  share: { weight: 0.5, appeal: 0.5, again: 0.2, sameAnywhere: true },
  phrase: { weight: 4, appeal: 6, again: 0.7 },
  wait: { weight: 0.3, appeal: 0.3, again: 0.5, sameAnywhere: true },
  open: { weight: 3, appeal: 9, again: 0.5 },
  wear: { weight: 2, appeal: 9, again: 0.3 },
  /** Closing, locking and taking off. */
  undo: { weight: 0.4, appeal: 0.3, again: 0.1 },
  /** A verb that has no kind of its own. */
  other: { weight: 2, appeal: 5, again: 0.4 },
} satisfies Record<string, MoveKind>;

export const WAIT: Move = { line: 'wait', kind: KINDS.wait };

/** A matter of taste, not of rules. Undefined for a move that is never worth a bot's turn. */
export function kindOf(verb: string, thing: PlayerView['things'][number] | undefined): MoveKind | undefined {
  const { type, held, scenery } = thing ?? {};
  switch (verb) {
    case 'look':
    case 'inventory':
    // "use" does both.
    case 'turn on':
    case 'turn off':
      return undefined;
    case 'close':
    case 'lock':
    case 'remove':
      return KINDS.undo;
    case 'take':
      return type === 'container' ? undefined : scenery ? KINDS.takeScenery : KINDS.take;
    case 'use':
    case 'read':
      if (verb === 'use' && type === 'readable') return undefined;
      return scenery ? KINDS.useScenery : type === 'switchable' ? KINDS.flip : held ? KINDS.useHeld : KINDS.use;
    default:
      return (KINDS as Record<string, MoveKind>)[verb] ?? KINDS.other;
  }
}

export function lineForExit(label: string): string {
  return /\s/.test(label.trim()) ? label : `go ${label}`;
}
