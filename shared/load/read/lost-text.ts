// YAML that is valid, but drops some of what the author typed.

import { isMap, isScalar, isSeq } from 'yaml';
import type { Rule } from '../../format/fields.ts';
import { type Fault, quoted, type Range } from '../../format/problems.ts';
import { isNothing, itemsOf, scalarText, spanOf, type Written } from '../yaml/nodes.ts';
import type { ReadFile } from './read-file.ts';
import type { Reading } from './reading.ts';

const QUOTE_IT = 'Put the text in quotes';
/** A comment has a space after its mark. "#3" and "#tag" are more likely text. */
const HASH_IN_TEXT = /[ \t]+#[^\s#](?:[^\r\n]*\S)?/y;

/** @param start Where the text begins. It ends at `end`, for YAML. */
function noteHash(reading: Reading, at: Written, start: number | undefined, end: number, kept: string): void {
  const { stretch } = at;
  HASH_IN_TEXT.lastIndex = end;
  const [lost] = HASH_IN_TEXT.exec(stretch.text) ?? [];
  if (!lost) return;
  reading.losses.push({
    code: 'text-lost',
    message: `YAML takes ${quoted(lost.trim())} for a comment, and leaves it out. Put the text in quotes, or a space after the "#" of a comment.`,
    replacement: JSON.stringify((kept + lost).trim()),
    fix: QUOTE_IT,
    span: { stretch, start: start ?? end + lost.indexOf('#'), end: end + lost.length },
  });
}

/** `description: Room #3 is dark` */
export function noteCutByHash(reading: Reading, at: Written): void {
  const { node } = at;
  if (isScalar(node) && node.type === 'PLAIN') noteHash(reading, at, node.range[0], node.range[1], scalarText(node));
}

/** `- take #lamp` and `- #polish #boot`, among a playtest's commands. */
export function noteIdCutByHash(reading: Reading, at: Written): void {
  const { node, stretch } = at;
  const known = reading.losses.length;
  if (isNothing(node)) noteHash(reading, at, undefined, stretch.text.lastIndexOf('-', node.range[0]) + 1, '');
  else if (isMap(node) && !node.flow && node.items.length === 1) {
    const end = node.items[0]!.value?.range[1] ?? node.range[1];
    noteHash(reading, at, node.range[0], end, stretch.text.slice(node.range[0], end));
  } else noteCutByHash(reading, at);
  for (const loss of reading.losses.slice(known)) loss.onlyIn = 2;
}

/** `description: #3 is dark` */
export function noteLostToHash(reading: Reading, keyAt: Written): void {
  noteHash(reading, keyAt, undefined, keyAt.node.range[1] + ':'.length, '');
}

/** Variants after one with no conditions. `[Dark, cold, wet]` is three such, and was meant as one text. */
export function noteUnshownVariants(reading: Reading, at: Written, variants: readonly Rule[]): void {
  const always = variants.findIndex(({ when }) => !(when as Rule[] | undefined)?.length);
  if (always < 0 || always === variants.length - 1) return;
  const items = itemsOf(at);
  if (isSeq(at.node) && at.node.flow && items.every(({ node }) => isScalar(node) && node.type === 'PLAIN')) {
    const { stretch, start, end } = spanOf(at);
    reading.losses.push({
      span: spanOf(at),
      code: 'text-lost',
      message: `Text in [ ] is a list of variants, so only ${quoted(String(variants[0]!.text))} is shown. Put the text in quotes.`,
      replacement: JSON.stringify(
        stretch.text
          .slice(start + 1, end - 1)
          .trim()
          .replace(/\s+/g, ' '),
      ),
      fix: QUOTE_IT,
    });
    return;
  }
  reading.complaints.push({
    path: [...reading.path, always + 1],
    code: 'text-lost',
    message: `This variant is never shown, since variant ${always + 1} has no "when" and comes first. Put that one last.`,
    fix: `Put variant ${always + 1} last`,
    mend: { do: 'move', path: [...reading.path], from: always, to: variants.length - 1 },
  });
}

/** `exits: { north garden }` */
export function noteExitWithoutColon(reading: Reading, keyAt: Written, key: string): void {
  const { stretch, end } = spanOf(keyAt);
  if (/^\s*:/.test(stretch.text.slice(end, end + 20))) return;
  const [, label, room] = /^(.*?)(?::\s*|\s+)([^\s:]+)$/.exec(key) ?? [];
  reading.losses.push({
    span: spanOf(keyAt),
    code: 'text-lost',
    message: `${quoted(key)} is no exit, since it leads nowhere. An exit is a label, a colon, a space and a room.`,
    ...(room && { replacement: `${label}: ${room}` }),
  });
}

/** `description: &c and so on`, where no alias asks for `c`. Ranges are in the file. */
export function wordsLostToAnchors({ stretches, offsets }: ReadFile): (Fault & Range)[] {
  const linked = stretches.filter(({ links }) => links);
  return linked.flatMap((stretch) =>
    [...stretch.links!.defined].flatMap(([name, { node }]) => {
      const [start, end] = [stretch.text.lastIndexOf(`&${name}`, node.range[0]), node.range[1]];
      const isProse = isScalar(node) && node.type === 'PLAIN' && scalarText(node).includes(' ');
      if (!isProse || linked.some(({ text }) => text.includes(`*${name}`))) return [];
      const offset = offsets.get(stretch)!;
      return {
        code: 'text-lost',
        message: `YAML takes ${quoted(`&${name}`)} for an anchor, and leaves it out. Put the text in quotes.`,
        replacement: JSON.stringify(`&${name} ${scalarText(node)}`),
        fix: QUOTE_IT,
        start: offset + start,
        end: offset + end,
      };
    }),
  );
}
