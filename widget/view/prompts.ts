import type { ChatMessage } from "../../shared/contracts/chat.ts";
import type { Conversation, Draft } from "../conversation.ts";
import { button, type Child, el, type Part } from "./dom.ts";

/** What stands under the messages, for the visitor to press or fill in. */

const PERSON = { label: "Talk to a person", text: "I'd like to talk to a person" };

type Option = Draft & { label?: string; isMain?: boolean };

const group = (name: string, ...children: Child[]): HTMLElement =>
  el("div", { class: "options", role: "group", "aria-label": name }, ...children);

const options = (conversation: Conversation, name: string, all: Option[]): HTMLElement =>
  group(
    name,
    ...all.map(({ label, isMain, ...draft }) =>
      button({ class: isMain ? "chip main" : "chip" }, () => conversation.send(draft), label ?? draft.text),
    ),
  );

function answersTo({ offer, choices = [] }: ChatMessage): Option[] {
  const picks = choices.map(({ id, label }) => ({ text: label, answer: { choiceId: id } }));
  if (!offer) return picks;
  const yes = { text: "Yes", isMain: true, answer: { offerId: offer.id, accept: true } };
  return [yes, { text: "No", answer: { offerId: offer.id, accept: false } }, ...picks];
}

/** News, such as of a refund, leaves a question open. The visitor's next message or a person's does not. */
function openQuestion(messages: ChatMessage[]): ChatMessage | undefined {
  const last = messages.findLast((each) => each.from !== "deskhand" || !each.unprompted || answersTo(each).length > 0);
  return last && answersTo(last).length > 0 ? last : undefined;
}

/** Gives a place for a failure, and the way to send something that reports there. */
function telling(conversation: Conversation, route: "rating" | "address"): [HTMLElement, (body: object) => void] {
  const problem = el("p", { class: "problem", role: "alert" });
  const failed = (): void => problem.replaceChildren("That did not go through. Please try again.");
  return [problem, (body) => void conversation.tell(route, body).catch(failed)];
}

function rating(conversation: Conversation): HTMLElement {
  const [problem, tell] = telling(conversation, "rating");
  const answer = (helped: boolean, label: string, name: string): HTMLElement =>
    button({ class: "chip small", "aria-label": name }, () => tell({ helped }), label);
  const buttons = [answer(true, "Yes", "Yes, it helped"), answer(false, "No", "No, it did not help")];
  return el("div", { class: "rating" }, el("span", {}, "Did this help?"), ...buttons, problem);
}

function addressForm(conversation: Conversation): HTMLElement {
  const [problem, tell] = telling(conversation, "address");
  const input = el("input", { id: "address", type: "email", autocomplete: "email", required: "", maxlength: "320" });
  const form = el(
    "form",
    { class: "card" },
    el("label", { for: "address" }, "Can't wait? Leave your e-mail address, and the team's answer goes there too."),
    el("div", {}, input, el("button", { class: "chip main" }, "Save")),
    problem,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    tell({ email: input.value });
  });
  return form;
}

const note = (text: string): Part => [text, () => el("p", { class: "note" }, text)];

/** Gives the function that says what to show. It remembers where the chat stood when it was rated. */
export function prompter(suggestions: string[]): (conversation: Conversation) => Part[] {
  const starters = [...suggestions.map((text) => ({ text })), PERSON];
  const lastUnrated = new WeakMap<Conversation, string | undefined>();

  function afterRating(conversation: Conversation): Part[] {
    if (conversation.state.helped) return [note("Thank you for telling us.")];
    return [
      note("Sorry about that. Our team can take over."),
      ["person", () => options(conversation, "More help", [PERSON])],
    ];
  }

  function withStaff({ state, messages }: Conversation): Part[] {
    const isAnswered = messages.at(-1)?.from === "agent";
    if (isAnswered) return [];
    return [
      note(
        state.address === "left"
          ? "The team will answer here, or by e-mail if you leave."
          : "The team will answer here.",
      ),
    ];
  }

  return (conversation) => {
    const { token, messages, unsent, state } = conversation;
    const last = messages.at(-1)?.id;
    if (state.helped === undefined) lastUnrated.set(conversation, last);
    if (!token && unsent.length === 0) return [["start", () => options(conversation, "Suggestions", starters)]];

    const question = unsent.length === 0 ? openQuestion(messages) : undefined;
    const parts: Part[] = question
      ? [[question.id, () => options(conversation, "Your answer", answersTo(question))]]
      : [];
    if (state.withStaff) parts.push(...withStaff(conversation));
    if (state.address === "wanted") parts.push(["address", () => addressForm(conversation)]);
    if (parts.length > 0 || state.withStaff || unsent.length > 0 || messages.at(-1)?.from === "customer") return parts;
    if (state.mayRate) return [["rating", () => rating(conversation)]];
    return state.helped !== undefined && lastUnrated.get(conversation) === last ? afterRating(conversation) : [];
  };
}
