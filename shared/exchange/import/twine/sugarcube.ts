import {
  checkDepth,
  clickOf,
  LINK,
  linkOf,
  lostMacro,
  type Piece,
  proseOf,
  setsOf,
  stringIn,
  styling,
  unbroken,
  type Written,
} from './pieces.ts';
import { testOf } from './tests.ts';

const MACRO = /<<(\/?[a-zA-Z][\w-]*|[=-])((?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?!>>|<<)[^"']){0,4000}?)>>/;
const TOKEN = new RegExp(
  `${MACRO.source}|${LINK.source}|"""([^]*?)"""|/\\*[^]*?\\*/|/%[^]*?%/|<!--[^]*?-->|\\[[<>]?img\\[.*?\\]\\]|\\\\\\n|@@(?:[^@;\\n]+;)*|(?<![^\\n])!{1,6} *`,
  'g',
);
const ARGUMENT = /\[\[.*?\]\]|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\S+/g;
const UNSEEN = new Set(['script', 'widget']);

/** A macro's body up to its next `elseif` or `else`. */
interface Part {
  name: string;
  inner: string;
  at: number;
  body: Piece[];
}

/** `[[label|Target][$a to true]]` */
function linkWithSetter(inner: string, written: Written): ReturnType<typeof linkOf> {
  const cut = inner.indexOf('][');
  return cut < 0 ? linkOf(inner, written) : linkOf(inner.slice(0, cut), written, setsOf(inner.slice(cut + 2), written));
}

/** `[img[title|door.png][Target][$a to true]]`: the picture goes, and the way that it led stays. */
function pictureLink(source: string, written: Written): Piece[] {
  const [, title, link] = /^\[[<>]?img\[(?:([^\]|]*)\|)?[^\]]*\]\[(.+)\]\]$/.exec(source) ?? [];
  if (!link) return [];
  const piece = linkWithSetter(link, written);
  return [{ ...piece, label: title || piece.label }];
}

function macroPieces({ name, inner, body }: Part, written: Written): Piece[] {
  if (name === 'set') return setsOf(inner, written);
  if (name === 'unset') return setsOf(inner.replace(/\$\w+/g, '$& to false'), written);
  if (name === 'nobr') return unbroken(body);
  if (name === 'silently' || name === 'silent') return body.filter((piece) => typeof piece !== 'string');
  const words = inner.match(ARGUMENT) ?? [];
  const link = words[0]?.startsWith('[[') ? linkWithSetter(words[0].slice(2, -2), written) : undefined;
  const [first, second] = link ? [link.label, link.target] : words.map(stringIn);
  if (name === 'back' || name === 'return')
    return [
      link ??
        (second ? clickOf(first ?? name, second, [], written) : { type: 'back', label: first ?? name, ...written }),
    ];
  if (first !== undefined) {
    const target = link?.target ?? first;
    if (name === 'goto') return [{ type: 'goto', target, ...written }];
    if (name === 'include' || name === 'display') return [{ type: 'include', target, ...written }];
    if (name === 'link' || name === 'button' || name === 'click')
      return [clickOf(first, second, [...(link?.sets ?? []), ...body], written)];
  }
  const links = words.filter((word) => word.startsWith('[[')).map((word) => linkWithSetter(word.slice(2, -2), written));
  return [lostMacro(written, UNSEEN.has(name) ? [] : [...links, ...body])];
}

export function readSugarCube(text: string): Piece[] {
  const top: Piece[] = [];
  const open: Part[][] = [];
  const here = (): Piece[] => open.at(-1)?.at(-1)?.body ?? top;
  const close = (end: number): void => {
    const parts = open.pop()!;
    const writtenFrom = ({ at }: Part): Written => ({ at, source: text.slice(at, end) });
    const branch = (no: Piece[], part: Part): Piece[] =>
      part.name === 'else'
        ? part.body
        : [{ type: 'if', test: testOf(part.inner), yes: part.body, no, ...writtenFrom(part) }];
    const [first] = parts as [Part];
    here().push(...(first.name === 'if' ? parts.reduceRight(branch, []) : macroPieces(first, writtenFrom(first))));
  };
  let from = 0;
  for (const { 0: source, 1: name, 2: inner = '', 3: link, 4: verbatim, index: at } of text.matchAll(TOKEN)) {
    here().push(...proseOf(text.slice(from, at), from, true));
    from = at + source.length;
    const written = { at, source };
    const current = open.at(-1);
    if (link) here().push(linkWithSetter(link, written));
    else if (verbatim !== undefined) here().push(verbatim);
    else if (source[0] === '@' || source[0] === '!') here().push(styling(written));
    else if (!name) {
      const message = 'This comment or picture is left out of the text.';
      if (source[0] !== '\\') here().push({ type: 'lost', code: 'detail', message, shown: [], ...written });
      if (source[0] === '[') here().push(...pictureLink(source, written));
    } else if (current && name.replace(/^(\/|end)/, '/') === `/${current[0]!.name}`) close(from);
    else {
      const part: Part = { name, inner, at, body: [] };
      if (current?.[0]?.name === 'if' && (name === 'else' || name === 'elseif')) current.push(part);
      else if (name === 'if' || text.includes(`<</${name}>>`, from)) open.push([part]);
      else here().push(...macroPieces(part, written));
      checkDepth(open.reduce((depth, parts) => depth + parts.length, 0));
    }
  }
  here().push(...proseOf(text.slice(from), from, true));
  while (open.length) close(text.length);
  return top;
}
