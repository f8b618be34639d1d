import Elk from 'elkjs/lib/elk.bundled.js';
import { expect, test } from 'vitest';
import { Charts } from '../../../shared/chart/charts.ts';
import { drawChart } from '../../../shared/chart/drawing/chart-layout.ts';
import { chartPicture, ON_PAPER } from '../../../shared/chart/drawing/chart-picture.ts';
import { mermaidOf } from '../../../shared/chart/drawing/mermaid.ts';
import { grown, overlap } from '../../../shared/graph/layout/rect.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { load, sampleTexts, sources } from '../../support/worlds.ts';

const elk = (graph) => new Elk().layout(graph);
const GOAL = { kind: 'ending', id: 'salt_light' };
const texts = sampleTexts('format-1/salt-light');
const chartOf = (files) => new Charts(loadWorld(sources(files))).chartOf(GOAL);

test('no card lies on another, no arrow goes through one, and an edit keeps the others in their order', async () => {
  const chart = chartOf(texts);
  const first = await drawChart(chart, elk);
  for (const [i, { rect }] of first.cards.entries()) {
    expect(first.cards.slice(0, i).filter((other) => overlap(rect, other.rect))).toEqual([]);
    const isCrossed = ({ points }) =>
      points.slice(1).some((to, at) => {
        const [x, y] = [Math.min(to.x, points[at].x), Math.min(to.y, points[at].y)];
        return overlap(grown(rect, -2), {
          x,
          y,
          width: Math.abs(to.x - points[at].x) + 1,
          height: Math.abs(to.y - points[at].y) + 1,
        });
      });
    expect(first.arrows.filter(isCrossed)).toEqual([]);
  }
  expect((await drawChart(chart, () => expect.unreachable(), first)).cards).toEqual(first.cards);

  const path = 'actions/1-story.yaml';
  const edited = `${texts[path].replace('{ inRoom: wind_pump }', '{ inRoom: wind_pump }, { flag: oiled }')}\n- { id: oil, phrases: [oil], effects: [{ setFlag: oiled }] }\n`;
  const second = await drawChart(chartOf({ ...texts, [path]: edited }), elk, first);
  expect(second.cards).toHaveLength(first.cards.length + 1);
  const now = new Map(second.cards.map(({ id, rect }) => [id, rect]));
  const isLevel = (a, b) => a.y < b.y + b.height && b.y < a.y + a.height;
  const swapped = first.cards.flatMap((a) =>
    first.cards.filter(
      (b) =>
        isLevel(a.rect, b.rect) &&
        isLevel(now.get(a.id), now.get(b.id)) &&
        a.rect.x < b.rect.x &&
        now.get(a.id).x > now.get(b.id).x,
    ),
  );
  expect(swapped).toEqual([]);
});

test("a world's words stay words, in a picture and in Mermaid", async () => {
  const name = '<script>"]--> x[`#&';
  const loaded = load({
    game: { title: name },
    rooms: [{ id: 'hall', name, items: ['gem'] }],
    items: [{ id: 'gem', name }],
    endings: [{ id: 'win', title: name, when: [{ hasItem: 'gem' }] }],
  });
  const chart = new Charts(loaded).chartOf({ kind: 'game' });
  const { svg } = chartPicture(chart, await drawChart(chart, elk), ON_PAPER);
  expect(svg).toContain('&lt;script&gt;');
  expect(svg).not.toContain('<script');
  expect(
    mermaidOf(chart)
      .replace(/#\d+;|<br>/g, '')
      .split('\n'),
  ).toEqual([
    'flowchart TD',
    '  s1["take script-- xscript-- x"]',
    '  s2[["script-- xlost"]]',
    '  s1 -->|"script-- x"| s2',
    '',
  ]);
});
