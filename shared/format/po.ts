// GNU gettext's .po files. The libraries for them tell no places, which problems, rename and small edits all need.

import type { Range } from './problems.ts';

export interface PoMessage {
  /** `msgctxt` */
  key: string;
  /** `msgid` */
  source: string;
  /** `msgstr` */
  translation: string;
  isFuzzy: boolean;
  /** Written after `#~`: the world no longer has its text. */
  isObsolete: boolean;
  /** The source that a fuzzy translation was made from. */
  earlierSource?: string;
  /** The translator's own, without their `#`. */
  comments: string[];
  /** What a translator should know. */
  notes?: string[];
}

export interface PoEntry extends PoMessage, Range {
  /** Each field, from its keyword to its last quote. */
  places: Partial<Record<PoField, Range>>;
}

export type PoField = 'key' | 'source' | 'translation';

export interface Po {
  /** The entry whose `msgid` is empty. */
  header: PoEntry | undefined;
  entries: PoEntry[];
  /** With any of these, entries may be missing. */
  faults: (Range & { message: string })[];
}

const FIELDS = new Map<string, PoField>([
  ['msgctxt', 'key'],
  ['msgid', 'source'],
  ['msgstr', 'translation'],
]);
export const KEYWORDS: Record<PoField, string> = { key: 'msgctxt', source: 'msgid', translation: 'msgstr' };
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v' };
const ESCAPED = new Map(Object.entries(ESCAPES).map(([letter, sign]) => [sign, letter]));
const LINE = /[^\r\n]+/g;
const FIELD_LINE = /^([\w[\]]*)\s*(.*)$/s;
const STRINGS = /^(?:"(?:[^"\\]|\\.)*"\s*)+$/;

function unquoted(strings: string): string {
  const inside = strings.slice(1, -1);
  if (!/["\\]/.test(inside)) return inside;
  // `\*` is no escape of gettext's, but it is one of a text's, and a translator who types it means that.
  return inside.replace(/"\s*"|\\([0-7]{1,3}|.)/g, (whole, code: string | undefined) => {
    if (code === undefined) return '';
    if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
    return code === '"' || code === '\\' ? code : (ESCAPES[code] ?? whole);
  });
}

function whyNoString(written: string): string {
  if (written[0] !== '"') return 'The text here needs straight double quotes around it.';
  return /[^\\]"$|^""$/.test(written)
    ? 'A quote inside a text is written \\".'
    : 'This text has no closing quote. Each of its lines needs quotes of its own.';
}

export function parsePo(text: string): Po {
  const po: Po = { header: undefined, entries: [], faults: [] };
  let entry: PoEntry | undefined;
  let field: PoField | 'earlier' | undefined;
  const finish = (): void => {
    if (!entry?.places.translation) {
      const open = entry?.places.source ?? entry?.places.key;
      if (open) po.faults.push({ ...open, message: 'This entry has no msgstr.' });
    } else if (!entry.places.source)
      po.faults.push({ ...entry.places.translation, message: 'This msgstr has no msgid.' });
    else if (entry.source === '' && !entry.places.key) po.header ??= entry;
    else po.entries.push(entry);
    [entry, field] = [undefined, undefined];
  };
  for (const { 0: whole, index: start } of text.matchAll(LINE)) {
    let line = whole.trim();
    if (line === '') continue;
    const range = { start, end: start + whole.length };
    const isObsolete = line.startsWith('#~');
    if (isObsolete) line = line[2] === '|' ? `#${line.slice(2)}` : line.slice(2).trim();
    const [, keyword = '', written = ''] = FIELD_LINE.exec(line)!;
    const begins = FIELDS.get(keyword);
    const isNext = line[0] === '#' || begins === 'key' || begins === 'source';
    if ((isNext && entry?.places.translation) || (begins && entry?.places[begins])) finish();
    entry ??= { key: '', source: '', translation: '', isFuzzy: false, isObsolete, comments: [], places: {}, ...range };
    entry.end = range.end;
    if (line[0] === '#') {
      const [, earlierKeyword = '', earlier = ''] = FIELD_LINE.exec(line.slice(2).trim())!;
      if (line[1] === ',') entry.isFuzzy ||= /\bfuzzy\b/.test(line);
      else if (line[1] === '|') {
        if (earlierKeyword) field = earlierKeyword === 'msgid' ? 'earlier' : undefined;
        if (field === 'earlier' && STRINGS.test(earlier))
          entry.earlierSource = (entry.earlierSource ?? '') + unquoted(earlier);
      } else if (line[1] !== '.' && line[1] !== ':') entry.comments.push(line.slice(1).replace(/^ /, ''));
      continue;
    }
    if (line === '') continue;
    if (begins) {
      field = begins;
      entry.places[field] = { ...range };
      entry.isObsolete = isObsolete;
    }
    if (/^msgid_plural$|^msgstr\[/.test(keyword))
      po.faults.push({ ...range, message: 'Plural forms are not read. Use marks, as in {if coins = 1}…{else}…{end}.' });
    else if ((keyword && !begins) || !field || field === 'earlier' || (!begins && written[0] !== '"'))
      po.faults.push({ ...range, message: 'A line here begins with msgctxt, msgid, msgstr, a double quote or #.' });
    else if (!STRINGS.test(written)) po.faults.push({ ...range, message: whyNoString(written) });
    else {
      entry[field] += unquoted(written);
      entry.places[field]!.end = range.end;
    }
  }
  finish();
  return po;
}

function quoted(line: string): string {
  const escaped = line.replace(/["\\]|\p{Cc}/gu, (sign) => {
    if (sign === '"' || sign === '\\') return `\\${sign}`;
    return sign > '\x7f' ? sign : `\\${ESCAPED.get(sign) ?? sign.charCodeAt(0).toString(8).padStart(3, '0')}`;
  });
  return `"${escaped}"`;
}

/** @param prefix Stands before each of its lines. */
export function poField(keyword: string, text: string, prefix = ''): string {
  const lines = text.includes('\n') ? ['', ...text.split(/(?<=\n)/)] : [text];
  return `${prefix}${keyword} ${lines.map(quoted).join(`\n${prefix}`)}`;
}

export function poEntryText(message: PoMessage): string {
  const { key, source, translation, isFuzzy, isObsolete, earlierSource, comments, notes = [] } = message;
  const prefix = isObsolete ? '#~ ' : '';
  let text = '';
  for (const comment of comments) text += `${`# ${comment}`.trimEnd()}\n`;
  for (const note of notes) text += `#. ${note.replace(/[\s\p{Cc}]+/gu, ' ')}\n`;
  if (isFuzzy) text += '#, fuzzy\n';
  if (isFuzzy && earlierSource !== undefined)
    text += `${poField('msgid', earlierSource, isObsolete ? '#~| ' : '#| ')}\n`;
  if (key) text += `${poField('msgctxt', key, prefix)}\n`;
  return `${text}${poField('msgid', source, prefix)}\n${poField('msgstr', translation, prefix)}`;
}
