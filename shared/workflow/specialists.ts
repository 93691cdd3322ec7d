import type { Customer } from "../contracts/records.ts";
import type { Citation } from "../contracts/reply.ts";
import type { Turn } from "../contracts/turn.ts";
import type { WorkReport } from "../telemetry/work-report.ts";

export interface Consultation {
  /** The specialist's name in `shop.yaml`. */
  specialist: string;
  question: string;
  turns: Turn[];
  /** From the ticket's envelope. Absent when the sender is unknown or unverified. */
  customer?: Customer;
  ticketId: string;
  /** The knowledge bases answer in their own sentences. */
  withoutModels?: true;
}

export interface Advice extends WorkReport {
  /** Absent when the specialist has no answer that it can support. The ticket then goes to a person. */
  text?: string;
  citations: Citation[];
}

export interface Specialists {
  consult(consultation: Consultation): Promise<Advice>;
}
