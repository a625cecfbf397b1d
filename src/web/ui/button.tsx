import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router";
import { useReadOnly } from "./read-only.tsx";

const VARIANTS = {
  primary: "bg-accent text-white shadow-card hover:bg-accent-deep",
  secondary: "border bg-white shadow-card hover:bg-wash",
  quiet: "text-muted hover:bg-wash hover:text-ink",
  onInk: "text-on-ink outline-accent-on-ink hover:bg-ink-raised hover:text-white",
  danger: "bg-critical text-white shadow-card hover:opacity-90",
};

const BASE =
  "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors disabled:pointer-events-none disabled:opacity-50";

interface Look {
  variant?: keyof typeof VARIANTS;
  small?: boolean;
  icon?: LucideIcon;
  /** It changes records, or leads only to that, so a read-only member is not shown it. */
  writes?: boolean;
}

const classesOf = (variant: Look["variant"] = "secondary", small = false) =>
  clsx(BASE, VARIANTS[variant], small ? "h-8 px-2.5" : "h-9 px-3.5");

export function Button({
  variant,
  small,
  icon: Icon,
  writes,
  className,
  children,
  ...props
}: Look & ComponentProps<"button">) {
  if (useReadOnly() && writes) return null;
  return (
    <button type="button" className={clsx(classesOf(variant, small), className)} {...props}>
      {Icon && <Icon className="size-4" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  small,
  icon: Icon,
  writes,
  className,
  children,
  ...props
}: Look & ComponentProps<typeof Link>) {
  if (useReadOnly() && writes) return null;
  return (
    <Link className={clsx(classesOf(variant, small), className)} {...props}>
      {Icon && <Icon className="size-4" />}
      {children}
    </Link>
  );
}

export function IconButton({
  icon: Icon,
  label,
  writes,
  className,
  ...props
}: { icon: LucideIcon; label: string; writes?: boolean } & ComponentProps<"button">) {
  if (useReadOnly() && writes) return null;
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(BASE, VARIANTS.quiet, "size-8", className)}
      {...props}
    >
      <Icon className="size-4" />
    </button>
  );
}
