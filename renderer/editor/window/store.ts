import { createStore, type StoreApi, useStore } from 'zustand';

/** State that components draw and other code follows. Each change makes a new object of it. */
export class Store<State extends object> {
  private readonly store: StoreApi<State>;

  constructor(initial: State) {
    this.store = createStore(() => initial);
  }

  get state(): State {
    return this.store.getState();
  }

  set(change: Partial<State> | ((state: State) => Partial<State>)): void {
    this.store.setState(change);
  }

  /** Gives a function that stops listening. */
  subscribe(listener: (now: State, before: State) => void): () => void {
    return this.store.subscribe(listener);
  }

  /** A hook: the component is drawn again when what it picks changes. */
  use<Picked = State>(pick: (state: State) => Picked = (state) => state as unknown as Picked): Picked {
    return useStore(this.store, pick);
  }
}

/** Something that happens, and leaves no state behind. */
export class Signal<Args extends unknown[] = []> {
  private readonly listeners = new Set<(...args: Args) => void>();

  /** Gives a function that stops listening. */
  readonly listen = (listener: (...args: Args) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  emit(...args: Args): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(...args);
      } catch (error) {
        // One pane's fault must not leave an undo half done.
        reportError(error);
      }
    }
  }
}

/** Makes one function of several that each stop something. */
export function allOf(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
