import { IANAZone } from "luxon";
import { z } from "zod";
import { wholeNumber, word } from "../contracts/fields.ts";
import { Intent } from "../contracts/reply.ts";
import { agentSections } from "./sections/agents.ts";
import { AttachmentsSection } from "./sections/attachments.ts";
import { ChatSection } from "./sections/chat.ts";
import { EmailSection } from "./sections/email.ts";
import { GuardSection } from "./sections/guard.ts";
import { GuestsSection } from "./sections/guests.ts";
import { WebhookSection, ZendeskSection } from "./sections/helpdesks.ts";
import { ModelsSection } from "./sections/models.ts";
import {
  ClaimsSection,
  ExchangesSection,
  LoyaltySection,
  OrderChanges,
  RefundsSection,
  ReturnsSection,
  ShippingSection,
  ShopTasksSection,
  StaffSection,
} from "./sections/rules.ts";
import { ShopifySection } from "./sections/shopify.ts";

/** `shop.yaml`. docs/shop.md describes each key. */
export const ShopFile = z
  .strictObject({
    name: z.string().trim().min(1).max(100),
    currency: z
      .string()
      .toUpperCase()
      .refine((code) => Intl.supportedValuesOf("currency").includes(code), "must be a currency code such as USD or EUR")
      .default("USD"),
    taxIncluded: z.boolean().default(false),
    timeZone: z.string().refine(IANAZone.isValidZone, "must be a time zone such as America/New_York").default("UTC"),
    /** How English replies write dates and amounts. */
    locale: z
      .string()
      .regex(/^en-[A-Z]{2}$/, "must be an English locale such as en-US or en-GB")
      .default("en-US"),
    returns: ReturnsSection.prefault({}),
    refunds: RefundsSection.prefault({}),
    exchanges: ExchangesSection.optional(),
    orderChanges: OrderChanges.default([]),
    claims: ClaimsSection.optional(),
    shipping: ShippingSection.optional(),
    shopTasks: ShopTasksSection.prefault({}),
    staff: StaffSection.prefault({}),
    guests: GuestsSection.prefault({}),
    loyalty: LoyaltySection.optional(),
    /** Replies that wait for a person: all of them, or those with one of these intents. */
    drafts: z
      .union([z.boolean(), z.array(Intent)], { error: "must be true, false or a list of intents" })
      .default(false),
    conversations: z
      .strictObject({
        /** `unless_outright` opens a return with no offer, where the message leaves no doubt. */
        confirm: word(["always", "unless_outright"]).default("unless_outright"),
        keepDays: wholeNumber(1).default(7),
        offerHours: wholeNumber(1).default(48),
        ticketsPerSenderPerHour: wholeNumber(1).default(1000),
        keepTicketsDays: wholeNumber(30).default(365),
      })
      .prefault({}),
    attachments: AttachmentsSection.optional(),
    guard: GuardSection.prefault({}),
    models: ModelsSection.prefault({}),
    ...agentSections,
    email: EmailSection.optional(),
    chat: ChatSection.optional(),
    zendesk: ZendeskSection.optional(),
    webhook: WebhookSection.optional(),
    shopify: ShopifySection.optional(),
  })
  .refine((shop) => !(shop.shopify && shop.commerce), {
    path: ["commerce"],
    error: "cannot be used together with shopify",
  });

export interface Shop extends z.output<typeof ShopFile> {
  /** The shop folder, as an absolute path. */
  dir: string;
}
