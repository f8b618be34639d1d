// Players ask people about things, whether the author wrote topics or a conversation.

import { isIdToken, type Token } from '../../../format/tokens.ts';
import { type Command, command } from '../../../program/command.ts';
import type { Npc } from '../../../program/program.ts';
import { nounsAnswers } from '../../../rules/answering.ts';
import { talk } from '../../../rules/verbs/people.ts';
import { choicesOnOffer } from '../../machine/choices.ts';
import type { CompiledChoice } from '../../machine/compiled.ts';
import { Several } from '../common/lines.ts';
import { idLineOf } from './id-line.ts';
import type { Asking } from './readings.ts';

/** "Abel's" and "slates" are asked about as "abel" and "slate". */
function stemOf({ word }: Token): string {
  return word.replace(/['’]?s$/, '');
}

/** Those that a topic is the id of, and then those whose prompts have all its words. */
function choicesAbout({ machine, seat, sentence }: Asking, all: CompiledChoice[], topic: Token[]): CompiledChoice[] {
  const { tokenizer } = sentence.vocabulary;
  const wanted = topic.filter(({ word }) => !tokenizer.articles.has(word)).map(stemOf);
  const hasAll = (text: string): boolean => {
    const stems = tokenizer.written(text).map(stemOf);
    return wanted.length > 0 && wanted.every((stem) => stems.includes(stem));
  };
  return [...all.filter(({ id }) => hasAll(id)), ...all.filter(({ prompt }) => hasAll(machine.textFor(prompt, seat)))];
}

/**
 * What "ask NPC about TOPIC" means where they have no such topic, but their conversation begins with a choice about it:
 * that choice, after talking to them if need be.
 */
export function askingAbout(asking: Asking, given: Command, topic: Token[]): Command | Several | undefined {
  const { machine, seat, sentence } = asking;
  const { program, scenes } = machine.world;
  const { scene } = program.things[given.subject] as Npc;
  if (scene === undefined || given.words || topic.some(isIdToken) || nounsAnswers(program, given).length > 0)
    return undefined;
  const fitting = choicesAbout(asking, scenes!.list(scenes!.slots.topListOf(scene)).choices, topic);
  const onOffer = (): CompiledChoice | undefined =>
    fitting.find((choice) => choicesOnOffer(machine, seat).includes(choice));
  function* talkThenAsk(): Generator<string> {
    yield idLineOf(machine, seat, command(talk.name, given.subject));
    if (onOffer()) yield sentence.text;
  }
  return fitting.length === 0 ? undefined : (onOffer()?.command ?? new Several(talkThenAsk(), true));
}
