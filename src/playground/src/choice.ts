// The player's choice of what to play next. It may take a while to arrive, and only the latest counts.

import { Cancelled, cancel } from "./engine";
import { attempt } from "./panel";

let pending: object | undefined;

/** Gives up on whatever was chosen before and has not yet arrived. */
export function dropChoice(): void {
  if (pending) cancel();
  pending = undefined;
}

/** Waits for `prepare`, and hands its result to `open` unless the player has chosen something else by then. */
export function choose<T>(prepare: () => Promise<T>, open: (prepared: T) => void): Promise<void> {
  dropChoice();
  const own = (pending = {});
  return attempt(async () => {
    try {
      const prepared = await prepare();
      if (pending !== own) throw new Cancelled();
      open(prepared);
    } finally {
      if (pending === own) pending = undefined;
    }
  });
}
