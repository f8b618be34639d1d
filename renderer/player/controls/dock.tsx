import { ArrowLeft, ArrowUp, Footprints, RotateCcw, User } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { withCount } from '../../../shared/engine/machine/copies.ts';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import type { SceneThing } from '../../../shared/seats/scene.ts';
import type { SeatView } from '../../../shared/seats/seat-view.ts';
import { onFirstClick } from '../../ui/first-click.ts';
import { type GameView, newestOwn } from '../game-session.ts';
import { tabletopOf } from '../parts.ts';
import styles from '../screen.module.css';
import { PartSlot } from '../slots/slots.tsx';

interface DockProps {
  view: GameView;
  own: SeatView;
  /** The `thingKey` of the thing whose commands are offered, or `MORE`. */
  thing: string | null;
  offersExits: boolean;
  onThing(thing: string | null): void;
  onSeat(seat: number): void;
  onLine(line: string): void;
  onPlayAgain(): void;
}

const MORE = 'more';

export function thingKey({ kind, id, held }: SceneThing): string {
  return `${kind}:${id}:${held}`;
}

interface CommandLineProps {
  speaker: string | undefined;
  takesFocus: boolean;
  refusal: GameView['refusal'];
  onLine(line: string): void;
}

function CommandLine({ speaker, takesFocus, refusal, onLine }: CommandLineProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const history = useRef({ lines: [] as string[], at: 0, draft: '' }).current;
  const [text, setText] = useState('');
  useEffect(() => {
    // On a phone that would bring up the keyboard, and in a frame it would scroll the page around it.
    if (takesFocus && matchMedia('(pointer: fine)').matches && top === self) input.current!.focus();
  }, []);
  useEffect(() => {
    // A line that was typed and refused comes back, unless the next has been begun.
    if (refusal && refusal.line === history.lines.at(-1)) setText((begun) => begun || refusal.line);
  }, [refusal]);

  const send = (): void => {
    const line = input.current!.value.trim();
    if (!line) return;
    history.at = history.lines.push(line);
    input.current!.value = '';
    setText('');
    onLine(line);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    // No form, which a sandboxed frame may forbid.
    if (event.key === 'Enter') send();
    const at = history.at + (event.key === 'ArrowUp' ? -1 : event.key === 'ArrowDown' ? 1 : 0);
    if (at === history.at || at < 0 || at > history.lines.length) return;
    event.preventDefault();
    if (history.at === history.lines.length) history.draft = text;
    history.at = at;
    setText(history.lines[at] ?? history.draft);
  };
  return (
    <div className={styles.field}>
      <input
        ref={input}
        type="text"
        aria-label={speaker ? word('player.commandFor', { player: speaker }) : word('player.command')}
        placeholder={speaker ? word('player.promptFor', { player: speaker }) : word('player.prompt')}
        value={text}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
        onChange={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" className={styles.primary} aria-label={word('player.send')} onClick={send}>
        <ArrowUp size={20} />
      </button>
    </div>
  );
}

function Choices({ view, own: { scene }, thing, offersExits, onThing, onLine, onPlayAgain }: DockProps): ReactElement {
  const chosen = scene.things.find((each) => thingKey(each) === thing);
  const chip = (label: string, run: () => void, icon?: ReactElement | false): ReactElement => (
    <button key={label} type="button" className={styles.chip} onClick={run}>
      {icon}
      {label}
    </button>
  );
  if (view.isOver) {
    return (
      <button type="button" className={styles.primary} onClick={onPlayAgain}>
        <RotateCcw size={18} />
        {word('player.playAgain')}
      </button>
    );
  }
  if (chosen || thing === MORE) {
    const lines = chosen?.commands ?? [...scene.phrases, ...scene.commands, 'help'];
    return (
      <>
        {[...new Set(lines)].map((line) => chip(line, () => onLine(line)))}
        {chosen && !scene.mayMove && view.nextSeat !== null && (
          <span className={styles.aside}>
            {word('player.othersTurn', { player: view.players[view.nextSeat]!.name })}
          </span>
        )}
        {chip(word('player.back'), () => onThing(null), <ArrowLeft size={15} />)}
      </>
    );
  }
  return (
    <>
      {offersExits &&
        scene.exits.map((exit) => (
          <span key={exit} className={styles.way}>
            <button
              type="button"
              className={`${styles.chip} ${styles.exit}`}
              onClick={onFirstClick(() => onLine(exit))}
            >
              <Footprints size={15} />
              {exit}
            </button>
            <PartSlot place="Exit" exit={exit} />
          </span>
        ))}
      <PartSlot place="Moves" />
      {scene.things
        .filter(({ held }) => !held)
        .map((each) => (
          <button key={thingKey(each)} type="button" className={styles.chip} onClick={() => onThing(thingKey(each))}>
            {each.kind === 'npc' && <User size={15} />}
            {withCount(each.name, each.count ?? 1)}
          </button>
        ))}
      {chip(word('player.more'), () => onThing(MORE))}
    </>
  );
}

/** Where commands are tapped and typed. */
export function Dock(props: DockProps): ReactElement {
  const { view, own, thing, onSeat, onLine } = props;
  const choices = useRef<HTMLFieldSetElement>(null);
  const wasTapped = useRef(false);
  useLayoutEffect(() => {
    // A pressed button may be gone now, and a keyboard or a screen reader must not lose its place.
    const isLost = wasTapped.current && document.activeElement === document.body;
    if (thing || isLost) choices.current!.querySelector('button')?.focus();
    wasTapped.current = false;
  }, [thing, newestOwn(view), view.game]);

  return (
    <section className={styles.dock} aria-label={word('player.yourMove')}>
      <div className={styles.board}>
        <PartSlot place="Board" />
      </div>
      {view.seats.length > 1 && !tabletopOf(own.scene) && (
        <fieldset className={styles.seats} aria-label={word('player.whoActs')}>
          {view.players.map(({ name, outcome }, seat) => (
            <button
              key={name}
              type="button"
              aria-pressed={seat === own.seat && !outcome}
              disabled={!!outcome || (view.nextSeat ?? seat) !== seat || !view.seats.some((each) => each.seat === seat)}
              onClick={() => onSeat(seat)}
            >
              {outcome
                ? word('player.finishedSeat', { player: name, outcome: message('outcome.note', { outcome }) })
                : name}
            </button>
          ))}
        </fieldset>
      )}
      <fieldset
        ref={choices}
        className={styles.chips}
        aria-label={word('player.choices')}
        onClickCapture={() => {
          wasTapped.current = true;
        }}
      >
        <Choices {...props} />
      </fieldset>
      <CommandLine
        speaker={view.players.length > 1 && !view.isOver ? view.players[own.seat]!.name : undefined}
        takesFocus={!tabletopOf(own.scene)}
        refusal={view.refusal}
        onLine={onLine}
      />
    </section>
  );
}
