import { ZxcvbnFactory } from "@zxcvbn-ts/core";
import { adjacencyGraphs, dictionary } from "@zxcvbn-ts/language-common";

const estimator = new ZxcvbnFactory({ graphs: adjacencyGraphs, dictionary, maxLength: 40 });

/** From 0, guessed at once, to 4. `known` is what a guesser would try first, such as the address. */
export const strengthOf = (password: string, known: string) =>
  estimator.check(password, ["muster", known, ...known.split(/[@.]/)]).score;
