import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "./classes";
import "./controls.css";

export interface Option<T> {
  value: T;
  label: ComponentChildren;
  disabled?: boolean;
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly Option<T>[];
  onChange: (value: T) => void;
  hideLabel?: boolean;
  class?: string;
}

/** A few choices side by side, of which one is on: radio buttons underneath. */
export function Segmented<T extends string | number>(props: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class={classes("segmented", props.class)}>
      <legend class={props.hideLabel ? "sr-only" : "field-label"}>{props.label}</legend>
      <div class="segments">
        {props.options.map(({ value, label, disabled }) => (
          <label key={value} class={classes("segment", value === props.value && "segment-on")}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends string | number>(props: ChoiceProps<T>) {
  const id = useId();
  const choose = (index: number) => {
    const option = props.options[index];
    if (option) props.onChange(option.value);
  };
  return (
    <div class={classes("field", props.class)}>
      <label for={id} class={props.hideLabel ? "sr-only" : "field-label"}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {props.options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Switches between views. The caller shows the chosen one below. */
export function Tabs<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  function onKeyDown(event: KeyboardEvent, index: number) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = (index + step + options.length) % options.length;
    const tab = (event.currentTarget as HTMLElement).parentElement?.children[next] as HTMLElement;
    tab.focus();
    tab.click();
  }
  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {options.map((option, index) => (
        <button
          key={option.value}
          type="button"
          role="tab"
          aria-selected={option.value === value}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

interface SwitchProps {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, checked, onChange, disabled }: SwitchProps) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        aria-checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  error?: ComponentChildren;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps) {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label class="field">
        <span class="field-label">{label}</span>
        {children}
      </label>
      {hint && <p class="field-note muted">{hint}</p>}
      {error && (
        <p class="field-note field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
