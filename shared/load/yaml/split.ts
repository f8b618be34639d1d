import type { Range } from '../../format/problems.ts';

const BLANK_OR_COMMENT = /^\s*(#|$)/;

/** Where a list in block style begins, if nothing but comments, `---` and the list's own name stands before it. */
function findList(text: string, listName: string): { start: number; indent: number; wrapped: boolean } | undefined {
  let wrapped = false;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    if (BLANK_OR_COMMENT.test(line) || (!wrapped && /^---\s*(\s#.*)?$/.test(line))) continue;
    const dash = /^( *)-(\s|$)/.exec(line);
    if (dash) return { start: index, indent: dash[1]!.length, wrapped };
    if (wrapped || !new RegExp(`^${listName}:\\s*(\\s#.*)?$`).test(line)) return undefined;
    wrapped = true;
  }
  return undefined;
}

/**
 * Cuts a list file into one stretch an entry, each a YAML document of its own, so that an edit reparses one entry and a
 * slip breaks one entry. Undefined for any other layout, such as JSON: that file is parsed whole.
 */
export function splitEntries(text: string, listName: string): Range[] | undefined {
  const list = findList(text, listName);
  if (!list) return undefined;
  const leavesTheList = list.wrapped ? /[\r\n](?:[^\s#-]|---)/g : /[\r\n](?:---|\.\.\.)(?:\s|$)/g;
  leavesTheList.lastIndex = list.start;
  if (leavesTheList.test(text)) return undefined;

  // In valid YAML, all that belongs to an entry is indented further than its dash, block texts included.
  const nextDash = new RegExp(`[\\r\\n] {${list.indent}}-(?=\\s|$)`, 'g');
  nextDash.lastIndex = list.start;
  const ranges: Range[] = [];
  let start = list.start;
  for (let dash = nextDash.exec(text); dash; dash = nextDash.exec(text)) {
    ranges.push({ start, end: dash.index + 1 });
    start = dash.index + 1;
  }
  ranges.push({ start, end: text.length });
  return ranges;
}
