import type { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { SERVICES, type Service } from "../../shared/messaging/topology.ts";
import { sendsCodes, servesGuests } from "../../shared/shop/sections/guests.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import type { Messaging } from "./messaging.ts";
import { allow } from "./supply.ts";

/** `runtime` is the gateway's other role, on AgentCore Runtime. */
type Role = Service | "runtime";
type Write = "PutItem" | "UpdateItem" | "DeleteItem";

const INTAKE: Role[] = ["router", "channels", "gateway", "runtime"];
/** Communication closes the books of a ticket that is given up on, which must work while refund is down. */
const BOOKKEEPERS: Role[] = ["refund", "communication"];

export const keepsRecords = (shop: Shop): boolean => !shop.shopify && !shop.commerce;

/** Who may write which keys of the table. The roles test holds this against the calls that the services make. */
function writersIn(shop: Shop): Record<Write, Record<string, readonly Role[]>> {
  const records = keepsRecords(shop);
  return {
    PutItem: {
      "ticket#*": [...SERVICES, "runtime"],
      "conversation#*": [...INTAKE, "communication"],
      "ledger#*": BOOKKEEPERS,
      "reference#*": BOOKKEEPERS,
      "allowance#*": ["refund"],
      ...(servesGuests(shop) && { "tries#*": ["router"] }),
      ...(sendsCodes(shop) && { "code#*": ["channels"] }),
      "case#*": ["gateway"],
      "controls#*": ["gateway"],
      "staff#*": ["gateway"],
      "sign-out#*": ["gateway"],
      "upgrade#*": ["communication"],
      "memory#*": ["communication"],
      "mail-thread#*": ["channels", "gateway"],
      "mail-sender#*": ["channels", "gateway"],
      ...(shop.chat && { "chat#*": ["gateway"], "chat-key#*": ["gateway"], "chat-streams#*": ["gateway"] }),
      ...(shop.zendesk && { "zendesk-ticket#*": ["gateway"] }),
      ...(records && {
        "order#*": ["refund", "gateway"],
        // Refund changes default addresses, and counts what it sends off the stock. Staff can ask for both in any shop.
        "customer#*": ["gateway", "refund"],
        "product#*": ["gateway", "refund"],
        "seed#*": ["gateway"],
      }),
    },
    UpdateItem: {
      "rate#*": INTAKE,
      // The gateway counts the chats' ratings.
      "statistics#*": shop.chat ? ["communication", "gateway"] : ["communication"],
      ...(shop.chat && { "chat-count#*": ["communication"] }),
      ...(records && { "catalogue#*": ["gateway"] }),
    },
    // A new customer takes a guest's place.
    DeleteItem: records ? { "customer#guest-*": ["gateway"] } : {},
  };
}

export const writesOf = (role: Role, shop: Shop, { table }: Messaging): PolicyStatement[] =>
  Object.entries(writersIn(shop)).flatMap(([action, writers]) => {
    const keys = Object.keys(writers).filter((key) => writers[key]?.includes(role));
    if (keys.length === 0) return [];
    const statement = allow("dynamodb", [action], [table.tableArn]);
    statement.addCondition("ForAllValues:StringLike", { "dynamodb:LeadingKeys": keys });
    return [statement];
  });
