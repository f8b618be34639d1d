// Verbs with no rule of their own. They give a stock reply, until an `on` answers them.

import type { MessageId } from '../../messages/message.ts';
import { reply } from '../../program/build.ts';
import type { Verb } from './verb.ts';
import { defineVerb, ROLES } from './verb.ts';

/** Those for which the catalogue has this kind of message. */
type Having<Kind extends string, Id = MessageId> = Id extends `${infer Name}.${Kind}` ? Name : never;

interface Row extends Pick<Verb, 'grammar' | 'loosely' | 'leadsOut' | 'alone'> {
  /** The word before its second noun, if it may have one. */
  joiner?: string;
  /** It is no affront to do it to somebody. */
  isGentle?: boolean;
}

function toThings(name: Having<'done'>, { joiner, isGentle, ...row }: Row): Verb {
  return defineVerb({
    name,
    ...row,
    noun: ROLES.anything,
    second: joiner
      ? {
          joiners: [joiner],
          is: ROLES.anything,
          optional: { useless: name === 'attack' || name === 'throw' ? `${name}.done` : undefined },
        }
      : undefined,
    isIdle: true,
    lower: ({ thing, subject }) => ({
      body: [reply(thing.kind === 'npc' && !isGentle ? 'verb.person' : `${name}.done`, subject)],
    }),
  });
}

function byItself(name: Having<'alone'>, grammar: string[], loosely?: string[]): Verb {
  return defineVerb({ name, grammar, loosely, isIdle: true, lower: () => ({ body: [reply(`${name}.alone`)] }) });
}

/** "cut NOUN", and "cut NOUN with SECOND". */
function withTool(words: string): string[] {
  return [`${words} NOUN`, `${words} NOUN with SECOND`];
}

export const idleVerbs = [
  toThings('push', {
    grammar: [...withTool('push|press|shove'), 'push|press on NOUN'],
    loosely: ['push|shove NOUN in|into|onto|to|off SECOND', 'poke|prod NOUN', 'poke|prod NOUN with SECOND'],
    joiner: 'with',
  }),
  toThings('pull', {
    grammar: [...withTool('pull|tug|yank|drag'), 'pull|tug on|at NOUN'],
    loosely: ['pull up|out NOUN', 'pull NOUN up|out'],
    joiner: 'with',
  }),
  toThings('turn', {
    grammar: withTool('turn|rotate|twist|spin'),
    loosely: ['screw|unscrew|crank NOUN', 'unscrew NOUN with SECOND', 'turn NOUN left|right|over'],
    joiner: 'with',
  }),
  toThings('move', {
    grammar: withTool('move|shift|slide'),
    loosely: [...withTool('lift|raise|lower'), 'shake|wave|swing|rock|tip|tilt|roll NOUN'],
    joiner: 'with',
  }),
  toThings('climb', {
    grammar: ['climb', 'climb|scale NOUN', 'climb up|on|onto NOUN'],
    loosely: ['climb down|over NOUN', 'go up|down NOUN', 'descend|ascend NOUN', 'descend|ascend', 'slide down NOUN'],
    alone: 'climb.alone',
    leadsOut: ['up'],
  }),
  toThings('enter', {
    grammar: [
      'enter|in',
      'get|go in|inside',
      'enter|board NOUN',
      'get|go|climb|step in|into|inside|through NOUN',
      'get on|onto NOUN',
    ],
    loosely: ['sit|lie|stand on|in NOUN', 'cross NOUN', 'crawl|walk|squeeze|hop in|into|through NOUN'],
    alone: 'enter.alone',
    leadsOut: ['in', 'inside', 'enter', 'door'],
  }),
  toThings('exit', {
    grammar: [
      'exit|leave|out|disembark',
      'get|go|climb|step out|off|outside',
      'exit|leave NOUN',
      'get|climb|step out of NOUN',
      'get off NOUN',
    ],
    loosely: ['stand', 'stand|get up'],
    alone: 'exit.alone',
    leadsOut: ['out', 'outside'],
  }),
  toThings('touch', {
    grammar: withTool('touch|feel'),
    loosely: [...withTool('rub|clean|wipe|polish|brush'), 'squeeze|stroke|pat|pet|hug|kiss|tickle|calm NOUN'],
    joiner: 'with',
  }),
  toThings('smell', { grammar: ['smell|sniff', 'smell|sniff NOUN'], alone: 'smell.alone', isGentle: true }),
  toThings('listen', {
    grammar: ['listen', 'listen to|at NOUN', 'listen|hear NOUN'],
    alone: 'listen.alone',
    isGentle: true,
  }),
  toThings('taste', { grammar: ['taste|lick NOUN'] }),
  toThings('eat', { grammar: ['eat|consume|devour NOUN'], loosely: ['bite|chew NOUN'] }),
  toThings('drink', { grammar: ['drink|sip|swallow|quaff NOUN', 'drink from NOUN'] }),
  toThings('attack', {
    grammar: withTool('attack|hit|strike|fight|kill|punch'),
    loosely: [
      ...withTool('break|smash|destroy|stab|shoot'),
      'kick|slap|scare|shoo|threaten NOUN',
      'break down|open NOUN',
    ],
    joiner: 'with',
    isGentle: true,
  }),
  toThings('throw', {
    grammar: ['throw|toss|hurl NOUN', 'throw|toss|hurl NOUN at|to|in|into|on|onto|down|over SECOND'],
    loosely: ['drop|lower NOUN down SECOND', 'lower NOUN into SECOND'],
    joiner: 'at',
  }),
  toThings('tie', {
    grammar: ['tie|attach|fasten NOUN', 'tie|attach|fasten NOUN to|on|onto|round|around|with SECOND', 'tie up NOUN'],
    loosely: [...withTool('fix|repair|mend'), 'fix|connect NOUN to SECOND'],
    joiner: 'to',
  }),
  toThings('untie', {
    grammar: ['untie|detach|unfasten NOUN', 'untie|detach|unfasten NOUN from SECOND'],
    joiner: 'from',
  }),
  toThings('pour', {
    grammar: ['pour NOUN', 'pour out NOUN', 'pour NOUN in|into|on|onto|over SECOND'],
    loosely: ['empty|spill|drain NOUN', 'empty NOUN in|into|on SECOND'],
    joiner: 'on',
  }),
  toThings('fill', { grammar: [...withTool('fill|refill'), 'fill|refill NOUN from|at SECOND'], joiner: 'with' }),
  toThings('burn', {
    grammar: [...withTool('burn|ignite'), 'set fire to NOUN'],
    loosely: withTool('light'),
    joiner: 'with',
  }),
  toThings('cut', { grammar: withTool('cut|slice|chop'), loosely: ['tear|rip NOUN'], joiner: 'with' }),
  toThings('dig', {
    grammar: ['dig', ...withTool('dig'), 'dig in|up|with NOUN', 'dig in|up NOUN with SECOND'],
    alone: 'dig.alone',
    joiner: 'with',
  }),
  toThings('knock', {
    grammar: ['knock', 'knock|rap on|at NOUN', 'knock NOUN'],
    loosely: ['tap NOUN', 'tap|bang on NOUN'],
    alone: 'knock.alone',
  }),
  toThings('wake', {
    grammar: ['wake', 'wake up', 'wake|awaken|rouse NOUN', 'wake up NOUN', 'wake NOUN up'],
    alone: 'wake.alone',
    isGentle: true,
  }),
  toThings('sing', {
    grammar: ['sing', 'sing to NOUN'],
    loosely: ['hum|whistle', 'sing|hum|whistle song|tune', 'sing song to NOUN', 'sing|hum|whistle NOUN'],
    alone: 'sing.alone',
    isGentle: true,
  }),
  toThings('jump', {
    grammar: ['jump|leap|hop', 'jump|leap over|on|onto|off|in|into|across|down NOUN'],
    loosely: ['jump up|down|in'],
    alone: 'jump.alone',
  }),
  toThings('swim', { grammar: ['swim|dive', 'swim|dive in|into|across|to NOUN'], alone: 'swim.alone' }),
  byItself('sleep', ['sleep|nap', 'go to sleep']),
  byItself('yes', ['yes|y', 'say yes'], ['nod']),
  byItself('no', ['no', 'say no']),
  byItself(
    'say',
    ['say', 'say TEXT'],
    ['shout|yell|scream|call|hello|hi|pray|wave|wish|whisper', 'make wish', 'shout|yell|whisper|answer TEXT'],
  ),
];
