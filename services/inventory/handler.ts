import { flowNamed } from "../../flows/index.ts";
import { accountIdOf } from "../../shared/commerce/account.ts";
import type { Commerce, Order } from "../../shared/commerce/commerce.ts";
import { asItStands } from "../../shared/commerce/edits.ts";
import { ownOrderAsBought, ownOrdersAsBought } from "../../shared/commerce/own-orders.ts";
import { excessOf } from "../../shared/contracts/order-size.ts";
import { type CatalogueAnswer, isAboutOrder } from "../../shared/dialogue/flow.ts";
import { choiceOf } from "../../shared/findings/describe.ts";
import { forRequest, say } from "../../shared/findings/findings.ts";
import { entriesOf } from "../../shared/ledger/ledger.ts";
import type { Handler } from "../../shared/messaging/bus.ts";
import { once } from "../../shared/support/once.ts";
import { takingOrders } from "../../shared/workflow/handed-orders.ts";
import type { Platform } from "../../shared/workflow/platform.ts";
import { stepHandler } from "../../shared/workflow/step.ts";
import type { Facts, Plan, Target, Task } from "../../shared/workflow/ticket.ts";
import { abridgeConclusion, abridgeOrder } from "./abridge.ts";
import { listingsOf } from "./listings.ts";
import { lookUp } from "./look-up.ts";

interface Answer extends CatalogueAnswer {
  order?: Order;
  /** Set where it tells of several orders, none of which is then "it". */
  several?: Order[];
  /** Set where the refund service is to decide on it. */
  target?: Omit<Target, "task">;
}

/** A change takes its whole order with it. Those that one ticket has no room for go to a person, before any is begun. */
function withinRoom(answers: Answer[]): Answer[] {
  const carried = new Map<string, Order>();
  return answers.map((answer) => {
    const { order, target } = answer;
    if (!order || !target || carried.has(order.id)) return answer;
    if (excessOf([...carried.values(), order].flatMap(({ items }) => items)))
      return {
        order,
        conclusions: [say("change.needs_person", { orderId: order.id }, { handoff: "order_too_large" })],
      };
    carried.set(order.id, order);
    return answer;
  });
}

export function createInventory(platform: Platform, source: Commerce): Handler {
  const { shop, table, clock } = platform;

  /** The router has checked the guest's key against this order. */
  async function answerGuest({ flow: name, slots, forGuest }: Task, commerce: Commerce): Promise<Answer> {
    const flow = flowNamed(name);
    const order = await commerce.findOrder(slots.orderId ?? "");
    if (!order) return { conclusions: [say("guest.not_found", {}, { asks: true })] };
    if (forGuest?.instead) return { order, conclusions: [forGuest.instead] };
    if (flow.kind !== "order" || !flow.forGuest) throw new Error(`the flow ${name} tells guests nothing`);
    const at = clock().toISOString();
    const entries = flow.readsLedger(order, shop, at) ? await entriesOf(table, order.id) : [];
    return { order, conclusions: flow.forGuest.answer({ slots, order, entries, tier: undefined, shop, at }) };
  }

  async function answer(task: Task, { tasks, customer }: Plan, commerce: Commerce): Promise<Answer> {
    if (task.forGuest) return answerGuest(task, commerce);
    const flow = flowNamed(task.flow);
    if (flow.kind === "catalogue") return flow.answer(task.slots, await listingsOf(task.slots, commerce));
    if (!customer) return { conclusions: [say("customer.unknown", {}, { asks: true })] };
    const { orderId, orderRef, options } = task.slots;
    const asBought = once(() =>
      orderId && !options && isAboutOrder(flow)
        ? ownOrderAsBought(commerce, customer.id, orderId)
        : ownOrdersAsBought(commerce, customer.id, orderId ?? orderRef),
    );
    const orders = async (): Promise<Order[]> => (await asBought()).map(asItStands);
    if (flow.kind === "account") return { conclusions: await flow.answer(task.slots, customer, orders, shop) };
    if (flow.kind === "change" && !flow.slots.includes("order"))
      return { conclusions: [], target: { orderId: accountIdOf(customer.id), slots: task.slots } };
    if (!isAboutOrder(flow)) throw new Error(`the flow ${flow.name} needs nothing looked up`);

    const hasClearSibling = tasks.some(
      ({ flow: name, slots }) => name === flow.name && slots.unresolved === undefined && slots.units !== undefined,
    );
    const found = lookUp({ flow, slots: task.slots, orders: await orders(), timeZone: shop.timeZone, hasClearSibling });
    const bought = async (order: Order): Promise<Order> =>
      (await asBought()).find(({ id }) => id === order.id) ?? order;
    if (flow.kind === "change") {
      if ("instead" in found) return { conclusions: found.instead };
      return {
        conclusions: [],
        order: await bought(found.order),
        target: { orderId: found.order.id, slots: found.slots },
      };
    }

    const at = clock().toISOString();
    const setting = { slots: "slots" in found ? found.slots : task.slots, tier: customer.tier, shop, at };
    const meant = "order" in found ? [found.order] : (flow.among?.(found.fitting ?? [], setting) ?? []);
    if ("instead" in found && meant.length === 0) return { conclusions: found.instead };
    const told = await Promise.all(meant.map(bought));
    const answers = await Promise.all(
      told.map(async (order) => {
        const entries = flow.readsLedger(order, shop, at) ? await entriesOf(table, order.id) : [];
        return flow.answer({ ...setting, order, entries });
      }),
    );
    if (told.length === 1) return { order: told[0], conclusions: answers.flat() };
    const lists = meant.map((order) => choiceOf(order));
    return {
      several: told,
      conclusions: answers.flat().map((each, place) => (place === 0 ? { ...each, lists } : each)),
    };
  }

  return stepHandler(platform, "inventory", async (ticket, plan): Promise<Facts> => {
    const commerce = takingOrders(platform, source, ticket.id);
    const found = await Promise.all(
      plan.tasks.map((task): Promise<Answer> | Answer =>
        task.worker === "inventory" ? answer(task, plan, commerce) : { conclusions: [] },
      ),
    );
    const answers = withinRoom(found);
    const orders = answers.flatMap(({ order, several }) => order ?? several ?? []);
    return {
      findings: answers.flatMap(({ conclusions }, task) => forRequest(task, conclusions.map(abridgeConclusion))),
      located: answers.flatMap(({ order }, task) => (order ? [{ task, orderId: order.id }] : [])),
      targets: answers.flatMap(({ target }, task) => (target ? [{ task, ...target }] : [])),
      referred: answers.flatMap(({ referred }, task) => (referred ? [task] : [])),
      described: answers.flatMap(({ referred = [] }, task) => referred.map((each) => ({ task, ...each }))),
      orders: [...new Map(orders.map((order) => [order.id, order])).values()].map(abridgeOrder),
    };
  });
}
