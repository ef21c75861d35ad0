// The inputs that the forms are made of.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  placeholder?: string;
  note?: string;
  title?: string;
  size?: "narrow" | "wide";
}

export function Field({ label, value, onChange, placeholder, note, title, size }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class={`field ${size ?? ""}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        value={value}
        placeholder={placeholder}
        title={title}
        aria-describedby={note && `${id}-note`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: readonly (readonly [value: T, words: string])[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {choices.map(([choice, words]) => (
          <option value={choice}>{words}</option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons that look like a row of tabs. */
export function Tabs<T extends string>({ label, value, choices, onChange }: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <div class="tabs" role="radiogroup" aria-label={label}>
      {choices.map(([choice, words]) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}

interface FileButtonProps {
  children: ComponentChildren;
  onFiles: (files: File[]) => void;
  takesSeveral?: boolean;
}

export function FileButton({ children, onFiles, takesSeveral }: FileButtonProps): JSX.Element {
  const take = (input: HTMLInputElement) => {
    const files = Array.from(input.files ?? []);
    input.value = ""; // so that the same file can be chosen again
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="button">
      {children}
      <input type="file" multiple={takesSeveral} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}
