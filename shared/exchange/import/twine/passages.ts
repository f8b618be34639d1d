import { oneLine } from '../../../common/wording.ts';
import type { Draft, Noted } from '../draft/draft.ts';
import { ImportError } from '../draft/report.ts';
import type { Passage, Story } from './story.ts';

const CODE_TAGS = new Set(['script', 'stylesheet', 'Twine.private']);
const PAGE_TAGS = /^debug-(header|footer|startup)$/;
const PAGE_NAMES = /^Story(Title|Data|Banner|Caption|Menu|Subtitle|Settings|Interface|Share|Includes|DisplayTitle)$/;

/** What a passage is for. A header and a footer go with every passage, and the rest of the page with none. */
export type Role = 'story' | 'startup' | 'header' | 'footer' | 'widgets' | 'page';

export function roleOf({ name, tags }: Passage, { start }: Story): Role {
  if (name === 'StoryInit' || tags.includes('startup') || tags.includes('init')) return 'startup';
  if (name === start) return 'story';
  if (name === 'PassageReady' || name === 'PassageHeader' || tags.includes('header')) return 'header';
  if (name === 'PassageDone' || name === 'PassageFooter' || tags.includes('footer')) return 'footer';
  if (tags.includes('widget')) return 'widgets';
  return PAGE_NAMES.test(name) || tags.some((tag) => CODE_TAGS.has(tag) || PAGE_TAGS.test(tag)) ? 'page' : 'story';
}

/** A story's passages by their names and roles. */
export class Passages {
  readonly start: Passage;
  private readonly named = new Map<string, Passage>();
  private readonly roles = new Map<Passage, Role>();

  /** @param leftOut The roles that the world has no place for. */
  constructor(
    private readonly draft: Draft,
    private readonly story: Story,
    leftOut: Role[],
  ) {
    const { game } = draft;
    game.title = story.title;
    if (story.ifid) game.notes.push(`IFID: ${story.ifid}`);
    for (const passage of story.passages) {
      const { name, text, at } = passage;
      const role = roleOf(passage, story);
      if (name === 'StoryAuthor') game.author = oneLine(text);
      else if (name === 'StoryTitle') game.title ||= oneLine(text);
      else if (leftOut.includes(role))
        draft.remark(game, at, 'not-story', `"${name}" is code or a part of the page, and is left out.`, text);
      else this.roles.set(passage, role);
      if (this.roles.get(passage) === 'story' && !this.named.has(name)) this.named.set(name, passage);
    }
    const asked = story.start === undefined ? undefined : this.find(story.start);
    const start = asked ?? this.find('Start') ?? this.of('story')[0];
    if (!start) throw new ImportError('no-rooms', 'This story has no passages that a player would read.');
    this.start = start;
    const missing = story.startInWords
      ? `The start passage, ${story.startInWords}, does not exist`
      : 'No start passage is named';
    if (!asked) draft.remark(game, story.at, 'start', `${missing}, so play starts in "${start.name}".`);
  }

  of(role: Role): Passage[] {
    return this.story.passages.filter((passage) => this.roles.get(passage) === role);
  }

  find(name: string): Passage | undefined {
    return this.named.get(name) ?? this.named.get(name.trim());
  }

  /** Lists what is wrong with the passages' headers. */
  remarkOnHeaders(entryOf: (passage: Passage) => Noted | undefined): void {
    for (const passage of this.story.passages) {
      const { name, at, fault } = passage;
      const entry = entryOf(passage) ?? this.draft.game;
      if (fault) this.draft.remark(entry, at, fault.code, fault.message, fault.kept);
      if (this.roles.get(passage) === 'story' && this.named.get(name) !== passage)
        this.draft.remark(
          entry,
          at,
          'duplicate-name',
          `An earlier passage is called "${name}" too, and links lead to that one.`,
        );
    }
  }
}

/** Why a link to this name leads nowhere. */
export function brokenLink(name: string): ['web-link' | 'broken-link', string] {
  return /^\s*([a-z]+:\/\/|mailto:)/i.test(name)
    ? ['web-link', 'A link to the web is only text here.']
    : ['broken-link', `No passage of the story is called "${name}", so this leads nowhere.`];
}
