import { seatLimits } from '../../engine/roster.ts';
import { exitLabelsOf } from '../../format/exit-labels.ts';
import type { Rule } from '../../format/fields.ts';
import type { Path } from '../../format/kinds.ts';
import { type Fault, quoted, withSuggestion } from '../../format/problems.ts';
import { statedOutcome } from '../../format/schemas/ending.ts';
import { wordsOf } from '../../format/words.ts';
import { isTracker, modesOf } from '../../format/world/workspaces.ts';
import type { Entry } from '../../load/entries/entry.ts';
import type { EntryIndex } from '../../load/entries/entry-index.ts';
import type { ProblemList } from '../../load/entries/problem-list.ts';
import type { Ref } from '../../load/read/reading.ts';
import { exitKey } from '../../rules/verbs/main-verbs.ts';
import { entryShape, mappingShapeOf, type Shape } from '../../shapes/shape.ts';
import type { Amount } from '../rules/amounts.ts';
import { cardsOf } from '../schemas/deck.ts';
import { DEFAULT_HAND_LIMIT } from '../schemas/zone.ts';

/** A condition, an effect or another mapping, with where it stands in its entry. */
interface Placed {
  rule: Rule;
  path: Path;
}
type Warn = (entry: Entry, path: Path, fault: Fault) => void;

const KEYS_TO_CHECK = ['advance', 'stack', 'most', 'mode', 'roll', 'the'];

function collect(value: unknown, shape: Shape, path: Path, found: Placed[]): Placed[] {
  if (typeof value !== 'object' || value === null) return found;
  const outer = 'list' in shape ? shape.list : shape;
  const mapping = mappingShapeOf(outer, value);
  if (mapping && KEYS_TO_CHECK.some((key) => key in value)) found.push({ rule: value as Rule, path });
  for (const [key, inner] of Object.entries(value)) {
    const innerShape = 'of' in outer ? outer.of : mapping?.fields.find((field) => field.key === key)?.shape;
    if (innerShape) collect(inner, innerShape, [...path, Array.isArray(value) ? Number(key) : key], found);
  }
  return found;
}

/** By an entry's data, which a keystroke elsewhere leaves as it is. */
const collected = new WeakMap<object, Placed[]>();

function rulesOf({ kind, data }: Entry): Placed[] {
  if (!collected.has(data)) collected.set(data, collect(data, entryShape(kind), [], []));
  return collected.get(data)!;
}

function checkDecks(index: EntryIndex, warn: Warn): void {
  const decks = index.ofKind('deck');
  const game = index.find('game', 'game')!;
  const { deck: handDeck = decks[0]?.id, deal = 0 } = game.data.cards ?? {};
  const drawn = new Set(index.entries.flatMap(({ refs }) => refs.flatMap(({ via, id }) => (via === 'draw' ? id : []))));
  for (const deck of decks) {
    if (!deck.data.cards?.length)
      warn(deck, ['id'], { code: 'empty-deck', message: `The deck ${quoted(deck.id)} has no "cards".` });
    else if (deck.id !== handDeck && !drawn.has(deck.id))
      warn(deck, ['id'], {
        code: 'deck-never-drawn',
        message: `Nothing draws from the deck ${quoted(deck.id)}: hands come from ${quoted(handDeck!)}, and no "draw" names it.`,
      });
  }
  const listed = new Set(decks.flatMap(({ data }) => data.cards?.map(({ card }) => card) ?? []));
  for (const card of index.ofKind('card'))
    if (!listed.has(card.id))
      warn(card, ['id'], {
        code: 'card-in-no-deck',
        message: `The card ${quoted(card.id)} is in no deck, so nobody can hold it. List it under a deck's "cards".`,
      });
  const limit = index.find('zone', 'hand')?.data.limit ?? DEFAULT_HAND_LIMIT;
  if (deal > limit)
    warn(game, ['cards', 'deal'], {
      code: 'idle-rule',
      message: `A hand holds ${limit}, so no more are dealt. To raise that, put { id: hand, limit: ${deal} } in zones.yaml.`,
    });
}

function checkZones(index: EntryIndex, warn: Warn): void {
  const lays = ({ use, via }: Ref): boolean => use === 'writes' && via !== 'discard' && via !== 'moveCards';
  const uses = index.entries.flatMap((entry) =>
    entry.refs.flatMap((ref) => (ref.kind === 'zone' ? { entry, ref } : [])),
  );
  const settled = new Set(['hand', ...uses.flatMap(({ ref }) => (lays(ref) ? ref.id : []))]);
  for (const { entry, ref } of uses) {
    if (settled.has(ref.id)) continue;
    settled.add(ref.id);
    warn(entry, ref.path, {
      code: 'zone-never-filled',
      message: `Nothing lays a card in the zone ${quoted(ref.id)}. A played card stays there only with "playTo: ${ref.id}".`,
    });
  }
}

function checkRules(index: EntryIndex, warn: Warn): void {
  const rules = index.entries.flatMap((entry) => rulesOf(entry).map((placed) => ({ entry, ...placed })));
  const labels = rules.some(({ rule }) => rule.advance)
    ? exitLabelsOf(index.ofKind('room').map(({ data }) => data))
    : [];
  const keys = new Set(labels.map((label) => exitKey(wordsOf(label))));
  const modes: string[] = modesOf({ game: index.find('game', 'game')!.data });
  const rolls = rules.some(({ rule }) => rule.roll);
  for (const { entry, path, rule } of rules) {
    const idle = (at: Path, message: string): void => warn(entry, [...path, ...at], { code: 'idle-rule', message });
    const { along, stack, top, most, mode } = rule as Partial<
      Record<'along' | 'stack' | 'most' | 'mode', string> & { top: string[] }
    >;
    if (along !== undefined && !keys.has(exitKey(wordsOf(along)))) {
      const fault: Fault = { code: 'unknown-exit', message: `No room has an exit ${quoted(along)} to move along.` };
      warn(entry, [...path, 'along'], withSuggestion(fault, along, labels));
    }
    if ((rule.advance as Amount | undefined)?.every(({ number = 1, times = 1 }) => Number(number) * times <= 0))
      idle(
        ['advance'],
        'A pawn only goes forward. To send it back, give the tiles an exit "back" and add "along: back".',
      );
    if (rule.the === 'roll' && !rolls)
      idle(['the'], 'Nothing rolls a die, so this is always 0. Put { roll: 6 } before it.');
    if (mode !== undefined && !modes.includes(mode))
      idle(['mode'], `This never holds: ${quoted(mode)} is not among "cards.modes" in game.yaml.`);
    if (most !== undefined && index.find('counter', most) && index.find('counter', most)!.data.scope !== 'player')
      idle(['most'], `All players share ${quoted(most)}, so they always tie. Give it "scope: player".`);
    if (stack !== undefined) {
      const cards = cardsOf(index.find('deck', stack)!.data);
      for (const [i, card] of top!.entries())
        if (!cards.includes(card)) idle(['top', i], `The deck ${quoted(stack)} has no ${quoted(card)} to put on top.`);
    }
  }
}

/** An ending with no `scope` is shared by all, which is seldom meant of a race. */
function checkWinners(index: EntryIndex, warn: Warn): void {
  const game = index.find('game', 'game')!.data;
  if (seatLimits({ game }).max < 2 || modesOf({ game }).every((mode) => mode === 'ensemble')) return;
  for (const ending of index.ofKind('ending')) {
    const { data, refs } = ending;
    // With `othersOutcome` or `endScope`, it has such a warning already.
    if (statedOutcome(data) !== 'won' || data.scope || data.othersOutcome || data.endScope === 'players') continue;
    const race = refs.find(({ kind, id, path }) => path[0] === 'when' && kind === 'counter' && isTracker({ game }, id));
    if (race)
      warn(ending, race.path, {
        code: 'shared-ending',
        message: `When this holds for one player, all of them win. For a race, add "scope: player" and "othersOutcome: lost". Otherwise add "scope: game".`,
      });
  }
}

/** Warnings about cards, decks and rules that would do nothing in play, and say nothing. The world must have no error. */
export function checkIdleRules(index: EntryIndex, problems: ProblemList): void {
  const warn: Warn = (entry, path, fault) => problems.addIn(entry, entry.placeOf(path)?.value ?? entry.idRange, fault);
  checkDecks(index, warn);
  checkZones(index, warn);
  checkRules(index, warn);
  checkWinners(index, warn);
}
