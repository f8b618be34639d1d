import { Eye, RotateCcw } from 'lucide-react';
import { type ClipboardEvent, type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { asId } from '../../../../shared/format/tokens.ts';
import type { Moment } from '../../../../shared/playtest/debugger/moment.ts';
import { lineByIds } from '../../../../shared/seats/surroundings.ts';
import { choiceForKey } from '../../../player/controls/number-keys.ts';
import { useScreens } from '../../../player/slots/screens.ts';
import { Button } from '../../../ui/button.tsx';
import { TextInput } from '../../../ui/inputs.tsx';
import { Kbd } from '../../../ui/pane-parts.tsx';
import { session } from '../../session/session.ts';
import styles from '../styles/playtest.module.css';
import { completionsOf } from './completions.ts';
import { speakerOf } from './next-speaker.ts';
import { useClicker } from './part-hosting.tsx';
import type { PlaytestSlots } from './scene-chips.tsx';
import { SceneChips } from './scene-chips.tsx';

function placeholderOf(moment: Moment | null, viewer: number | null): string {
  if (!moment) return 'Type a command';
  const { seats, over, nextSeat } = moment;
  if (viewer !== null && seats[viewer]?.outcome) return `${seats[viewer].name} has finished`;
  if (over) return seats.length === 1 ? 'The game is over: undo, or restart' : 'The game is over';
  if (seats.length === 1)
    return moment.scenes[0]!.mustChoose ? 'Press a number, or type its first words' : 'Type a command';
  if (viewer !== null) return `Type a command for ${seats[viewer]?.name}`;
  const next = seats[nextSeat ?? seats.findIndex(({ outcome }) => !outcome)]!;
  const other = nextSeat === null && seats.findLast((seat) => seat !== next && !seat.outcome);
  return `A command for ${next.name}${other ? `, or "${other.name}: look"` : ''}`;
}

export function CommandBox({ parts }: { parts: readonly PlaytestSlots[] }): ReactElement {
  const moment = session.played.use((played) => played.moment);
  const viewer = session.playtest.use((state) => state.viewer);
  const [typed, setTyped] = useState('');
  /** How far back in the history the box is, and what had been typed before going there. */
  const recall = useRef({ back: 0, draft: '' });
  const box = useRef<HTMLInputElement>(null);
  const players = moment?.seats.map(({ name }) => name) ?? [];
  const clicker = useClicker();
  const typist = moment ? speakerOf(moment, viewer, typed) : 0;
  const scene = moment?.scenes[typist];
  const partLines = useScreens(scene).flatMap(({ lines }) => lines?.(scene!) ?? []);
  const locked = viewer !== null && !!moment?.seats[viewer]?.outcome;
  const completions = moment && !moment.seats[typist]!.outcome ? completionsOf(typed, scene!, players, partLines) : [];

  const submit = (line: string): void => {
    if (line.trim()) session.playtest.playAndRemember(line.trim());
    recall.current.back = 0;
    setTyped('');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (locked || event.nativeEvent.isComposing) return;
    if (choiceForKey(event.nativeEvent, scene?.choices ?? [])) {
      const number = Number(event.key);
      // An earlier key may still be on its way, and change the list.
      session.playtest.playWhenDue(({ scenes }) => {
        const choice = scenes[typist]!.choices?.[number - 1];
        return choice ? asId(choice.id) : String(number);
      }, typist);
    } else if (event.key === 'Enter') submit(typed);
    else if (event.key === 'Tab' && !event.shiftKey && completions[0]) setTyped(completions[0]);
    else if (event.key === 'Escape' && typed) setTyped('');
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      const { back, draft } = recall.current;
      const further = Math.max(
        0,
        Math.min(session.playtest.commandHistory.length, back + (event.key === 'ArrowUp' ? 1 : -1)),
      );
      recall.current = { back: further, draft: back === 0 ? typed : draft };
      setTyped(further === 0 ? recall.current.draft : session.playtest.commandHistory.at(-further)!);
    } else return;
    event.preventDefault();
  };
  // A text box would join the lines of a walkthrough into one.
  const onPaste = (event: ClipboardEvent<HTMLInputElement>): void => {
    const pasted = event.clipboardData.getData('text').trim();
    if (locked || !/[\r\n]/.test(pasted)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    const text = typed.slice(0, selectionStart!) + pasted + typed.slice(selectionEnd!);
    for (const line of text.split(/[\r\n]+/)) submit(line);
  };
  /** For a button that goes once it has done its work. */
  const thenType = (work: () => void) => (): void => {
    work();
    box.current?.focus();
  };
  const speaker = clicker?.speaker ?? '';

  return (
    <div className={styles.controls}>
      {clicker && !clicker.finished && !clicker.scene.mustChoose && (
        <div
          className={styles.chips}
          role="toolbar"
          aria-label={completions.length ? 'Completions' : 'Exits and things'}
        >
          {completions.map((line, i) => (
            <Button key={line} size="small" variant="ghost" onClick={thenType(() => submit(line))}>
              {line}
              {i === 0 && <Kbd>Tab</Kbd>}
            </Button>
          ))}
          {completions.length === 0 && speaker && <span className={styles.speaker}>{speaker}</span>}
          {completions.length === 0 && (
            <SceneChips
              parts={parts}
              scene={clicker.scene}
              begin={([start, ...rest]) => {
                const caret = `${speaker}${start}`.length;
                flushSync(() => setTyped(speaker + start + rest.join('')));
                box.current?.focus();
                box.current?.setSelectionRange(caret, caret);
              }}
              run={(line) => session.playtest.playAndRemember(speaker + lineByIds(clicker.scene, line))}
            />
          )}
        </div>
      )}
      <div className={styles.prompt}>
        <TextInput
          ref={box}
          data-pane-focus
          aria-label="Command"
          // Not `disabled`, which would drop the focus.
          readOnly={locked}
          aria-disabled={locked}
          placeholder={placeholderOf(moment, viewer)}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        {locked && (
          <Button icon={Eye} onClick={thenType(() => session.playtest.viewAs(null))}>
            Watch
          </Button>
        )}
        {(locked || moment?.over) && (
          <Button variant="primary" icon={RotateCcw} onClick={thenType(() => session.playtest.startGame())}>
            Play Again
          </Button>
        )}
      </div>
    </div>
  );
}
