import type { ChangeFlow } from "../../../shared/dialogue/flow.ts";
import type { Clause } from "./clause.ts";
import { CONFIDENCE } from "./confidence.ts";
import type { Goods } from "./goods/goods.ts";
import { bestLines } from "./goods/resolve.ts";
import { isPlainDemand } from "./learning/wording.ts";
import type { Request } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { Parsed } from "./starts.ts";
import { CONDITIONS, holdsAny, isQuestion, isSignature } from "./text/grammar.ts";

/** A reason or a pleasantry beside a demand. It can neither take the demand back nor hang anything on it. */
function isHarmless({ guess, manner, phrases, plain, text }: Clause): boolean {
  const doubt = Math.max(
    ...phrases.map(({ chances }) => chances.declines + chances.stalls + chances.reserves + chances.mistaken),
  );
  if (
    phrases.every(
      ({ isExample, label }) =>
        isExample &&
        (label === "remarks" ||
          label === "agrees" ||
          label === "approves" ||
          label === "okays" ||
          label === "acknowledges"),
    )
  )
    return true;
  if (
    doubt >= CONFIDENCE.answer ||
    holdsAny(plain, CONDITIONS) ||
    isQuestion(plain) ||
    guess.flow === "return_withdrawal"
  )
    return false;
  return (
    isSignature(text) ||
    (guess.intent === "smalltalk" && guess.confidence >= CONFIDENCE.act) ||
    manner.chances.tells >= CONFIDENCE.sure
  );
}

/** Later in a conversation, a demand with no order number may lean on what went before, and any may correct it. Under its own offer, it is a yes. */
const isFreshStart = (flow: ChangeFlow, { clauses }: Request, { isReply, focus, waiting }: Scene): boolean =>
  !isReply ||
  (!focus.acted && clauses.some(({ orders }) => orders.length > 0)) ||
  focus.flow === "order_status" ||
  waiting.some((frame) => frame.flow === flow.name && frame.offer);

/** Rule 5, as far as it is about words: each clause of the request is a plain demand, and every other is harmless. */
export function isOutright(
  flow: ChangeFlow,
  request: Request,
  { clauses, requests, prepared, scene }: Parsed,
): boolean {
  const isPlain = ({ plain, guess, masked }: Clause): boolean =>
    guess.confidence >= CONFIDENCE.act && !masked.includes("?") && isPlainDemand(flow.name, plain);
  const inBody = request.clauses.filter(({ inSubject }) => !inSubject);
  const own = inBody.length > 0 ? inBody : request.clauses;
  const onlyReads = (clause: Clause): boolean =>
    !holdsAny(clause.plain, CONDITIONS) &&
    requests.some(
      (other) =>
        other !== request &&
        other.clauses.includes(clause) &&
        (other.guess.intent === "product_question" ||
          other.guess.flow === "account" ||
          (other.guess.flow === "order_status" && !other.guess.topic && clause.orders.length > 0)),
    );
  const named = own.flatMap(({ goods }) => goods);
  const isNamed = (each: Goods): boolean =>
    named.some((other) => other.head === each.head && bestLines(other).some((line) => bestLines(each).includes(line)));
  const namesMore = ({ goods }: Clause): boolean => goods.some((each) => each.matches.length > 0 && !isNamed(each));
  const rest = clauses.filter((clause) => !own.includes(clause));
  return (
    isFreshStart(flow, request, scene) &&
    prepared.isWhole &&
    !prepared.hasFooter &&
    own.every(isPlain) &&
    rest.every(
      (clause) => onlyReads(clause) || (!namesMore(clause) && (isHarmless(clause) || request.clauses.includes(clause))),
    )
  );
}
