import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { TranscribedGame } from '../../../shared/engine/transcribed-game.ts';
import { importFile } from '../../../shared/exchange/import/import-file.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { playable, sources } from '../../support/worlds.ts';
import { asHarlowe, asSugarCube, randomStories, TwinePlayer } from './random-stories.ts';

/** Every import in these tests must give a world with no errors. */
function imported(source) {
  const { files, report } = importFile(Buffer.from(source), { name: 'file', format: 2 });
  const texts = Object.fromEntries(files.map(({ path, bytes }) => [path, Buffer.from(bytes).toString()]));
  const world = playable(loadWorld(sources(texts)));
  const places = report.remarks.map(({ code, line, column }) => `${code} ${line}:${column}`);
  /** What the player reads and is offered after these lines. */
  const after = (...lines) => {
    const game = new TranscribedGame(world);
    const events = lines.reduce((_, line) => game.play(line).events, game.opening);
    const shown = events.filter(({ line }) => line);
    const { choices, outcome } = game.report().players[0];
    const emphasis = shown.flatMap(({ text, emphasis = [] }) =>
      emphasis.map(({ start, end }) => text.slice(start, end)),
    );
    return {
      text: shown.map(({ text }) => text).join('\n'),
      choices: choices.map(({ prompt }) => prompt),
      emphasis,
      outcome,
    };
  };
  return { world, places, after, data: (name) => parse(texts[`${name}.yaml`]), texts };
}

const fixture = (name) => imported(readFileSync(join(import.meta.dirname, '../../fixtures/twine', name)));
const story = (format, start, others = '') =>
  imported(`:: StoryData\n{"format":"${format}"}\n:: Start\n${start}\n${others}`);

describe('small stories', () => {
  test('a hidden link is not offered', () => {
    expect(fixture('hidden-link-shown.twee').after().choices).toEqual(['Wait']);
  });

  test('a way back leads to where the player was', () => {
    const { after } = fixture('back-teleports.twee');
    expect([after('pause').choices, after('on', 'on', 'pause', 'resume').text]).toEqual([['Resume'], 'Won.']);
    expect(after('on', 'pause', 'resume', 'on').text).toBe('Won.');
  });

  test('a long choice is picked by number, whole, or by its first words', () => {
    const { after } = fixture('long-choice.twee');
    for (const line of ['1', after().choices[0], 'I would like']) expect(after(line).text).toBe('Off you go.');
  });

  test('no passage name is shown, and a passage with no way on is an ending', () => {
    const { world } = fixture('passage-names-shown.twee');
    const game = new TranscribedGame(world);
    game.play('1');
    expect(game.report()).toMatchObject({ outcome: 'ended', transcript: expect.not.stringMatching(/sad.ending/i) });
  });

  test('a choice is shown once, unless a sentence needs its words', () => {
    expect(fixture('links-run-together.twee').after()).toMatchObject({ text: '', choices: ['Run home', 'Hide'] });
    const { after } = story('Harlowe', 'You see a [[door->A]]. [[Wait->A]].\n1. [[Run->A]]\n[[Go->A]] north.', ':: A');
    expect(after().text).toBe('You see a door.\n\nGo north.');
  });

  test('what a link reveals is run', () => {
    const { after } = fixture('chapbook-reveal.twee');
    expect(after('take')).toMatchObject({ text: 'Coiled.', choices: ['Well'] });
    expect([after('take', 'well', 'climb').text, after('well').outcome]).toEqual(['Down.', 'ended']);
  });

  test('a page with no start passage starts in its story, and says so', () => {
    const { after, places } = fixture('no-start-node.html');
    expect([after().text, places.some((place) => place.startsWith('start'))]).toEqual(['A porch.', true]);
  });

  test("Harlowe's text is in order and without marks, and an unset variable is not false", () => {
    const { after, places } = fixture('lighthouse.twee');
    expect(after()).toMatchObject({
      text: 'The tower is very tall, and safe old.\nThe wind howls. All is dark.',
      emphasis: ['very'],
    });
    expect(places).toEqual(['styling 11:31']);
    expect(after('search', 'back', 'search').text).toBe('Nothing more here. Found: .');
  });

  test("SugarCube's is too", () => {
    expect(fixture('cave-mouth.twee').after().text).toBe('You stand at the mouth of a cave. Entry is $5.\nIt is dark.');
  });
});

test.each([
  [
    'SugarCube',
    `<<set $n to "Ann">><<print "Hi, " + $n + "!">> <<= "#" + 1>> <<= "''" + $n + "''">>`,
    'Hi, Ann! #1 Ann',
  ],
  ['Harlowe', '(set: $a to 3)(set: $a to it * 2 + 1)$a (print: $a - 10)', '7 -3'],
  [
    'Harlowe',
    '(set: $n to "Ann Lee")Hi, $n. (print: "Dear " + $n)(if: $n is "Bo" or "Ann Lee")[!]',
    'Hi, Ann Lee. Dear Ann Lee!',
  ],
  ['Harlowe', '(set: $a to 4)(if: $a > 1 and < 3)[low](else-if: $a is 4)[four](else:)[high]', 'four'],
  ['Harlowe', '(set: $f to false)(if: $f)+(text-style: "bold")[a]$f[b]|h)[c](hidden:)[d]e', 'e'],
  ['Harlowe', "(set: $p to (dm: \"hp\", 5))(set: $p's hp to it - 1)(print: $p's hp) (round: $p's hp / 3)", '4 1'],
  ['Harlowe', '(if: visits is 1)[new] (if: (history:) contains "Start")[old](either: "x") `{*}`', 'new x {*}'],
  ['SugarCube', "<<set $a to 1, /* it's two */ $b = 2>><<set $a += $b; $b++>>$a <<= $b>> $c", '3 3 $c'],
  ['SugarCube', '<<set $c to "red">><<switch $c>><<case "blue">>b<<case "pink" "red">>r<<default>>d<</switch>>', 'r'],
  [
    'SugarCube',
    '<<if ndef $n>><<set $n to 5>><</if>><<set $m to $m || 2>><<print $n gt 4 ? "big " + $m : "small">>',
    'big 2',
  ],
  [
    'SugarCube',
    '<<greet "Bo">> <<include "B">>\n:: W [widget]\n<<widget "greet">>Hi _args[0].<</widget>>\n:: B\n<<= passage()>>',
    'Hi Bo. Start',
  ],
  [
    'Chapbook',
    '\ngold: 2\ngold (gold > 1): gold + 1\n--\n{gold} __coins__\n[nb]\nnote\n[ifnever gold]\nno\n[else]\nyes',
    '3 coins\n\nyes',
  ],
])('in %s, %s shows %j', (format, passage, text) => {
  expect(story(format, passage).after().text).toBe(text);
});

test('an apostrophe in a link macro is no quote', () => {
  expect(story('SugarCube', "<<link [[Don't go|A]]>><</link>>", ":: A\nIt's here.").after('1').text).toBe("It's here.");
});

test('dice and either give each of their results, and no other', () => {
  const { world } = story('Harlowe', '(set: $d to (random: 1, 3))$d (either: "a", "b")');
  const texts = Array.from({ length: 60 }, (_, seed) => new TranscribedGame(world, { seed }).opening[0].text);
  expect([...new Set(texts)].sort()).toEqual(['1 a', '1 b', '2 a', '2 b', '3 a', '3 b']);
});

test('ways back through two menus lead out again, and a remembered passage is returned to', () => {
  const menus = story('SugarCube', 'Hall [[Menu]]', ':: Menu\nMenu [[Map]] <<back>>\n:: Map\n<<back>>');
  expect(menus.after('menu', 'map', 'back', 'back').text).toBe('Hall Menu');
  const kept = story(
    'SugarCube',
    '[[A]] [[B]]',
    ':: A\nIn a. [[Bag]]\n:: B\nIn b. [[Bag]]\n:: Bag\n<<set $to to previous()>>From $to. [[Close|$to]]',
  );
  expect([kept.after('b', 'bag').text, kept.after('b', 'bag', 'close').text]).toEqual(['From B.', 'In b.']);
});

test('a link leads where its variable did as it was shown', () => {
  const { after } = story(
    'SugarCube',
    '<<set $m to "A">><<link "Go" $m>><<set $m to "B">><</link>>',
    ':: A\nIn a.\n:: B\nIn b.',
  );
  expect(after('go').text).toBe('In a.');
});

test('in Harlowe, a passage that has linked to itself is the one before', () => {
  const { after } = story(
    'Harlowe',
    'Start. [[Go->B]]',
    ':: B\nIn b. [[Again->B]] (link-goto: "Back", (history:)\'s last)',
  );
  expect([after('go', 'back').text, after('go', 'again', 'back').text]).toEqual(['Start.', 'In b.']);
});

test('what differs is listed with its place, and kept in the notes', () => {
  const { places, data, after } = story(
    'Harlowe',
    '(set: $bag to (a: "x"))\n(if: $bag contains "x")[[[A]]](else:)[(go-to: "A")]\n(live: 2s)[(go-to: "A")]\n[[Nowhere]]\n(set: $n to 7)(print: $n / 2)',
    ':: A',
  );
  expect(places).toEqual(['variable 4:1', 'condition 5:1', 'macro 6:1', 'broken-link 7:1', 'variable 8:15']);
  expect(data('scenes')[0].notes).toContain('(set: $bag to (a: "x"))');
  expect(after().choices).toEqual(['A', 'Continue', 'Continue']);
});

test('a chain of a hundred tests, and names that an expression could not hold, give a world that plays', () => {
  const chain = Array.from(
    { length: 100 },
    (_, i) => `<<${i ? 'elseif' : 'if'} $turns is ${i}>><<set $not to "w ${i}">>`,
  );
  const { after } = story('SugarCube', `<<set $turns to 77>>${chain.join('')}<</if>>$not <<= visited("7")>>`, ':: 7');
  expect(after().text).toBe('w 77 0');
});

test('any jumble of markup gives a world with no errors', () => {
  const bits = fc.constantFrom(
    ...[
      '[[',
      ']]',
      '[',
      ']',
      '->',
      'B',
      '(',
      ')',
      '{',
      '}',
      '"',
      "'",
      ': ',
      '#',
      '\n',
      '\n\n',
      '\t',
      ' ',
      '\\',
      '*',
      "''",
      '//',
      '$a',
      '\u0007',
      '\u2028',
      '- ',
    ],
    ...[
      '\n:: B\n',
      '(if: $a)',
      '(else:)',
      '(set: $a to true)',
      '(set: $a to "*")',
      '(set: $a to it + 1)',
      '(display: "Start")',
      '(link: "x")',
      '(go-to: $a)',
    ],
    ...[
      '(link-undo: "u")',
      '<<if $a>>',
      '<<else>>',
      '<</if>>',
      '<<set $a to "B">>',
      '<<back>>',
      '<<goto "B">>',
      '<<linkreplace "r">>',
      '<</linkreplace>>',
      '{player}',
    ],
  );
  fc.assert(
    fc.property(
      fc.array(bits, { maxLength: 30, size: 'max' }),
      (parts) => imported(`:: Start\n${parts.join('')}`).data('scenes').length > 0,
    ),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ['Harlowe', asHarlowe, { unset: 0, stopsAtJump: true }],
  ['SugarCube', asSugarCube, { unset: undefined, stopsAtJump: false }],
])('random %s stories show the words and offer the links that Twine would', (format, written, traits) => {
  let clicks = 0;
  fc.assert(
    fc.property(randomStories, fc.array(fc.nat(), { minLength: 8, maxLength: 8 }), (passages, picks) => {
      const twee = passages.map((passage, i) => `:: ${i ? `P${i}` : 'Start'}\n${written(passage)}`).join('\n');
      const { after } = imported(`:: StoryData\n{"format":"${format}"}\n${twee}`);
      const twine = new TwinePlayer(passages, traits);
      const lines = [];
      for (const pick of picks) {
        const { text, choices } = after(...lines);
        expect(text.match(/W-?\w+/g) ?? []).toEqual(twine.words);
        expect(choices.toSorted()).toEqual(twine.links.map(({ label }) => label).sort());
        if (choices.length === 0) break;
        const label = choices[pick % choices.length];
        if (choices.indexOf(label) !== choices.lastIndexOf(label)) break;
        lines.push(label);
        twine.click(label);
        clicks++;
      }
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(clicks).toBeGreaterThan(100);
});

describe('Trizbort', () => {
  const { data, world, places } = imported(`<trizbort><map>
<room id="1" name="Hall" isStartRoom="yes"><objects>chest [c]|  coin [c]|table [u]| {cup}|Ann [f]</objects></room>
<room id="2" name="Yard"/>
<line name="oak door"><door lockable="yes" locked="no" open="no" openable="yes"/><dock index="0" id="1" port="n"/><dock index="1" id="2" port="s"/></line>
</map></trizbort>`);

  test('an indented object lies in the one above it, and a person is an NPC', () => {
    expect(data('rooms')[0]).toMatchObject({ items: ['chest', 'table'], npcs: ['ann'] });
    expect(data('items').slice(0, 4)).toEqual([
      { id: 'chest', name: 'chest', type: 'container', contains: ['coin'] },
      { id: 'coin', name: 'coin', type: 'container', portable: true },
      { id: 'table', name: 'table', type: 'container', surface: true, contains: ['cup'] },
      { id: 'cup', name: '{{cup}' },
    ]);
    expect(places).toEqual([]);
  });

  test('a door stands on both sides of its line', () => {
    const game = new TranscribedGame(world);
    for (const line of ['north', 'close oak door']) game.play(line);
    expect(game.report()).toMatchObject({ open: [], transcript: expect.stringContaining('You open the oak door.') });
  });
});
