import { EventEmitter } from "node:events";
import { createTableCommerce } from "../../adapters/commerce/table.ts";
import { createTableMemory } from "../../adapters/memory/table.ts";
import { type SendCode, withCodes } from "../../services/channels/codes.ts";
import { createDelivery } from "../../services/channels/delivery.ts";
import { createCommunication } from "../../services/communication/handler.ts";
import type { Sweeper } from "../../services/communication/sweeper.ts";
import { createInventory } from "../../services/inventory/handler.ts";
import { createPolicy } from "../../services/policy/handler.ts";
import { createRefund } from "../../services/refund/handler.ts";
import { createRouter } from "../../services/router/handler.ts";
import type { Commerce } from "../../shared/commerce/commerce.ts";
import type { Action, Reply } from "../../shared/contracts/reply.ts";
import type { Reader } from "../../shared/dialogue/reader.ts";
import { sendsCodes } from "../../shared/shop/sections/guests.ts";
import type { Shop } from "../../shared/shop/shop.ts";
import type { NewItem, Table } from "../../shared/store/table.ts";
import { MINUTE } from "../../shared/support/time.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import type { Ticket } from "../../shared/workflow/ticket.ts";
import { OPEN_SHARDS } from "../../shared/workflow/tickets.ts";
import type { Seed } from "../contracts/commerce.ts";
import { MemoryTable } from "../support/memory-table.ts";
import { guard, model, render, WITH_MODEL, WITHOUT_MODEL } from "./language.ts";
import { Importer, type SaveOrder } from "./load/importer.ts";
import { RECORDS } from "./load/shop.ts";
import { Goods } from "./world/goods.ts";
import { MemoryMessaging } from "./world/messaging.ts";
import { type Fleet, Processes } from "./world/processes.ts";
import { MemoryProvider } from "./world/provider.ts";
import { remoteChannel, remoteCommerce, remoteKnowledge, remoteTable } from "./world/remotes.ts";
import { type Follower, Witness } from "./world/witness.ts";
import type { World } from "./world/world.ts";

export interface Setup {
  shop: Shop;
  withModel?: boolean;
  fleet?: Fleet;
  reader?: Reader;
  records?: Seed;
  /** Deskhand has only copies of the orders, in its own table. Otherwise it is connected to the provider. */
  imported?: boolean;
  saveOrder?: SaveOrder;
  /** Of a connected shop: the changes that it has no tool for, and who pays its refunds. */
  lacks?: Action["type"][];
  paidBy?: "shop";
  /** Stands between Deskhand and the adapter. */
  adapt?(commerce: Commerce): Commerce;
  /** Stands between Deskhand and the mail server. */
  misdirect?(to: string): string;
  table?: MemoryTable;
  /** The table as the work on one conversation's money sees it. */
  tableFor?(conversationId: string, table: Table): Table;
}

/** Deskhand's real handlers, wired as `deskhand up` wires them, over a simulated world. */
export class System {
  readonly world: World;
  readonly table: MemoryTable;
  readonly messaging: MemoryMessaging;
  readonly provider: MemoryProvider;
  readonly goods: Goods;
  readonly witness: Witness;
  readonly importer: Importer | undefined;
  readonly platform: Platform;
  readonly processes: Processes;
  /** Every write that won, and every reply that the channel showed. */
  readonly writes: (NewItem & { at: number })[] = [];
  readonly shown: Reply[] = [];
  readonly mailed: (Parameters<SendCode>[0] & { at: number })[] = [];
  onWrite = (_item: NewItem): void => {};
  readonly setup: Setup;
  private sweeper: Sweeper | undefined;
  private sweeping = false;

  constructor(world: World, setup: Setup) {
    const { timeline, log } = world;
    const { clock } = timeline;
    this.world = world;
    this.setup = setup;
    this.table = setup.table ?? new MemoryTable();
    this.messaging = new MemoryMessaging(world);
    const { records = RECORDS } = setup;
    this.provider = new MemoryProvider(records, clock, setup.paidBy);
    this.goods = new Goods(records.orders);
    this.witness = new Witness(this.goods, timeline);
    this.importer = setup.imported ? new Importer(this, setup.saveOrder) : undefined;
    const table = this.tableFor();
    this.platform = { shop: setup.shop, table, bus: this.messaging, clock, log, signals: new EventEmitter() };
    this.processes = new Processes(world, this.table, setup.fleet ?? { processes: 1 });
    this.platform.handover = this.processes;
  }

  async start(): Promise<this> {
    const { world, platform, messaging } = this;
    model.moveTo(world);
    const { reader, wording } = this.setup.withModel ? WITH_MODEL : WITHOUT_MODEL;
    await this.importer?.load();
    const commerce = this.commerceOver(platform.table);
    const memory = createTableMemory(platform);
    const communication = await createCommunication(platform, { wording, memory, render });
    this.sweeper = communication;

    messaging.consume(
      "tickets",
      createRouter(platform, { commerce, guard, reader: this.setup.reader ?? reader, memory }),
    );
    messaging.consume("inventory", createInventory(platform, commerce));
    messaging.consume(
      "policy",
      createPolicy(platform, [remoteKnowledge(world)], undefined, { hasWriter: this.setup.withModel }),
    );
    messaging.consume("communication", communication);
    const channel = remoteChannel(world, this.shown);
    const replies = createDelivery(platform, { webhook: channel, email: channel });
    const makeUp = () => String(world.random.between(700_000, 999_999));
    const mailCode: SendCode = async (mail) => {
      const to = this.setup.misdirect?.(mail.to) ?? mail.to;
      await world.network.call("channel", () => this.mailed.push({ ...mail, to, at: world.timeline.now }));
    };
    messaging.consume("delivery", sendsCodes(platform.shop) ? withCodes(platform, replies, mailCode, makeUp) : replies);
    messaging.consume("refund", {
      handle: (message) => {
        const desk = this.deskFor(this.ticket(JSON.parse(message.body).detail.ticketId)?.conversationId ?? "");
        return createRefund(desk, desk.commerce).handle(message);
      },
    });
    return this;
  }

  deskFor(conversationId: string): Platform & { commerce: Commerce } {
    const follower = this.witness.follow();
    const followed = this.tableFor(follower);
    const table = this.setup.tableFor?.(conversationId, followed) ?? followed;
    const commerce = this.commerceOver(table, follower);
    async function findOrder(id: string) {
      const order = await commerce.findOrder(id);
      if (order) follower.read(order);
      return order;
    }
    return { ...this.platform, table, commerce: { ...commerce, findOrder } };
  }

  /** Kills every process, and starts again later. Embedded queues do not survive that. */
  crash(downtime: number, embedded: boolean): void {
    const { network, timeline } = this.world;
    network.killAll();
    this.processes.restart();
    this.messaging.closedUntil = Math.max(this.messaging.closedUntil, timeline.now + downtime);
    if (embedded) this.messaging.wipe();
    timeline.after(downtime, () => {
      if (!this.isUp()) return;
      if (embedded) this.sweeper?.resume().catch(() => {});
      void this.remindShop();
    });
  }

  isUp(): boolean {
    return this.world.timeline.now >= this.messaging.closedUntil;
  }

  /** The stored documents of one kind, seen without a fault or a delay. */
  stored<T>(kind: string): T[] {
    const items = [...this.table.items.values()].filter(({ key }) => key.startsWith(`${kind}#`));
    return items.map(({ document }) => JSON.parse(document));
  }

  ticket(id: string): Ticket | undefined {
    return JSON.parse(this.table.items.get(`ticket#${id}`)?.document ?? "null") ?? undefined;
  }

  private tableFor(follower?: Follower): Table {
    return remoteTable(this.world, this.table, (item) => {
      this.writes.push({ ...item, at: this.world.timeline.now });
      follower?.wrote(item);
      this.onWrite(item);
      this.keepSweeping();
    });
  }

  private commerceOver(table: Table, follower?: Follower): Commerce {
    const { imported, lacks = [], adapt = (commerce) => commerce } = this.setup;
    return adapt(
      imported
        ? createTableCommerce({ ...this.platform, table })
        : remoteCommerce(this.world, this.provider, lacks, follower),
    );
  }

  /** Again until it has got through. A process that dies at it does it again as it starts. */
  private async remindShop(): Promise<void> {
    const { timeline, network } = this.world;
    const attempt = () =>
      this.sweeper?.remindShop().then(
        () => true,
        () => false,
      );
    while (!(this.isUp() && (await Promise.race([attempt(), timeline.sleep(10 * MINUTE)]))))
      await timeline.sleep(20 * MINUTE);
    network.count("reminded");
  }

  /** The sweeper's timer. It skips the rounds that would find nothing, and stops while no ticket is open. */
  private keepSweeping(): void {
    if (this.sweeping) return;
    const { timeline, random } = this.world;
    this.sweeping = true;
    timeline.after(Math.max(0, this.messaging.closedUntil - timeline.now) + random.span(15_000, 4 * MINUTE), () => {
      this.sweeping = false;
      const open = [...this.table.items.values()].flatMap(({ indexes: { work } }) =>
        work && OPEN_SHARDS.includes(work.partition) ? [Date.parse(work.sort)] : [],
      );
      if (this.isUp() && open.some((at) => at < timeline.now)) this.sweeper?.sweep().catch(() => {});
      if (open.length > 0) this.keepSweeping();
    });
  }
}
