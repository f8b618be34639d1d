import { type Draft, type DraftLine, type DraftScene, Ids } from '../../draft/draft.ts';
import { Passages } from '../passages.ts';
import { type Literal, literal, variablesIn } from '../read/code.ts';
import { everyPiece, isPiece, type Piece, silent } from '../read/pieces.ts';
import { formatOf, piecesOf } from '../read/story-format.ts';
import type { Passage, Story } from '../story.ts';
import { Expansion, isTemporary, OURS, type StoryContext } from './expand.ts';
import { withLinkWords } from './link-words.ts';
import { Names, nameable } from './names.ts';
import { Resolver } from './resolve.ts';
import { codeOf, everyStep, isVisible, type Step, set, shownSteps, variablesRead } from './steps.ts';
import { readBeforeSet } from './unset.ts';
import { Variables } from './variables.ts';
import { addWaysBack, type StorySteps, targetFinder } from './ways-back.ts';
import { SceneWriter } from './write-scene.ts';

const SILENT_PASSAGES = new Set(['StoryInit', 'PassageReady', 'PassageDone']);

function storyContext(draft: Draft, story: Story, scenes: Map<Passage, DraftScene>): StoryContext {
  const passages = new Passages(draft, story, ['page']);
  const format = formatOf(story);
  const pieces = new Map<Passage, Piece[]>();
  const said = new Set<string>();
  const context: StoryContext = {
    passages,
    format,
    widgets: new Map(),
    included: new Set(),
    piecesOf(passage) {
      const isSilent = SILENT_PASSAGES.has(passage.name) || passage.tags.includes('init');
      if (!pieces.has(passage))
        pieces.set(passage, isSilent ? silent(piecesOf(passage, format)) : piecesOf(passage, format));
      return pieces.get(passage)!;
    },
    placeIn: (passage, { at, source }) => ({
      entry: scenes.get(passage) ?? draft.game,
      at: passage.placeOf(at),
      source,
    }),
    remark({ entry, at, source }, code, message) {
      // The same styling is listed once for each passage, and all else once for each place.
      const key = `${code === 'styling' ? entry.key + source : at} ${message}`;
      if (said.size === said.add(key).size) return;
      if (code === 'comment') entry.notes.push(source);
      else draft.remark(entry, at, code, message, source);
    },
  };
  for (const passage of [...passages.of('widgets'), ...passages.of('startup')])
    for (const piece of everyPiece(context.piecesOf(passage)))
      if (isPiece(piece, 'widget')) context.widgets.set(piece.name, { passage, body: piece.body });
  return context;
}

/** A passage that is only ever shown inside others is no scene. */
function dropParts(story: StorySteps, startup: Step[], context: StoryContext): Passage[] {
  const all = [startup, ...story.values()];
  const targetsOf = targetFinder(all, context);
  const targets = new Set(all.flatMap(everyStep).flatMap((step) => (step.type === 'jump' ? targetsOf(step) : [])));
  const parts = [...context.included].filter((passage) => passage !== context.passages.start && !targets.has(passage));
  for (const passage of parts) story.delete(passage);
  return parts;
}

/** The sets that a story begins with are its variables' first values. Gives what is left to run. */
function takeFirstValues(startup: Step[], first: Map<string, Literal>): Step[] {
  const used = new Set<string>();
  return startup.filter((step) => {
    if (step.type === 'set' && step.value?.is === 'value' && !used.has(step.name)) {
      first.set(step.name, step.value.value);
      return false;
    }
    for (const each of everyStep([step]))
      for (const name of [...variablesIn(codeOf(each)), ...(each.type === 'set' ? [each.name] : [])]) used.add(name);
    return step.type !== 'words' || used.size > 0 || isVisible(step);
  });
}

/** Passages become scenes, and links choices. */
export function addScenes(draft: Draft, story: Story): void {
  const scenes = new Map<Passage, DraftScene>();
  const context = storyContext(draft, story, scenes);
  const { passages, format } = context;
  const sceneIds = new Ids('scene');
  const newScene = (name: string): DraftScene => {
    const id = sceneIds.take(nameable(name, 'scene'));
    return { key: `scene:${id}`, id, lines: [], choices: [], notes: [] };
  };
  for (const passage of passages.of('story'))
    scenes.set(passage, { ...newScene(passage.name), position: passage.position });
  passages.remarkOnHeaders((passage) => scenes.get(passage));

  const [headers, footers] = [passages.of('header'), passages.of('footer')];
  const inOrder = (shown: Passage, all: Passage[]): Step[] => {
    const expansion = new Expansion(shown, context);
    return all.flatMap((passage, i) => [
      ...(i ? [{ type: 'words' as const, text: '\n', stars: 0 }] : []),
      ...expansion.steps(passage),
    ]);
  };
  const steps: StorySteps = new Map(
    [...scenes.keys()].map((passage) => [passage, inOrder(passage, [...headers, passage, ...footers])]),
  );
  const startup = inOrder(passages.start, passages.of('startup'));
  for (const part of dropParts(steps, startup, context)) {
    const { key, notes } = scenes.get(part)!;
    draft.game.notes.push(...notes);
    for (const remark of draft.remarks) if (remark.entry === key) remark.entry = draft.game.key;
    scenes.delete(part);
  }
  startup.unshift(...addWaysBack(steps, context));

  const early = readBeforeSet(startup, steps, context);
  for (const [passage, own] of steps) {
    const stale = new Set(variablesRead(own).filter((name) => isTemporary(name) && early.has(name)));
    const sets = everyStep(own).flatMap((step) => (step.type === 'set' && stale.has(step.name) ? step.name : []));
    steps.set(passage, [...[...new Set(sets)].map((name) => set(name, literal(format.unset))), ...own]);
  }
  const sceneOf = (name: string): string | undefined => scenes.get(passages.find(name)!)?.id;
  const sets = [startup, ...steps.values()].flatMap(everyStep).filter((step) => step.type === 'set');
  const variables = new Variables(sets, early, format.unset, sceneOf);
  const resolver = new Resolver(variables, context, sceneOf);
  for (const [passage, own] of steps) steps.set(passage, withLinkWords(resolver.steps(own)));
  const firstValues = new Map<string, Literal>();
  const opening = takeFirstValues(withLinkWords(resolver.steps(startup)), firstValues);

  const all = [opening, ...steps.values()];
  const read = new Set(all.flatMap(variablesRead));
  const kept = variables.names().filter((name) => variables.kindOf(name) && !name.startsWith(OURS));
  const names = new Names(draft, variables, [...new Set([...kept, ...read])], firstValues);

  const endingIds = new Ids('ending');
  const ending = (name: string): DraftLine => {
    const id = endingIds.take(name);
    draft.endings.push({ id, title: 'The End', outcome: 'ended' });
    return { effects: [{ type: 'end-game', ending: id }] };
  };
  const lastScenes: DraftScene[] = [];
  const lastScene = (name: string, line: DraftLine): string => {
    lastScenes.push({ ...newScene(name), lines: [line] });
    return lastScenes.at(-1)!.id;
  };
  // Tests often leave a way on whatever their answers, so this has no ending that would then be out of reach.
  let deadEnds: string | undefined;
  for (const [passage, scene] of scenes) {
    const { deadEnd, whenAtEnd } = new SceneWriter(names, format.stopsAtJump).write(scene, steps.get(passage)!);
    if (deadEnd === 'at once') scene.lines.push({ when: names.conditions(whenAtEnd), ...ending(scene.id) });
    else if (deadEnd === 'after its choices') scene.goto = lastScene(`${scene.id} end`, ending(scene.id));
    else if (deadEnd === 'sometimes')
      scene.goto = deadEnds ??= lastScene('dead end', { effects: [{ type: 'end-game' }] });
    if (passage.tags.length) scene.notes.unshift(`Tags: ${passage.tags.join(' ')}`);
  }

  draft.game.startScene = scenes.get(passages.start)!.id;
  const { lines, goto = draft.game.startScene } = new SceneWriter(names, format.stopsAtJump).linesOf(opening);
  if (shownSteps(opening).some(({ type }) => type === 'link'))
    draft.remark(draft.game, passages.of('startup')[0]!.at, 'macro', 'The links of a startup passage are left out.');
  if (lines.length || goto !== draft.game.startScene) {
    draft.scenes.push({ ...newScene('opening'), lines, goto });
    draft.game.startScene = draft.scenes[0]!.id;
  }
  for (const scene of [...scenes.values(), ...lastScenes]) draft.scenes.push(scene);
}
