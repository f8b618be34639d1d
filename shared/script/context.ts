// Where a text stands and when it is read, in words for someone who doesn't know the YAML.

import { capitalised } from '../common/wording.ts';
import type { Rule } from '../format/fields.ts';
import { keyInWords, kindWord, type NameOf, type Path } from '../format/kinds.ts';
import { isNounWord } from '../format/nouns.ts';
import { describeRule } from '../shapes/describe-rule.ts';
import { valueAt } from '../shapes/shape.ts';
import type { EntryText } from '../shapes/texts-in.ts';
import type { ScriptEntry } from './reading-order.ts';
import type { Script, Section } from './script.ts';

/** What a key is called, where its own words won't do. An empty one goes unsaid. */
const CALLED: Record<string, string> = {
  welcomeMessage: 'welcome',
  blockedText: 'refusal',
  onText: 'turning on',
  offText: 'turning off',
  onEnter: 'on arriving',
  onTake: 'on taking',
  onDrop: 'on dropping',
  onExamine: 'on examining',
  effects: '',
  then: '',
  else: '',
  say: '',
  announce: '',
};

function elementInWords(list: string, element: Rule, position: string, nameOf: NameOf): string | undefined {
  switch (list) {
    case 'topics':
      return `topic ${element.id}`;
    case 'choices':
      return `choice ${element.id ?? element.label}`;
    case 'details':
      return `detail ${(element.words as string[] | undefined)?.[0] ?? position}`;
    case 'accepts':
      return `given ${nameOf('item', String(element.item))}`;
    case 'on': {
      const other = typeof element.with === 'string' && !isNounWord(element.with) && element.with !== '$any';
      return `on ${[element.verb].flat().join(', ')}${other ? ` with ${nameOf('item', element.with as string)}` : ''}`;
    }
    case 'lines':
    case 'stages':
      return `${list.slice(0, -1)} ${position}`;
    default:
      return undefined;
  }
}

/** A text's place in its entry, such as "exit north › refusal". */
export function placeOf({ data }: ScriptEntry, path: Path, nameOf: NameOf): string {
  let steps: string[] = [];
  for (const [i, step] of path.entries()) {
    if (
      typeof step === 'number' ||
      (step === 'text' && i > 0 && path[i - 1] !== 'exits') ||
      (i === 0 && step === 'exits')
    )
      continue;
    const position = path[i + 1];
    const element = typeof position === 'number' ? (valueAt(data, path.slice(0, i + 2)) as Rule) : undefined;
    // A follow-up's id says which it is.
    if (step === 'choices') steps = [];
    if (i === 1 && path[0] === 'exits') steps.push(`exit ${step}`);
    else
      steps.push(
        (element && elementInWords(step, element, String(Number(position) + 1), nameOf)) ??
          CALLED[step] ??
          keyInWords(step),
      );
  }
  return steps.filter(Boolean).join(' › ') || 'text';
}

/** The nearest conditions that a text is read under, such as "if the lamp is lit". */
export function conditionOf({ data }: ScriptEntry, path: Path, nameOf: NameOf): string | undefined {
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const [owner, step] = [valueAt(data, path.slice(0, depth)) as Rule, path[depth]];
    if (typeof step === 'number') continue;
    // A choice's conditions are told once, with its prompt.
    if (step === 'lines' || step === 'choices') return undefined;
    const rules = (step === 'then' || step === 'else' ? owner.if : owner.when) as Rule[] | undefined;
    if (rules?.length && (depth > 0 ? step !== 'objective' : ANSWERS.includes(step!))) {
      const words = rules.map((rule) => describeRule('condition', rule, { nameOf })).join(' and ');
      return `${step === 'else' || step === 'blockedText' ? 'unless' : 'if'} ${words}`;
    }
    const isLaterVariant = depth === path.length - 1 && step === 'text' && Number(path[depth - 1]) > 0;
    if (isLaterVariant && VARIED.includes(String(path[depth - 2]))) return 'otherwise';
  }
  return undefined;
}

/** What an entry's own conditions bear on: not its name, say. Nor do a stage's bear on its objective. */
const ANSWERS = ['text', 'blockedText', 'effects'];
/** Lists of which the first that holds is read. */
const VARIED = ['name', 'title', 'description', 'text', 'prompt', 'objective', 'blockedText', 'say', 'dialogue'];

/** Such as "Room: The Jetty". */
export function headingOf({ kind, id }: ScriptEntry, script: Script): string {
  return kind === 'game' ? 'The game' : `${capitalised(kindWord(kind))}: ${script.nameOf(kind, id)}`;
}

/** All of it on one line, for a row of the sheet. */
export function contextOf(script: Script, { entry, room }: Section, text: EntryText): string {
  const where = room && room !== entry ? ` (in ${script.nameOf('room', room.id)})` : '';
  const speaker = script.speakerOf(entry, text);
  return [
    `${headingOf(entry, script)}${where} › ${placeOf(entry, text.path, script.nameOf)}`,
    speaker && `said by ${text.path.includes('prompt') ? 'the player' : speaker}`,
    conditionOf(entry, text.path, script.nameOf),
  ]
    .filter(Boolean)
    .join(', ');
}
