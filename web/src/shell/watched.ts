/** A value that tells its watchers when it changes. */
export class Watched<Value> {
  private readonly watchers = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set value(next: Value) {
    if (next === this.current) return;
    this.current = next;
    for (const watcher of this.watchers) watcher(next);
  }

  /** Calls `watcher` now and on each change, until the function returned is called. */
  watch(watcher: (value: Value) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.current);
    return () => this.watchers.delete(watcher);
  }
}
