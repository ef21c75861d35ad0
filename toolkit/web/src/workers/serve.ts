// A worker's side of a Runner.
import { Failure, type FromWorker } from "./failure";

function send(message: FromWorker): void {
  self.postMessage(message);
}

export function showProgress(progress: string): void {
  send({ progress });
}

export function serve(answer: (request: never) => Promise<unknown>): void {
  self.onmessage = async ({ data }: MessageEvent) => {
    try {
      send({ reply: await answer(data as never) });
    } catch (error) {
      const { kind, message } = Failure.from(error);
      send({ failure: { kind, message } });
    }
  };
}
