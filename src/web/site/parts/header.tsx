import { Menu, X } from "lucide-react";
import { SERVICES } from "../../../content/site/services.ts";
import { isWordmark } from "../../../model/identity.ts";
import mark from "../../ui/mark.svg";
import { useSite } from "../site-context.ts";

const ENTRY =
  "block py-3 whitespace-nowrap underline-offset-8 hover:text-accent aria-[current=page]:text-accent aria-[current=page]:underline max-md:border-b md:py-2";

export function Header() {
  const { name, logo, path } = useSite();
  // On the home page itself a bare anchor scrolls, whatever query the address has.
  const home = path === "/" ? "" : "/";
  const spellsName = logo !== null && isWordmark(logo);

  return (
    <header className="sticky top-0 z-30 border-b bg-paper">
      <div className="frame flex h-16 items-center justify-between gap-6">
        <a href="/" className="flex min-w-0 items-center gap-2.5 py-2 font-serif text-2xl font-semibold tracking-tight">
          <img
            src={logo?.url ?? mark}
            alt={spellsName ? name : ""}
            width={logo?.width ?? 32}
            height={logo?.height ?? 32}
            className="h-8 w-auto max-w-52 shrink-0 object-contain object-left mix-blend-multiply"
          />
          {!spellsName && (
            <span className={name.length > 18 ? "line-clamp-2 text-lg leading-5" : "truncate"}>{name}</span>
          )}
        </a>
        <button
          type="button"
          aria-label="Menu"
          aria-expanded="false"
          aria-controls="menu"
          className="peer group -mr-2.5 grid size-11 shrink-0 place-items-center md:hidden noscript:hidden"
        >
          <Menu className="group-aria-expanded:hidden" />
          <X className="hidden group-aria-expanded:block" />
        </button>
        <nav
          id="menu"
          aria-label="Main"
          className="hidden font-medium peer-aria-expanded:block max-md:absolute max-md:inset-x-0 max-md:top-full max-md:max-h-[calc(100dvh-4rem)] max-md:overflow-y-auto max-md:border-y max-md:bg-paper max-md:px-5 max-md:pb-5 max-md:shadow-raised sm:max-md:px-8 md:block md:shrink-0 md:text-sm"
        >
          <ul className="items-center gap-6 md:flex">
            {SERVICES.map((service) => (
              <li key={service.path} className="md:max-xl:hidden">
                <a href={service.path} aria-current={service.path === path ? "page" : undefined} className={ENTRY}>
                  {service.name}
                </a>
              </li>
            ))}
            <li className="hidden md:max-xl:block">
              <a href={`${home}#services`} className={ENTRY}>
                Services
              </a>
            </li>
            <li>
              <a href={`${home}#about`} className={ENTRY}>
                About
              </a>
            </li>
            <li className="md:border-l md:pl-6">
              <a href="/ttx/clients" className={`${ENTRY} text-muted`}>
                TTX Portal
              </a>
            </li>
            <li>
              <a href={`${home}#contact`} className="action max-md:mt-5 max-md:w-full md:min-h-10 md:px-5">
                Contact
              </a>
            </li>
          </ul>
        </nav>
      </div>
    </header>
  );
}
