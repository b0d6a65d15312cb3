/** A bucket that fills at a steady rate. */
export class TokenBucket {
  private left: number;

  constructor(
    private readonly rate: { readonly burst: number; readonly perSecond: number },
    private at: number,
  ) {
    this.left = rate.burst;
  }

  has(now: number, amount = 1): boolean {
    this.left = Math.min(this.rate.burst, this.left + ((now - this.at) * this.rate.perSecond) / 1000);
    this.at = now;
    return this.left >= amount;
  }

  spend(now: number, amount = 1): boolean {
    if (!this.has(now, amount)) return false;
    this.left -= amount;
    return true;
  }
}
