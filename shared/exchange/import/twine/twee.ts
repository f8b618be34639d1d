import { isMapping, parseJson } from '../../../common/plain-data.ts';
import { oneLine } from '../../../common/wording.ts';
import type { Draft } from '../draft/draft.ts';
import { type Passage, pointOf, type Story } from './story.ts';

const HEADER = /^((?:\\.?|[^\\[{])*)(?:\[((?:\\.|[^\\\]])*)\])?(.*)$/s;

function unescaped(text: string): string {
  return text.replace(/\\(.)/g, '$1').trim();
}

function objectIn(json: string): Record<string, unknown> | undefined {
  const value = parseJson(json);
  return isMapping(value) ? value : undefined;
}

function passageAt(source: string, at: number, end: number): Passage {
  const lineEnd = source.indexOf('\n', at);
  const bodyAt = lineEnd < 0 ? end : lineEnd + 1;
  const header = source.slice(at + 2, bodyAt).trim();
  const [, name = '', tags = '', rest = ''] = HEADER.exec(header)!;
  const metadata = rest.trim() ? objectIn(rest) : {};
  const body = source.slice(bodyAt, end).trimEnd();
  const escapes = body.includes('\\::') ? [...body.matchAll(/^\\::/gm)].map(({ index }, i) => index - i) : [];
  const message = "The end of this passage's header is not valid JSON, so the passage has no position.";
  return {
    name: unescaped(name),
    tags: tags ? unescaped(tags).split(/\s+/).filter(Boolean) : [],
    text: escapes.length ? body.replace(/^\\::/gm, '::') : body,
    position: pointOf(metadata?.position),
    at,
    placeOf: (offset) => bodyAt + offset + escapes.filter((index) => index <= offset).length,
    fault: metadata ? undefined : { code: 'bad-metadata', message, kept: `:: ${header}` },
  };
}

export function readTwee(draft: Draft): Story {
  const { source, game } = draft;
  const starts = [...source.matchAll(/(?<=^|\n)::/g)].map(({ index }) => index);
  const before = source.slice(0, starts[0]);
  if (before.trim()) draft.remark(game, 0, 'not-story', 'This text stands before the first passage.', before);
  const story: Story = { title: '', at: 0, passages: [] };
  for (const [i, at] of starts.entries()) {
    const passage = passageAt(source, at, starts[i + 1] ?? source.length);
    if (passage.name === 'StoryTitle' && !story.title) story.title = oneLine(passage.text);
    else if (passage.name !== 'StoryData') story.passages.push(passage);
    else {
      const data = objectIn(passage.text);
      if (!data) draft.remark(game, at, 'bad-metadata', 'StoryData is not valid JSON, and was not read.', passage.text);
      for (const key of ['start', 'format', 'ifid'] as const)
        if (typeof data?.[key] === 'string') story[key] = data[key];
      story.at = at;
    }
  }
  story.start ??= 'Start';
  story.startInWords = `"${story.start}"`;
  return story;
}
