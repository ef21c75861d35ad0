// The game, beside Explore or Play. A view that is hidden keeps the work that it last saw, and goes on with it.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Case } from "./check/case";
import { useEngine, useReply } from "./engine/engine";
import type { Description } from "./engine/protocol";
import { Explore, type ViewProps } from "./explore/explore";
import { GamePanel } from "./game/panel";
import { Trouble, Working } from "./parts/notices";
import { Play } from "./play/play";
import { commandToRead } from "./work/commands";
import { type Change, gameOf, type Work } from "./work/work";

interface StudioProps {
  work: Work;
  change: Change;
  onOpen: (work: Work) => void;
  onGallery: () => void;
  onCheck: (made: Case, isSettled: boolean) => void;
}

function useLatest<T>(value: T | undefined | false): T | undefined {
  const latest = useRef<T>();
  if (value) latest.current = value;
  return latest.current;
}

export function Studio({ work, change, onOpen, onGallery, onCheck }: StudioProps): JSX.Element {
  const game = gameOf(work);
  const description = useRef<Description>();
  const reading = useReply(useEngine(), { ask: "describe", game }, description.current ? 250 : 0);
  description.current = reading.reply ?? description.current;
  const [fault, setFault] = useState<string>();

  const props: ViewProps | undefined = description.current && {
    work,
    description: description.current,
    isRead: reading.reply !== undefined,
    change,
  };
  const explored = useLatest(work.view === "explore" && props);
  const played = useLatest(work.view === "play" && props);
  const command = commandToRead(game);
  const shownFault = reading.failure?.message ?? (work.view === "explore" ? fault : undefined);
  return (
    <>
      <GamePanel {...{ work, change, onOpen, onGallery }} description={description.current} fault={shownFault} />
      <section class="card" aria-label={work.view === "play" ? "Play" : "Answer"}>
        <div class="view" hidden={work.view !== "explore"}>
          {explored && <Explore {...explored} onCheck={onCheck} onFault={setFault} />}
        </div>
        <div class="view" hidden={work.view !== "play"}>
          {played && <Play {...played} />}
        </div>
        {reading.isRunning && <Working progress="reading the game" command={command} onStop={reading.stop} />}
        {reading.failure && <Trouble failure={reading.failure} command={command} onAgain={reading.again} />}
      </section>
    </>
  );
}
