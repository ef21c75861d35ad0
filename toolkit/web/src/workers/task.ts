// A request whose reply a view shows. A reply to an earlier request is never shown.
import { useEffect, useState } from "preact/hooks";
import { Failure } from "./failure";
import type { Runner } from "./runner";

interface Standing<Reply> {
  progress?: string;
  reply?: Reply;
  failure?: Failure;
}

export interface Task<Reply> extends Standing<Reply> {
  isRunning: boolean;
  stop: () => void;
  again: () => void;
}

/** `key` changes when the request does. Without a request, nothing runs. */
export function useTask<Request, Reply>(
  runner: Runner<Request>,
  request: Request | null,
  key: unknown,
  delay: number,
): Task<Reply> {
  const [round, setRound] = useState(0);
  const [known, setKnown] = useState<Standing<Reply> & { key: unknown; round: number }>();
  const isCurrent = request !== null && known !== undefined && known.key === key && known.round === round;
  const standing: Standing<Reply> = isCurrent ? known : {};
  const isStopped = standing.failure?.kind === "stopped";

  useEffect(() => {
    if (request === null || isStopped) return;
    let isWanted = true;
    let isRunning = false;
    const note = (news: Standing<Reply>) => {
      isRunning = news.progress !== undefined;
      if (isWanted) setKnown({ ...news, key, round });
    };
    const timer = setTimeout(() => {
      isRunning = true;
      runner
        .run<Reply>(request, (progress) => note({ progress }))
        .then((reply) => note({ reply }))
        .catch((error: unknown) => note({ failure: Failure.from(error) }));
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      if (isRunning) runner.stop();
    };
  }, [key, round, isStopped]);

  return {
    ...standing,
    isRunning: request !== null && standing.reply === undefined && standing.failure === undefined,
    stop: () => setKnown({ failure: Failure.stopped(), key, round }),
    again: () => setRound(round + 1),
  };
}
