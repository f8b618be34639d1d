/** Whole numbers by a small whole priority: lowest first, and in the order they came among equals. */
export class BucketQueue {
  private readonly buckets: { ids: number[]; next: number }[] = [];
  private lowest = 0;
  size = 0;

  push(id: number, priority: number): void {
    while (this.buckets.length <= priority) this.buckets.push({ ids: [], next: 0 });
    this.buckets[priority]!.ids.push(id);
    this.lowest = Math.min(this.lowest, priority);
    this.size++;
  }

  /** The queue must not be empty. */
  pop(): { id: number; priority: number } {
    for (; ; this.lowest++) {
      const bucket = this.buckets[this.lowest]!;
      if (bucket.next === bucket.ids.length) continue;
      this.size--;
      return { id: bucket.ids[bucket.next++]!, priority: this.lowest };
    }
  }
}
