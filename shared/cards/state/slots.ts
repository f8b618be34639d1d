import type { Machine } from '../../engine/machine/machine.ts';
import type { PartDeclaration } from '../../engine/machine/part-variables.ts';
import { declareForPart } from '../../engine/machine/part-variables.ts';
import { listInWords } from '../../engine/text/narration.ts';
import { displayName } from '../../format/world/world.ts';
import type { Layout } from '../../program/layout.ts';
import type { Variable } from '../../program/variable.ts';
import { cardsOf } from '../schemas/deck.ts';
import { MOST_FIXED_DICE } from '../schemas/settings.ts';
import { DEFAULT_HAND_LIMIT, type Zone } from '../schemas/zone.ts';

/** `acting` waits for the player; the other two are passed through between commands. */
export const Phase = { starting: 0, acting: 1, ending: 2 } as const;

/** The built-in zones come first. */
export const HAND = 0;

export type ZonePlan = Required<Pick<Zone, 'id' | 'name' | 'owner' | 'seenBy' | 'limit'>> & { declared: boolean };

const BUILT_IN_ZONES = [
  { id: 'hand', owner: 'player', seenBy: 'owner', limit: DEFAULT_HAND_LIMIT },
  { id: 'play' },
] as const;
const NUMBER = { min: 0, max: 2 ** 31 - 1 };

/**
 * Where the cards part keeps its state. Each physical card has one slot that says which pile it lies in, so none can be
 * lost or doubled. The piles are numbered: each deck's draw and discard piles, then each zone of each seat.
 */
export class CardSlots {
  readonly zones: ZonePlan[];
  /** For each physical card, its position among the world's cards, and its deck's. */
  readonly faceOf: number[] = [];
  readonly deckOf: number[] = [];
  readonly pile: Variable;
  /** Higher is nearer the top of its pile. */
  readonly height: Variable;
  readonly lastHeight: Variable;
  readonly phase: Variable;
  readonly firstSeat: Variable;
  readonly round: Variable;
  readonly minutes: Variable;
  readonly movesLeft: Variable;
  readonly hasDrawn: Variable;
  readonly skips: Variable;
  readonly roll: Variable;
  /** Faces that dice will show, the next one last. */
  readonly fixedDice: Variable;
  readonly fixedCount: Variable;
  private readonly seers: number[] = [];

  constructor(private readonly layout: Layout) {
    const { world } = layout;
    const plans = new Map<string, Zone & { declared: boolean }>(
      BUILT_IN_ZONES.map((zone) => [
        zone.id,
        { ...zone, name: layout.language.word(`cards.zone.${zone.id}`), declared: false },
      ]),
    );
    for (const zone of world.zones) plans.set(zone.id, { ...plans.get(zone.id), ...zone, declared: true });
    this.zones = [...plans.values()].map((zone) => ({
      name: zone.id,
      owner: 'workspace',
      seenBy: 'everyone',
      limit: Infinity,
      ...zone,
    }));
    for (const [deck, written] of world.decks.entries()) {
      for (const id of cardsOf(written)) {
        this.faceOf.push(layout.indexOf('card', id));
        this.deckOf.push(deck);
      }
    }

    const declare = (id: string, more?: Partial<PartDeclaration>): Variable =>
      declareForPart(layout, `cards ${id}`, { ...NUMBER, ...more });
    const told = (id: string, subject: string, initial = 0): Variable =>
      declare(id, { initial, wording: { subject: () => subject } });
    const size = this.faceOf.length;
    this.pile = declare('pile', {
      size,
      wording: {
        subject: (_, card) => `one ${displayName(world.cards[this.faceOf[card]!]!)}`,
        value: (machine, pile) => `in ${this.pileInWords(machine, pile)}`,
      },
    });
    for (const [card, deck] of this.deckOf.entries()) layout.initial[this.pile.slot + card] = this.drawPile(deck);
    this.height = declare('height', { size });
    this.lastHeight = declare('last height');
    this.phase = declare('phase');
    this.firstSeat = declare('first seat');
    this.round = told('round', 'the round', 1);
    this.minutes = told('minutes', 'the clock, in minutes,');
    this.movesLeft = told('moves', 'the number of moves left');
    this.hasDrawn = declare('drawn');
    this.skips = declare('skips', {
      perSeat: true,
      wording: { subject: ({ players }, seat) => `the number of turns that ${players[seat]} must miss` },
    });
    this.roll = told('roll', 'the last roll');
    this.fixedDice = declare('fixed dice', { size: MOST_FIXED_DICE });
    this.fixedCount = declare('fixed count');
  }

  zoneNamed(id: string): number {
    return this.zones.findIndex((zone) => zone.id === id);
  }

  drawPile(deck: number): number {
    return deck * 2;
  }

  discardPile(deck: number): number {
    return deck * 2 + 1;
  }

  /** The pile that a zone is for this player. */
  zonePile(zone: number, seat: number): number {
    const { world, seats, workspaces } = this.layout;
    const { owner } = this.zones[zone]!;
    return (
      world.decks.length * 2 +
      zone * seats +
      (owner === 'player' ? seat : owner === 'workspace' ? workspaces[seat]! : 0)
    );
  }

  /** The zone that a pile is, or undefined for a deck's. */
  zoneAt(pile: number): ZonePlan | undefined {
    return this.zones[Math.floor((pile - this.layout.world.decks.length * 2) / this.layout.seats)];
  }

  /** A bit for each seat that a zone's pile belongs to. */
  ownersOf(pile: number): number {
    const zone = this.zones.indexOf(this.zoneAt(pile)!);
    return this.layout.workspaces.reduce(
      (seats, _, seat) => (this.zonePile(zone, seat) === pile ? seats | (1 << seat) : seats),
      0,
    );
  }

  /** A bit for each seat that sees the faces in a pile. */
  seersOf(pile: number): number {
    this.seers[pile] ??= this.findSeers(pile);
    return this.seers[pile];
  }

  private findSeers(pile: number): number {
    const { world, seats } = this.layout;
    const seenBy =
      this.zoneAt(pile)?.seenBy ?? (pile % 2 === 0 ? 'nobody' : (world.decks[pile >> 1]!.discardsSeenBy ?? 'everyone'));
    return seenBy === 'everyone' ? 2 ** seats - 1 : seenBy === 'owner' ? this.ownersOf(pile) : 0;
  }

  pileInWords({ players }: Machine, pile: number): string {
    const zone = this.zoneAt(pile);
    if (!zone)
      return `the ${pile % 2 ? 'discard' : 'draw'} pile of ${displayName(this.layout.world.decks[pile >> 1]!)}`;
    const owners = players.filter((_, seat) => (this.ownersOf(pile) >> seat) & 1);
    return `${displayName(zone)}${owners.length === players.length ? '' : ` (${listInWords(owners)})`}`;
  }
}
