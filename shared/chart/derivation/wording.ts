import { oneLine, shortened } from '../../common/wording.ts';
import { plainText, type Story } from '../../format/fields.ts';
import type { Address } from '../../format/kinds.ts';
import { choiceAround, choicesIn, promptOf } from '../../format/schemas/choices.ts';
import type { On } from '../../format/schemas/on.ts';
import type { Scene } from '../../format/schemas/scene.ts';
import { PHRASE_SLOT } from '../../format/words.ts';
import { dataAt, sourceInWords } from '../../playtest/leads/source-words.ts';
import { type Command, isAction, NOT_HERE } from '../../program/command.ts';
import type { Operator, Phrase } from '../../program/program.ts';
import type { Variable } from '../../program/variable.ts';
import { QUEST_STATES } from '../../program/variable.ts';
import { go } from '../../rules/verbs/going.ts';
import { phrasesFor } from '../../rules/verbs/own.ts';
import { builtInVerbs, verbOf } from '../../rules/verbs/table.ts';
import { describeRule } from '../../shapes/describe-rule.ts';
import type { Milestone } from './milestones.ts';
import type { RelaxedStory } from './relaxed-story.ts';

const LONGEST_QUOTE = 70;

export const idInWords = (id: string): string => id.replace(/[_-]+/g, ' ');

function quoted(text: string): string {
  return `“${shortened(oneLine(text).replace(/^["“](.*)["”]$/, '$1'), LONGEST_QUOTE)}”`;
}

/** Steps as a player would type them, and milestones as an author would name them. */
export class Wording {
  constructor(private readonly story: RelaxedStory) {}

  /** A long name is cut down to the words of its id, where it has them: "a creel of peat" is "peat". */
  thing(thing: number): string {
    const { kind, id } = this.story.program.things[thing]!;
    const name = this.name(kind, id).replace(/^(?:an?|the)\s+(?=\S)/i, '');
    const at = ` ${name.toLowerCase()} `.indexOf(` ${idInWords(id).toLowerCase()} `);
    return at >= 0 && name.split(' ').length > 2 ? name.slice(at, at + idInWords(id).length) : name;
  }

  room(room: number): string {
    return this.name('room', this.story.program.rooms[room]!.id);
  }

  name(kind: Address['kind'], id: string): string {
    const name = kind === 'game' ? id : oneLine(this.story.playable.nameOf(kind, id));
    return name === id ? idInWords(id) : name;
  }

  /** @param rule The author's answer to it, if there is one. */
  command({ command, address }: Operator, rule: Address): string {
    const { program } = this.story;
    const { verb: name, subject, target, words } = command;
    if (name === 'choice') return this.choice(address);
    if (name === go.name) return `go ${address.path[1] ?? words}`;
    if (isAction(command)) return this.phrase(program.actions[subject]!.phrases, command);
    const verb = verbOf(program, command)!;
    if (verb.own) return this.phrase(phrasesFor(program, program.actions[verb.own.action]!, command), command);
    const answered = rule.path[0] === 'on' ? (dataAt(this.story.playable, rule) as On).verb : [];
    const start = [
      answered.find((word) => builtInVerbs(2).called(word) === verb) ?? verb.written ?? name,
      ...(subject === NOT_HERE ? [] : [this.thing(subject)]),
    ].join(' ');
    if (verb.second?.is === 'topic') return this.topic(start, verb.second.joiners[0]!, words, rule);
    if (subject === NOT_HERE && rule.path[0] === 'details') return sourceInWords(this.story.playable, rule);
    return target === NOT_HERE ? start : `${start} ${verb.second!.joiners[0]} ${this.thing(target)}`;
  }

  /** A rule that no command is given for. */
  event(address: Address): string {
    const { kind, id, path } = address;
    if (kind === 'trigger') return idInWords(id);
    if (kind === 'scene') return `reach ${quoted(this.name(kind, id))}`;
    if (kind === 'room' && path[0] === 'instead') {
      const only = dataAt(this.story.playable, { ...address, path: [...path.slice(0, 2), 'only'] }) as
        | string[]
        | undefined;
      return only?.length ? idInWords(only[0]!.replace(/^action:/, '')) : 'do anything';
    }
    if (kind !== 'quest') return sourceInWords(this.story.playable, address);
    const title = quoted(this.name(kind, id));
    if (path[0] !== 'stages') return `${path[0] === 'startWhen' ? 'start' : path[0] ? 'fail' : 'complete'} ${title}`;
    const objective = plainText(
      dataAt(this.story.playable, { kind, id, path: [...path.slice(0, 2), 'objective'] }) as Story,
    );
    return objective ? shortened(oneLine(objective), LONGEST_QUOTE) : `stage ${Number(path[1]) + 1} of ${title}`;
  }

  /** Empty where it has no name of its own. */
  milestone(milestone: Milestone): string {
    const { layout, quests } = this.story.program;
    switch (milestone.is) {
      case 'held':
      case 'had':
      case 'reach':
      case 'near':
      case 'appearance':
        return this.thing(milestone.thing);
      case 'inside':
        return `${this.thing(milestone.thing)} open`;
      case 'moved':
      case 'gone':
        return `${this.thing(milestone.thing)} ${milestone.is}`;
      case 'placed': {
        const { in: sort, index } = layout.describePlace(milestone.place)!;
        return `${this.thing(milestone.thing)} in ${sort === 'room' ? this.room(index) : this.thing(index)}`;
      }
      case 'value':
        return this.value(milestone.variable, milestone.value);
      case 'bound':
        return this.bound(milestone.variable, milestone.side, milestone.bound);
      case 'arrival':
      case 'passage':
        return `the way to ${this.room(milestone.room)}`;
      case 'lit':
        return `light in ${this.room(milestone.room)}`;
      case 'light':
        return 'light';
      case 'completion':
        return `${this.name('quest', quests[milestone.quest]!.id)} completed`;
      case 'condition':
        return describeRule('condition', milestone.written.rule, { nameOf: this.story.playable.nameOf });
      case 'choice':
      case 'goal':
      case 'alternatives':
        return '';
    }
  }

  private value({ kind, id }: Variable, value: number): string {
    const { layout } = this.story.program;
    switch (kind) {
      case 'switch':
        return `${this.thing(layout.thing(id))} ${value ? 'on' : 'off'}`;
      case 'property': {
        const [item, adjective] = id.split(' ');
        const opposite = { locked: 'unlocked', open: 'closed' }[adjective!] ?? `not ${adjective}`;
        return `${this.thing(layout.thing(item!))} ${value ? adjective : opposite}`;
      }
      case 'quest':
        return `${this.name('quest', id)} ${QUEST_STATES[value]}`;
      case 'stage':
        return `stage ${value}`;
      case 'room':
        return `the way to ${this.room(value)}`;
      case 'visited':
      case 'entered':
        return `been to ${this.name('room', id)}`;
      case 'chose': {
        const [scene, choice] = id.split('/');
        const data = dataAt(this.story.playable, { kind: 'scene', id: scene!, path: [] }) as Scene;
        return `chose ${quoted(promptOf(choicesIn(data).find((each) => each.choice.id === choice)?.choice))}`;
      }
      case 'scene':
        return 'the way to its scene';
      default:
        return `${value ? '' : 'not '}${idInWords(id)}`;
    }
  }

  private bound({ kind, id }: Variable, side: number, bound: number): string {
    const times = bound > 1 ? ` ${bound} times` : '';
    if (side > 0 && kind === 'visits') return `been to ${this.name('room', id)}${times}`;
    if (side > 0 && kind === 'starts') return `seen ${this.name('scene', id)}${times}`;
    return `${kind === 'stage' ? 'stage' : idInWords(id)} ${side > 0 ? '≥' : '≤'} ${bound}`;
  }

  private choice(address: Address): string {
    const scene = dataAt(this.story.playable, { ...address, path: [] }) as Scene;
    return quoted(promptOf(choiceAround(scene, address.path)?.choice));
  }

  private topic(start: string, joiner: string, key: string, rule: Address): string {
    const topic =
      rule.path[0] === 'topics' ? (dataAt(this.story.playable, rule) as { id: string; prompt?: Story }) : undefined;
    const prompt = plainText(topic?.prompt);
    if (prompt && /[.?!…]["”]?$/.test(prompt.trim())) return `${start}: ${quoted(prompt)}`;
    return `${start} ${joiner} ${prompt ? oneLine(prompt) : idInWords(topic?.id ?? key)}`;
  }

  /** The first of the phrases that name the most things says best what is done. */
  private phrase(phrases: Phrase[], { subject, target, words, verb }: Command): string {
    const slots = ({ written }: Phrase): number => Math.min(2, written.match(PHRASE_SLOT)?.length ?? 0);
    const best = phrases.reduce((a: Phrase | undefined, b) => (a && slots(a) >= slots(b) ? a : b), undefined);
    if (!best) return idInWords(verb.replace(/^action:/, ''));
    const [fixed, open] = [[...best.things], [subject, target]];
    return oneLine(
      best.written.replace(PHRASE_SLOT, (_, slot: string) => {
        if (/^\s*any\s/.test(slot)) return /number/.test(slot) ? words : this.thing(open.shift()!);
        return fixed.length ? this.thing(fixed.shift()!) : slot;
      }),
    );
  }
}
