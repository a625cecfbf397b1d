import type { Migration } from "../column-types.ts";
import { accounts } from "./0001-accounts.ts";
import { engagements } from "./0002-engagements.ts";
import { jobs } from "./0003-jobs.ts";
import { review } from "./0004-review.ts";
import { site } from "./0005-site.ts";
import { discovery } from "./0006-discovery.ts";
import { scenarios } from "./0007-scenarios.ts";
import { invitations } from "./0008-invitations.ts";
import { runs } from "./0009-runs.ts";
import { plans } from "./0010-plans.ts";
import { issuedReports } from "./0011-issued-reports.ts";
import { signIn } from "./0012-sign-in.ts";
import { teams } from "./0013-teams.ts";
import { apiKeys } from "./0014-api-keys.ts";
import { moving } from "./0015-moving.ts";
import { search } from "./0016-search.ts";
import { lists } from "./0017-lists.ts";
import { dashboard } from "./0018-dashboard.ts";
import { sample } from "./0019-sample.ts";
import { runsHeld } from "./0020-runs-held.ts";
import { keptApart } from "./0021-kept-apart.ts";

/** Applied in this order. Add to the end; never edit or rename one that has been released. */
export const MIGRATIONS: Record<string, Migration> = {
  "0001-accounts": accounts,
  "0002-engagements": engagements,
  "0003-jobs": jobs,
  "0004-review": review,
  "0005-site": site,
  "0006-discovery": discovery,
  "0007-scenarios": scenarios,
  "0008-invitations": invitations,
  "0009-runs": runs,
  "0010-plans": plans,
  "0011-issued-reports": issuedReports,
  "0012-sign-in": signIn,
  "0013-teams": teams,
  "0014-api-keys": apiKeys,
  "0015-moving": moving,
  "0016-search": search,
  "0017-lists": lists,
  "0018-dashboard": dashboard,
  "0019-sample": sample,
  "0020-runs-held": runsHeld,
  "0021-kept-apart": keptApart,
};
