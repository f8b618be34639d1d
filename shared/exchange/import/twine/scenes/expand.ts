import type { Remark } from '../../draft/report.ts';
import { brokenLink, type Passages } from '../passages.ts';
import { type Code, call, isCall, literal, rewritten, stringOf, variable, variablesIn } from '../read/code.ts';
import type { Piece, PieceOf, Style, Target, Written } from '../read/pieces.ts';
import { HARD_BREAK } from '../read/prose.ts';
import type { StoryFormat } from '../read/story-format.ts';
import type { Passage } from '../story.ts';
import { folded, isArithmetic } from './operations.ts';
import { jumpsAsLinks, type Place, replaced, type Stars, type Step, set, shownSteps, words } from './steps.ts';

/** The variables that the import adds begin with this. */
export const OURS = '#';
export const [TURNS, PREVIOUS] = ['#passages seen', '#came from'];

const A_VALUE = '\uFDD2';
const MOST_STEPS = 20_000;
const DEEPEST = 20;

export interface StoryContext {
  passages: Passages;
  format: StoryFormat;
  widgets: Map<string, { passage: Passage; body: Piece[] }>;
  /** The passages that others include. */
  included: Set<Passage>;
  piecesOf(passage: Passage): Piece[];
  placeIn(passage: Passage, written: Written): Place;
  remark(place: Place, code: Remark['code'] | 'comment', message: string): void;
}

/** The passage whose pieces are in hand, and the widget's arguments if they are a widget's. */
interface Source {
  passage: Passage;
  depth: number;
  values?: (Code | undefined)[];
  /** For text that a macro prints, which has no places of its own. */
  place?: Place;
}

/** Whether a variable lasts only while its passage is shown. */
export function isTemporary(name: string): boolean {
  return name.startsWith('_');
}

/** Turns pieces into steps, as they run when `shown` is the player's passage. */
export class Expansion {
  private readonly styles: Record<Style, number> = { italic: 0, bold: 0 };
  private rolls = 0;
  private targets = 0;
  private size = 0;

  constructor(
    private readonly shown: Passage,
    private readonly story: StoryContext,
  ) {}

  steps(passage: Passage, pieces = this.story.piecesOf(passage)): Step[] {
    this.styles.italic = this.styles.bold = 0;
    return this.all(pieces, { passage, depth: 0 });
  }

  private get stars(): Stars {
    return Number(this.styles.italic > 0) + 2 * Number(this.styles.bold > 0);
  }

  private all(pieces: Piece[], source: Source): Step[] {
    this.size += pieces.length;
    return pieces.flatMap((piece) => {
      if (typeof piece === 'string') return words(piece.replaceAll(HARD_BREAK, '\n'), this.stars);
      const before: Step[] = [];
      const steps = this.one(piece, source, source.place ?? this.story.placeIn(source.passage, piece), before);
      return [...before, ...steps];
    });
  }

  /** @param before Gets the steps that must run first. */
  private one(piece: Exclude<Piece, string>, source: Source, place: Place, before: Step[]): Step[] {
    const { remark, widgets } = this.story;
    const code = (written: Code | undefined): Code | undefined => this.code(written, source, before);
    switch (piece.type) {
      case 'style':
        this.styles[piece.style] = Math.max(0, this.styles[piece.style] + (piece.isOn ? 1 : -1));
        return [];
      case 'set': {
        const value = this.code(piece.value, source, before, isArithmetic(piece.value));
        return [{ type: 'set', name: this.nameOf(piece.name), value, place }];
      }
      case 'print':
        return this.printed(code(piece.value), piece, source, place);
      case 'if': {
        const test = code(piece.test);
        if (test?.is === 'value') return this.all(test.value ? piece.yes : piece.no, source);
        return [{ type: 'if', test, yes: this.all(piece.yes, source), no: this.all(piece.no, source), place }];
      }
      case 'link':
        return this.link(piece, source, place);
      case 'back':
        return [{ type: 'jump', to: call('previous'), undoes: piece.undoes, place }];
      case 'goto': {
        if (isCall(piece.target.code, 'previous')) return [{ type: 'jump', to: piece.target.code, place }];
        const to = this.target(piece.target, code);
        const name = stringOf(to);
        if (name !== undefined && !this.story.passages.find(name)) remark(place, ...brokenLink(name));
        else if (to && !variablesIn(to).includes(PREVIOUS)) return [{ type: 'jump', to, place }];
        else remark(place, 'macro', "Where this leads can't be worked out, so it leads nowhere.");
        return [];
      }
      case 'include':
        return this.included(this.target(piece.target, code), source, place);
      case 'timed': {
        const steps = this.all(piece.body, source);
        const jumps = shownSteps(steps).some(({ type }) => type === 'jump');
        remark(
          place,
          'macro',
          `There is no clock here: this runs at once, and once${jumps ? ', and its jump is a choice' : ''}.`,
        );
        return jumpsAsLinks(steps);
      }
      case 'widget':
        return [];
      case 'call': {
        const widget = widgets.get(piece.name);
        if (widget && this.hasRoom(source) && piece.body.length === 0)
          return this.all(widget.body, {
            passage: widget.passage,
            depth: source.depth + 1,
            values: piece.of.map(code),
          });
        const included = this.story.passages.find(piece.name);
        if (included) return this.included(literal(included.name), source, place);
        remark(
          place,
          'macro',
          `This macro is not carried over${piece.body.length ? ': what it holds is shown at once' : ''}.`,
        );
        return this.all(piece.body, source);
      }
      case 'lost':
        remark(place, piece.code, piece.message);
        return this.all(piece.shown, source);
    }
  }

  private hasRoom({ depth }: Source): boolean {
    return depth < DEEPEST && this.size < MOST_STEPS;
  }

  private nameOf(name: string): string {
    const [, first, rest] = /^([^.]*)(.*)$/s.exec(name)!;
    return isTemporary(name) ? `${first} in ${this.shown.name}${rest}` : name;
  }

  /** Fills in what is known of the passage, and rolls the dice beforehand, since tests and texts may not. */
  private code(code: Code | undefined, { values }: Source, before: Step[], keepsRandom = false): Code | undefined {
    const { name: here, tags } = this.shown;
    let isKnown = true;
    const roll = (random: Code): Code => {
      const name = `${OURS}roll ${++this.rolls}`;
      before.push(set(name, random));
      return variable(name);
    };
    const change = (part: Code): Code => {
      if (part.is === 'variable') {
        const [, key] = (values && /^[$_]args\.(\w+)$/.exec(part.name)) ?? [];
        if (key === undefined) return variable(this.nameOf(part.name));
        const value =
          key === 'length'
            ? literal(values!.length)
            : Number(key) >= values!.length
              ? literal(null)
              : values![Number(key)];
        isKnown &&= value !== undefined;
        return value ?? part;
      }
      if (part.is === 'value') return part;
      const [first] = part.of as [Code];
      if (part.name === 'passage') return literal(here);
      if (part.name === 'turns' || part.name === 'previous') return variable(part.name === 'turns' ? TURNS : PREVIOUS);
      if (part.name === 'hasTag' && first.is === 'value') return literal(tags.includes(String(first.value)));
      if (part.name === 'earlierVisits')
        return folded(
          call(
            '-',
            call('visits', first),
            folded(call('if', folded(call('=', first, literal(here))), literal(1), literal(0))),
          ),
        );
      if (part.name === 'random' && !keepsRandom) return roll(part);
      if (part.name !== 'either') return folded(part);
      if (part.of.length === 1) return first;
      const rolled = roll(call('random', literal(1), literal(part.of.length)));
      return part.of.reduceRight((no, yes, i) => call('if', call('=', rolled, literal(i + 1)), yes, no));
    };
    const changed = code && rewritten(code, change);
    return isKnown ? changed : undefined;
  }

  private target({ name, code }: Target, expand: (code: Code | undefined) => Code | undefined): Code | undefined {
    const passage = name === undefined ? undefined : this.story.passages.find(name);
    if (passage) return literal(passage.name);
    return code || name === undefined ? expand(code) : literal(name);
  }

  private link({ label, body, repeats, isElsewhere, isLive }: PieceOf<'link'>, source: Source, place: Place): Step[] {
    const { styles } = this;
    const outer = { ...styles };
    const shown = this.all(label, source);
    Object.assign(styles, outer);
    const settled: Step[] = [];
    const does = this.all(body, source).map((step) => {
      if (step.type !== 'jump' || step.place.at !== place.at || step.to.is !== 'variable') return step;
      // Where a link leads is settled as it is shown.
      const name = `${OURS}target ${++this.targets} in ${this.shown.name}`;
      settled.push(set(name, step.to));
      return { ...step, to: variable(name) };
    });
    Object.assign(styles, outer);
    const isBroken = body.some(
      (piece) => typeof piece !== 'string' && piece.type === 'goto' && piece.target.name !== undefined,
    );
    if (isBroken && !does.some(({ type }) => type === 'jump')) return shown;
    // What the words roll is rolled as the link is shown.
    const rolls = [...shown.filter(({ type }) => type === 'set'), ...settled];
    return [
      ...rolls,
      { type: 'link', label: shown.filter(({ type }) => type !== 'set'), body: does, repeats, isElsewhere, isLive },
    ];
  }

  private inBranches(code: Code & { is: 'call' }, place: Place, steps: (code: Code) => Step[]): Step[] {
    const [test, yes, no] = code.of as [Code, Code, Code];
    return [{ type: 'if', test, yes: steps(yes), no: steps(no), place }];
  }

  private included(name: Code | undefined, source: Source, place: Place): Step[] {
    if (isCall(name, 'if')) return this.inBranches(name, place, (each) => this.included(each, source, place));
    const { passages, included, piecesOf, remark } = this.story;
    const passage = passages.find(stringOf(name) ?? '');
    if (passage && this.hasRoom(source)) {
      included.add(passage);
      return this.all(piecesOf(passage), { passage, depth: source.depth + 1 });
    }
    remark(
      place,
      'macro',
      "This passage can't be shown here: it is missing, is named by a variable, holds itself, or is too large.",
    );
    return [];
  }

  /** The marks of a joined text may begin in one part and end in another, so it is read whole, with a sign for each value. */
  private joined(parts: Code[], piece: PieceOf<'print'>, source: Source, place: Place): Step[] {
    const values = parts.filter((part) => part.is !== 'value');
    const text = parts.map((part) => (part.is === 'value' ? String(part.value) : A_VALUE)).join('');
    return this.printed(literal(text), piece, source, place).flatMap((step) =>
      step.type !== 'words'
        ? step
        : step.text.split(A_VALUE).flatMap((some, i) => {
            const value = i > 0 ? values.shift() : undefined;
            const shown = value
              ? replaced(this.printed(value, piece, source, place), (each) => [
                  'stars' in each ? { ...each, stars: each.stars | step.stars } : each,
                ])
              : [];
            return [...shown, words(some, step.stars)];
          }),
    );
  }

  /** Twine reads what it prints as more of the passage. */
  private printed(value: Code | undefined, piece: PieceOf<'print'>, source: Source, place: Place): Step[] {
    const again = (part: Code): Step[] => this.printed(part, piece, source, place);
    const text = stringOf(value);
    if (text !== undefined && this.hasRoom(source)) {
      // A lone "!" or "#" is no heading and no list.
      const pieces = /^[!#*>\s-]*\d*$/.test(text) ? [text] : this.story.format.read(text);
      return this.all(pieces, { ...source, depth: source.depth + 1, place });
    }
    if (isCall(value, 'if')) return this.inBranches(value, place, again);
    const parts = value && joinedParts(value);
    if (!parts || parts.some((part) => /\[\[|<<|\([\w-]+:|<\w[^>]*$/.test(stringOf(part) ?? ''))) {
      this.story.remark(place, 'variable', "What this shows can't be worked out, and is left out.");
      return [];
    }
    if (parts.length > 1) return this.joined(parts, piece, source, place);
    return [{ type: 'print', value, unset: piece.unset, hidesTruth: piece.hidesTruth, stars: this.stars, place }];
  }
}

/** The parts that `+` joins into a text, where one of them is in quotes. */
function joinedParts(code: Code): Code[] {
  if (!isCall(code, '+')) return [code];
  const parts = code.of.flatMap(joinedParts);
  return parts.some((part) => stringOf(part) !== undefined) ? parts : [code];
}
