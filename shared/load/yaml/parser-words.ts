import type { ErrorCode, YAMLError } from 'yaml';

const ANCHOR = 'A "&" or "*" at the start of a value marks an anchor. If it is text, put the text in quotes.';
const TAG = 'A "!" at the start of a value marks a tag. If it is text, put the text in quotes.';
const UNEXPECTED = 'Something here does not belong. If it is text, put the text in quotes.';

const BY_CODE: Record<ErrorCode, string> = {
  ALIAS_PROPS: ANCHOR,
  BAD_ALIAS: ANCHOR,
  BAD_COLLECTION_TYPE: TAG,
  BAD_DIRECTIVE: 'A line that starts with "%" is not part of a world. Remove it, or make it a comment with "#".',
  BAD_DQ_ESCAPE: 'Inside double quotes a backslash starts a code such as \\n. Write \\\\ for a backslash itself.',
  BAD_INDENT: 'This line is not indented as far as its neighbours, or a bracket above it is not closed.',
  BAD_PROP_ORDER: ANCHOR,
  BAD_SCALAR_START: 'Text that starts with this character must be in quotes.',
  BLOCK_AS_IMPLICIT_KEY: 'The line below this one is indented too far, or a text here needs quotes.',
  BLOCK_IN_FLOW: 'Inside brackets, text with a colon must be in quotes. Or a comma is missing.',
  DUPLICATE_KEY: 'This key is already given above.',
  IMPOSSIBLE: UNEXPECTED,
  KEY_OVER_1024_CHARS: 'All that stands before this colon is read as a key. If it is text, put the text in quotes.',
  MISSING_CHAR: 'A colon, a comma or a space is missing here.',
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its key, or the next line is indented too far.',
  MULTIPLE_ANCHORS: ANCHOR,
  MULTIPLE_DOCS: 'A second document starts here. Remove the "---" line.',
  MULTIPLE_TAGS: TAG,
  NON_STRING_KEY: 'A key must be a word or text.',
  RESOURCE_EXHAUSTION: 'It is nested too deeply to be read.',
  TAB_AS_INDENT: 'This line is indented with a tab, and only spaces are allowed there.',
  TAG_RESOLVE_FAILED: TAG,
  UNEXPECTED_TOKEN: UNEXPECTED,
};

const OUT_OF_LINE = 'This line does not line up with its neighbours, or it lacks the "- " that starts an entry.';

/** One code covers many slips, which only the parser's sentence tells apart. */
const BY_MESSAGE: [RegExp, string][] = [
  [/^Implicit map keys need to be followed/, 'This line needs a colon and a space after its key.'],
  [/^Flow .*\]$/, 'A bracket is not closed: a "]" is missing before this point.'],
  [/^Flow .*\}$/, 'A bracket is not closed: a "}" is missing before this point.'],
  [/^Missing closing .quote/, 'A quote that is opened above is not closed.'],
  [/^Sequence item without/, OUT_OF_LINE],
  [/^Unexpected , /, 'There is one comma too many.'],
  [/^Comments must be separated/, 'A "#" that starts a comment needs a space before it.'],
  [/^Block scalar header/, 'After "|" or ">", the text must start on the next line.'],
  [/^Missing directives-end/, BY_CODE.BAD_DIRECTIVE],
];

/** @param startsLine Nothing but spaces stands before the error on its line. */
export function inPlainWords({ code, message }: YAMLError, startsLine: boolean): string {
  if (startsLine && /^Unexpected .* (at node end|token)/.test(message)) return OUT_OF_LINE;
  return BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] ?? BY_CODE[code];
}
