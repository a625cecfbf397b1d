import { type ComponentProps, createContext, type ReactNode, use } from "react";

/**
 * True for a member who may change nothing. The kit's fields then lock, and whatever is marked as
 * writing goes: a button by its `writes`, anything else inside `Writes`. The server refuses regardless.
 */
export const ReadOnly = createContext(false);
export const useReadOnly = () => use(ReadOnly);

export function Writes({ children }: { children: ReactNode }) {
  return useReadOnly() ? null : children;
}

/** For fields that change nothing in the workspace, such as a choice of view. */
export function Unlocked({ children }: { children: ReactNode }) {
  return <ReadOnly value={false}>{children}</ReadOnly>;
}

// The browser's own controls, which lock. Text is not disabled, so that it can still be selected and copied.

export function Input(props: ComponentProps<"input">) {
  const isTicked = props.type === "checkbox" || props.type === "radio";
  const lock = isTicked ? { disabled: true } : { readOnly: true, placeholder: undefined };
  return <input {...props} {...(useReadOnly() && lock)} />;
}

export function Textarea(props: ComponentProps<"textarea">) {
  return <textarea {...props} {...(useReadOnly() && { readOnly: true, placeholder: undefined })} />;
}

export function Select(props: ComponentProps<"select">) {
  return <select {...props} {...(useReadOnly() && { disabled: true })} />;
}
