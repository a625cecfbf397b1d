import { type FormEvent, useEffect, useState } from "react";
import { ROLE_NAMES } from "../../model/exercise-role.ts";
import { LIMITS } from "../../model/limits.ts";
import { JOIN_PATH } from "../../model/paths.ts";
import { plainCode } from "../../model/run/terms.ts";
import { api, bodyOf, succeeded } from "../api.ts";
import { useStored } from "../features/runs/stored.ts";
import { newId } from "../new-id.ts";
import { BigButton, BOX, Connecting, Problem, Say } from "./phone-kit.tsx";
import { PhonePage } from "./phone-page.tsx";

/** The key is kept before it is used, so that a join whose answer was lost can be repeated as the same person. */
type Seat = { key: string; token?: string };

const route = api.join[":code"];

export function JoinPage() {
  const code = plainCode(location.pathname.slice(JOIN_PATH.length));
  const [seat, keep] = useStored<Seat>("localStorage", `seat:${code}`, { key: newId() });
  const isCheck = location.search === "?check";
  if (seat.token && !isCheck) return <PhonePage token={seat.token} onLeave={() => keep({ key: newId() })} />;

  return (
    <main className="mx-auto grid max-w-md gap-5 px-5 py-8">
      <title>Join · Muster</title>
      {!code ? <CodeForm /> : isCheck ? <Check code={code} /> : <NameForm code={code} seat={seat} onSeat={keep} />}
    </main>
  );
}

function CodeForm({ code = "", problem }: { code?: string; problem?: string }) {
  const [typed, setTyped] = useState(code);
  return (
    <form
      className="grid gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        location.assign(`${JOIN_PATH}/${plainCode(typed)}`);
      }}
    >
      <h1 className="text-3xl">Join an exercise</h1>
      {problem && <Problem>{problem}</Problem>}
      <label className="grid gap-1.5">
        The code on the screen
        <input
          className={`${BOX} text-2xl tracking-widest uppercase`}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          maxLength={20}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <BigButton type="submit" disabled={!plainCode(typed)}>
        Continue
      </BigButton>
    </form>
  );
}

function Check({ code }: { code: string }) {
  const [result, setResult] = useState<true | string>();
  useEffect(() => {
    succeeded(route.check.$post({ param: { code } })).then(
      () => setResult(true),
      (error) => setResult(error.message),
    );
  }, [code]);
  return (
    <>
      <h1 className="text-on-ink">Network test</h1>
      {result === undefined && <Connecting />}
      {result === true && (
        <Say title="This phone gets through">
          Others on the same network will too. You have not joined, and can close this page.
        </Say>
      )}
      {typeof result === "string" && (
        <>
          <Problem>{result}</Problem>
          <BigButton onClick={() => location.reload()}>Try Again</BigButton>
        </>
      )}
    </>
  );
}

function NameForm({ code, seat, onSeat }: { code: string; seat: Seat; onSeat(seat: Seat): void }) {
  const [exercise, setExercise] = useState<{ title: string; client_name: string | null }>();
  const [problem, setProblem] = useState<string>();
  const [isJoining, setJoining] = useState(false);
  useEffect(() => {
    bodyOf(route.$get({ param: { code } })).then(setExercise, (error) => setProblem(error.message));
  }, [code]);

  async function join(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onSeat(seat);
    setJoining(true);
    try {
      const json = { name: String(form.get("name")), role: String(form.get("role")), key: seat.key };
      onSeat({ ...seat, token: (await bodyOf(route.$post({ param: { code }, json }))).token });
    } catch (error) {
      setProblem((error as Error).message);
      setJoining(false);
    }
  }

  if (!exercise && problem) return <CodeForm code={code} problem={problem} />;
  if (!exercise)
    return (
      <>
        <h1 className="text-3xl">Join an exercise</h1>
        <Connecting />
      </>
    );
  return (
    <form className="grid gap-5" onSubmit={join}>
      <header>
        <p className="text-on-ink">{exercise.client_name}</p>
        <h1 className="text-3xl">{exercise.title}</h1>
      </header>
      <label className="grid gap-1.5">
        Your name
        <input name="name" required autoComplete="name" maxLength={LIMITS.personName} className={BOX} />
      </label>
      <label className="grid gap-1.5">
        Your role
        <input
          name="role"
          list="roles"
          autoComplete="off"
          maxLength={LIMITS.personName}
          placeholder="Such as Owner or Finance"
          className={BOX}
        />
        <datalist id="roles">
          {Object.values(ROLE_NAMES).map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </label>
      {problem && <Problem>{problem}</Problem>}
      <BigButton type="submit" disabled={isJoining}>
        Join
      </BigButton>
      <p className="text-sm text-on-ink">
        Your name goes on the attendance list and beside anything you write. Votes and the survey are shown and reported
        without it.
      </p>
    </form>
  );
}
