// The page: its header, its three views and its dialogs.
import { type JSX, render } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Case, emptyCase, withFiles } from "./check/case";
import { Check } from "./check/check";
import { Gallery } from "./game/gallery";
import { isForTheEditor } from "./game/panel";
import { Dialog } from "./parts/dialog";
import { useDroppedFiles } from "./parts/files";
import { Tabs } from "./parts/inputs";
import { Copyable, Notice } from "./parts/notices";
import { CurrentTheme, useTheme } from "./parts/theme";
import { Studio } from "./studio";
import { fragmentOf } from "./work/link";
import type { Draft } from "./work/storage";
import { newDraft, useWork } from "./work/use-work";
import type { Work } from "./work/work";

const viewChoices = [
  ["explore", "Explore"],
  ["play", "Play"],
  ["check", "Check"],
] as const;

function LinkDialog({ work, onClose }: { work: Work; onClose: () => void }): JSX.Element {
  const link = new URL(`#${fragmentOf(work)}`, location.href).href;
  return (
    <Dialog title="A link to cite" onClose={onClose}>
      <p>
        The link itself holds the rules and the question. Whoever opens it computes the answer again, in her own
        browser.
      </p>
      <Copyable text={link} label="Link" />
    </Dialog>
  );
}

function App(): JSX.Element {
  const [theme, setTheme] = useTheme();
  const { draft, brokenLink, isUnsaved, change, open } = useWork();
  const [dialog, setDialog] = useState<"gallery" | "link">();
  const [kept, setGiven] = useState(emptyCase);
  const { work } = draft;
  // The verdict on an answer must not outlive its question.
  const question = fragmentOf({ ...work, view: "explore", tokens: "" });
  const given = kept.origin && kept.origin.question !== question ? emptyCase : kept;
  const main = useRef<HTMLElement>(null);
  /** The button that was pressed is about to go, and the keyboard must not lose its place. */
  const keepFocus = () => requestAnimationFrame(() => main.current?.focus({ preventScroll: true }));
  const close = () => setDialog(undefined);
  const check = (made: Case) => {
    setGiven(made);
    change({ view: "check" });
    keepFocus();
  };
  const openInThisView = (chosen: Draft) => {
    open({ ...chosen, work: { ...chosen.work, view: work.view } });
    close();
    keepFocus();
  };
  useDroppedFiles((files) => {
    if (!isForTheEditor(files, work.view)) check(withFiles(given, files));
  });

  const otherTheme = theme === "dark" ? "light" : "dark";
  return (
    <CurrentTheme.Provider value={theme}>
      <header>
        <h1>nimcert</h1>
        <p class="motto">Impartial games, solved and checked</p>
        <nav>
          <Tabs label="View" value={work.view} choices={viewChoices} onChange={(view) => change({ view })} />
        </nav>
        <div class="row">
          <button disabled={work.view === "check" || brokenLink !== undefined} onClick={() => setDialog("link")}>
            Link
          </button>
          <button aria-label={`Use the ${otherTheme} theme`} onClick={() => setTheme(otherTheme)}>
            {otherTheme === "dark" ? "Dark" : "Light"}
          </button>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {isUnsaved && <p class="warning">This browser does not store your edits. Save the rules before you leave.</p>}
        {brokenLink === undefined ? (
          <>
            <div class="columns" hidden={work.view === "check"}>
              <Studio
                key={draft.id}
                work={work}
                change={change}
                onOpen={(opened) => open(newDraft(opened))}
                onGallery={() => setDialog("gallery")}
                onCheck={(made, isSettled) => check({ ...made, origin: { question, isSettled } })}
              />
            </div>
            <div class="columns" hidden={work.view !== "check"}>
              <Check given={given} onChange={setGiven} />
            </div>
          </>
        ) : (
          <Notice title="This link cannot be opened">
            <p>The cause: {brokenLink}.</p>
            <button onClick={() => open(draft)}>Go on without it</button>
          </Notice>
        )}
        {dialog === "gallery" && <Gallery onOpen={openInThisView} onClose={close} />}
        {dialog === "link" && <LinkDialog work={work} onClose={close} />}
      </main>
      <footer class="aside">
        nimcert {VERSION}. Everything is computed in your browser, and nothing is sent anywhere.{" "}
        <a href="licences.txt">Licences</a>
      </footer>
    </CurrentTheme.Provider>
  );
}

render(<App />, document.body);
