import type { Order } from "../commerce/commerce.ts";
import type { OrderTest } from "../commerce/stages.ts";
import type { Customer, Product } from "../contracts/records.ts";
import type { Action, Intent } from "../contracts/reply.ts";
import type { Conclusion } from "../findings/findings.ts";
import type { AskedProduct, Choice, Question, Slots } from "../findings/question.ts";
import type { Effect, Entry } from "../ledger/ledger.ts";
import type { Preferences } from "../memory/memory.ts";
import type { Shop } from "../shop/shop.ts";

/** What the examples in one file stand for. */
export interface Label {
  topic?: string;
  /** "I ordered a lamp" and "this is a disgrace" stand for a request only in a message that holds no other. */
  aside?: true;
  /** "It arrived broken" asks for help without asking. "I am a Gold member" does not. */
  trouble?: true;
}

interface Described {
  name: string;
  /** What the reply reports. */
  intent: Intent;
  /** The model's prompt is made from these. */
  description: string;
  topics?: Record<string, string>;
  /** `known` needs a customer who may be told about their orders, and `verified` one whom the producer vouches for. */
  access: "anyone" | "known" | "verified";
  slots: ("order" | "units" | "variants" | "remedy" | "used" | "address" | "query" | "specialist")[];
  /** Each names a file in the flow's examples folder, and is a key of a shop's examples.yaml. */
  labels: Record<string, Label>;
}

/** All that a decision about an order is made from. */
export interface Case {
  slots: Slots;
  order: Order;
  entries: Entry[];
  /** By line id, the variants of the goods in `slots`. Only a flow that swaps goods or `readsCatalogue` is given them. */
  variants?: Record<string, Product[]>;
  tier: string | undefined;
  shop: Shop;
  at: string;
}

interface AboutOrder extends Described {
  /** What makes an order fit the request, the best sign first. */
  fits(topic: string | undefined): OrderTest[];
  /** What to say where no one order is found, if it is better than a question. */
  withoutOrder?(slots: Slots, fitting: Order[]): Conclusion | undefined;
}

export interface Proposal {
  effect: Effect;
  offer: Conclusion;
  /** What to say where it is left to the shop, if that takes more than "it has been requested". */
  requested?: Conclusion;
  done(action: Action): Conclusion;
}

/** What a flow makes of a request for a change. Whether a proposal is offered or done is not the flow's to say. */
export type Decision = { remarks?: Conclusion[] } & (
  | { tell: Conclusion }
  | { ask: Conclusion; awaiting: Question["awaiting"]; choices?: Choice[]; slots?: Slots }
  /** `slots` are the ones that say just what is proposed. */
  | { propose: Proposal[]; slots?: Slots; differsFromRequest?: boolean }
  /** Another flow does what the customer is after. */
  | { instead: string; slots: Slots }
);

/**
 * A question that only makes sense just after a flow: the same question in full, or the flow that answers it.
 * The full question is put to the help pages, or to the flow `askOf` with the terms of the open offer.
 */
export type FollowUp = { query: string; askOf?: string } | { flow: string; underOffer?: "timing" };

/** One with no `order` slot changes the customer's account. */
export interface ChangeFlow extends AboutOrder {
  kind: "change";
  /** A plain request may be carried out with no offer, where the shop allows that. */
  mayActOutright?: true;
  /** It acts on a whole order, so an item that answers "which order?" only says which. */
  wholeOrder?: true;
  /** The flow whose work this one takes back. */
  undoes?: string;
  /** The flow that does the same job for goods at another stage. Customers use the same words for both. */
  twin?: string;
  readsCatalogue?: true;
  /** By the keys of the flow's follow-ups.yaml. */
  followUps?: Record<string, FollowUp>;
  decide(kase: Case): Decision;
}

export interface OrderFlow extends AboutOrder {
  kind: "order";
  /** Reading the order's ledger costs a request, so `entries` is empty unless this says so. */
  readsLedger(order: Order, shop: Shop, at: string): boolean;
  /** Of several orders that fit a request, those to answer for without asking which is meant. */
  among?(fitting: Order[], setting: Pick<Case, "slots" | "shop" | "at">): Order[];
  answer(kase: Case): Conclusion[];
  /** For someone who has given only the order's number and its e-mail address or postcode. */
  forGuest?: { allows(slots: Slots): boolean; answer(kase: Case): Conclusion[] };
}

export interface AccountFlow extends Described {
  kind: "account";
  answer(slots: Slots, customer: Customer, orders: () => Promise<Order[]>, shop: Shop): Promise<Conclusion[]>;
}

export interface Listing {
  asked: AskedProduct;
  variants: Product[];
}

export interface CatalogueAnswer {
  conclusions: Conclusion[];
  /** Set where the question goes beyond the records. These descriptions are then searched, and the help pages. */
  referred?: { name: string; text: string }[];
}

export interface CatalogueFlow extends Described {
  kind: "catalogue";
  answer(slots: Slots, listings: Listing[]): CatalogueAnswer;
}

/** The router answers these itself. */
export interface WordsFlow extends Described {
  kind: "words";
  /** Unless it is asked as a favour, a help page that clearly answers is quoted instead: always, or on these topics. */
  pagesFirst?: true | string[];
  /** Set before a query that goes to the help pages, which may not say what it is about: "is there a fee?" */
  subject?: string;
  /** With no conclusion, the query goes to the help pages. */
  answer(slots: Slots, known: Preferences, shop: Shop): Conclusion | undefined;
}

/** A service of its own takes the query. */
export interface SearchFlow extends Described {
  kind: "search";
  worker: "policy" | "specialist";
}

export interface SumFlow extends Described {
  kind: "sum";
  answer(query: string, shop: Shop, customer: Customer | undefined): Conclusion;
}

/** One job that Deskhand does for a customer. Its kind says which service runs it, and with what facts. */
export type Flow = ChangeFlow | OrderFlow | AccountFlow | CatalogueFlow | WordsFlow | SearchFlow | SumFlow;

export type FindFlow = (name: string) => Flow;

export const isAboutOrder = (flow: Flow): flow is ChangeFlow | OrderFlow =>
  (flow.kind === "change" && flow.slots.includes("order")) || flow.kind === "order";

/** It asks for something to be done to an order, whether Deskhand does that or a person. */
export const altersOrder = (flow: Flow): boolean => flow.access === "verified";

export const showsGuest = (flow: Flow, slots: Slots): boolean =>
  flow.kind === "order" && flow.forGuest?.allows(slots) === true;
