// The engine, as the page calls it.
import { useEffect, useMemo } from "preact/hooks";
import { Runner } from "../workers/runner";
import { type Task, useTask } from "../workers/task";
import type { Replies, Request } from "./protocol";

export type Engine = Runner<Request>;

/** A worker of its own, so that stopping it stops nothing else. */
export function useEngine(): Engine {
  const engine = useMemo(() => new Runner<Request>("engine-worker.js"), []);
  useEffect(() => () => engine.close(), []);
  return engine;
}

/** Asks whenever the request changes, once it has stood for `delay` milliseconds. */
export function useReply<R extends Request>(engine: Engine, request: R | null, delay = 0): Task<Replies[R["ask"]]> {
  return useTask(engine, request, request && JSON.stringify(request), delay);
}
