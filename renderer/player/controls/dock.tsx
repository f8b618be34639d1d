import { ArrowUp } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { message } from '../../../shared/messages/message.ts';
import { word } from '../../../shared/messages/word.ts';
import { type GameView, newestOwn } from '../game-session.ts';
import { tabletopOf } from '../parts.ts';
import styles from '../screen.module.css';
import { PartSlot } from '../slots/slots.tsx';
import { Choices } from './choices.tsx';
import type { Asking, DockProps } from './moves.tsx';
import { Moves } from './moves.tsx';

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

/** Where commands are tapped and typed. */
export function Dock(props: DockProps): ReactElement {
  const { view, own, thing, onSeat, onLine } = props;
  const choices = useRef<HTMLFieldSetElement>(null);
  const wasTapped = useRef(false);
  const [asking, setAsking] = useState<Asking>();
  if (asking && asking.thing !== thing) setAsking(undefined);
  useLayoutEffect(() => {
    // A pressed button may be gone now, and a keyboard or a screen reader must not lose its place.
    const isLost = wasTapped.current && document.activeElement === document.body;
    if (thing || isLost) choices.current!.querySelector<HTMLElement>('button, input')?.focus();
    wasTapped.current = false;
  }, [thing, asking, newestOwn(view), view.game]);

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
        {!!own.scene.choices?.length && !thing && (
          <Choices choices={own.scene.choices} isEnabled={own.scene.mayMove} onLine={onLine} />
        )}
        <Moves {...props} asking={asking} setAsking={setAsking} />
      </fieldset>
      {own.withoutRooms?.commands !== false && (
        <CommandLine
          speaker={view.players.length > 1 && !view.isOver ? view.players[own.seat]!.name : undefined}
          takesFocus={!tabletopOf(own.scene)}
          refusal={view.refusal}
          onLine={onLine}
        />
      )}
    </section>
  );
}
