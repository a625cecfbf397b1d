import { expect, test } from "vitest";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

async function clientWith(fields) {
  const owner = await signUp(await testServer());
  const client = await owner.addClient(fields);
  return { owner, client, path: `/clients/${client.id}` };
}

test("a profile comes back whole, and its staff set the client's size", async () => {
  const profile = {
    revenue: 65e9,
    employees: 120,
    records: 0,
    record_kinds: ["health"],
    systems: [{ name: "<b>Charts</b>", purpose: "Records" }],
    vendors: [{ name: "Billing Co", service: "" }],
    regions: ["US-OH", "CA"],
    regulations: ["hipaa"],
    people: [{ name: "Zoë", role: "Finance", email: null }],
    insurance: { limit: 1e6, retention: 10_000, fraud_sublimit: 100_000, renewal_date: "2027-03-31" },
  };
  const { owner, client, path } = await clientWith(profile);

  expect(client).toMatchObject({ ...profile, size: "Mid-size" });
  expect(await owner.patch(path, { employees: 12, insurance: null })).toMatchObject({
    ...profile,
    employees: 12,
    insurance: null,
    size: "Small",
  });
});

test("negative, absurd and contradictory values are refused at their field, and nothing changes", async () => {
  const { owner, client, path } = await clientWith({ employees: 40, insurance: { limit: 100_000 } });
  const mistakes = {
    revenue: [{ revenue: -1 }, { revenue: 1e15 }, { revenue: 6_500 }],
    employees: [{ employees: 0 }],
    size: [{ size: "Enterprise" }],
    "insurance.retention": [{ insurance: { limit: 50_000, retention: 60_000 } }],
    "insurance.fraud_sublimit": [{ insurance: { limit: 50_000, fraud_sublimit: 60_000 } }],
    "insurance.renewal_date": [{ insurance: { limit: 50_000, renewal_date: "2027-02-30" } }],
    "assumptions.policy.retention": [
      { assumptions: { "policy.retention": 200_000 } },
      { insurance: null, assumptions: { "policy.retention": 2e6 } },
    ],
    "assumptions.ransomware.days": [{ assumptions: { "ransomware.days": 999 } }],
    "assumptions.revenue": [{ assumptions: { revenue: 1_000 } }],
    "assumptions.employees": [{ revenue: 4e6, assumptions: { employees: 100_000 } }],
    "assumptions.luck": [{ assumptions: { luck: 1 } }],
  };

  for (const [field, changes] of Object.entries(mistakes)) {
    for (const change of changes) {
      const { status, body } = await owner.send("PATCH", path, { name: "Changed", ...change });
      expect([status, Object.keys(body.error.fields)]).toEqual([400, [field]]);
    }
  }
  expect(await owner.get(path)).toEqual(client);
});

test("a fact that is learned replaces the override that stood in for it", async () => {
  const assumptions = { revenue: 1e6, "policy.retention": 500_000, "ransomware.days": 20 };
  const { owner, path } = await clientWith({ assumptions });

  expect((await owner.patch(path, { records: 900 })).assumptions).toEqual(assumptions);
  const changed = await owner.patch(path, { revenue: 4e6, insurance: { limit: 250_000 } });

  expect(changed.assumptions).toEqual({ "ransomware.days": 20 });
});
