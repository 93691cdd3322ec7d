/** The parts of fauxqs that it does not export. Its version is pinned. */
import type { BuildAppOptions } from "fauxqs";

// By path, which its `exports` cannot forbid and the bundler can follow.
export { SqsStore } from "../../node_modules/fauxqs/dist/sqs/sqsStore.js";
export { INVALID_MESSAGE_BODY_CHAR } from "../../node_modules/fauxqs/dist/sqs/sqsTypes.js";

export type Stores = NonNullable<BuildAppOptions["stores"]>;
export type Queue = ReturnType<Stores["sqsStore"]["createQueue"]>;
export type Message = Parameters<Queue["enqueue"]>[0];

/** Every message of a standard queue: waiting, delayed or in flight. */
export const messagesOn = ({ messages, delayedMessages, inflightMessages }: Queue): Message[] => [
  ...messages,
  ...delayedMessages,
  ...[...inflightMessages.values()].map(({ message }) => message),
];

export function takeOff(queue: Queue, gone: Set<Message>): void {
  queue.messages = queue.messages.filter((message) => !gone.has(message));
  queue.delayedMessages = queue.delayedMessages.filter((message) => !gone.has(message));
  for (const [handle, { message }] of queue.inflightMessages) {
    if (gone.has(message)) queue.inflightMessages.delete(handle);
  }
}
