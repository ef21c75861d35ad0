// A verdict. Each finding has its own word, sign, border and colour.
import type { JSX } from "preact";
import { AtHome, Copyable, Message } from "../parts/notices";
import type { CheckReply } from "./case";
import { type Finding, verdictOf } from "./verdict";

const looks: Record<Finding, [sign: string, title: string, meaning: string]> = {
  verified: [
    "✓",
    "Verified",
    "What stands below is true of this game. Compare its scope and its play with the paper's.",
  ],
  partial: [
    "◐",
    "Verified in part",
    "What the certificate settles is true, but that is only a part of the question. Read its scope.",
  ],
  rejected: [
    "✕",
    "Rejected",
    "The certificate is wrong, or does not meet a demand. The claim itself may still be true.",
  ],
  malformed: ["!", "Not readable", "A file or a demand could not be read. Nothing is known."],
  undecided: ["?", "Undecided", "The checker reached no verdict. Nothing is known, either way."],
};

export function Banner({ finding, warnings = 0 }: { finding: Finding; warnings?: number }): JSX.Element {
  const [sign, title, meaning] = looks[finding];
  const caveat = warnings === 1 ? ", with a warning" : `, with ${String(warnings)} warnings`;
  return (
    <div class={`banner ${finding}`} role="status">
      <span class="sign" aria-hidden="true">
        {sign}
      </span>
      <div>
        <h2>
          {title}
          {warnings > 0 && (finding === "verified" || finding === "partial") && caveat}
        </h2>
        <p>{meaning}</p>
      </div>
    </div>
  );
}

interface ReportProps {
  reply: CheckReply;
  command: string;
  /** The certificate is known to answer less than was asked, which the checker cannot see. */
  isOfAPart: boolean;
}

export function Report({ reply, command, isOfAPart }: ReportProps): JSX.Element {
  const { finding, warnings, statements, scope, notCovered, basis, hashes } = verdictOf(reply);
  const paragraphs = (lines: string[]) => lines.map((line) => <p>{line}</p>);
  return (
    <>
      <Banner finding={finding === "verified" && isOfAPart ? "partial" : finding} warnings={warnings.length} />
      {warnings.map((warning) => (
        <div class="warning">
          <p>{warning}</p>
        </div>
      ))}
      {scope === undefined ? (
        <Message text={statements.join("\n")} />
      ) : (
        <dl class="facts">
          <dt>Statement</dt>
          <dd>{paragraphs(statements)}</dd>
          <dt>Scope</dt>
          <dd>{scope}</dd>
          <dt>Not covered</dt>
          <dd>{notCovered}</dd>
          <dt>It rests on</dt>
          <dd>{paragraphs(basis)}</dd>
          <dt>SHA-256</dt>
          <dd>
            {hashes.map(({ name, hash }) => (
              <p>
                {name} <code class="hash">{hash}</code>
              </p>
            ))}
          </dd>
        </dl>
      )}
      {finding === "undecided" && <AtHome command={command} />}
      <details class="aside">
        <summary>The checker's own words</summary>
        <Copyable text={[`$ ${command}`, ...reply.lines].join("\n")} label="Report" />
      </details>
    </>
  );
}
