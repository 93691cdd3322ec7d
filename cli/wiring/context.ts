import type { FileKeeper } from "../../shared/workflow/attachments.ts";

/** What the parts of a process are built from. */
export interface Context extends FileKeeper {
  /** The process ends after one reply, so nothing is made ready for later ones. */
  oneMessage?: boolean;
  /** Each part parses the settings that it needs, and throws a `UserError` for a wrong one. */
  env: NodeJS.ProcessEnv;
  /** Tells whoever started Deskhand one line. */
  notify(line: string): void;
  /** Registers clean-up. It runs after the consumers have drained, the last registered first. */
  onStop(stop: () => Promise<void> | void): void;
}
