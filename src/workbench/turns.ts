/** Runs work one piece at a time, in the order asked. */
export class Turns {
  private latest: Promise<unknown> = Promise.resolve();

  take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.latest.then(work);
    this.latest = result.catch(() => {});
    return result;
  }
}
