import type { RuleCompiler } from '../../engine/compiler/rule-compiler.ts';
import type { Run, Test, Text } from '../../engine/machine/compiled.ts';
import type { Machine } from '../../engine/machine/machine.ts';
import { Names } from '../../engine/machine/names.ts';
import { partRules } from '../../engine/machine/part.ts';
import type { Rule, Story } from '../../format/fields.ts';
import { nounKey } from '../../format/words.ts';
import type { Card } from '../schemas/card.ts';
import { CardSlots } from './slots.ts';

interface Gated {
  when: Test;
  blockedText: Text;
  run: Run;
}

export interface CardTemplate extends Gated {
  id: string;
  name: Text;
  names: Names;
  description: Text;
  text: Text;
  value: number;
  /** Zones, or -1. */
  playTo: number;
  drawTo: number;
  choices: (Gated & { label: string; key: string; sourceKey: string })[];
  onDiscard: Run;
  onDraw: Run;
}

/** A world's cards, made ready for play. Nothing here changes in play. */
export interface CardRules {
  slots: CardSlots;
  cards: CardTemplate[];
  deckNames: Text[];
  zoneNames: Text[];
  /** The deck that hands are drawn from, or -1 in a world that has none. */
  handDeck: number;
  moves: number;
  draw: 'one' | 'full' | 'none';
  drawAt: 'start' | 'end' | 'command';
  onStart: Run;
  onEnd: Run;
  discard: Gated;
  walking: boolean;
  howToPlay: Text;
  /** Some rule asks how many minutes have passed. */
  usesClock: boolean;
}

function gated(c: RuleCompiler, rule: { when?: Rule[]; blockedText?: Story; effects?: Rule[] }): Gated {
  return {
    when: c.test(rule, 'when'),
    blockedText: c.text(rule, 'blockedText'),
    run: c.run(rule, 'effects'),
  };
}

function compileCard(c: RuleCompiler, card: Card, slots: CardSlots): CardTemplate {
  c.enter('card', card.id);
  const zone = (id: string | undefined): number => (id === undefined ? -1 : slots.zoneNamed(id));
  // A playtest names a choice in the words of the source, whatever the language.
  const source = c.layout.world.game.translated?.source.cards.find(({ id }) => id === card.id) ?? card;
  const sourceKeyOf = (choice: { label: string }): string =>
    nounKey(source.choices![card.choices!.indexOf(choice)]!.label);
  return Object.assign(gated(c, card), {
    id: card.id,
    name: c.text(card, 'name'),
    names: new Names(card),
    description: c.text(card, 'description'),
    text: c.text(card, 'text'),
    value: card.value ?? 0,
    playTo: zone(card.playTo),
    drawTo: zone(card.drawTo),
    choices: c.each('choices', card.choices, (choice) =>
      Object.assign(gated(c, choice), {
        label: choice.label,
        key: nounKey(choice.label),
        sourceKey: sourceKeyOf(choice),
      }),
    ),
    onDiscard: c.run(card, 'onDiscard'),
    onDraw: c.run(card, 'onDraw'),
  });
}

function asksForMinutes(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const { the, elapsed } = value as Rule;
  return the === 'minutes' || elapsed === 'minutes' || Object.values(value).some(asksForMinutes);
}

export function compileRules(c: RuleCompiler): CardRules {
  const { world, layout } = c;
  const slots = layout.extension(CardSlots);
  const { deck, turn = {}, discard = {}, walking = true } = world.game.cards ?? {};
  const { moves = 1, draw = 'one', drawAt = 'start' } = turn;
  const nameOf = (kind: 'deck' | 'zone', entry: { id: string; name?: Story }): Text => {
    c.enter(kind, entry.id);
    return c.text(entry, 'name') ?? entry.id;
  };
  c.enter('game', 'game');
  const own = c.at('cards', () => ({
    ...c.at('turn', () => ({ onStart: c.run(turn, 'onStart'), onEnd: c.run(turn, 'onEnd') })),
    howToPlay: c.text(world.game.cards ?? {}, 'rules'),
    discard: c.at('discard', () => gated(c, discard)),
  }));
  return {
    ...own,
    slots,
    cards: world.cards.map((card) => compileCard(c, card, slots)),
    deckNames: world.decks.map((each) => nameOf('deck', each)),
    zoneNames: slots.zones.map((zone) => nameOf('zone', zone)),
    handDeck: deck === undefined ? Math.min(0, world.decks.length - 1) : layout.indexOf('deck', deck),
    moves,
    draw,
    drawAt,
    walking,
    usesClock: asksForMinutes(world),
  };
}

export function cardRulesOf({ world }: Machine): CardRules {
  return partRules(world, 'cards');
}

/** The template of a physical card. */
export function faceOf(machine: Machine, card: number): CardTemplate {
  const { cards, slots } = cardRulesOf(machine);
  return cards[slots.faceOf[card]!]!;
}

export function cardName(machine: Machine, seat: number, card: number): string {
  const { name, id } = faceOf(machine, card);
  return machine.textFor(name, seat) || id;
}
