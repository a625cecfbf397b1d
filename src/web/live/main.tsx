import "../no-eval.ts";
import "../styles.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ROOM_PATH } from "../../model/paths.ts";
import { keepFocus } from "../focus.ts";
import { JoinPage } from "./join-page.tsx";
import { RoomPage } from "./room-page.tsx";

// The pages of the room and the phones. They are served to a client's network, so none leads to the workspace.

document.body.classList.add("bg-ink!", "text-base!", "text-white!", "scheme-dark");

keepFocus();
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>{location.pathname.startsWith(ROOM_PATH) ? <RoomPage /> : <JoinPage />}</StrictMode>,
);
