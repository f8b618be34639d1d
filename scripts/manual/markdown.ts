import Slugger from 'github-slugger';
import MarkdownIt, { type Token } from 'markdown-it';
import { CST, Lexer } from 'yaml';
import type { ManualPage, ManualSection } from '../../shared/protocol/manual.ts';

const markdown = new MarkdownIt({ highlight: (text, language) => (language === 'yaml' ? colouredYaml(text) : '') });
const { escapeHtml } = markdown.utils;

// These scroll sideways when the page is narrow, so the keyboard must reach them.
markdown.renderer.rules.table_open = () => '<div data-table tabindex="0"><table>';
markdown.renderer.rules.table_close = () => '</table></div>';
const fence = markdown.renderer.rules.fence!;
markdown.renderer.rules.fence = (...args) =>
  `<div data-code><button type="button" data-copy>Copy</button>${fence(...args)}</div>`;

const LEXER_MARKS: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];

function colouredYaml(text: string): string {
  const pieces = [...new Lexer().lex(text)].filter((piece) => !LEXER_MARKS.includes(piece));
  return pieces
    .map((piece, i) => {
      const role = piece.startsWith('#') ? 'comment' : pieces[i + 1] === ':' ? 'key' : undefined;
      return role ? `<span data-yaml="${role}">${escapeHtml(piece)}</span>` : escapeHtml(piece);
    })
    .join('');
}

function plainText({ type, content, children }: Token): string {
  return children ? children.map(plainText).join('') : type === 'softbreak' ? ' ' : content;
}

export interface Link {
  /** As written. A picture's counts too. */
  href: string;
  label: string;
  /** The heading that it stands under. */
  under: string;
}

/** The page of docs/ and the anchor that a link names, or undefined where it leads elsewhere. */
export function placeOf(href: string, from: string): { page: string; anchor: string } | undefined {
  const found = /^(?:([\w-]+)\.md)?(?:#(.*))?$/.exec(href);
  return found ? { page: found[1] ?? from, anchor: decodeURIComponent(found[2] ?? '') } : undefined;
}

/** Makes the links of one paragraph the manual's own. Any other becomes plain text, so none can navigate the app. */
function takeLinks(inline: Token[], from: string): Omit<Link, 'under'>[] {
  return inline.flatMap((token, i) => {
    if (token.type === 'image') return { href: String(token.attrGet('src')), label: token.content };
    if (token.type !== 'link_open') return [];
    const href = String(token.attrGet('href'));
    const end = inline.findIndex((later, j) => j > i && later.type === 'link_close');
    const label = inline.slice(i, end).map(plainText).join('');
    const place = placeOf(href, from);
    if (place) {
      token.attrs = Object.entries({ href: '#', 'data-page': place.page, 'data-to': place.anchor });
    } else {
      token.attrs = [['title', href.replace(/^\.\.\//, '')]];
      token.tag = inline[end]!.tag = 'span';
    }
    return { href, label };
  });
}

/** Anchors are GitHub's, so that a link works there and in the app alike. HTML in the source stays text. */
export function readPage(name: string, source: string): { page: ManualPage; links: Link[] } {
  const tokens = markdown.parse(source.replace(/^<!--.*?-->/s, ''), {});
  const slugger = new Slugger();
  const sections: ManualSection[] = [];
  const links: Link[] = [];
  for (const [i, token] of tokens.entries()) {
    const section = sections.at(-1);
    if (token.type === 'heading_open') {
      const heading = plainText(tokens[i + 1]!);
      const anchor = slugger.slug(heading);
      token.attrSet('data-anchor', anchor);
      sections.push({ anchor, heading, level: Number(token.tag.slice(1)), text: '' });
    } else if (section && token.content) {
      if (tokens[i - 1]?.type !== 'heading_open') section.text += `${plainText(token)} `;
      links.push(...takeLinks(token.children ?? [], name).map((link) => ({ ...link, under: section.heading })));
    }
  }
  const html = markdown.renderer.render(tokens, markdown.options, {});
  return { page: { name, title: sections[0]?.heading ?? name, html, sections }, links };
}
