/** What a customer has said about how to write to them. */
export interface Preferences {
  /** A first name: letters, hyphens and apostrophes only. */
  name?: string;
  brief?: boolean;
}

/** A problem that went to a person, or a change to an order. */
export interface PastIssue {
  conversationId: string;
  at: string;
  orderId?: string;
  /** One sentence written by code, with none of the customer's words. */
  summary: string;
}

export interface Recollection extends Preferences {
  /** The newest first. */
  issues: PastIssue[];
  /** Free text from a memory service. Only the writer sees it. */
  facts?: string[];
}

export interface Exchange {
  /** The same ticket again is remembered once. */
  ticketId: string;
  conversationId: string;
  at: string;
  said: string;
  replied: string;
  stated?: Preferences;
  issue?: PastIssue;
}

/** What carries over between a customer's conversations. It shapes wording, never identity, tier or eligibility. */
export interface Memory {
  /** All but the `facts`. */
  recall(customerId: string): Promise<Recollection>;
  /** Only a memory service has these, and each search of it is paid for. In an outage there are none. */
  factsAbout?(customerId: string, about: string): Promise<string[]>;
  remember(customerId: string, exchange: Exchange): Promise<void>;
  forget(customerId: string): Promise<void>;
}
