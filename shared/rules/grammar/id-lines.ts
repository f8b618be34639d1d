// Format 2 keeps lines by id, so that mending a name never changes a replay. People are shown words.

import { ownValue } from '../../common/plain-data.ts';
import { sampleOf } from '../../format/composing.ts';
import type { Story } from '../../format/fields.ts';
import { plainText } from '../../format/fields.ts';
import { FORMAT_OPTIONS, formatOf } from '../../format/formats.ts';
import { openSlotOf, openSlotsIn } from '../../format/nouns.ts';
import { choicesIn } from '../../format/schemas/choices.ts';
import { smallWordFor } from '../../format/small-words.ts';
import { asId } from '../../format/tokens.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import type { World } from '../../format/world/world.ts';
import { articlesOf, type Naming } from '../../messages/articles.ts';
import { languageOf } from '../../messages/language.ts';
import { verbTranslationOf } from './translated-verbs.ts';

type Named = Naming & { id: string; name?: Story };

function nameOf({ id, name }: Named): string {
  return sampleOf(plainText(name) || id.replaceAll('_', ' ')).text;
}

/** What the optional parts' lines may name: monsters, abilities and cards. */
export function partsEntriesOf(world: World): Named[] {
  const { monsters = [], abilities = [], cards = [] } = world as unknown as Record<string, Named[] | undefined>;
  return [...monsters, ...abilities, ...cards];
}

/** A button's line has the id with no `#`. */
function partsEntryIn(world: World, word: string): Named | undefined {
  return partsEntriesOf(world).find(({ id }) => id === word || asId(id) === word);
}

/** An id, and maybe a number or a choice after it. */
function partsNounIn(world: World, typed: string): string | undefined {
  const [id, ...rest] = typed.split(' ');
  const entry = partsEntryIn(world, id!);
  return entry && [nameOf(entry), ...rest.map(idAsWords)].join(' ');
}

function idAsWords(word: string): string {
  return word.replace(/^#/, '').replaceAll('_', ' ');
}

function phraseInWords(phrases: string[], given: string[], nameOfId: (id: string) => string): string {
  const phrase = phrases.find((each) => openSlotsIn(each).length === given.length) ?? phrases[0] ?? '';
  const [nouns, numbers] = [given.filter((word) => word[0] === '#'), given.filter((word) => word[0] !== '#')];
  return phrase.replace(PHRASE_SLOT, (_, inside: string) => {
    const open = openSlotOf(inside);
    return open === 'number' ? (numbers.shift() ?? '') : nameOfId(open ? (nouns.shift() ?? '#').slice(1) : inside);
  });
}

const prompts = new WeakMap<World['scenes'], Map<string, string>>();

/** By `#id`. Only a game knows which of two choices with one id is meant, so theirs is empty. */
function promptsOf({ scenes }: World): Map<string, string> {
  if (!prompts.has(scenes)) {
    const found = new Map<string, string>();
    for (const { choice } of scenes.flatMap((scene) => choicesIn(scene))) {
      const [key, prompt] = [asId(choice.id), nameOf({ id: choice.id, name: choice.prompt })];
      found.set(key, (found.get(key) ?? prompt) === prompt ? prompt : '');
    }
    prompts.set(scenes, found);
  }
  return prompts.get(scenes)!;
}

export function choiceAsTyped({ scenes }: World, scene: string, id: string): string {
  const found = choicesIn(scenes.find((each) => each.id === scene)!).find(({ choice }) => choice.id === id);
  return nameOf({ id, name: found?.choice.prompt });
}

/** A line as a player would type it: `take #lamp` is "take tin lamp". It may begin with a player's name. */
export function lineInWords(world: World, line: string): string {
  const language = languageOf(world.game);
  const translation = verbTranslationOf(language);
  // A kept line that names nothing, such as `look`, is in English whatever the language.
  const hasIds = /[#/]/.test(line) || (line.includes('_') && line.split(' ').some((word) => partsEntryIn(world, word)));
  const isKept = hasIds || (translation && !translation.reads(line.replace(/^[^:]*:/, '')));
  if (!isKept || !FORMAT_OPTIONS[formatOf(world.game)].writesIds) return line;
  const [, speaker = '', command = ''] = /^([^:#]*:\s*)?(.*)$/s.exec(line)!;
  const words = command.trim().replace(/^\//, '').split(/\s+/);
  const find = <Each extends { id: string }>(list: readonly Each[] | undefined, word = ''): Each | undefined =>
    list?.find(({ id }) => asId(id) === word);
  const thing = (word: string): Named | undefined =>
    find(world.items, word.replace('#item/', '#')) ?? find(world.npcs, word.replace('#npc/', '#'));
  const prompt = words.length === 1 && command[0] === '#' ? promptsOf(world).get(words[0]!) : undefined;
  if (prompt) return speaker + prompt;
  const action = find(world.actions, words[0]);
  const { translated } = world.game;
  if (action) {
    const phrases = ownValue(translated?.phrases, action.id) ?? action.phrases;
    return speaker + phraseInWords(phrases, words.slice(1), (id) => nameOf(thing(`#${id}`) ?? { id }));
  }
  const shown = words.map((word, i) => {
    const entry = /[#_]/.test(word) && !thing(word) && words[0] !== 'go' && partsEntryIn(world, word);
    if (entry) return nameOf(entry);
    if (!/^#\D/.test(word) && !thing(word) && words[0] !== 'go') return word;
    const topic = words[i - 1] === 'about' ? find(find(world.npcs, words[1])?.topics, word) : undefined;
    if (topic) return plainText(topic.prompt) || nameOf(topic);
    const named = words[0] === 'go' ? undefined : thing(word);
    return named ? nameOf(named) : idAsWords(word);
  });
  const inWords = (typed: string, slot: string): string => {
    const said = shown[words.indexOf(typed)] ?? typed;
    const named = slot === 'NOUN' || slot === 'SECOND' ? thing(typed) : undefined;
    if (named) return articlesOf(language).before(said, named, true);
    if (slot !== 'EXIT')
      return partsNounIn(world, typed) ?? (typed[0] === '#' ? said : (smallWordFor(language, said) ?? said));
    const names = Object.values(translated?.exits ?? {}).flatMap((exits) => Object.entries(exits));
    return names.find(([label]) => asId(label) === typed)?.[1] ?? smallWordFor(language, said) ?? said;
  };
  const own = translation?.fromEnglish(words.join(' '), inWords);
  return own === undefined && !hasIds ? line : speaker + (own ?? shown.join(' '));
}
