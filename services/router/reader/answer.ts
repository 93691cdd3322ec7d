import { flowNamed } from "../../../flows/index.ts";
import type { Command, Start } from "../../../shared/dialogue/commands.ts";
import { withoutOutright } from "../../../shared/dialogue/commands.ts";
import type { Frame } from "../../../shared/dialogue/dialogue.ts";
import { inheriting } from "../../../shared/dialogue/fate.ts";
import { sameSlots } from "../../../shared/dialogue/slots.ts";
import { type Clause, isRejection } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import { openFrame } from "./context.ts";
import { wishIn } from "./cover/wish.ts";
import type { Goods } from "./goods/goods.ts";
import { PICKERS } from "./goods/mentions.ts";
import { picksOf } from "./goods/resolve.ts";
import { changesOrder, isKeeping } from "./requests.ts";
import type { Stance } from "./stance.ts";
import type { Parsed } from "./starts.ts";
import { wordsIn } from "./text/tokens.ts";

/** The offer is about the wrong thing, and the message does not say what is right. */
function askAgain({ flow: name, slots: { orderId } }: Frame, { scene }: Parsed): Start {
  const flow = flowNamed(name);
  if (flow.slots.includes("address")) return { type: "start", flow: name, slots: { address: { parts: [] } } };
  const hasOtherLines =
    flow.kind === "change" && !flow.wholeOrder && scene.owned.filter(({ order }) => order.id === orderId).length > 1;
  return { type: "start", flow: name, slots: { ...(hasOtherLines && { orderId }), unresolved: "" } };
}

/** "Just the one" and "the cheaper" pick from an offer, and "another too" adds to it. If they seem to leave it as it is, they have been misread. */
function picksAmong({ clauses, scene }: Parsed): boolean {
  const offered = scene.waiting.flatMap(({ slots }) => picksOf(slots, scene.owned));
  const units = offered.reduce((sum, { quantity }) => sum + quantity, 0);
  const picks = ({ head, stems, count, share }: Goods): boolean =>
    !head &&
    (share !== undefined ||
      (count ?? units) !== units ||
      (offered.length > 1 && stems.some((stem) => PICKERS.has(stem))));
  const saysOne = ({ plain }: Clause): boolean =>
    units > 1 && wordsIn(plain).includes("one") && scene.waiting.some(({ flow }) => flow === "return");
  const adds = (clause: Clause): boolean =>
    clause.phrases.some(({ label }) => label === "edits") && wishIn(clause, scene).adds;
  return clauses.some((clause) => clause.goods.some(picks) || saysOne(clause) || adds(clause));
}

/** The starts, with what the rest of the message says to the questions that are waiting. */
export function withAnswer(starts: Command[], { yes, does, hasReservation }: Stance, parsed: Parsed): Command[] {
  const { clauses, background, prepared, scene } = parsed;
  const frame = openFrame(scene);
  if (!frame) return starts;
  const own = starts.filter(
    (command): command is Start => command.type === "start" && scene.waiting.some(({ flow }) => flow === command.flow),
  );
  const isRestated = (start: Start): boolean =>
    inheriting(start, scene.waiting).every(({ slots }) =>
      scene.waiting.some(
        // A refund is what an offer means when it names no remedy, but it is news to the question of which is wanted.
        (each) =>
          each.flow === start.flow && sameSlots(each.slots, slots) && !(each.awaiting === "remedy" && slots.remedy),
      ),
    );
  const others = starts.filter((command) => !own.includes(command as Start));
  const unsure = starts.map(withoutOutright);
  const refuses =
    does.has("declines") ||
    background.some(
      (clause) =>
        frame.flow !== "return_withdrawal" &&
        clause.goods.length === 0 &&
        !clause.phrases.every(({ isExample }) => isExample) &&
        (isRejection(clause) || (isKeeping(clause, clauses, scene) && clause.guess.confidence >= CONFIDENCE.act)),
    );

  // Part of a whole order cannot be offered, so "no, we need the kettle" is simply a no.
  const flow = flowNamed(frame.flow);
  const onlyKeeps =
    flow.kind === "change" &&
    flow.wholeOrder &&
    clauses.every(
      ({ goods, orders }) => orders.length === 0 && goods.every(({ role }) => role !== "wanted" && role !== "locates"),
    ) &&
    prepared.addresses.length === 0 &&
    !flow.slots.includes("address");
  const isAskedAnew = parsed.requests.some(({ guess }) => guess.flow === frame.flow);
  if (refuses && yes !== "firm" && !isAskedAnew && (own.every(isRestated) || onlyKeeps))
    return [{ type: "deny" }, ...others];
  if (!own.every(isRestated)) return unsure;
  // Taking the only choice leads to an offer, so words beside the yes do no harm.
  const isOnlyChoice = frame.choices?.length === 1 && !scene.waiting.some(({ offer }) => offer);
  if (isOnlyChoice && clauses[0]?.phrases[0]?.label === "agrees") return [{ type: "confirm" }, ...others];
  if (!hasReservation && prepared.isWhole && !picksAmong(parsed))
    return yes
      ? [{ type: "confirm", ...(yes === "weak" && { weak: true }) }, ...starts.filter(({ type }) => type !== "stay")]
      : does.has("resumes")
        ? [{ type: "stay", because: "weighing" }, ...starts]
        : starts;

  if (frame.offer && !yes && (does.has("mistaken") || (does.has("edits") && own.length === 0)))
    return [askAgain(frame, parsed), ...others];
  if (does.has("stalls")) return [{ type: "stay", because: "stalling" }, ...others];
  if (does.has("protests") && !yes && starts.length === 0) return [{ type: "object" }];
  if (does.has("reserves") && frame.offer) return [{ type: "stay", because: "condition" }, ...others];
  return yes || own.length > 0 || does.size > 0 ? [{ type: "stay", because: "weighing" }, ...others] : unsure;
}

const MOST_CLAUSES_IN_AN_ANSWER = 4;

/** A message with no request in it, when no question is waiting. */
export function unprompted({ yes, does, hasReservation }: Stance, { scene, mayRevive, clauses }: Parsed): Command[] {
  // In a longer message, a phrase that looks like an answer is beside the point.
  if (clauses.length > MOST_CLAUSES_IN_AN_ANSWER) return [];
  if (scene.isReply && does.has("protests")) return [{ type: "object" }];
  // An offer that has ended is only made again, so a doubt beside the yes does no harm.
  if ((scene.isReply && does.has("resumes")) || (mayRevive && yes === "firm" && !does.has("declines")))
    return [{ type: "stay", because: "weighing" }];
  if (yes && !hasReservation) return [{ type: "confirm", ...(yes === "weak" && { weak: true }) }];
  if (does.has("declines")) return [{ type: "deny" }];
  if (does.has("acknowledges") || does.has("okays")) return [{ type: "confirm", weak: true }];
  return scene.isReply && does.has("stalls") ? [{ type: "stay", because: "stalling" }] : [];
}

/** Only a return can be taken back. So doubt about the count just after any other change is for a person. */
export function regretsChange({ does }: Stance, { scene, clauses, requests }: Parsed): boolean {
  const { acted, flow } = scene.focus;
  const isDoubt =
    requests.some(({ guess }) => changesOrder(guess)) ||
    (["stalls", "mistaken", "protests", "edits"] as const).some((label) => does.has(label));
  const demands = clauses.some(({ manner }) => manner.chances.demands >= CONFIDENCE.sure);
  const names = clauses.some(
    ({ goods, orders }) => orders.length > 0 || goods.some(({ head, matches }) => head && matches.length > 0),
  );
  const counts = clauses.some(({ goods }) => goods.some(({ count }) => count !== undefined));
  return acted === true && flow !== "return" && scene.waiting.length === 0 && isDoubt && counts && !names && !demands;
}
