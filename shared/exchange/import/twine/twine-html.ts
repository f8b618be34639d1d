import { Parser } from 'htmlparser2';
import { oneLine } from '../../../common/wording.ts';
import { ImportError } from '../draft/report.ts';
import { type Passage, pointOf, type Story } from './story.ts';

const CODE_TAGS = new Map([
  ['script', 'script'],
  ['style', 'stylesheet'],
]);

/** The stories of a published page or an archive. Nothing in the page is run. */
export function readTwineHtml(source: string): Story[] {
  const stories: Story[] = [];
  let story: Story | undefined;
  let startNode: string | undefined;
  /** Entities make a passage's text shorter than its source, so each run of text notes where it came from. */
  let open: { tag: string; passage: Passage; runs: number[]; places: number[] } | undefined;

  function begin(tag: string, name: string, tags: string[], position?: string): void {
    const [runs, places] = [[] as number[], [] as number[]];
    const at = parser.startIndex;
    const placeOf = (offset: number): number => {
      const run = runs.findLastIndex((start) => start <= offset);
      return run < 0 ? at : places[run]! + offset - runs[run]!;
    };
    open = { tag, runs, places, passage: { name, tags, text: '', position: pointOf(position), at, placeOf } };
  }

  const parser: Parser = new Parser({
    onopentag(tag, { name = '', tags = '', position, pid, startnode, format, ifid }) {
      if (tag === 'tw-storydata') {
        startNode = startnode;
        const startInWords = startnode ? `number ${startnode}` : undefined;
        story = { title: oneLine(name), at: parser.startIndex, format, ifid, startInWords, passages: [] };
        stories.push(story);
      } else if (open) {
        // Twine escapes a passage's own tags, but a page that was edited by hand may not.
        open.passage.text += source.slice(parser.startIndex, parser.endIndex + 1);
      } else if (story && tag === 'tw-passagedata') {
        begin(tag, name, tags ? tags.split(/\s+/).filter(Boolean) : [], position);
        if (pid === startNode) story.start ??= name;
      } else if (story && CODE_TAGS.has(tag)) begin(tag, `Story ${CODE_TAGS.get(tag)}`, [CODE_TAGS.get(tag)!]);
    },
    ontext(text) {
      if (!open) return;
      open.runs.push(open.passage.text.length);
      open.places.push(parser.startIndex);
      open.passage.text += text;
    },
    onclosetag(tag, isImplied) {
      if (tag === open?.tag) {
        if (tag === 'tw-passagedata' || open.passage.text.trim()) story?.passages.push(open.passage);
        open = undefined;
      } else if (tag === 'tw-storydata' && !isImplied) story = undefined;
    },
  });
  parser.end(source);
  if (!story) return stories;
  throw new ImportError(
    'cut-off',
    `The story "${story.title}" is cut off: it has no </tw-storydata>. Copy or publish it again.`,
  );
}
