import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readLayout } from '../../../shared/edits/layout-file.ts';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { importFile } from '../../../shared/exchange/import/import-file.ts';
import { ROOM } from '../../../shared/graph/layout/node-size.ts';
import { overlap } from '../../../shared/graph/layout/rect.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { play, playable, sources } from '../../support/worlds.ts';

/** Every import in these tests must give a world with no errors. */
function imported(source, story?) {
  const { files, report } = importFile(Buffer.from(source), { name: 'file', story, format: 1 });
  const texts = Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]));
  const loaded = loadWorld(sources(texts));
  const world = playable(loaded);
  const places = report.remarks.map(({ code, line, column }) => `${code} ${line}:${column}`);
  const roomAfter = (...lines) => play(loaded, lines).players[0].room;
  const [rooms, game] = [parse(texts['rooms.yaml']), parse(texts['game.yaml'])];
  return { texts, report, loaded, world, places, roomAfter, rooms, game, layout: readLayout(texts['layout.json']) };
}

const page = (name, passages) =>
  `<tw-storydata name="${name}" startnode="2" format="Harlowe">${passages}</tw-storydata>`;
const map = (inner) =>
  `<?xml version="1.0"?>\n<trizbort><info><title>Mill</title></info><map>\n${inner}</map></trizbort>`;
const line = (a, portA, b, portB, more = '') =>
  `<line ${more}><dock index="0" id="${a}" port="${portA}"/><dock index="1" id="${b}" port="${portB}"/></line>\n`;

describe('Twee', () => {
  test('every form of link is an exit, and ids keep their script', () => {
    const { rooms } = imported(
      ':: Start\n[[塔]] [[up->Loft]] [[Loft<-climb]] [[peek|a [b]x]]\n:: 塔\n:: Loft [attic]\n:: a \\[b\\]x\n\\:: text',
    );
    expect(rooms[0].exits).toEqual({ 塔: '塔', up: 'loft', climb: 'loft', peek: 'a_b_x' });
    expect([rooms[2].region, rooms[3].description]).toEqual(['attic', ':: text']);
  });

  const SUGARCUBE = ':: StoryData\n{"format":"SugarCube"}\n:: Cellar\n:: Loft\n:: Start\n';

  test('a picture that is a link is still an exit, with its sets', () => {
    const { rooms } = imported(`${SUGARCUBE}[img[a.png][Cellar]] [img[Climb|b.png][Loft][$up to true]] [img[c.png]]`);
    expect(rooms.find(({ id }) => id === 'start').exits).toEqual({
      Cellar: 'cellar',
      Climb: { to: 'loft', effects: [{ setFlag: 'up' }] },
    });
  });

  test('an HTML link is an exit by its own words, with its setter', () => {
    const { rooms } = imported(`${SUGARCUBE}Or <a data-passage="Loft" data-setter="$up to true">give up</a>.`);
    const { exits, description } = rooms.find(({ id }) => id === 'start');
    expect([exits, description]).toEqual([{ 'give up': { to: 'loft', effects: [{ setFlag: 'up' }] } }, 'Or give up.']);
  });

  test('a SugarCube heading loses its marks, and a sentence keeps its own', () => {
    const { rooms } = imported(`${SUGARCUBE}!Chapter One\n!! Dusk\nRun! [[Loft]]!`);
    expect(rooms.find(({ id }) => id === 'start').description).toBe('Chapter One\nDusk\nRun! Loft!');
  });

  test("Chapbook's italics lose their marks, and other underscores stay", () => {
    const { rooms, places } = imported(':: StoryData\n{"format":"Chapbook"}\n:: Start\n_You win_, old_man_jo. ___');
    expect([rooms[0].description, places]).toEqual(['You win, old_man_jo. ___', ['styling 4:1']]);
  });

  test('what is left out is listed with its place and kept in the notes', () => {
    const { places, rooms, game } = imported(
      ':: Start {"pos\n(set: $gold to 3) [[web->https://example.com]]\n[[Nowhere]] (live: 2s)[tick]\n:: Start\ntwin\n:: Code [script]\nrun()',
    );
    expect(places).toEqual([
      'bad-metadata 1:1',
      'variable 2:1',
      'web-link 2:19',
      'broken-link 3:1',
      'macro 3:13',
      'duplicate-name 4:1',
      'not-story 6:1',
    ]);
    for (const kept of ['(set: $gold to 3)', 'https://example.com', '(live: 2s)[tick]'])
      expect(rooms[0].notes).toContain(kept);
    expect(game.notes).toContain('run()');
  });

  test('typing any exit leads where its link led, and the commands of the game still work', () => {
    const labels = [
      'Open the door',
      'open door!',
      'help',
      'Undo',
      'take all',
      'player: hi',
      'n',
      'North',
      'go',
      'take it',
      'g',
      '__proto__',
      '…',
      '<<',
      'x'.repeat(3000),
      '{player}',
    ];
    const { rooms, roomAfter } = imported(
      `:: Start\n${labels.map((label, i) => `[[${label}->R${i}]]`).join('\n')}\n${labels.map((_, i) => `:: R${i}\n`).join('')}`,
    );
    expect(Object.keys(rooms[0].exits).map((label) => roomAfter(label))).toEqual(labels.map((_, i) => `r${i}`));
    expect(roomAfter('undo')).toBe('start');
  });

  test('{player} in prose is not filled in', () => {
    expect(play(imported(':: Start\nHi {player} {counter:x}').loaded, []).transcript).toContain(
      'Hi { player } { counter:x }',
    );
  });

  test('rooms keep their order across and down, and never overlap', () => {
    const spots = ['0,0', '125,0', '0,125', '0,0', '10,10'];
    const { layout } = imported(spots.map((spot, i) => `:: R${i} {"position":"${spot}"}\n`).join(''));
    const rects = [...layout.values()].map((point) => ({ ...point, ...ROOM }));
    expect(rects.map((a) => rects.filter((b) => overlap(a, b)).length)).toEqual([1, 1, 1, 1, 1]);
    expect([rects[1].x > rects[0].x, rects[1].y, rects[2].x, rects[2].y > rects[0].y]).toEqual([true, 0, 0, true]);
  });

  test('scenes keep their arrangement, unless it is a long strip', () => {
    const hasLayout = (inARow) => {
      const passages = Array.from(
        { length: 36 },
        (_, i) => `:: P${i} {"position":"${(i % inARow) * 125},${Math.floor(i / inARow) * 125}"}\nText\n`,
      );
      const { files } = importFile(Buffer.from(passages.join('')), { name: 'file', format: 2 });
      return files.some(({ path }) => path === 'layout.json');
    };
    expect([hasLayout(6), hasLayout(36)]).toEqual([true, false]);
  });

  test('marks, line ends and UTF-16 change nothing', () => {
    const text = ':: Start\nCafé [[B]]\nmore [[C]]\n\n:: B\nend\n';
    const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const saved of [windows, Buffer.from(windows, 'utf16le')])
      expect(imported(saved).texts).toEqual(imported(text).texts);
  });

  test('entities are read as a browser reads them, but for those that stand for no letter', () => {
    const { rooms } = imported(':: Start\n&ldquo;Caf&eacute;&rdquo;&nbsp;&amp; &#8212;&#x41; &zzz; &#7; &#xD800;\n');
    expect(rooms[0].description).toBe('“Café” & —A &zzz; &#7; &#xD800;');
  });

  test('any jumble of markup gives a world with no errors', () => {
    const bits = fc.constantFrom(
      ...'[[|]]|[|]|->|B|(if: $a)|(else:)|(set: $a to true)|(display: "Start")|(link: "x")|(|)|<<if $a>>|<<else>>|<</if>>|<<set $a to false>>|<<back>>|{|}|"|\'|: |#|\n|\t| |\\|\u0007|\u2028|- |\n:: B\n|a: true\n--\n|\n[if a]\n|\n[else]\n|[[B]]|[[#: ->B]]|{player}'.split(
        '|',
      ),
    );
    const jumbles = fc.array(bits, { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(jumbles, (parts) => imported(`:: Start\n${parts.join('')}`).rooms.length > 0),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe.each([
  [
    'Harlowe',
    (name, value) => `(set: $${name} to ${value})`,
    (name, yes, no) => `(if: $${name} is true)[${yes} ](else:)[${no} ]`,
  ],
  [
    'SugarCube',
    (name, value) => `<<set $${name} = ${value}>>`,
    (name, yes, no) => `<<if $${name}>>${yes}<<else>>${no}<</if>>`,
  ],
])('%s', (format, set, branch) => {
  const name = fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f');
  const steps = (depth) =>
    fc.array(
      fc.oneof(
        fc.record({ word: fc.nat(99) }),
        fc.record({ link: fc.nat(2) }),
        fc.record({ name, value: fc.boolean() }),
        ...(depth ? [0, 1].map(() => fc.record({ name, yes: steps(depth - 1), no: steps(depth - 1) })) : []),
      ),
      { maxLength: depth === 2 ? 10 : 3 },
    );
  const written = (some) =>
    some
      .map((step) =>
        'word' in step
          ? ` w${step.word} `
          : 'link' in step
            ? ` [[T${step.link}]] `
            : step.yes
              ? branch(step.name, written(step.yes), written(step.no))
              : set(step.name, step.value),
      )
      .join('');
  const asTwine = (some, state) =>
    some.flatMap((step) => {
      if (step.yes) return asTwine(state[step.name] ? step.yes : step.no, state);
      if (!('value' in step)) return 'word' in step ? `w${step.word}` : `T${step.link}`;
      state[step.name] = step.value;
      return [];
    });

  test('a room shows the words, opens the links and leaves the flags that its passage would', () => {
    const start = fc.record(Object.fromEntries([...'abcdef'].map((key) => [key, fc.boolean()])));
    fc.assert(
      fc.property(steps(2), start, (passage, first) => {
        const init = Object.entries(first).map(([key, value]) => set(key, value));
        const { loaded, roomAfter } = imported(
          `:: StoryData\n{"format":"${format}"}\n:: StoryInit\n${init.join('\n')}\n:: Start\n${written(passage)}\n:: T0\n:: T1\n:: T2\n`,
        );
        const state = { ...first };
        const shown = asTwine(passage, state);
        const { transcript, flags } = play(loaded, []);
        expect(transcript.match(/\bw\d+/g) ?? []).toEqual(shown.filter((word) => word[0] === 'w'));
        expect(flags.filter((flag) => flag.length === 1).sort()).toEqual([...'abcdef'].filter((key) => state[key]));
        for (const link of ['T0', 'T1', 'T2'])
          expect(roomAfter(link)).toBe(shown.includes(link) ? link.toLowerCase() : 'start');
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('one label in both branches is one exit with two ways', () => {
    const { rooms } = imported(`:: Start\n${branch('a', '[[On->A]]', '[[On->B]]')}\n:: A\n:: B\n${set('a', true)}`);
    expect(rooms[0].exits).toEqual({
      On: [
        { to: 'a', when: [{ flag: 'a' }] },
        { to: 'b', when: [{ notFlag: 'a' }] },
      ],
    });
  });

  test('a variable that ever holds a number is no flag, and hides no link', () => {
    const { game, roomAfter } = imported(
      `:: Start\n${set('n', true)}${branch('n', '[[A]]', '[[B]]')}\n:: A\n${set('n', 2)}\n:: B\n`,
    );
    expect([game.flags, roomAfter('A'), roomAfter('B')]).toEqual([undefined, 'a', 'b']);
  });
});

test.each([
  '[[pay|B][$paid to true]]',
  '<<link "pay" "B">><<set $paid to true>><</link>><<set $x to 1>>',
  '(link: "pay")[(set: $paid to true)(go-to: "B")]',
])('the sets of the link %s run when it is taken', (link) => {
  const { loaded } = imported(`:: Start\n${link}\n:: B\n`);
  expect([play(loaded, []).flags, play(loaded, ['pay']).flags]).toEqual([[], ['paid']]);
});

test("Chapbook's variables run before its text, and an embedded passage sees them", () => {
  const { world } = imported(":: Start\nlit: true\n--\n{embed passage: 'B'}\n:: B\n[if lit]\nBright\n[else]\nDim");
  expect(new TranscribedGame(world).report().transcript).toMatch(/^(?!.*Dim).*Bright/s);
});

describe('Twine pages', () => {
  const passages =
    '<tw-passagedata pid="1" name="End">&lt;img onerror=x&gt;</tw-passagedata>\n<tw-passagedata pid="2" name="Top">&quot;Hi&quot; [[on-&gt;End]] [[Lost]]</tw-passagedata>';

  test("a published page's scripts and styles are no story, and places count entities as written", () => {
    const { game, rooms, places } = imported(
      `<html><style>\n::selection {}</style><script>"<tw-storydata name='x'>"</script>${page('Tale', passages)}`,
    );
    expect(game).toMatchObject({ title: 'Tale', startRoom: 'top' });
    expect(rooms[1]).toMatchObject({ description: '"Hi" on Lost', exits: { on: 'end' } });
    expect(places.at(-1)).toBe(`broken-link 3:${passages.split('\n')[1].indexOf('[[Lost') + 1}`);
  });

  test('an archive gives the story that is asked for, and names the others', () => {
    const archive = page('One', passages) + page('Two', passages);
    expect([undefined, 2, 'Two'].map((story) => imported(archive, story).game.title)).toEqual(['One', 'Two', 'Two']);
    expect(imported(archive).game.notes).toContain('"Two"');
    expect(() => imported(archive, 3)).toThrow('1. "One", 2. "Two"');
  });
});

describe('Trizbort', () => {
  const two =
    '<room id="1" name="Pit" x="0" y="0" isDark="yes" region="Below"/>\n<room id="2" name="Pit" x="96" y="0" isStartRoom="yes"><objects>rope|a\\|b|well [s]</objects></room>\n';

  test('rooms, objects, regions, darkness, the start and one-way exits are carried over', () => {
    const { rooms, game, texts, places } = imported(
      map(two + line(1, 'ene', 2, 'w') + line(2, 's', 1, 'n', 'flow="oneWay" startText="Down"')),
    );
    expect(rooms).toEqual([
      { id: 'pit', name: 'Pit', region: 'Below', dark: true, exits: { east: 'pit_2' } },
      { id: 'pit_2', name: 'Pit', items: ['rope', 'a_b', 'well'], exits: { west: 'pit', down: 'pit' } },
    ]);
    expect(parse(texts['items.yaml']).slice(1)).toEqual([
      { id: 'a_b', name: 'a|b' },
      { id: 'well', name: 'well', scenery: true },
    ]);
    expect([game.title, game.startRoom, places]).toEqual(['Mill', 'pit_2', []]);
  });

  test('a dangling line and a second line from one side are listed', () => {
    const { places, roomAfter } = imported(
      map(two + line(2, 'n', 9, 's') + line(2, 'w', 2, 'e') + line(2, 'wnw', 1, 'e')),
    );
    expect([places, roomAfter('west 2')]).toEqual([['loose-line 5:1', 'renamed-exit 7:1'], 'pit']);
  });

  test('a declared entity is never expanded', () => {
    expect(imported(`<!DOCTYPE t [<!ENTITY x "grown">]>${map('<room id="1" name="&x;"/>')}`).rooms[0].name).toBe('&x;');
  });
});

test.each([
  ['', 'is empty'],
  ['<html><style>\n::after {}</style></html>', 'not a world pack, Twee'],
  ['<div tiddler="Start"></div>', 'Twine 1'],
  ['<trizbort><map><room id="1"/>', 'cut off'],
  ['<tw-storydata name="T"><tw-passagedata name="A">x', 'cut off'],
  [map(''), 'no rooms'],
  [':: StoryTitle\nT', 'no passages'],
])('%j is refused, with the cause', (source, words) => {
  expect(() => imported(source)).toThrow(words);
});
