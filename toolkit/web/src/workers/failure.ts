export type FailureKind = "input" | "limit" | "memory" | "stopped" | "internal";

/** Why there is no reply. Only "input" says that anything is wrong with the game or the question. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
  ) {
    super(message);
  }

  static stopped(): Failure {
    return new Failure("stopped", "the work was stopped");
  }

  static from(error: unknown): Failure {
    if (error instanceof Failure) return error;
    const message = error instanceof Error ? error.message : String(error);
    // A browser raises this when its stack is full, or an array cannot be had.
    return new Failure(error instanceof RangeError ? "memory" : "internal", message);
  }
}

export type FromWorker =
  { progress: string } | { reply: unknown } | { failure: { kind: FailureKind; message: string } };
