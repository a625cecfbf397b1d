import { useEffect, useState } from "react";

const PAUSE_MS = 150;

/** The text as it was at the last pause in typing, so that not every key becomes a request. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return text && settled;
}
