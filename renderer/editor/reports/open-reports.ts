import { MessagesSquare } from 'lucide-react';
import {
  checkReportSize,
  type NamedReport,
  parseReport,
  ReportError,
  readReport,
} from '../../../shared/reports/read-report.ts';
import { toast } from '../../ui/toast.tsx';
import type { Command } from '../commands/commands.ts';
import { session } from '../session/session.ts';
import { focusPane, showPane } from '../window/panes.ts';

/** Mail programs add `.txt`. */
export function mayBeReport({ name }: File): boolean {
  return /\.json(\.txt)?$/i.test(name);
}

function add(report: NamedReport): void {
  if (!session.reports.add(report)) toast(`“${report.name}” is among the reports already.`);
  showPane('reports');
}

/** A file that is refused is named, and the others are still taken. */
export async function openReports(files: readonly File[]): Promise<void> {
  for (const file of files) {
    try {
      checkReportSize(file.name, file.size);
      add(readReport(file.name, new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      const { message } = error as Error;
      toast(error instanceof ReportError ? message : `Can't read ${file.name}: ${message}`, { tone: 'error' });
    }
  }
}

export function chooseReports(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept: '.json,.txt' });
  input.onchange = () => void openReports([...input.files!]);
  input.click();
}

export async function addTableGame(game: string, name: string): Promise<void> {
  add(parseReport(name, await session.hosting.table().ask('report', { game })));
}

export const REPORT_COMMANDS: Command[] = [
  {
    id: 'reports.open',
    label: 'Open Testers’ Reports…',
    menu: 'Play',
    group: 8,
    icon: MessagesSquare,
    run: chooseReports,
  },
  {
    id: 'pane.reports',
    label: 'Go to Reports',
    enabled: () => session.reports.state.reports.length > 0,
    run: () => focusPane('reports'),
  },
];
