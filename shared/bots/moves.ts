import type { PlayerView, SeenThing } from './bot.ts';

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

export type MoveSource = (view: PlayerView, moves: Move[]) => void;

export const HIGHEST_APPEAL = 14;

const KINDS = {
  go: { weight: 6, appeal: 8, again: 0.8 },
  take: { weight: 4, appeal: 14, again: 0.12 },
  takeScenery: { weight: 0.3, appeal: 0.6, again: 0.1 },
  give: { weight: 2, appeal: 11, again: 0.7 },
  phrase: { weight: 4, appeal: 6, again: 0.7 },
  use: { weight: 3, appeal: 6, again: 0.4 },
  // Using a switch again undoes it.
  flip: { weight: 2, appeal: 7, again: 0.1 },
  useScenery: { weight: 1, appeal: 2.4, again: 0.3 },
  useHeld: { weight: 2, appeal: 4, again: 0.4 },
  talk: { weight: 2, appeal: 5, again: 0.5 },
  ask: { weight: 2, appeal: 3, again: 0.4 },
  examine: { weight: 2, appeal: 3, again: 0.15, sameAnywhere: true },
  put: { weight: 0.7, appeal: 1.5, again: 0.2 },
  share: { weight: 0.5, appeal: 0.5, again: 0.2, sameAnywhere: true },
  drop: { weight: 0.5, appeal: 0.25, again: 0.2 },
  wait: { weight: 0.3, appeal: 0.3, again: 0.5, sameAnywhere: true },
  equip: { weight: 1.5, appeal: 5, again: 0.02, sameAnywhere: true },
  attack: { weight: 6, appeal: 14, again: 1 },
  cast: { weight: 3, appeal: 8, again: 1 },
  defend: { weight: 0.5, appeal: 0.3, again: 1 },
  flee: { weight: 0.7, appeal: 0.3, again: 1 },
  draw: { weight: 10, appeal: 14, again: 1 },
  play: { weight: 10, appeal: 12, again: 1 },
  discard: { weight: 4, appeal: 4, again: 1 },
} satisfies Record<string, MoveKind>;

export const WAIT: Move = { line: 'wait', kind: KINDS.wait };

/** Building the same lines anew each turn would cost more than playing them. */
function onceFor<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

export function lineForExit(label: string): string {
  return /\s/.test(label.trim()) ? label : `go ${label}`;
}

const exitMoves = onceFor((exits: readonly string[]): Move[] =>
  exits.map((exit) => ({ line: lineForExit(exit), kind: KINDS.go, exit })),
);

const thingMoves = onceFor(({ id, noun, type, held, scenery, topics }: SeenThing): Move[] => {
  const move = (verb: string, kind: MoveKind): Move => ({ line: `${verb} ${noun}`, kind, thing: id });
  const examine = move('examine', KINDS.examine);
  if (type === 'npc') {
    const questions = topics.map((topic) => ({ line: `ask ${noun} about ${topic}`, kind: KINDS.ask }));
    return [examine, move('talk to', KINDS.talk), ...questions];
  }
  const using = scenery ? KINDS.useScenery : type === 'switchable' ? KINDS.flip : held ? KINDS.useHeld : KINDS.use;
  const taking = move('take', scenery ? KINDS.takeScenery : KINDS.take);
  const moving = held ? { ...move('drop', KINDS.drop), reverse: taking.line } : taking;
  return [examine, move(type === 'readable' ? 'read' : 'use', using), ...(type === 'container' ? [] : [moving])];
});

const handingTo = onceFor((to: SeenThing) =>
  onceFor(
    ({ id, noun }: SeenThing): Move =>
      to.type === 'npc'
        ? { line: `give ${noun} to ${to.noun}`, kind: KINDS.give, thing: id }
        : { line: `put ${noun} in ${to.noun}`, kind: KINDS.put, thing: id, reverse: `take ${noun}` },
  ),
);

const handingOver: MoveSource = ({ things, company }, moves) => {
  for (const to of things) {
    if (to.type !== 'npc' && to.type !== 'container') continue;
    const handing = handingTo(to);
    for (const thing of things) if (thing.held) moves.push(handing(thing));
  }
  for (const name of company) {
    for (const { id, held, noun } of things)
      if (held) moves.push({ line: `give ${noun} to ${name}`, kind: KINDS.share, thing: id });
  }
};

/** `wait` stands for ending the turn. */
const cardMoves: MoveSource = ({ cards }, moves) => {
  if (!cards) return;
  for (const { kind, line, why } of [cards.draw, ...cards.handMoves.flat()])
    if (why === null && kind !== 'end') moves.push({ line, kind: KINDS[kind] });
};

/** A part that brings verbs of its own adds its source here, and what a player sees of it to `PlayerView`. */
const MOVE_SOURCES: readonly MoveSource[] = [
  ({ exits, cards }, moves) => {
    if (cards && !cards.walking) return;
    for (const move of exitMoves(exits)) moves.push(move);
  },
  ({ things }, moves) => {
    for (const thing of things) for (const move of thingMoves(thing)) moves.push(move);
  },
  handingOver,
  cardMoves,
  ({ phrases }, moves) => {
    for (const line of phrases) moves.push({ line, kind: KINDS.phrase });
  },
  ({ combat }, moves) => {
    if (!combat) return;
    for (const { id, type, held, equipped } of combat.gear)
      if (held && !equipped && type !== 'consumable' && type !== 'quest')
        moves.push({ line: `equip ${id}`, kind: KINDS.equip, thing: id });
  },
];

type CombatView = NonNullable<PlayerView['combat']>;

/** Any other line would give the monsters a round for nothing. */
function fightMoves({ abilities, gear }: CombatView, { inReach, flight }: NonNullable<CombatView['fight']>): Move[] {
  const moves: Move[] = [{ line: 'defend', kind: KINDS.defend }];
  moves.push({ line: inReach.length > 0 ? 'attack' : 'row front', kind: KINDS.attack });
  if (flight) moves.push({ line: 'flee', kind: KINDS.flee });
  for (const { uses } of abilities) for (const { line } of uses) moves.push({ line, kind: KINDS.cast });
  for (const { id, held, type } of gear)
    if (held && type === 'consumable') moves.push({ line: `use ${id}`, kind: KINDS.useHeld });
  return moves;
}

/** The lines that make sense to someone with this view. There is always one. */
export function movesIn(view: PlayerView): Move[] {
  if (view.combat?.fight) {
    const moves = fightMoves(view.combat, view.combat.fight);
    for (const line of view.phrases) moves.push({ line, kind: KINDS.phrase });
    if (view.cards) moves.push(WAIT);
    cardMoves(view, moves);
    return moves;
  }
  const moves = [WAIT];
  for (const source of MOVE_SOURCES) source(view, moves);
  return moves;
}
