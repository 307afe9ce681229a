import { PuzzleKitError } from "@puzzle-kit/core";

/** Replies that say "not now". A script's error holds the word in its middle. */
const PASSING_REPLIES: readonly (readonly [reply: RegExp, meaning: string])[] = [
  [/\bOOM\b/, "is out of memory (OOM)"],
  [/\bMISCONF\b/, "cannot save to its disk (MISCONF)"],
  [/\bREADONLY\b/, "is a read-only replica (READONLY)"],
  [/^UNBLOCKED\b|\bMASTERDOWN\b/, "is cut off from its primary, or changing its role"],
  [/\bNOREPLICAS\b/, "has too few replicas to take writes (NOREPLICAS)"],
  [/^LOADING\b/, "is loading its data (LOADING)"],
  [/^BUSY\b/, "is busy with a script (BUSY)"],
  [/^(TRYAGAIN|CLUSTERDOWN|NOSCRIPT)\b/, "asks for another try"],
  [/max number of clients/, "has too many clients"],
];

const DROPPED = /aborted due to connection close|Connection is closed|Stream isn't writeable|socket disconnected/;
const NETWORK = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|AI_AGAIN|NOTFOUND)/;

/** What Redis is doing, if it refuses a command for a reason that is likely to pass. */
export function passingRefusal(error: unknown): string | undefined {
  const { name, message } = error as Error;
  return name === "PuzzleKitError" ? undefined : PASSING_REPLIES.find(([reply]) => reply.test(message))?.[1];
}

export function isDropped(error: unknown): boolean {
  const { name, code, message } = error as NodeJS.ErrnoException;
  return name !== "PuzzleKitError" && (DROPPED.test(message) || NETWORK.test(code ?? ""));
}

/** A refusal that no wait will mend. */
export function isDenial(error: unknown): boolean {
  return /^(WRONGPASS|NOAUTH|NOPERM)\b|DB index is out of range|^DENIED\b/.test((error as Error).message);
}

/** The client's own error is not kept as the cause: it holds the command's arguments, and so the password. */
export function redisFailure(what: string, error: unknown, advice?: string): PuzzleKitError {
  const { code, message } = error as NodeJS.ErrnoException;
  const reason = /^(WRONGPASS|NOAUTH)/.test(message)
    ? "the password is wrong or missing"
    : code === "ECONNREFUSED"
      ? "the connection was refused; is redis-server running there?"
      : // Redis quotes the arguments of a command that it does not know.
        message.replace(/,? with args .*/s, "") || code;
  return new PuzzleKitError("IO", `${what}: ${reason}${advice ? `; ${advice}` : ""}`);
}
