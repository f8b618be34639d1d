import { canonicalTag, notATag } from '../../format/language-tags.ts';
import { type Po, type PoEntry, parsePo } from '../../format/po.ts';
import type { Range } from '../../format/problems.ts';
import type { SourceFile } from '../../format/source-file.ts';
import type { ProblemList } from '../entries/problem-list.ts';
import type { Declarations } from '../read/check-expression.ts';
import { needsFormat2 } from '../read/reading.ts';
import { translationFault } from './check-translation.ts';

/** The newest that this release reads. It is the header's `X-Worldwright-Format`, and 1 where there is none. */
export const LOCALE_FORMAT = 1;

type PlacedFault = Range & { message: string };

/** One `locales/TAG.po`. */
export interface LocaleFile {
  path: string;
  tag: string;
  text: string;
  po: Po;
  /** Why none of it can be used. */
  refusal: PlacedFault | undefined;
  /** The translations that can't stand for their sources, each with why. */
  faults: Map<PoEntry, string>;
  /** Of the `Declarations` that it was checked against. */
  identity: string;
}

const FILE_START = { start: 0, end: 0 };

function refusalOf({ refusal }: SourceFile, { header, faults }: Po): PlacedFault | undefined {
  if (refusal) return { ...FILE_START, message: refusal.message };
  const format = Number(/^X-Worldwright-Format: *(\d+)/im.exec(header?.translation ?? '')?.[1]);
  if (!(format > LOCALE_FORMAT)) return faults[0];
  const message = `This translation has format ${format}, and this Worldwright reads format ${LOCALE_FORMAT} at most. Update Worldwright.`;
  return { ...header!.places.translation!, message };
}

/** @param earlier The same file as it was last read. */
export function parseLocale(file: SourceFile, tag: string, declared: Declarations, earlier?: LocaleFile): LocaleFile {
  const { path, text } = file;
  const isSame = earlier?.text === text && !file.refusal;
  if (isSame && earlier.identity === declared.identity) return earlier;
  const po = isSame ? earlier.po : parsePo(text);
  const faults = new Map<PoEntry, string>();
  for (const entry of po.entries) {
    const isInUse = entry.translation !== '' && !entry.isFuzzy && !entry.isObsolete;
    const fault = isInUse && translationFault(entry, declared);
    if (fault) faults.set(entry, fault);
  }
  return { path, tag, text, po, refusal: refusalOf(file, po), faults, identity: declared.identity };
}

export function tagOfLocale(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, -'.po'.length);
}

/** A translation's faults are warnings, since the world itself still plays. */
export function readLocale(
  file: SourceFile,
  declared: Declarations,
  problems: ProblemList,
  earlier: LocaleFile | undefined,
): LocaleFile | undefined {
  const { path, text, encoding } = file;
  const code = 'faulty-translation';
  const tag = canonicalTag(tagOfLocale(path));
  if (declared.format === 1)
    return void problems.add(path, FILE_START, needsFormat2('unread-file', 'This file is not read. A translation'));
  if (!tag)
    return void problems.add(path, FILE_START, {
      code: 'unread-file',
      message: `This file is not read, since it is not named after its language. ${notATag(tagOfLocale(path))}`,
    });
  if (encoding === 'windows-1252') {
    const start = Math.max(0, text.search(/[^\p{ASCII}]/u));
    const message = 'This file is not UTF-8, so it is read as Windows-1252. Check its letters, and save it as UTF-8.';
    problems.add(path, { start, end: start + 1 }, { code: 'legacy-encoding', message });
  }
  if (text.trim() === '' && !file.refusal)
    problems.add(path, FILE_START, { code, message: 'This file is empty, so nothing is translated.' });
  const locale = parseLocale(file, tag, declared, earlier);
  for (const { message, ...range } of new Set([...(locale.refusal ? [locale.refusal] : []), ...locale.po.faults]))
    problems.add(path, range, { code, message });
  for (const [{ places }, fault] of locale.faults)
    problems.add(path, places.translation!, { code, message: `This translation is not used. ${fault}` });
  return locale;
}
