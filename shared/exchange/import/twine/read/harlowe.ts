import { type Code, junction, literal, negation, stringOf, YES } from './code.ts';
import { macroName, parseCode, STRING, splitArguments } from './parse-code.ts';
import {
  type Clicking,
  checkDepth,
  cycling,
  everyPiece,
  inStyle,
  LINK,
  linkBack,
  linkParts,
  linkTo,
  lost,
  lostMacro,
  type Piece,
  type PieceOf,
  restart,
  setsIn,
  styling,
  targetIn,
  typedInto,
  unbroken,
  type Written,
} from './pieces.ts';
import { paired, proseOf } from './prose.ts';

const MACRO = /\(([a-zA-Z][\w-]*):/;
const OPENING = new RegExp(
  `${LINK.source}|${MACRO.source}|<!--[^]*?-->|<(?:script|style)\\b[^]*?</(?:script|style)>|<[a-zA-Z][^<>]*>|(\`+)([^]+?)\\3|\\\\\\n|\\n\\\\|\\|\\w+[>)](?=\\[)|[$_][a-zA-Z]\\w*(?= *\\[(?!\\[[^[]))|[{[]`,
  'g',
);
const IN_MACRO = new RegExp(`${STRING.source}|[()]`, 'gsu');
const ANOTHER_CHANGER = new RegExp(`\\s*\\+\\s*(?:${MACRO.source}|\\$\\w+)`, 'y');
const STYLES =
  /^(text\w+|colou?r|font|align|css|background|bg|transition\w*|t8n\w*|b4r\w*|border\w*|box|size|opacity|hoverstyle|enchant|change)$/;
const TAKES_NO_HOOK =
  /^(set|put|goto|redirect|display|print|linkgoto|linkundo|clickgoto|show|stop|undo|cyclinglink|dropdown)$/;
const CLICKS = /^(link|click|mouseover|mouseout)(reveal|replace|append|prepend|repeat|rerun|revealgoto|goto|undo)?$/;

interface Macro {
  name: string;
  inner: string;
}

interface Hook {
  start: number;
  stop: number;
  end: number;
  name?: string;
  isHidden?: boolean;
}

/** Just past the bracket that closes the one at `from`, or -1. */
function closing(text: string, from: number, tokens: RegExp): number {
  let depth = 0;
  tokens.lastIndex = from;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    if (match[0] === text[from]) depth++;
    else if (match[0].length === 1 && --depth === 0) return tokens.lastIndex;
  }
  return -1;
}

/** The hook that begins at `from`, or after some spaces. */
function hookAt(text: string, from: number): Hook | undefined {
  const [lead, name, sign] = /^\s*(?:\|(\w+)([>)]))?/.exec(text.slice(from, from + 80))!;
  const open = from + lead.length;
  if (text[open] !== '[') return undefined;
  const unclosed = /^\[=+/.exec(text.slice(open, open + 20));
  if (unclosed) return { start: open + unclosed[0].length, stop: text.length, end: text.length };
  const end = closing(text, open, /[[\]]/g);
  if (end < 0) return undefined;
  // A link may stand in for a hook.
  if (text[open + 1] === '[' && text[open + 2] !== '[' && text.indexOf(']]', open) === end - 2)
    return { start: open, stop: end, end };
  const [tail = '', tailSign, tailName] = /^([<(])(\w+)\|/.exec(text.slice(end, end + 80)) ?? [];
  return {
    start: open + 1,
    stop: end - 1,
    end: end + tail.length,
    name: name ?? tailName,
    isHidden: sign === ')' || tailSign === '(',
  };
}

function codeIn(text: string | undefined): Code | undefined {
  return text === undefined ? undefined : parseCode(text, 'harlowe');
}

class HarloweReader {
  /** What each named hook holds. */
  private readonly hooks = new Map<string, Piece[]>();
  /** What can be filled in only once all hooks are known. */
  private readonly lastSteps: (() => void)[] = [];

  passage(text: string): Piece[] {
    const pieces = this.read(text, 0, 0);
    for (const step of this.lastSteps) step();
    return pieces;
  }

  private read(text: string, offset: number, depth: number): Piece[] {
    checkDepth(depth);
    const pieces: Piece[] = [];
    const within = (start: number, stop: number): Piece[] =>
      this.read(text.slice(start, stop), offset + start, depth + 1);
    /** The `(if:)` and `(else-if:)`s that an `(else:)` would continue. */
    let chain: PieceOf<'if'>[] = [];
    let [from, chainEnd] = [0, 0];
    for (let search = 0; ; ) {
      OPENING.lastIndex = search;
      const match = OPENING.exec(text);
      if (!match) break;
      const { 0: token, 1: link, 2: macro, 4: verbatim, index } = match;
      search = index + token.length;
      const isBareHook = token === '[' || token[0] === '|';
      const isVariable = /^[$_]/.test(token);
      let end = macro
        ? closing(text, index, IN_MACRO)
        : token === '{'
          ? closing(text, index, /[{}]/g)
          : isBareHook
            ? index
            : search;
      // HTML is prose, whatever brackets it holds.
      if (end < 0 || token[0] === '<') continue;
      const macros: Macro[] = macro ? [{ name: macroName(macro), inner: text.slice(search, end - 1) }] : [];
      if (isVariable) macros.push({ name: '$', inner: token });
      const isValue = macro && codeIn(text.slice(index, end));
      const takesHook = isBareHook || (macros[0] && !isValue && !TAKES_NO_HOOK.test(macros[0].name));
      if (macro && takesHook) end = moreChangers(text, end, macros);
      const hook = takesHook ? hookAt(text, end) : undefined;
      if ((isBareHook || isVariable) && !hook) continue;
      end = hook?.end ?? end;
      const written = { at: offset + index, source: text.slice(index, end) };
      const isAdjacent = from === chainEnd && text.slice(from, index).trim() === '';
      const continues = hook && chain.length > 0 && /^else(if)?$/.test(macros[0]?.name ?? '');
      if (!(continues && isAdjacent)) pieces.push(...proseOf(text, from, index, offset, 'harlowe'));
      from = search = end;

      const held = hook && this.held(hook, within(hook.start, hook.stop), macros, written);
      const tests = macros.filter(({ name }) => /^(if|unless|else|elseif|\$)$/.test(name));
      const changed = macros
        .filter((each) => !tests.includes(each))
        .reduceRight((inner: Piece[] | undefined, each) => this.macroPieces(each, inner, written, depth), held);
      if (held && tests.length) {
        const earlier = continues && !isAdjacent ? chain.map(({ test }) => test && negation(test)) : [];
        const parts = [...earlier, ...tests.map(testOf)];
        const test = parts.includes(undefined) ? undefined : junction('and', parts as Code[]);
        const branch: PieceOf<'if'> = { type: 'if', test, yes: changed!, no: [], ...written };
        if (!continues) chain = [];
        const last = isAdjacent ? chain.at(-1) : undefined;
        if (last) for (const each of chain) each.source = text.slice(each.at - offset, end);
        (last?.no ?? pieces).push(branch);
        checkDepth(depth + chain.push(branch));
        chainEnd = end;
      } else if (macro || hook) pieces.push(...(changed ?? [lostMacro(written)]));
      else if (link) {
        const { label, target } = linkParts(link);
        pieces.push(linkTo(this.words(label, written, depth), targetIn(target, 'harlowe'), written));
      } else if (verbatim) pieces.push(verbatim);
      else if (token === '{') pieces.push(...collapsed(text.slice(index + 1, end - 1), within(index + 1, end - 1)));
    }
    return paired([...pieces, ...proseOf(text, from, text.length, offset, 'harlowe')]);
  }

  /** What a hook shows where it stands. */
  private held({ name, isHidden }: Hook, pieces: Piece[], macros: Macro[], written: Written): Piece[] {
    const hides = isHidden || macros.some((macro) => macro.name === 'hidden');
    if (name === undefined) return hides ? [] : pieces;
    this.hooks.set(name, [...(this.hooks.get(name) ?? []), ...pieces]);
    return hides ? [lost('comment', 'This hidden hook is shown only where a macro shows it.', written)] : pieces;
  }

  private words(text: string, { at, source }: Written, depth: number): Piece[] {
    return this.read(text, at + Math.max(0, source.indexOf(text)), depth + 1);
  }

  /** A macro's argument as a link's words. */
  private label(argument: string | undefined, written: Written, depth: number): Piece[] {
    const code = codeIn(argument);
    const words = stringOf(code);
    if (words !== undefined) return this.words(words, written, depth);
    if (!argument?.startsWith('?')) return [{ type: 'print', value: code, unset: '0', ...written }];
    const label: Piece[] = [];
    this.lastSteps.push(() => {
      const hook = everyPiece(this.hooks.get(argument.slice(1)) ?? []).filter((piece) => typeof piece === 'string');
      label.push(hook.join('').trim() || 'Continue');
    });
    return label;
  }

  private shown(hooks: string[], written: Written): Piece[] {
    const yes: Piece[] = [];
    const branch: Piece = { type: 'if', test: YES, yes, no: [], ...written };
    this.lastSteps.push(() => {
      const pieces = hooks.flatMap((hook) => this.hooks.get(hook.slice(1)) ?? lostMacro(written));
      yes.push(...(everyPiece(pieces).includes(branch) ? [lostMacro(written)] : pieces));
    });
    return [branch];
  }

  private macroPieces({ name, inner }: Macro, hook: Piece[] | undefined, written: Written, depth: number): Piece[] {
    if (name === 'set') return splitArguments(inner).flatMap((part) => set(part, written));
    if (name === 'put')
      return splitArguments(inner).flatMap((part) => set(part.replace(/^(.*)\binto\b(.*)$/s, '$2 to $1'), written));
    const all = splitArguments(inner);
    const [first, second] = all;
    const label = (): Piece[] => this.label(first, written, depth);
    const [, event, does = ''] = CLICKS.exec(name) ?? [];
    if (event && (hook || /^(goto|undo)$/.test(does))) {
      const how: Clicking = {
        ...(/repeat|rerun/.test(does) && { repeats: true }),
        ...(event !== 'link' && { isElsewhere: true }),
      };
      if (does === 'undo') return [{ ...(linkBack(label(), true, written) as PieceOf<'link'>), ...how }];
      if (does.endsWith('goto'))
        return [{ ...linkTo(label(), { code: codeIn(second ?? first) }, written, hook), ...how }];
      return [{ type: 'link', label: label(), body: hook!, ...how, ...written }];
    }
    if (name === 'linkshow')
      return [{ type: 'link', label: label(), body: this.shown(all.slice(1), written), ...written }];
    if (name === 'show') return this.shown(all, written);
    if (name === 'goto' || name === 'redirect') return [{ type: 'goto', target: { code: codeIn(first) }, ...written }];
    if (name === 'display') return [{ type: 'include', target: { code: codeIn(first) }, ...written }];
    if (name === 'undo') return [{ type: 'back', undoes: true, ...written }];
    if (name === 'restart' || name === 'reload') return [restart(written)];
    if (name === 'print') return [{ type: 'print', value: codeIn(inner), unset: '0', ...written }];
    if (name === 'stop') return [];
    if (hook && /^(live|after|event|more)$/.test(name)) return [{ type: 'timed', body: hook, ...written }];
    if (hook && (name === 'hidden' || name === 'hook' || name === 'append')) return hook;
    if (hook && name === 'collapse') return unbroken(hook);
    if (hook && (name === 'replace' || name === 'prepend'))
      return [
        lost('macro', 'This is shown after the earlier text, which stays as it is, links included.', written, hook),
      ];
    const style = name === 'textstyle' && /^\s*["'](bold|italic)["']\s*$/.exec(inner)?.[1];
    if (hook && (style === 'bold' || style === 'italic')) return inStyle(style, written, hook);
    const bound = /^2?bind\s+(\$\w+)$/.exec(first ?? '')?.[1];
    if (name === 'cyclinglink' || name === 'dropdown') {
      const words = all.slice(bound ? 1 : 0).flatMap((each) => stringOf(codeIn(each)) ?? []);
      return cycling(
        bound,
        words.map((each) => ({ label: each, value: literal(each) })),
        written,
      );
    }
    if (bound && /^input(box)?$/.test(name))
      return [
        typedInto(
          bound,
          literal(
            all
              .slice(1)
              .map((each) => stringOf(codeIn(each)))
              .find((each) => each && !/^=*X+=*$/.test(each)) ?? '',
          ),
          written,
        ),
      ];
    const value = hook ? undefined : codeIn(written.source);
    if (value) return [{ type: 'print', value, unset: '0', ...written }];
    return [STYLES.test(name) ? styling(written, hook) : lostMacro(written, hook)];
  }
}

function set(assignment: string, written: Written): Piece[] {
  const [, name, asked] = /^\s*(\$\w+)\s+to\s*\(prompt:(.*)\)\s*$/s.exec(assignment) ?? [];
  const first = asked && codeIn(splitArguments(asked)[1]);
  return first ? [typedInto(name!, first, written)] : setsIn(assignment, 'harlowe', written);
}

function testOf({ name, inner }: Macro): Code | undefined {
  const test = name === 'else' ? YES : codeIn(inner);
  return name === 'unless' ? test && negation(test) : test;
}

/** Adds the changers that `+` joins to the one that ends at `end`, and gives the end of the last. */
function moreChangers(text: string, end: number, macros: Macro[]): number {
  ANOTHER_CHANGER.lastIndex = end;
  const match = ANOTHER_CHANGER.exec(text);
  if (!match) return end;
  const start = ANOTHER_CHANGER.lastIndex;
  const further = match[1] ? closing(text, text.indexOf('(', end), IN_MACRO) : start;
  if (further < 0) return end;
  checkDepth(macros.push({ name: macroName(match[1] ?? 'css'), inner: text.slice(start, further - 1) }));
  return moreChangers(text, further, macros);
}

/** Braces drop the spaces at their ends, too. */
function collapsed(source: string, pieces: Piece[]): Piece[] {
  const all = unbroken(pieces);
  if (/^\s/.test(source) && typeof all[0] === 'string') all[0] = all[0].trimStart();
  const last = all.at(-1);
  return typeof last === 'string' ? [...all.slice(0, -1), last.replace(/ $/, '')] : all;
}

export function readHarlowe(text: string): Piece[] {
  return new HarloweReader().passage(text);
}
