import type { SourceFile } from '../../../shared/format/source-file.ts';
import { toast } from '../../ui/toast.tsx';
import { isPlayed } from '../document/document.ts';
import type { Queued } from '../session/playtest/playtest.ts';
import { session } from '../session/session.ts';
import { showPane } from '../window/panes.ts';

type Files = ReadonlyMap<string, SourceFile>;

/** Null where the editor's world is the same, and can stand in for them. */
function unlessSame(files: Files): Files | null {
  const now = session.document.filesThatPlay();
  return now.length === files.size && now.every(({ path, text }) => files.get(path)?.text === text) ? null : files;
}

function refuse(words: string): void {
  toast(words, { id: 'watching', tone: 'warning' });
}

function passOn(game: string, queued: Queued): void {
  if ('text' in queued) refuse('You are watching this game. To play in it, join from the players’ link.');
  if (!('change' in queued)) return;
  const { timeline, seat } = session.playtest.state;
  if (timeline.cursor.step !== null || timeline.cursor.line < timeline.current.inputs.length)
    refuse('A change goes to the game as it is now, and you are looking back. Go to the end first.');
  else
    session.hosting
      .table()
      .ask('change', { game, seat: queued.seat ?? seat, change: queued.change })
      .catch(({ message }: Error) => refuse(message));
}

/** Lends the playtest and the debugger to a game of the table, until the author leaves or hosting ends. */
export async function watchGame(game: string, name: string): Promise<void> {
  const client = session.hosting.table();
  const isLatest = session.hosting.beginWatching();
  const { script, files: all } = await client.ask('script', { game, withFiles: true });
  if (!isLatest()) return;
  const { inputs, ...setup } = script;
  const files = new Map(all!.filter(isPlayed).map((file) => [file.path, file]));
  let known = inputs.length;
  let [isAsking, isBehind, hasLeft] = [false, false, false];

  // News says only that something happened. One question at a time brings all that did.
  async function catchUp(): Promise<void> {
    isBehind = true;
    if (isAsking) return;
    isAsking = true;
    try {
      while (isBehind && !hasLeft) {
        isBehind = false;
        const more = (await client.ask('script', { game, from: known })).script.inputs;
        known += more.length;
        if (!hasLeft && more.length > 0) session.playtest.followOn(more);
      }
    } catch (error) {
      refuse(`The playtest has fallen behind the table. ${(error as Error).message}`);
    }
    isAsking = false;
  }

  const stops: (() => void)[] = [];
  session.playtest.follow(
    {
      files: unlessSame(files),
      take: (queued) => passOn(game, queued),
      onLeft() {
        hasLeft = true;
        for (const stop of stops) stop();
        client.open(null);
        session.hosting.set({ watched: null });
      },
    },
    { id: 0, name, setup, inputs },
  );
  session.hosting.set({ watched: game });
  let seen = client.state().game;
  stops.push(
    client.subscribe(() => {
      const now = client.state().game;
      if (now !== seen) void catchUp();
      seen = now;
    }),
    session.document.subscribe(() => {
      const { followed } = session.playtest.state;
      const own = unlessSame(files);
      if (followed && own !== followed.files) session.playtest.set({ followed: { ...followed, files: own } });
    }),
    session.hosting.subscribe(({ address }) => address || session.playtest.stopFollowing()),
  );
  client.open(game);
  showPane('playtest');
}
