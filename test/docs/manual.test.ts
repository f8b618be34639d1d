import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { installedPath } from '../../host/installation.ts';
import { searchIn } from '../../renderer/editor/manual/manual-search.ts';
import { readPage } from '../../scripts/manual/markdown.ts';
import { readManual } from '../../scripts/manual/plugin.ts';
import { referencePages } from '../../scripts/manual/reference.ts';
import { ruleKinds } from '../../shared/rules/kinds/catalogue.ts';

const read = (path) => readFileSync(installedPath(path), 'utf8');
const PATHS = ['README.md', ...readdirSync(installedPath('docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
const pages = new Map(PATHS.map((path) => [path, readPage(path, read(path))]));
const manual = readManual();

test.each(PATHS)('every link and anchor of %s resolves', (path) => {
  const broken = pages.get(path).links.filter(({ href }) => {
    if (/^https:/.test(href)) return false;
    const [file, anchor] = href.split('#');
    const target = file ? posix.join(posix.dirname(path), file) : path;
    if (anchor === undefined) return !existsSync(installedPath(target));
    return !pages.get(target)?.page.sections.some((section) => section.anchor === anchor);
  });
  expect(broken).toEqual([]);
});

test('no row has strayed from its table', () => {
  const strays = manual.pages.flatMap(
    ({ html }) => html.replace(/<pre>.*?<\/pre>/gs, '').match(/^(<p>)?\| .*/gm) ?? [],
  );
  expect(strays).toEqual([]);
});

test('the index lists every page once', () => {
  const listed = manual.contents.flatMap((group) => group.pages.map(({ name }) => name));
  expect(['README', ...listed].sort()).toEqual(manual.pages.map(({ name }) => name).sort());
});

test.each(Object.entries(referencePages()))('%s is up to date: `npm run reference` writes it', (name, text) => {
  expect(read(`docs/${name}`)).toBe(text);
});

test('the reference has each condition and effect, on the page of its part', () => {
  for (const { key, part } of [...ruleKinds.condition.all, ...ruleKinds.effect.all])
    expect(read(part ? `docs/reference-${part}.md` : 'docs/reference.md')).toContain(`| **\`${key}\`** |`);
});

test('in the app, only a link to a page of the manual is a link, and HTML stays text', () => {
  const { html } = readPage('here', '# T\n[a](b.md#c) [d](https://example.invalid/e.md) [f](../LICENSE) <b>').page;
  expect(html.match(/<a .*?>/g)).toEqual(['<a href="#" data-page="b" data-to="c">']);
  expect(html).toContain('<span title="https://example.invalid/e.md">d</span>');
  expect(html).toContain('&lt;b&gt;');
});

test('a coloured block of YAML keeps its text', () => {
  const yaml = 'a: [{ b: "c" }] # d\ne: >-\n  f: g\n';
  const { html } = readPage('here', `# T\n\`\`\`yaml\n${yaml}\`\`\``).page;
  expect(html.match(/(?<=data-yaml="key">)\w+/g)).toEqual(['a', 'b', 'e']);
  const text = /<pre>.*<\/pre>/s.exec(html)[0].replace(/<.*?>/g, '');
  expect(text.replaceAll('&quot;', '"').replaceAll('&gt;', '>')).toBe(yaml);
});

test('a search finds the sections with all its words, by their beginnings, and takes any signs', () => {
  const search = searchIn(manual.pages);
  expect(search('saved playt')[0].heading).toMatch(/saved playtest/i);
  expect(search('failque')).toContainEqual(
    expect.objectContaining({ page: 'reference', anchor: 'effects', excerpt: expect.stringContaining('failQuest') }),
  );
  expect(search('playtest zzzz')).toEqual([]);
  expect(search('([*\\')).toEqual([]);
});
