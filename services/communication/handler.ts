import { channelFor } from "../../shared/channels/channel.ts";
import type { Memory } from "../../shared/memory/memory.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import type { Versioned } from "../../shared/store/collection.ts";
import type { Wording } from "../../shared/wording/wording.ts";
import { dueSteps } from "../../shared/workflow/due.ts";
import { enqueue } from "../../shared/workflow/intake.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { type Claim, onDue, record } from "../../shared/workflow/step.ts";
import type { StepResults, Ticket } from "../../shared/workflow/ticket.ts";
import { abandon } from "./abandon.ts";
import { compose, composeFailure, type Voice } from "./compose.ts";
import { finish } from "./finish.ts";
import { createSweeper, type Sweeper } from "./sweeper.ts";
import { loadTemplates, type Render } from "./templates.ts";

export async function createCommunication(
  platform: Platform,
  { wording, memory, render }: { wording: Wording; memory: Memory; render?: Render },
): Promise<Handler & Sweeper> {
  const { shop } = platform;
  const voice = { shop, wording, render: render ?? (await loadTemplates(shop)) };

  const claiming = (beforeModel: Claim): Voice => ({
    ...voice,
    wording: { write: (brief) => wording.write({ ...brief, beforeModel }) },
  });

  async function conclude(
    stored: Versioned<Ticket>,
    work: (claim: Claim) => Promise<StepResults["communication"]>,
    failed?: true,
  ): Promise<void> {
    const written = await record(platform, stored, "communication", work, ({ reply }, current) => {
      // A ticket that has moved on since the sweeper looked has not failed.
      if (Object.keys(current.steps).length > Object.keys(stored.value.steps).length) return undefined;
      const deliverable = !stored.value.dryRun && reply.outcome !== "ignored" && channelFor(shop, reply, current);
      return { failed, delivery: deliverable ? { state: "due" } : undefined };
    });
    await finish(platform, memory, written);
  }

  async function giveUp(stored: Versioned<Ticket>): Promise<void> {
    const ticket = stored.value;
    // Only a queued ticket changes its conversation, and an unread message must end any open offer: it may be a no.
    if (!ticket.steps.router) await enqueue(platform, ticket, false);
    await conclude(stored, async () => composeFailure(ticket, await abandon(platform, ticket), voice), true);
  }

  return {
    ...onDue(platform, (stored) => {
      const ticket = stored.value;
      const plan = ticket.steps.router;
      const due = plan && dueSteps(ticket).includes("communication");
      return due
        ? conclude(stored, (claim) => compose(ticket, plan, claiming(claim)))
        : finish(platform, memory, stored);
    }),
    ...createSweeper(platform, giveUp),
  };
}
