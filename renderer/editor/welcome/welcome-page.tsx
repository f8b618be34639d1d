import {
  BookOpen,
  CircleX,
  Clock,
  Compass,
  FilePlus,
  FolderOpen,
  GraduationCap,
  Import,
  type LucideIcon,
  MessagesSquare,
  PackageOpen,
  SquareTerminal,
} from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Host } from '../../../shared/protocol/host.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { runCommand } from '../commands/commands.ts';
import { host } from '../window/host.ts';
import type { Opener } from '../window/opener.ts';
import styles from './welcome.module.css';

type Desktop = NonNullable<Host['desktop']>;
type Opening = () => Promise<boolean>;

/** What an optional part adds to the ways to start a world. */
export interface WelcomeSlots {
  starter?: {
    id: string;
    label: string;
    title: string;
    detail: string;
    icon: LucideIcon;
    run(opener: Opener): unknown;
  };
}

interface Slotted {
  parts: readonly WelcomeSlots[];
}

/** The templates that are offered first, by the kind of game that each starts. */
const KINDS_OF_GAME = [
  {
    template: 'locked-door',
    icon: SquareTerminal,
    title: 'New parser game',
    detail: 'Players explore rooms and solve puzzles by typing. Starts with three rooms to change.',
  },
  {
    template: 'choices',
    icon: MessagesSquare,
    title: 'New choice game',
    detail: 'Players read a scene and pick what to say or do. Starts with a short story to change.',
  },
];

/** These lead, in this order. The rest are for several players, or show combat or cards. */
const FIRST_SAMPLES = ['salt-light', 'quince-supper', 'manor', 'waterworks'];

function inOrderOfInterest<T extends { name: string }>(samples: readonly T[]): T[] {
  const first = FIRST_SAMPLES.flatMap((name) => samples.filter((sample) => sample.name === name));
  return [...new Set([...first, ...samples])];
}

function tellFailure(error: Error): void {
  toast(error.message, { tone: 'error' });
}

/** The command has a dialog of its own, and opens the world itself. */
function byCommand(id: string): Opening {
  return async () => {
    runCommand(id);
    return false;
  };
}

function Card({
  icon: Icon,
  title,
  detail,
  leads,
  onClick,
}: {
  icon: LucideIcon;
  title: string;
  detail: string;
  leads?: boolean;
  onClick(): void;
}): ReactElement {
  return (
    <button type="button" className={leads ? styles.card : styles.row} onClick={onClick}>
      <Icon size={leads ? 22 : 16} />
      <span>
        <strong>{title}</strong> <small>{detail}</small>
      </span>
    </button>
  );
}

function Starters({
  desktop,
  open,
  parts,
}: Slotted & { desktop: Desktop; open(opening: Opening): void }): ReactElement {
  const [starters, setStarters] = useState<Awaited<ReturnType<Desktop['listStarters']>>>();
  useEffect(() => {
    desktop.listStarters(null).then(setStarters, tellFailure);
  }, [desktop]);
  return (
    <div className={styles.starters}>
      <section className={styles.first} aria-label="Start a game">
        {KINDS_OF_GAME.map(({ template, ...look }) => (
          <Card key={template} leads {...look} onClick={() => open(() => desktop.createWorld({ template }))} />
        ))}
        <Card
          leads
          icon={Import}
          title="Import…"
          detail="Bring in a story from Twine or Twee, a map from Trizbort, or a world pack."
          onClick={() => open(byCommand('file.import'))}
        />
      </section>
      <section>
        <h2>Carry on</h2>
        <Card
          icon={FolderOpen}
          title="Open a world…"
          detail="Choose its folder, or drop it on this window."
          onClick={() => open(() => desktop.chooseWorld(null))}
        />
        <Card
          icon={PackageOpen}
          title="Open a world pack…"
          detail="Play it, or unpack it to edit."
          onClick={() => open(() => desktop.choosePack(null).then(() => false))}
        />
        {starters?.recent.map(({ folder, title }) => (
          <Card
            key={folder}
            icon={Clock}
            title={title}
            detail={folder}
            onClick={() => open(() => desktop.openRecent(folder))}
          />
        ))}
      </section>
      <section>
        <h2>Other ways to start</h2>
        <Card
          icon={GraduationCap}
          title="Follow the tutorial"
          detail="From an empty folder to a web page, in ten minutes."
          onClick={() => open(byCommand('help.tutorial'))}
        />
        {starters?.templates
          .filter(({ name }) => !KINDS_OF_GAME.some(({ template }) => template === name))
          .map(({ name, title, description }) => (
            <Card
              key={name}
              icon={FilePlus}
              title={name === 'blank' ? 'Empty world' : title}
              detail={description}
              onClick={() => open(() => desktop.createWorld({ template: name }))}
            />
          ))}
        {parts.map(
          ({ starter }) =>
            starter && <Card key={starter.id} {...starter} onClick={() => open(byCommand(starter.id))} />,
        )}
      </section>
      <section>
        <h2>Explore a sample</h2>
        {inOrderOfInterest(starters?.samples ?? []).map(({ name, title, description }) => (
          <Card
            key={name}
            icon={BookOpen}
            title={title}
            detail={description}
            onClick={() => open(() => desktop.openSample(name))}
          />
        ))}
      </section>
    </div>
  );
}

/** The welcome page's choices, over an open world. */
export async function showStarters(opener: Opener, parts: readonly WelcomeSlots[]): Promise<void> {
  const opening = await showDialog<Opening | null>((close) => (
    <Dialog
      title="Welcome"
      width={1120}
      onClose={() => close(null)}
      actions={<Button onClick={() => close(null)}>Cancel</Button>}
    >
      <Starters parts={parts} desktop={host.desktop!} open={close} />
    </Dialog>
  ));
  if (opening) await opener(opening);
}

/** @param failure Why this window's world could not be read. */
export function WelcomePage({ opener, failure, parts }: Slotted & { opener: Opener; failure?: string }): ReactElement {
  return (
    <main className={styles.page}>
      <div>
        <h1>
          <Compass size={30} /> Worldwright
        </h1>
        <p>Write a text game, play it as you go, and prove that it can be won.</p>
        {failure && (
          <div role="alert" className={styles.failure}>
            <CircleX size={16} />
            <span>The world could not be opened. {failure}</span>
            <Button onClick={() => location.reload()}>Try Again</Button>
          </div>
        )}
        {host.desktop && (
          <Starters parts={parts} desktop={host.desktop} open={(opening) => opener(opening).catch(tellFailure)} />
        )}
      </div>
    </main>
  );
}
