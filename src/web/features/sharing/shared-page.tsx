import { useQuery } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import { HANDLING_NOTES } from "../../../content/reports/standard-text.ts";
import { MARKING_NAMES, REPORT_FORMATS } from "../../../model/deliverable.ts";
import { isWordmark } from "../../../model/identity.ts";
import type { SharedReport } from "../../../model/sharing.ts";
import { api, bodyOf, hasStatus } from "../../api.ts";
import { DownloadButton } from "../../ui/download-button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatBytes, formatDate, formatDateAndTime } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { useLinkSecret } from "../../use-link-secret.ts";

/** For a reader who has a link and no account. */
export function SharedPage() {
  const secret = useLinkSecret();
  const options = { headers: { Authorization: `Bearer ${secret}` } };
  const query = useQuery({
    queryKey: ["shared", secret],
    queryFn: () => bodyOf(api.shared.$get({}, options)),
    // Coming back to a forgotten tab does not count as opening the link.
    staleTime: Number.POSITIVE_INFINITY,
  });

  return (
    <main className="mx-auto max-w-xl px-4 py-10 sm:py-20">
      {hasStatus(query.error, 401) ? (
        <>
          <title>Shared document</title>
          <EmptyState isPage icon={Unlink} title="This link does not work" text={query.error?.message ?? ""} />
        </>
      ) : (
        <Loaded fills="page" query={query}>
          {({ firm, name, client_name, version, issued_at, marking, files, expires_at }) => (
            <>
              <title>{`${name} · ${firm.name}`}</title>
              <Firm {...firm} />
              <div className="card overflow-hidden">
                <div className="bg-ink px-5 py-7 text-on-ink sm:px-8 sm:py-9">
                  <h1 className="text-3xl text-white">{name}</h1>
                  <p className="mt-2 text-base">{client_name}</p>
                  <p className="mt-1">
                    Version {version}, issued {formatDate(issued_at)}
                  </p>
                </div>
                <div className="p-5 text-base sm:p-8">
                  <p className="font-semibold">{MARKING_NAMES[marking]}</p>
                  <p className="mt-1 text-muted">{HANDLING_NOTES[marking]}</p>
                  <div className="mt-6 flex flex-col gap-2.5">
                    {files.map(({ format, size }, index) => (
                      <DownloadButton
                        key={format}
                        variant={index === 0 ? "primary" : "secondary"}
                        className="min-h-12"
                        request={() => api.shared.files[":format"].$get({ param: { format } }, options)}
                        onFailure={query.refetch}
                      >
                        Download {REPORT_FORMATS[format].name} ({formatBytes(size)})
                      </DownloadButton>
                    ))}
                  </div>
                </div>
              </div>
              <p className="mt-4 text-center text-muted">This link works until {formatDateAndTime(expires_at)}.</p>
            </>
          )}
        </Loaded>
      )}
    </main>
  );
}

function Firm({ name, logo }: SharedReport["firm"]) {
  const spellsName = logo !== null && isWordmark(logo);
  return (
    <p className="mb-5 flex items-center gap-2.5 font-serif text-2xl font-semibold">
      {logo && <img src={logo.url} alt={spellsName ? name : ""} className="max-h-10 max-w-60" />}
      {!spellsName && <span className="min-w-0">{name}</span>}
    </p>
  );
}
