import { type Code, call, junction, literal, stringOf } from './code.ts';
import { parseCode, stringIn } from './parse-code.ts';
import {
  checkDepth,
  cycling,
  LINK,
  linkBack,
  linkParts,
  linkTo,
  lost,
  lostMacro,
  type Piece,
  restart,
  setsIn,
  setsOf,
  silent,
  styling,
  type Target,
  targetIn,
  typedInto,
  unbroken,
  type Written,
} from './pieces.ts';
import { paired, proseOf } from './prose.ts';

const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/;
const MACRO = new RegExp(
  `<<(/?[a-zA-Z][\\w-]*|[=-])((?:\\[\\[.*?\\]\\]|/\\*[^]*?\\*/|//[^\\n]*\\n|${QUOTED.source}|(?!>>|<<)[^"'\`]){0,4000}?)>>`,
);
const TOKEN = new RegExp(
  `${MACRO.source}|${LINK.source}|"""([^]*?)"""|<nowiki>([^]*?)</nowiki>|\\{\\{\\{([^]*?)\\}\\}\\}|/\\*[^]*?\\*/|/%[^]*?%/|<!--[^]*?-->|\\[[<>]?img\\[.*?\\]\\]|\\\\ *\\n|\\n *\\\\|@@(?:[^@;\\n]+;)*`,
  'g',
);
const ARGUMENT = new RegExp(`\\[[<>]?(?:img)?\\[.*?\\]\\]|${QUOTED.source}|\\S+`, 'g');
/** The tags that part the body of each macro that has any. */
const PARTINGS = new Map([
  ['if', /^else(if)?$/],
  ['switch', /^(case|default)$/],
  ['timed', /^next$/],
  ['cycle', /^option$/],
  ['listbox', /^option$/],
]);

/** A macro's body up to its next parting. */
interface Part {
  name: string;
  inner: string;
  at: number;
  body: Piece[];
}

function codeIn(text: string): Code | undefined {
  return parseCode(text, 'sugarcube');
}

/** An argument without quotes is a word, unless it is a variable, a number or the like. */
function argumentCode(word: string): Code | undefined {
  if (word[0] === '`') return codeIn(word.slice(1, -1));
  return /^(["'$_\d-]|(true|false|null|undefined)$)/.test(word) ? codeIn(word) : literal(word);
}

function wordsOf(text: string, { at, source }: Written): Piece[] {
  const value = /^\s*["'].*\+/.test(text) ? codeIn(text) : undefined;
  if (value) return [{ type: 'print', value, unset: '', at, source }];
  return paired(proseOf(` ${text}`, 1, text.length + 1, at + Math.max(0, source.indexOf(text)) - 1, 'sugarcube'));
}

/** `[[label|Target][$a to true]]`, or `[img[title|door.png][Target][$a to true]]`, whose picture goes. */
function linkIn(source: string, written: Written): { label: Piece[]; target: Target; sets: Piece[] } | undefined {
  const [, title, inner = source.startsWith('[[') ? source.slice(2, -2) : undefined] =
    /^\[[<>]?img\[(?:([^\]|]*)\|)?[^\]]*\]\[(.+)\]\]$/.exec(source) ?? [];
  if (inner === undefined) return undefined;
  const [link, ...setter] = inner.split('][');
  const { label, target } = linkParts(link!);
  const sets = setsIn(setter.join(']['), 'sugarcube', written);
  return { label: wordsOf(title || label, written), target: targetIn(target.trim(), 'sugarcube'), sets };
}

function linkPieces(source: string, written: Written): Piece[] {
  const link = linkIn(source, written);
  return link ? [linkTo(link.label, link.target, written, link.sets)] : [];
}

function labelIn(word: string | undefined, written: Written): Piece[] | undefined {
  if (word === undefined) return undefined;
  const value = argumentCode(word);
  const words = stringOf(value);
  return words === undefined ? [{ type: 'print', value, unset: '', ...written }] : wordsOf(words, written);
}

function macroPieces({ name, inner, body }: Part, written: Written): Piece[] {
  if (/^(set|run|script)$/.test(name) && /\b(Engine|UI|state|State)\.restart\(/.test(written.source))
    return [restart(written)];
  if (name === 'set' || name === 'run') return setsIn(inner, 'sugarcube', written);
  if (name === 'unset')
    return (inner.match(/[$_][\w.]+/g) ?? []).flatMap((each) => setsOf(each, literal(null), written));
  if (name === 'print' || name === '=' || name === '-')
    return [{ type: 'print', value: codeIn(inner), unset: '', ...written }];
  if (name === 'nobr') return unbroken(body);
  if (name === 'silently' || name === 'silent') return silent(body);
  if (name === 'capture' || name === 'done' || name === 'do') return body;
  if (name === 'script') return [lostMacro(written)];
  if (name === 'type') return [styling(written, body)];
  if (name === 'stop') return [];
  if (name === 'repeat') return [{ type: 'timed', body, ...written }];
  if (name === 'replace' || name === 'prepend' || name === 'append')
    return [
      lost('macro', 'This is shown after the earlier text, which stays as it is, links included.', written, body),
    ];

  const words: string[] = inner.match(ARGUMENT) ?? [];
  const [first, second] = words;
  const link = first?.[0] === '[' ? linkIn(first, written) : undefined;
  const label = link?.label ?? labelIn(first, written);
  const target = (word: string | undefined): Target | undefined =>
    link?.target ?? (word === undefined ? undefined : { code: argumentCode(word) });
  if (name === 'back' || name === 'return') {
    const [to, usual] = [target(second), [name === 'back' ? 'Back' : 'Return']];
    return [to ? linkTo(label!, to, written) : linkBack(label ?? usual, name === 'back', written)];
  }
  if (label) {
    const to = target(second);
    const type = name === 'goto' ? name : name === 'include' || name === 'display' ? 'include' : undefined;
    if (type) return [{ type, target: target(first)!, ...written }];
    if (name === 'link' || name === 'button' || name === 'click') {
      const does = [...(link?.sets ?? []), ...unshown(body)];
      return [to ? linkTo(label, to, written, does) : { type: 'link', label, body: does, repeats: true, ...written }];
    }
    if (/^link(replace|append|prepend)$/.test(name)) return [{ type: 'link', label, body, ...written }];
    const named = stringOf(argumentCode(first!));
    if (name === 'widget' && named) return [{ type: 'widget', name: named, body, ...written }];
    if (/^(textbox|textarea|numberbox)$/.test(name) && named)
      return [typedInto(named, (second && argumentCode(second)) || literal(''), written)];
  }
  const links = words.flatMap((word) => (word.startsWith('[[') ? linkPieces(word, written) : []));
  return [{ type: 'call', name, of: words.map(argumentCode), body: [...links, ...body], ...written }];
}

/** A link runs its body without showing it, but for what its macros put into the page. */
function unshown(body: Piece[]): Piece[] {
  return body.flatMap((piece): Piece[] => {
    if (typeof piece === 'string') return [];
    if (piece.type === 'if') return [{ ...piece, yes: unshown(piece.yes), no: unshown(piece.no) }];
    return piece.type === 'print' || piece.type === 'link' ? [] : [piece];
  });
}

/** A macro with all of its parts. */
function partedPieces(parts: Part[], writtenFrom: (part: Part) => Written): Piece[] {
  const [first, ...others] = parts as [Part, ...Part[]];
  const written = writtenFrom(first);
  const branches = (some: Part[], testOf: (inner: string) => Code | undefined): Piece[] =>
    some.reduceRight(
      (no: Piece[], part): Piece[] =>
        part.name === 'else' || part.name === 'default'
          ? part.body
          : [{ type: 'if', test: testOf(part.inner), yes: part.body, no, ...writtenFrom(part) }],
      [],
    );
  if (first.name === 'if') return branches(parts, codeIn);
  if (first.name === 'switch') {
    const value = codeIn(first.inner);
    const kept: Code = { is: 'variable', name: `_switch${first.at}` };
    const isPlain = value?.is === 'variable';
    const cases = branches(others, (inner) => {
      const options = (inner.match(ARGUMENT) ?? []).map(argumentCode);
      if (!value || options.includes(undefined)) return undefined;
      return junction(
        'or',
        options.map((option) => call('=', isPlain ? value : kept, option!)),
      );
    });
    return [...(isPlain || !value ? [] : setsOf(kept.name, value, written)), ...cases];
  }
  if (first.name === 'timed') return [{ type: 'timed', body: parts.flatMap(({ body }) => body), ...written }];
  if (first.name === 'cycle' || first.name === 'listbox') {
    const options = others.map(({ inner }) => {
      const [label = '""', value = label] = (inner.match(ARGUMENT) ?? []).filter((word) => word !== 'selected');
      return { label: stringIn(label) ?? label, value: argumentCode(value) ?? literal(value) };
    });
    const selected = Math.max(
      0,
      others.findIndex(({ inner }) => /\sselected\s*$/.test(inner)),
    );
    return cycling(
      stringIn(first.inner.match(ARGUMENT)?.[0]),
      [...options.slice(selected), ...options.slice(0, selected)],
      written,
    );
  }
  return macroPieces(first, written);
}

export function readSugarCube(text: string): Piece[] {
  const top: Piece[] = [];
  const open: Part[][] = [];
  const here = (): Piece[] => open.at(-1)?.at(-1)?.body ?? top;
  const close = (end: number): void => {
    const parts = open.pop()!.map((part) => ({ ...part, body: paired(part.body) }));
    here().push(...partedPieces(parts, ({ at }) => ({ at, source: text.slice(at, end) })));
  };
  let from = 0;
  for (const match of text.matchAll(TOKEN)) {
    const { 0: source, 1: name, 2: inner = '', 3: link, index: at } = match;
    const verbatim = match[4] ?? match[5] ?? match[6];
    here().push(...proseOf(text, from, at, 0, 'sugarcube'));
    from = at + source.length;
    const written = { at, source };
    const current = open.at(-1);
    if (link) here().push(...linkPieces(source, written));
    else if (verbatim !== undefined) here().push(verbatim);
    else if (source[0] === '@') here().push(styling(written));
    else if (source[0] === '[')
      here().push(lost('detail', 'This picture is left out of the text.', written), ...linkPieces(source, written));
    else if (!name) {
      if (/^[/<]/.test(source)) here().push(lost('comment', 'This comment is no part of the text.', written));
    } else if (current && name.replace(/^(\/|end)/, '/') === `/${current[0]!.name}`) close(from);
    else {
      const part: Part = { name, inner, at, body: [] };
      const isClosed = text.includes(`<</${name}>>`, from) || text.includes(`<<end${name}>>`, from);
      if (current && PARTINGS.get(current[0]!.name)?.test(name)) current.push(part);
      else if (name === 'if' || isClosed) open.push([part]);
      else here().push(...macroPieces(part, written));
      checkDepth(open.reduce((depth, parts) => depth + parts.length, 0));
    }
  }
  here().push(...proseOf(text, from, text.length, 0, 'sugarcube'));
  while (open.length) close(text.length);
  return paired(top);
}
