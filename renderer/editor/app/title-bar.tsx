import { Compass, Menu as MenuIcon, PackageOpen, Redo2, Route, Search, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Kbd } from '../../ui/pane-parts.tsx';
import { runCommand } from '../commands/commands.ts';
import { keysLabel } from '../commands/keys.ts';
import { pageMenu } from '../commands/menus.ts';
import { titleOf } from '../document/world.ts';
import { session } from '../session/session.ts';
import { host } from '../window/host.ts';
import { usePanes } from '../window/panes.ts';
import { ArrangementSwitch } from './arrangement-switch.tsx';
import styles from './bars.module.css';
import { FOLDS } from './world-commands.ts';

export function TitleBar(): ReactElement {
  const title = session.world.use(titleOf);
  const undoLabel = session.document.use((state) => state.undoLabel);
  const redoLabel = session.document.use((state) => state.redoLabel);
  const unsaved = session.document.use((state) => state.unsavedPaths.length > 0);
  const panes = usePanes();
  return (
    <header className={styles.titleBar}>
      <div className={styles.side}>
        {host.desktop ? (
          <Compass size={17} className={styles.mark} />
        ) : (
          <Menu items={pageMenu}>
            <IconButton icon={MenuIcon} label="Menu" />
          </Menu>
        )}
        <h1>{title ?? 'Worldwright'}</h1>
        <IconButton
          icon={Undo2}
          label="Undo edit"
          shortcut={keysLabel('CmdOrCtrl+Z')}
          disabled={!undoLabel}
          onClick={() => session.document.undo()}
        />
        <IconButton
          icon={Redo2}
          label="Redo edit"
          shortcut={keysLabel('CmdOrCtrl+Shift+Z')}
          disabled={!redoLabel}
          onClick={() => session.document.redo()}
        />
      </div>
      <button type="button" className={styles.goTo} onClick={() => runCommand('palette.open')}>
        <Search size={13} />
        <span>Go to anything</span>
        <Kbd>{keysLabel('CmdOrCtrl+K')}</Kbd>
      </button>
      <div className={styles.side} data-end>
        <ArrangementSwitch />
        <span className={styles.rule} />
        {FOLDS.map(({ side, label, keys, icon }) => (
          <IconButton
            key={side}
            icon={icon}
            label={`${panes[side] ? 'Fold' : 'Unfold'} ${label}`}
            shortcut={keysLabel(keys)}
            aria-expanded={panes[side]}
            className={styles.fold}
            onClick={() => runCommand(`fold.${side}`)}
          />
        ))}
        <span className={styles.rule} />
        <Button variant={unsaved ? 'primary' : 'default'} onClick={() => runCommand('file.save')}>
          Save
        </Button>
        <Button icon={Route} onClick={() => runCommand('solver.solve')}>
          Solve
        </Button>
        <Button icon={PackageOpen} onClick={() => runCommand('file.export')}>
          Export
        </Button>
      </div>
    </header>
  );
}
