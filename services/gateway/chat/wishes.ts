import type { ChatState } from "../../../shared/contracts/chat.ts";
import { addressHoldsCard } from "../../../shared/guard/ids.ts";
import { changeChatFile } from "../../../shared/workflow/chat.ts";
import type { Platform } from "../../../shared/workflow/platform.ts";
import { countRating } from "../../../shared/workflow/statistics.ts";
import { refusal } from "../problem.ts";
import { transcriptOf } from "./transcript.ts";

/** What a visitor says beside their messages. */

/** The first rating stands, so a conversation counts once. */
export async function rate(platform: Platform, conversationId: string, helped: boolean): Promise<ChatState> {
  const read = transcriptOf(platform, conversationId);
  const { messages } = await read();
  if (messages.every(({ from }) => from === "customer")) throw refusal(409, "there is no reply to rate yet");
  let isFirst = false;
  await changeChatFile(platform, conversationId, (file) => {
    isFirst = file.helped === undefined;
    return isFirst ? { helped } : undefined;
  });
  if (isFirst) await countRating(platform, helped);
  return (await read()).state;
}

export async function leaveAddress(platform: Platform, conversationId: string, address: string): Promise<ChatState> {
  if (addressHoldsCard(address)) throw refusal(400, "must not hold a card number", "email");
  const { state } = await transcriptOf(platform, conversationId)();
  if (!state.address) throw refusal(409, "no address is wanted in this conversation");
  await changeChatFile(platform, conversationId, () => ({ address }));
  return { ...state, address: "left" };
}

export const markRead = (platform: Platform, conversationId: string, at: string): Promise<void> =>
  changeChatFile(platform, conversationId, ({ readUpTo = "" }) => (at > readUpTo ? { readUpTo: at } : undefined));
