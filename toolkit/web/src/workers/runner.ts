// Runs requests in a worker, one after another. The work never looks up, so to stop it is to end the worker.
import { Failure, type FromWorker } from "./failure";

interface Job<Request> {
  request: Request;
  resolve: (reply: unknown) => void;
  reject: (failure: Failure) => void;
  onProgress?: (words: string) => void;
}

export class Runner<Request> {
  private worker: Worker | null = null;
  /** The first is running. */
  private jobs: Job<Request>[] = [];

  constructor(private readonly script: string) {}

  /** The promise fails with a Failure. */
  run<Reply>(request: Request, onProgress?: (words: string) => void): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.jobs.push({ request, resolve: resolve as (reply: unknown) => void, reject, onProgress });
      if (this.jobs.length === 1) this.startNext();
    });
  }

  /** Fails every job that is running or waiting. */
  stop(): void {
    if (this.jobs.length > 0) this.close();
  }

  /** The same, and ends an idle worker too. */
  close(): void {
    this.end(Failure.stopped());
  }

  private end(failure: Failure): void {
    this.worker?.terminate();
    this.worker = null;
    for (const job of this.jobs.splice(0)) job.reject(failure);
  }

  private startNext(): void {
    if (this.jobs.length === 0) return;
    this.worker ??= this.newWorker();
    this.worker.postMessage(this.jobs[0].request);
  }

  private newWorker(): Worker {
    const worker = new Worker(this.script, { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker === this.worker) this.receive(data);
    };
    worker.onerror = () => {
      if (worker === this.worker) this.end(new Failure("internal", `${this.script} could not be loaded`));
    };
    return worker;
  }

  private receive(message: FromWorker): void {
    if ("progress" in message) {
      this.jobs[0].onProgress?.(message.progress);
      return;
    }
    if ("reply" in message) {
      this.jobs.shift()?.resolve(message.reply);
    } else {
      const failure = new Failure(message.failure.kind, message.failure.message);
      // A module never gives memory back, and after a crash nothing that it holds can be trusted.
      if (failure.kind !== "input") this.end(failure);
      this.jobs.shift()?.reject(failure);
    }
    this.startNext();
  }
}
