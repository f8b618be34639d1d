import type { Language } from '../../messages/language.ts';
import { message } from '../../messages/message.ts';
import { screenLanguage } from '../../messages/word.ts';
import { withCount } from '../machine/copies.ts';
import type { FinaleEvent, FinaleSection, GameEvent, OfferedChoice, QuestEvent, RoomEvent } from '../machine/events.ts';

export function names(things: RoomEvent['items'], language = screenLanguage()): string[] {
  return things.map(({ name, count, listed = name }) => (count ? withCount(name, count, language) : listed));
}

function renderRoom({ name, dark, description, items, npcs, players, exits }: RoomEvent, language: Language): string {
  let text = name;
  if (dark || description) text += `\n${dark ? language.word('room.dark') : description}`;
  if (items.length) text += `\n${language.word('room.things', { things: names(items, language) })}`;
  if (npcs.length || players.length)
    text += `\n${language.word('room.people', { people: [...names(npcs, language), ...players] })}`;
  if (exits.length) text += `\n${language.word('room.exits', { exits })}`;
  return text;
}

function renderQuest({ change, title, description, objective }: QuestEvent, language: Language): string {
  return [
    language.word(`quest.${change}`, { title }),
    description,
    objective && language.word('quest.objective', { objective }),
  ]
    .filter(Boolean)
    .join('\n');
}

/** The lines under an end screen's text, as a label and a value each. */
export function summaryOf(
  finale: FinaleEvent,
  section: FinaleSection,
  players: readonly string[],
  language = screenLanguage(),
): [string, string][] {
  const subjects = section.subjects.map((seat) => players[seat]!);
  const each = (values: (string | number)[]): string =>
    new Set(values).size === 1
      ? String(values[0])
      : language.word('finale.playersValues', {
          values: values.map((value, i) => message('finale.playersValue', { value, player: subjects[i]! })),
        });
  const lines: [string, string][] = [[language.word('finale.turns'), String(finale.turns)]];
  if (!finale.omitsQuests)
    lines.push([language.word('finale.quests'), `${finale.questsCompleted} / ${finale.questCount}`]);
  if (section.scores) lines.push([language.word('finale.score'), each(section.scores)]);
  lines.push([language.word('finale.rank'), each(section.ranks)]);
  return lines;
}

function renderFinale(finale: FinaleEvent, players: readonly string[], language: Language): string {
  const screens = finale.sections.map((section) => {
    const bars = '═'.repeat(Math.max(12, [...section.title.normalize('NFC')].length + 6));
    const summary = summaryOf(finale, section, players, language);
    const names = section.subjects.map((seat) => players[seat]!);
    if (players.length > 1)
      summary.push([language.word(`outcome.${section.outcome}`), language.word('names', { names })]);
    const lines = summary.map(([label, value]) => language.word('finale.line', { label, value }));
    return [bars, `  ${section.title}`, bars, section.text, '', ...lines].join('\n');
  });
  return screens.join('\n\n');
}

const renderedChoices = new WeakMap<OfferedChoice[], string>();

/** A scene offers the very same list each time, unless it has changed. */
function renderChoices(choices: OfferedChoice[], language: Language): string {
  let text = renderedChoices.get(choices);
  if (text === undefined) {
    text = choices.map(({ prompt }, i) => language.word('scene.choice', { number: i + 1, prompt })).join('\n');
    renderedChoices.set(choices, text);
  }
  return text;
}

export function renderEvent(event: GameEvent, players: readonly string[], language: Language): string {
  switch (event.type) {
    case 'room':
      return renderRoom(event, language);
    case 'quest':
      return renderQuest(event, language);
    case 'finale':
      return renderFinale(event, players, language);
    case 'choices':
      return renderChoices(event.choices, language);
    case 'story':
      return event.speaker
        ? language.word('scene.line', { speaker: event.speaker.name, text: event.text })
        : event.text;
    default:
      return event.text;
  }
}

/**
 * Events as text for one screen that all the players share. What is meant for one player other than `speaker` is headed
 * by their name. What bystanders see is left out, since it only repeats the deed.
 * @param style Wraps each event's text, in colour for instance.
 */
export function renderEvents(
  events: readonly GameEvent[],
  { players, language }: { players: readonly string[]; language: Language },
  speaker = -1,
  style?: (text: string, event: GameEvent) => string,
): string {
  let text = '';
  let reader = speaker;
  let previous: GameEvent | undefined;
  for (const event of events) {
    if (event.type === 'witness') continue;
    const only =
      players.length > 1 && (event.audience & (event.audience - 1)) === 0 ? Math.log2(event.audience) : reader;
    const heading = only === reader ? '' : `[${players[only]}]\n`;
    reader = only;
    const rendered = renderEvent(event, players, language);
    const follows = event.type === 'part' && previous?.type === 'part' && !heading;
    previous = event;
    text += `${text && (follows ? '\n' : '\n\n')}${heading}${style ? style(rendered, event) : rendered}`;
  }
  return text;
}
