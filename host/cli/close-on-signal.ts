/** Ctrl+C, a kill or a closed terminal lets a server close in good order. */
export function closeOnSignal(server: { close(): Promise<void> }): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => server.close().finally(() => process.exit(0)));
}
