import type { EventEmitter } from "node:events";
import type { Logger } from "pino";
import type { StepName } from "../contracts/reply.ts";
import type { Bus } from "../messaging/bus.ts";
import type { QueueName } from "../messaging/topology.ts";
import type { Shop } from "../shop/shop.ts";
import type { Handover } from "../store/handover.ts";
import type { Table } from "../store/table.ts";
import type { Clock } from "../support/time.ts";
import type { Ticket } from "./ticket.ts";

/** News within one process, for metrics and for waking a waiting request. Nothing correct depends on it. */
export type Signals = EventEmitter<{
  /** A step's findings were stored. */
  step: [ticket: Ticket, step: StepName];
  /** The reply was published, or the silence recorded. */
  finished: [ticket: Ticket];
  deadLetter: [queue: QueueName];
}>;

/** What every service stands on. */
export interface Platform {
  shop: Shop;
  table: Table;
  bus: Bus;
  clock: Clock;
  log: Logger;
  signals: Signals;
  /** Without it, every step reads all that it needs. */
  handover?: Handover;
}
