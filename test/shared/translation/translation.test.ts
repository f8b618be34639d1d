import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planEdits } from '../../../shared/edits/operations/plan.ts';
import { applySplices } from '../../../shared/edits/splices.ts';
import { Game } from '../../../shared/engine/game.ts';
import { renderEvents } from '../../../shared/engine/text/transcript.ts';
import { parsePo, poEntryText } from '../../../shared/format/po.ts';
import { loadWorld } from '../../../shared/load/load-world.ts';
import { PlayableWorld } from '../../../shared/playtest/recording/playable-world.ts';
import { runPlaytest } from '../../../shared/playtest/saved/run-playtest.ts';
import { surroundingsOf } from '../../../shared/seats/surroundings.ts';
import { matchesFor } from '../../../shared/translation/matching.ts';
import { languagesOf, worldIn } from '../../../shared/translation/translate.ts';
import { unitsOf } from '../../../shared/translation/units.ts';
import { spliceForTranslation, updatedLocale } from '../../../shared/translation/update.ts';
import { FORMATS } from '../../support/random-things.ts';
import { unlessItLoops } from '../../support/random-worlds.ts';
import { pseudo, translated } from '../../support/translations.ts';
import { load, playable, sampleTexts, sources, textsOf } from '../../support/worlds.ts';

const loadOf = (files) => loadWorld(sources(files));

const WORLD = {
  game: { format: 2, title: 'Jetty', counters: [{ id: 'oil', initial: 2 }], messages: { 'wait.done': 'You idle.' } },
  rooms: [
    {
      id: 'jetty',
      name: 'Jetty',
      description: 'Oil: {counter:oil}.{if hasItem(lamp)} It glows.{end}',
      items: ['lamp', 'tin_cup'],
      npcs: ['ann'],
      exits: { north: 'hut', 'row out': 'hut' },
    },
    { id: 'hut', name: 'Hut', exits: { south: 'jetty' } },
  ],
  items: [{ id: 'lamp', name: 'lamp', aliases: ['light'] }, { id: 'tin_cup' }],
  npcs: [{ id: 'ann', name: 'Ann', topics: [{ id: 'tide', prompt: 'the tide', text: 'It turns.' }] }],
  actions: [{ id: 'shake', phrases: ['shake <lamp>'], text: 'It sloshes.', effects: [{ addCounter: 'oil' }] }],
  scenes: [{ id: 'chat', lines: ['One.', 'Two.'], choices: [{ id: 'bye', prompt: 'Bye', end: true }] }],
};
const GERMAN = {
  'game/title': 'Steg',
  'room:jetty/name': 'Der Steg',
  'room:jetty/description': '{if hasItem(lamp)}Es glüht. {end}Öl: {counter:oil}.',
  'room:jetty/exits/row out': 'hinausrudern',
  'item:lamp/name': 'Lampe',
  'item:lamp/aliases/1': 'Licht\nLaterne',
  'item:tin_cup/name': 'Becher',
  'npc:ann/topics/tide/id': 'Ebbe',
  'npc:ann/topics/tide/prompt': 'die Flut',
  'npc:ann/topics/tide/text': 'Sie kommt.',
  'action:shake/phrases/1': 'schüttle <lamp>\n<lamp> schütteln',
  'action:shake/text': 'Es schwappt.',
  'scene:chat/lines/1/text': 'Eins.',
  'scene:chat/lines/2/text': 'Zwei.',
  'scene:chat/choices/bye/prompt': 'Tschüss',
  'message:take.done': 'Genommen: {thing}.',
  'message:room.exits': 'Ausgänge: {exits, list, commas}.',
  'message:typed.take': 'nimm NOUN; heb NOUN auf',
  'message:word.north': 'Norden|n',
  'message:word.undo': 'zurück',
};
const german = (more = {}, world = WORLD) =>
  translated(textsOf(world), 'de', (_, key) => ({ ...GERMAN, ...more })[key]);
const PO = 'locales/de.po';

function talk(files, language = 'de') {
  const game = new Game(worldIn(loadOf(files), language));
  return { game, say: (line) => renderEvents(game.play(line).events, game) };
}

function updated(files) {
  const loaded = loadOf(files);
  const { text, counts } = updatedLocale(loaded, 'de', loaded.locales[0]);
  return { text, counts, entry: (key) => parsePo(text).entries.find((each) => each.key === key) };
}

describe('a translated world', () => {
  test('is read and typed in its language, which needs no stock messages', () => {
    const { game, say } = talk(german());
    expect(renderEvents(game.opening, game)).toMatch(
      /^Der Steg\nÖl: 2\.\n.*Lampe and Becher.*Ausgänge: Norden, hinausrudern\.$/s,
    );
    expect(say('heb Laterne auf')).toBe('Genommen: Lampe.');
    expect(say('Lampe schütteln')).toBe('Es schwappt.');
    expect(say('ask ann about ebbe')).toBe('Sie kommt.');
    expect(say('look')).toContain('Es glüht. Öl: 3.');
    expect(say('hinausrudern')).toMatch(/^Hut/);
    expect(say('zurück')).toMatch(/taken back/);
    expect(say('norden')).toMatch(/^Hut/);
    expect(game.saved().commands.slice(0, 2)).toEqual(['player: take #lamp', 'player: #shake']);
  });

  test('shows what has no translation in the source language, and takes ids with the English verbs', () => {
    const { game, say } = talk(german());
    expect(say('wait')).toBe('You idle.');
    expect(game.play('take #tin_cup').command).toBe('nimm Becher');
    expect(say('go #row_out')).toMatch(/^Hut/);
  });

  test('has buttons in its language, which play by ids', () => {
    const { game } = talk(german());
    const { things, exits, byIds } = surroundingsOf(game.machine, 0, true);
    expect(exits).toEqual(['Norden', 'hinausrudern']);
    expect(things[0].commands).toContain('nimm Lampe');
    expect([byIds['nimm Lampe'], byIds.Norden]).toEqual(['take #lamp', 'go #north']);
  });

  test.each([
    ['de la farine\npoudre', 'prends la poudre', 'la farine', 'de la farine'],
    ["de l'eau", 'prends eau', 'l’eau', 'de l’eau'],
    ['des clous', 'prends les clous', 'les clous', 'des clous'],
  ])('makes both articles of the French name "%s"', (name, line, definite, indefinite) => {
    const { say } = talk(
      translated(textsOf(WORLD), 'fr', (_, key) => (key === 'item:lamp/name' ? name : undefined)),
      'fr',
    );
    expect([say(line), say('i')]).toEqual([`Vous prenez ${definite}.`, `Vous avez ${indefinite}.`]);
  });

  test('goes on from a game that was saved in another language', () => {
    const files = german();
    const english = talk(files, 'en');
    for (const line of ['take light', 'shake lamp', 'row out']) english.say(line);
    const { game } = talk(files);
    expect(game.restore(english.game.saved())).toBeUndefined();
    expect(game.machine.turns).toBe(3);
    expect(game.saved().shown[0]).toBe('nimm Lampe');
  });

  test('is found by a near tag, and a missing one is named', () => {
    const loaded = loadOf(german());
    expect(languagesOf(loaded)).toEqual(['en', 'de']);
    expect(worldIn(loaded, 'de_AT').game.title).toBe('Steg');
    expect(worldIn(loaded, 'en-GB')).toBe(loaded.world);
    expect(() => worldIn(loaded, 'it')).toThrow('This world has no locales/it.po. It can be played in: en, de.');
    expect(() => worldIn(loaded, 'German')).toThrow('"German" is not a language tag.');
    expect(() => worldIn(load({}), 'de')).toThrow('needs a world of format 2');
  });

  test('plays every line by id as its source does, whatever its words have become', () => {
    const { randomWorld, randomScript } = FORMATS[1];
    // Phrases that all read alike, and as a verb's own line, are the worst that a translator can do.
    const worst = (source, key) =>
      key.includes('/phrases/') ? `take ${source.match(/<[^<>]*>/g)?.join(' ') ?? 'all'}` : pseudo(source, key);
    let turns = 0;
    fc.assert(
      fc.property(randomWorld, randomScript, fc.boolean(), (world, { players, seed, inputs }, isWorst) => {
        if (!load(world).playable) return;
        const loaded = loadOf(translated(textsOf(world), 'de', isWorst ? worst : pseudo));
        expect(loaded.problems.filter(({ file }) => file === PO)).toEqual([]);
        const source = unlessItLoops(() => new Game(loaded.world, { players, seed }));
        if (!source) return;
        for (const { seat, command } of inputs) source.playAs(seat, command);
        const game = new Game(worldIn(loaded, 'de'), { players });
        expect(game.restore(source.saved())).toBeUndefined();
        expect(game.saved().checks).toEqual(source.saved().checks);
        turns += game.machine.turns;
      }),
      { seed: 20, numRuns: 25 },
    );
    expect(turns).toBeGreaterThan(50);
  });

  test.each(['waterworks', 'quince-supper'])('%s passes its playtests in any language', (name) => {
    const loaded = loadOf(translated(sampleTexts(name), 'ar', pseudo));
    const world = new PlayableWorld(loaded);
    expect(loaded.playtests.length).toBeGreaterThan(0);
    for (const file of loaded.playtests) {
      const { result, take } = runPlaytest(world, file, { language: 'ar' });
      expect(result.failures).toEqual([]);
      expect(take.recording.game.report().transcript).toContain('ž');
    }
  });
});

describe('problems', () => {
  test.each([
    ['room:jetty/description', 'Öl: {counter:turns}.{if hasItem(lamp)}!{end}', 'Its marks name "turns"'],
    ['room:jetty/description', 'Öl: {counter:oil}.', 'The marks of its source name "lamp"'],
    ['room:jetty/description', '{counter:oil}{if hasItem(lamp)}!', 'is never closed'],
    ['room:jetty/description', '{if oil}{counter:oil}{end}{if hasItem(lamp)}!{end}', 'In "{if oil}"'],
    ['room:hut/name', '{Spieler}', 'is no mark'],
    ['action:shake/phrases/1', 'schüttle <Lampe>', 'must have the slots of its source, untranslated: <lamp>'],
    ['message:take.done', 'Genommen: {Ding}.', 'has no {Ding}'],
    ['message:take.done', 'Genommen: {thing', 'not ICU MessageFormat'],
    ['message:typed.take', 'nimm NOUN mit SECOND', 'other slots than this verb takes'],
  ])('%s as "%s" is one, at its line, and the source is shown', (key, translation, why) => {
    const files = german({ [key]: translation });
    const loaded = loadOf(files);
    const found = loaded.problems.filter(({ file }) => file === PO);
    expect(found).toMatchObject([{ code: 'faulty-translation', message: expect.stringContaining(why) }]);
    expect(files[PO].split('\n')[found[0].line - 1]).toBe(`msgstr "${translation}"`);
    expect(JSON.stringify(worldIn(loaded, 'de'))).not.toContain(translation);
  });

  test.each([
    ['msgstr "Steg"', 'msgstr "Steg', 'no closing quote'],
    ['msgstr "Steg"', 'msgstr “Steg”', 'straight double quotes'],
    ['msgstr "Steg"', 'msgstr "Der "Steg""', 'A quote inside a text'],
    ['msgstr "Steg"', 'msgstr[0] "Steg"', 'Plural forms'],
    ['msgstr "Steg"', '<<<<<<< HEAD', 'A line here begins'],
  ])('a file with %s as %s is refused by its line, and never written over', (good, bad, why) => {
    const files = german();
    const line = files[PO].split('\n').indexOf(good) + 1;
    const broken = { ...files, [PO]: files[PO].replace(good, bad) };
    const told = new RegExp(`^locales/de.po:${line}: .*${why}`);
    expect(() => worldIn(loadOf(broken), 'de')).toThrow(told);
    expect(() => updated(broken)).toThrow(told);
    expect(loadOf(broken).playable).toBe(true);
  });

  test.each([
    [{ language: 'French' }, '"French" is not a language tag'],
    [{ language: 'pt_BR' }, 'has hyphens: "pt-BR"'],
    [{ messages: { 'take.don': 'Got.' } }, 'Did you mean "take.done"?'],
    [{ messages: { 'take.done': 'Got {it}.' } }, 'has no {it}. It has {thing}, {plural}.'],
    [{ format: 1, language: 'fr' }, 'needs "format: 2"'],
  ])('%j in game.yaml is an error', (game, message) => {
    expect(load({ game: { format: 2, ...game } }).problems).toMatchObject([
      { severity: 'error', message: expect.stringContaining(message) },
    ]);
  });

  test('an empty file is one', () => {
    expect(loadOf({ ...german(), [PO]: '' }).problems.filter(({ file }) => file === PO)).toMatchObject([
      { file: PO, code: 'faulty-translation' },
    ]);
  });

  test("a world's own messages may use their arguments in any way", () => {
    const messages = {
      'inventory.contents': '{things} {things, number} {things, plural, other {#}}',
      'take.done': '{thing, list}!',
    };
    const game = new Game(playable(load({ ...WORLD, game: { ...WORLD.game, messages } })));
    expect(game.play('take lamp').events[0].text).toBe('the lamp!');
    expect(game.play('i').events[0].text).toBe('a lamp a lamp a lamp');
  });
});

describe('updating', () => {
  const changed = (path, from, to, files = german()) => ({ ...files, [path]: files[path].replace(from, to) });

  test('a second time changes nothing', () => {
    const { text } = updated(german());
    expect(updated({ ...german(), [PO]: text }).text).toBe(text);
  });

  test('a text whose source has changed is shown in the source language, and marked fuzzy', () => {
    const files = changed('actions.yaml', 'It sloshes.', 'It rattles.');
    expect(talk(files).say('schüttle Lampe')).toBe('It rattles.');
    const { text, entry, counts } = updated(files);
    expect(entry('action:shake/text')).toMatchObject({
      source: 'It rattles.',
      earlierSource: 'It sloshes.',
      translation: 'Es schwappt.',
      isFuzzy: true,
    });
    expect(counts.stale).toBe(1);
    expect(talk({ ...files, [PO]: text }).say('schüttle Lampe')).toBe('It rattles.');
  });

  test('translations follow lines that an added one has moved', () => {
    const files = changed('scenes.yaml', '- One.', '- Nought.\n    - One.');
    expect(worldIn(loadOf(files), 'de').scenes[0].lines.map(({ text }) => text)).toEqual(['Nought.', 'Eins.', 'Zwei.']);
    expect([1, 2, 3].map((line) => updated(files).entry(`scene:chat/lines/${line}/text`).translation)).toEqual([
      '',
      'Eins.',
      'Zwei.',
    ]);
  });

  test("a translator's comments stay, and a deleted text's translation comes back with it", () => {
    const files = changed(PO, 'msgctxt "action:shake/text"', '# Check this.\nmsgctxt "action:shake/text"');
    const without = updated(changed('actions.yaml', '  text: It sloshes.\n', '', files)).text;
    expect(without).toContain('# Check this.\n#~ msgctxt "action:shake/text"');
    expect(updated({ ...files, [PO]: without }).entry('action:shake/text')).toMatchObject({
      translation: 'Es schwappt.',
      comments: ['Check this.'],
      isObsolete: false,
      isFuzzy: false,
    });
  });

  test.each([
    ['item', 'lamp'],
    ['room', 'jetty'],
    ['counter', 'oil'],
    ['action', 'shake'],
    ['scene', 'chat'],
  ])('renaming the %s %s leaves every translation in use', (kind, id) => {
    const files = german();
    const plan = planEdits(loadOf(files), [{ do: 'rename', kind, id, to: 'other' }]);
    const renamed = { ...files };
    for (const { path, splices } of plan.changes) renamed[path] = applySplices(files[path] ?? '', splices);
    const loaded = loadOf(renamed);
    const inUse = (each) =>
      unitsOf(each.world).flatMap(({ units }) => matchesFor(each.locales[0], units).map(({ state }) => state));
    expect(renamed[PO]).toContain('other');
    expect(inUse(loaded)).toEqual(inUse(loadOf(files)));
  });

  test("a translator's file from before some edits is taken in, and nothing of either side is lost", () => {
    const theirs = german({ 'room:hut/name': 'Hütte', 'item:lamp/name': 'Leuchte', 'action:shake/text': '' })[PO];
    const files = german({ 'npc:ann/name': 'Anna' });
    for (const { path, splices } of planEdits(loadOf(files), [{ do: 'rename', kind: 'room', id: 'hut', to: 'shed' }])
      .changes)
      files[path] = applySplices(files[path] ?? '', splices);
    const loaded = loadOf(files);
    const [returned] = loadOf({ ...files, [PO]: theirs }).locales;
    const { entries } = parsePo(updatedLocale(loaded, 'de', loaded.locales[0], { returned }).text);
    expect(Object.fromEntries(entries.map((entry) => [entry.key, entry]))).toMatchObject({
      'room:shed/name': { translation: 'Hütte' },
      'npc:ann/name': { translation: 'Anna' },
      'action:shake/text': { translation: 'Es schwappt.' },
      'item:lamp/name': { translation: 'Leuchte', comments: ['Before: Lampe'] },
    });
  });

  test('one translation is set with no other change', () => {
    const files = changed('actions.yaml', 'It sloshes.', 'It rattles.');
    const { world, locales } = loadOf(files);
    const { units } = unitsOf(world).find(({ kind }) => kind === 'action');
    const splice = spliceForTranslation(locales[0], units[1], matchesFor(locales[0], units)[1], 'Es klappert.');
    expect(applySplices(files[PO], [splice])).toBe(
      files[PO].replace('It sloshes.', 'It rattles.').replace('Es schwappt.', 'Es klappert.'),
    );
  });
});

describe('the file', () => {
  test('any text comes back as it was written', () => {
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(...'"\\\n\r\t#~ n0'), fc.string({ unit: 'grapheme', maxLength: 1 })),
    });
    fc.assert(
      fc.property(text, text, fc.boolean(), fc.boolean(), (source, translation, isFuzzy, isObsolete) => {
        const message = { key: 'k', source, translation, isFuzzy, isObsolete, comments: ['c'] };
        expect(parsePo(`${poEntryText(message)}\n${poEntryText(message)}`)).toMatchObject({
          entries: [message, message],
          faults: [],
        });
      }),
      { seed: 20, numRuns: 300 },
    );
  });

  test('is read alike with wrapped lines, CRLF, a byte-order mark and decomposed accents', () => {
    const files = german();
    const saved = `\uFEFF${files[PO].replace('msgstr "Es schwappt."', 'msgstr ""\n  "Es "\n  "schwappt."  ').replaceAll('\n', '\r\n')}`;
    expect(worldIn(loadOf({ ...files, [PO]: saved.normalize('NFD') }), 'de')).toEqual(worldIn(loadOf(files), 'de'));
  });

  test('of format 1 still opens, and a newer one is refused by name', () => {
    const fixture = readFileSync(new URL('../../fixtures/locales/format-1.po', import.meta.url), 'utf8');
    const { say } = talk({ ...textsOf(WORLD), [PO]: fixture });
    expect([say('nimm Licht'), say('schüttle Lampe')]).toEqual(['Genommen: Lampe.', 'Es schwappt.']);
    expect(() => talk({ ...textsOf(WORLD), [PO]: fixture.replace('Format: 1', 'Format: 2') })).toThrow(
      'Update Worldwright',
    );
  });
});
