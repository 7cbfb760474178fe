/** Counts the milliseconds for which it runs. */
export class Clock {
  private since?: number;

  constructor(private banked: number) {}

  read(): number {
    return Math.round(this.banked + (this.since === undefined ? 0 : performance.now() - this.since));
  }

  run(running: boolean): void {
    this.banked = this.read();
    this.since = running ? performance.now() : undefined;
  }

  /** Never goes back. */
  catchUp(elapsed: number): void {
    this.banked += Math.max(0, elapsed - this.read());
  }
}
