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
  PackageOpen,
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
  onClick,
}: {
  icon: LucideIcon;
  title: string;
  detail: string;
  onClick(): void;
}): ReactElement {
  return (
    <button type="button" className={styles.card} onClick={onClick}>
      <Icon size={16} />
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
      <section>
        <h2>Start a new world</h2>
        <Card
          icon={GraduationCap}
          title="Follow the tutorial"
          detail="From an empty folder to a web page, in ten minutes."
          onClick={() => open(byCommand('help.tutorial'))}
        />
        {starters?.templates.map(({ name, title, description }) => (
          <Card
            key={name}
            icon={FilePlus}
            title={title}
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
        {starters?.samples.map(({ name, title, description }) => (
          <Card
            key={name}
            icon={BookOpen}
            title={title}
            detail={description}
            onClick={() => open(() => desktop.openSample(name))}
          />
        ))}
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
          icon={Import}
          title="Import…"
          detail="From Twine, Twee, Trizbort or a world pack."
          onClick={() => open(byCommand('file.import'))}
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
    </div>
  );
}

/** The welcome page's choices, over an open world. */
export async function showStarters(opener: Opener, parts: readonly WelcomeSlots[]): Promise<void> {
  const opening = await showDialog<Opening | null>((close) => (
    <Dialog
      title="Worlds"
      width={980}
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
        <p>Wire rooms, quests and endings, play as you write, and see why each ending fires.</p>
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
