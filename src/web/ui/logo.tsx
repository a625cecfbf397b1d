import mark from "./mark.svg";

export function Logo() {
  return (
    <span className="inline-flex items-center gap-2.5 font-serif text-xl font-semibold tracking-tight">
      <img src={mark} alt="" className="size-7" />
      Muster
    </span>
  );
}
