import { expect, test, vi } from "vitest";
import { chatChannel } from "../../services/channels/chat.ts";
import { channelFor, type Outgoing } from "../../shared/channels/channel.ts";
import { MINUTE } from "../../shared/support/time.ts";
import { changeChatFile } from "../../shared/workflow/chat.ts";
import { contextWith, SHOP_ADDRESS } from "../channels/support.ts";
import { replyWith } from "../contracts/channel.ts";
import { shopWith } from "../support/shop.ts";

function setUp(to: object, isFromStaff: boolean) {
  const context = contextWith();
  const mail = { send: vi.fn(), wasSent: async () => "unknown" as const };
  const outgoing: Outgoing = { reply: replyWith({ to }), writtenAt: context.clock().toISOString(), isFromStaff };
  const channel = chatChannel(context, 60, mail);
  return {
    context,
    send: () => channel.send(outgoing),
    wasSent: () => channel.wasSent(outgoing),
    note: (file: object) => changeChatFile(context, outgoing.reply.conversationId, () => file),
    mailedTo: () => mail.send.mock.calls.map(([{ reply }]) => reply.to.email),
  };
}

test("a reply waits for the visitor, and is not mailed once they have read it", async () => {
  const { context, send, wasSent, note, mailedTo } = setUp({ email: "ana@example.com" }, true);
  await expect(send()).rejects.toMatchObject({ name: "NotSent", retryAfterSeconds: expect.closeTo(60, -1) });
  expect(await wasSent()).toBe("unknown");
  await note({ readUpTo: context.clock().toISOString() });
  context.wait(MINUTE);
  await send();
  expect([mailedTo(), await wasSent()]).toEqual([[], true]);
});

test.each([
  [{ email: "ana@example.com" }, false, ["ana@example.com"]],
  [{ email: "ana@example.com" }, true, ["ana@example.com"]],
  [{}, true, ["left@example.com"]],
  [{}, false, []],
])("unread, a reply to %j (from staff: %s) is mailed to %j", async (to, isFromStaff, addresses) => {
  const { context, send, note, mailedTo } = setUp(to, isFromStaff);
  await note({ address: "left@example.com", readUpTo: "2020-01-01T00:00:00.000Z" });
  context.wait(MINUTE);
  await send();
  expect(mailedTo()).toEqual(addresses);
});

test("only the widget's replies that a visitor may miss leave the webhook's care", () => {
  const shop = shopWith({
    chat: { origins: ["https://shop.example"] },
    email: { address: SHOP_ADDRESS, send: "smtp" },
    webhook: { url: "https://shop.example/hook" },
  });
  const [reply, origin] = [replyWith({ channel: "chat" }), { visitor: "v" }];
  expect(channelFor(shop, reply, { author: "agent", origin })).toBe("chat");
  expect(channelFor(shop, reply, { author: "agent" })).toBe("webhook");
  expect(channelFor(shop, reply, { author: "customer", origin })).toBe("webhook");
  expect(channelFor(shop, { ...reply, draft: true }, { author: "system", origin })).toBe("webhook");
});
