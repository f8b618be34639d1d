import { move, refusal, reply, replyOnBoth, say, show, witness } from '../../program/build.ts';
import type { Npc } from '../../program/program.ts';
import { NOWHERE } from '../../program/variable.ts';
import { startConversation } from '../lowering/scenes.ts';
import { firstOf, respond } from './answers.ts';
import { takenOffFirst } from './clothes.ts';
import { defineVerb, ROLES } from './verb.ts';

export const talk = defineVerb({
  name: 'talk',
  written: 'talk to',
  grammar: ['talk|speak|chat to|with NOUN', 'talk|greet NOUN', 'say hello|hi to NOUN'],
  loosely: ['hello|hi|question NOUN', 'NOUN hello|hi'],
  oneself: 'talk.oneself',
  synonyms: ['talk to'],
  rewordings: [/^(?:talk with|speak(?: to| with)?|greet) (.+)$/],
  noun: ROLES.npc,
  question: 'talk.missingNoun',
  help: { group: 'people', usage: 'usage.talk' },
  button: 1,
  lower: ({ thing: { dialogue, topics, scene }, subject: thing, layout }) => ({
    body: [
      // First, so that a line of dialogue may start another scene in its place.
      ...(scene === undefined ? [] : startConversation(layout, scene)),
      ...firstOf(dialogue, (line) =>
        scene === undefined
          ? respond(line, { id: topics.length ? 'talk.waits' : 'talk.silent', thing })
          : line
            ? [say(line.text), ...line.effects]
            : [],
      ),
      show({ shows: 'topics', thing }),
    ],
  }),
});

export const ask = defineVerb({
  name: 'ask',
  grammar: ['ask|tell|question NOUN about|for TOPIC', 'talk|speak to|with NOUN about TOPIC'],
  loosely: ['ask|tell NOUN TOPIC', 'say TOPIC to NOUN'],
  rewordings: [/^(?:tell|talk|speak)(?: to| with)? (.+?) about (.+)$/, /^ask (.+?) for (.+)$/],
  noun: ROLES.npc,
  second: { joiners: ['about'], needsNoJoiner: true, is: 'topic' },
  question: 'ask.missingNoun',
  help: { group: 'people', usage: 'usage.ask' },
  button: 4,
  lower: ({ thing: { topics }, subject: thing, words }) => ({
    body: firstOf(
      topics.filter(({ keys }) => keys[0] === words),
      (topic) => [...respond(topic, { id: 'ask.silent', thing }), ...(topic ? [] : [show({ shows: 'topics', thing })])],
    ),
  }),
});

export const give = defineVerb({
  name: 'give',
  grammar: ['give|offer|hand NOUN to SECOND', 'give|offer|hand SECOND NOUN'],
  loosely: ['feed|pay NOUN to SECOND', 'feed|bribe|pay SECOND with NOUN', 'feed SECOND NOUN', 'give NOUN SECOND'],
  mustHave: true,
  rewordings: [/^(?:offer|hand) (.+) to (.+)$/],
  noun: ROLES.held,
  second: {
    joiners: ['to'],
    needsNoJoiner: true,
    is: { ...ROLES.npc, misfit: 'give.nobody' },
    absent: 'give.nobody',
    orPlayer: true,
  },
  question: 'give.missingNoun',
  help: { group: 'people', usage: 'usage.give' },
  button: 5,
  lower(use) {
    const { program, layout, thing, subject, target, receiver } = use;
    if (receiver >= 0)
      return {
        body: takenOffFirst(use, [
          move(subject, layout.heldBy(receiver)),
          reply('give.toPlayer', subject, receiver),
          witness('give.seenToPlayer', subject, receiver),
        ]),
      };
    const gifts = (program.things[target] as Npc).accepts.filter(({ item }) => item === thing.original);
    return {
      body: firstOf(gifts, (gift) =>
        gift
          ? takenOffFirst(use, [
              move(subject, NOWHERE),
              witness('give.seen', subject),
              say(gift.text, { id: 'give.accepted', thing: target }),
              ...gift.effects,
            ])
          : [refusal(null, [reply('give.unwanted', target)])],
      ),
    };
  },
});

export const showTo = defineVerb({
  name: 'show',
  grammar: ['show|present|display NOUN to SECOND', 'show SECOND NOUN'],
  noun: ROLES.held,
  second: { joiners: ['to'], is: { ...ROLES.npc, misfit: 'show.nobody' }, orPlayer: true },
  mustHave: true,
  isIdle: true,
  help: { group: 'people', usage: 'usage.show' },
  lower: ({ subject, target, receiver }) => ({
    body:
      receiver >= 0
        ? [reply('show.toPlayer', subject, receiver), witness('show.seenToPlayer', subject, receiver)]
        : [witness('show.seen', subject), replyOnBoth('show.done', target, subject)],
  }),
});
