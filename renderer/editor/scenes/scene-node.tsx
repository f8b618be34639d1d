import { Check, CornerDownRight, GripVertical, Play, SlidersHorizontal, Trash2 } from 'lucide-react';
import { type CSSProperties, type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Edit } from '../../../shared/edits/edit.ts';
import { plainText } from '../../../shared/format/fields.ts';
import type { Scene, SceneChoice, SceneLine } from '../../../shared/format/schemas/scene.ts';
import type { Slot } from '../../../shared/graph/scene-tree.ts';
import { leadOf, pathOfSlot } from '../../../shared/graph/scene-tree.ts';
import { describeRule } from '../../../shared/shapes/describe-rule.ts';
import type { MappingShape } from '../../../shared/shapes/shape.ts';
import { shapeAt, valueAt } from '../../../shared/shapes/shape.ts';
import { IconButton } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.tsx';
import { keysLabel } from '../commands/keys.ts';
import { MappingFields } from '../inspector/controls/mapping-fields.tsx';
import { addressIn, isWithin, setting } from '../inspector/form/form.ts';
import { ProblemNotes } from '../inspector/form/problem-notes.tsx';
import { useTyping } from '../inspector/form/use-typing.ts';
import { ProseBox } from '../inspector/prose/prose-box.tsx';
import { session } from '../session/session.ts';
import { dragNode } from './dragging.ts';
import { LeadButton } from './lead-button.tsx';
import { leavesByArrow, leaveTree, slotMovedTo, slotOpenedBy } from './node-keys.ts';
import styles from './scene.module.css';
import { colourOf, SpeakerButton, spokenLine } from './speakers.tsx';
import { focusNeighbour, focusNode, ORIGIN, useWriting } from './writing.ts';

/** The tree itself shows these. */
const IN_THE_TREE = new Set(['lines', 'choices', 'goto', 'end', 'back']);

function Chips({ node, onOpen }: { node: Partial<SceneChoice & SceneLine>; onOpen(): void }): ReactNode {
  const { nameOf } = session.world;
  const leadsToEnding = leadOf(node).to === 'ending' && node.prompt !== undefined;
  const chips = [
    ...(node.once ? [['once', 'once']] : []),
    ...(node.when ?? []).map((rule) => ['condition', `if ${describeRule('condition', rule, { nameOf })}`]),
    ...(node.effects ?? []).flatMap((rule) =>
      leadsToEnding && 'ending' in rule ? [] : [['effect', describeRule('effect', rule, { nameOf })]],
    ),
    ...(node.tags ?? []).map((tag) => ['tag', `#${tag}`]),
  ];
  return chips.map(([sort, words], i) => (
    <button
      key={String(i)}
      type="button"
      className={styles.chip}
      data-sort={sort}
      tabIndex={-1}
      title={words}
      onClick={onOpen}
    >
      <span>{words}</span>
    </button>
  ));
}

/** One line or choice, typed in place. */
export function SceneNode({ slot }: { slot: Slot }): ReactElement {
  const writing = useWriting();
  const { form, tree } = writing;
  const { sort } = slot;
  const path = pathOfSlot(slot);
  const node = valueAt(form.data, path) as Partial<SceneChoice & SceneLine>;
  const card = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const key = sort === 'line' ? 'text' : 'prompt';
  const story = node[key];
  // Of several variants, the last is the plain one. The others are among its settings.
  const wordsAt = Array.isArray(story) && story.length > 0 ? [...path, key, story.length - 1, 'text'] : [...path, key];
  const typing = useTyping({
    value: (plainText(story) ?? '').trimEnd(),
    asTyped: (text) => (text.trim() === '' ? undefined : text.trimEnd()),
    commit: (text, merge, isFinal) =>
      void form.change(`Change ${sort}`, [setting(form, wordsAt, isFinal ? '' : text)], merge),
  });
  const way = session.played.use(({ moment }) => (moment?.sceneWay?.scene === form.id ? moment.sceneWay : undefined));
  const isMeant = session.selection.use(
    ({ address, origin }) =>
      origin !== ORIGIN &&
      address?.id === form.id &&
      address.kind === 'scene' &&
      isWithin(address.path, path) &&
      !['lines', 'choices'].includes(address.path[path.length] as string),
  );
  const name = String(path);
  const withheld = way?.withheld.find(({ address }) => String(address.path) === name);
  const played = way?.latest.includes(name)
    ? 'latest'
    : way?.offered.includes(name)
      ? 'offered'
      : way?.taken.includes(name)
        ? 'taken'
        : undefined;

  const toggleSettings = (): void => {
    flushSync(() => setOpen(!isOpen));
    if (isOpen) {
      focusNode(path);
      return;
    }
    card.current!.scrollIntoView({ block: 'nearest' });
    card.current!.querySelector<HTMLElement>('[data-settings] [aria-haspopup=dialog]')?.focus();
  };
  const remove = (): void => {
    const box = card.current!.querySelector('textarea')!;
    focusNeighbour(box, -1);
    writing.remove(slot);
  };
  const setSpeaker = (speaker: string | undefined, also: Edit[] = []): void =>
    void form.change('Change speaker', [...also, setting(form, [...path, 'speaker'], speaker)]);

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key: pressed, currentTarget: box, shiftKey } = event;
    if (event.nativeEvent.isComposing) return;
    const command = event.ctrlKey || event.metaKey ? pressed : '';
    const [opened, moved] = [slotOpenedBy(event, tree, slot), slotMovedTo(event, tree, slot)];
    const isBare = box.value === '' && !node.lines?.length && !node.choices?.length;
    if (opened) writing.begin(opened);
    else if (moved) writing.move(slot, moved);
    else if (command === 'Enter') (shiftKey ? () => writing.playFrom(slot) : toggleSettings)();
    else if (command === 'l') {
      // From a line, it is the choice that the line follows that leads on.
      const owner =
        sort === 'choice' ? card.current : card.current!.closest('ol')!.closest('li')?.querySelector('[data-node]');
      const lead = (
        owner ?? card.current!.closest('[data-scrolls]')!.querySelector('footer')
      )?.querySelector<HTMLElement>('[data-lead]');
      if (lead) lead.click();
      else toast('Replies follow here. Say where each of them leads.');
    } else if (pressed === 'Backspace' && isBare) remove();
    else if (pressed === 'Backspace' && box.selectionEnd === 0 && node.speaker !== undefined) setSpeaker(undefined);
    else if (pressed === 'Escape') leaveTree(box);
    else if (!leavesByArrow(event)) return;
    event.preventDefault();
  };

  return (
    <div
      ref={card}
      className={styles.node}
      style={{ '--speaker': colourOf(node.speaker) } as CSSProperties}
      data-node={JSON.stringify(path)}
      data-sort={sort}
      data-played={played}
      data-withheld={!!withheld}
      data-meant={isMeant}
    >
      <div className={styles.row}>
        <span
          className={styles.grip}
          data-grip
          title="Drag to reorder, to nest, or onto a scene or an ending"
          onPointerDown={(event) => dragNode(event, writing, slot)}
        >
          <GripVertical size={13} />
        </span>
        {sort === 'choice' ? (
          <CornerDownRight size={13} className={styles.turn} />
        ) : (
          <SpeakerButton speaker={node.speaker} onChoose={setSpeaker} />
        )}
        <ProseBox
          isBare
          data-words={name}
          aria-label={
            sort === 'choice'
              ? `Choice ${node.id}`
              : `Line ${slot.index + 1}${slot.owner.length ? ` of ${valueAt(form.data, [...slot.owner, 'id'])}` : ''}`
          }
          placeholder="No words"
          {...typing}
          onChange={(event) => {
            const spoken =
              sort === 'line' &&
              !spokenLine(typing.value, form.data as Scene) &&
              spokenLine(event.target.value, form.data as Scene);
            if (!spoken) return typing.onChange(event);
            setSpeaker(spoken.speaker);
            event.target.setRangeText('', 0, event.target.value.length - spoken.words.length, 'start');
            typing.onChange(event);
          }}
          onFocus={() => session.selection.reveal(addressIn(form, path), ORIGIN)}
          onKeyDown={onKeyDown}
        />
        {(played === 'taken' || played === 'latest') && (
          <Check
            size={13}
            className={styles.taken}
            role="img"
            aria-label={sort === 'line' ? 'Said in this playtest' : 'Made in this playtest'}
          />
        )}
        <span className={styles.tools}>
          <IconButton
            size="small"
            tabIndex={-1}
            label="Play from here"
            shortcut={keysLabel('CmdOrCtrl+Shift+Enter')}
            icon={Play}
            onClick={() => writing.playFrom(slot)}
          />
          <IconButton
            size="small"
            tabIndex={-1}
            label="Conditions and effects"
            shortcut={keysLabel('CmdOrCtrl+Enter')}
            icon={SlidersHorizontal}
            pressed={isOpen}
            onClick={toggleSettings}
          />
          <IconButton size="small" tabIndex={-1} label={`Remove this ${sort}`} icon={Trash2} onClick={remove} />
        </span>
      </div>
      <div className={styles.chips}>
        {Array.isArray(story) && story.length > 1 && (
          <button
            type="button"
            className={styles.chip}
            tabIndex={-1}
            onClick={toggleSettings}
          >{`${story.length} variants`}</button>
        )}
        {!isOpen && <Chips node={node} onOpen={toggleSettings} />}
        {sort === 'choice' && <LeadButton path={path} />}
        {withheld && <span className={styles.why}>{withheld.why}</span>}
      </div>
      {isOpen ? (
        <fieldset
          className={styles.settings}
          data-settings
          aria-label={`Settings of this ${sort}`}
          onKeyDown={(event) => {
            const closes = event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
            if (closes && !event.defaultPrevented && event.currentTarget.contains(event.target as Node))
              toggleSettings();
          }}
        >
          <MappingFields
            path={path}
            shape={shapeAt('scene', form.data, path) as MappingShape}
            only={(field) => !IN_THE_TREE.has(field.key) && (field.key !== key || Array.isArray(story))}
          />
        </fieldset>
      ) : (
        <ProblemNotes
          path={path}
          takes={([step, index]) => step !== 'lines' && (step !== 'choices' || index === undefined)}
        />
      )}
    </div>
  );
}
