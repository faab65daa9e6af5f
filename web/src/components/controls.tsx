// Labelled buttons and fields.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { keysOf } from "../model/tables";
import { grouped, ungrouped } from "../model/words";
import { warn } from "../state/notice";

interface ButtonProps {
  label: string;
  /** Shown in place of the label, which is then only spoken. */
  sign?: string;
  onPress: () => void;
  isMain?: boolean;
  /** It keeps the focus, which a disabled button would lose. */
  isOff?: boolean;
  isPressed?: boolean;
}

export function Button({ label, sign, onPress, isMain, isOff, isPressed }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      aria-label={sign && label}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={() => isOff || onPress()}
    >
      {sign ?? label}
    </button>
  );
}

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Each value with its title. */
type Choices<T extends string> = Field<T> & { choices: Partial<Record<T, string>> };

export function Select<T extends string>({ label, value, choices, onChange }: Choices<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {keysOf(choices).map((choice) => (
          <option key={choice} value={choice}>
            {choices[choice]}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A choice with all its values in sight. */
export function Segments<T extends string>({ label, value, choices, onChange }: Choices<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      {keysOf(choices).map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
          {choices[choice]}
        </label>
      ))}
    </fieldset>
  );
}

export function Checkbox({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface TextProps extends Omit<Field<string>, "value"> {
  /** Without one, the field is a question, such as where to go, and keeps what was typed. */
  value?: string;
  example?: string;
  isNumeric?: boolean;
}

/** It reports on Enter, or when it is left with new text. What `onChange` throws becomes a notice. */
export function TextField({ label, value, onChange, example, isNumeric }: TextProps): JSX.Element {
  const report = (input: HTMLInputElement): void => {
    input.dataset.reported = input.value;
    try {
      if (input.value.trim() !== (value ?? "")) {
        onChange(input.value.trim());
      }
    } catch (error) {
      warn(error);
    }
  };
  const show = (input: HTMLInputElement, text: string): void => {
    input.dataset.shown = text;
    input.dataset.reported = text;
    input.value = text;
  };
  const leave = (input: HTMLInputElement): void => {
    if (input.value !== input.dataset.reported) {
      report(input);
    }
    // If the text was taken, the next redraw brings it back.
    show(input, value ?? input.value);
  };
  // The value is set only when it changes, so that a redraw never takes away what is being typed.
  const follow = (input: HTMLInputElement | null): void => {
    if (input && value !== undefined && input.dataset.shown !== value) {
      show(input, value);
    }
  };
  return (
    <label class="field">
      {label}
      <input
        type="text"
        ref={follow}
        placeholder={example}
        inputMode={isNumeric ? "numeric" : undefined}
        autoComplete="off"
        autoCapitalize="off"
        spellcheck={false}
        onKeyDown={(event) => event.key === "Enter" && report(event.currentTarget)}
        onBlur={(event) => leave(event.currentTarget)}
      />
    </label>
  );
}

export function NumberField(props: Field<number> & { least?: number; most: number }): JSX.Element {
  const { label, value, onChange, least = 1, most } = props;
  const parse = (text: string): void => {
    const number = text === "" ? Number.NaN : Number(ungrouped(text).replaceAll("_", ""));
    if (!Number.isInteger(number) || number < least || number > most) {
      throw new Error(`“${label}” takes a whole number from ${grouped(least)} to ${grouped(most)}`);
    }
    if (number !== value) {
      onChange(number);
    }
  };
  // A narrow field has room for 1e9, but not for its zeros.
  const shown = String(value).replace(/0{6,}$/, (zeros) => `e${zeros.length}`);
  return <TextField label={label} value={shown} isNumeric={least >= 0} onChange={parse} />;
}
