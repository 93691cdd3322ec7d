import type { Order } from "../../shared/commerce/commerce.ts";
import { adoptGuest, guestFor, guestId, isGuest } from "../../shared/commerce/guests.ts";
import { openRecords, type StoredCustomer } from "../../shared/commerce/records.ts";
import type { Customer, OrderRecord } from "../../shared/contracts/records.ts";
import { completeExport, sameOrderAs } from "./re-export.ts";
import type { Destination, Imported } from "./source.ts";
import { productStoreIn } from "./store-product.ts";

/**
 * A record without a default address takes none away. One that the customer set is kept by the store itself,
 * which would take it for the shop's own if it were passed in.
 */
const addressToKeep = (known: StoredCustomer | undefined, id: string): string | undefined =>
  known?.moved && known.id === id ? undefined : known?.address;

/** Stores a record, and gives it as it was stored. */
export function storeIn(platform: Destination): (record: Imported) => Promise<Imported> {
  const records = openRecords(platform);
  const storeProduct = productStoreIn(platform);
  const categories = new Map<string, Promise<string | undefined>>();

  function categoryOf(sku: string): Promise<string | undefined> {
    const category = categories.get(sku) ?? records.products.get(sku).then((product) => product?.category);
    categories.set(sku, category);
    return category;
  }

  /** The address is what links the two exports, so a customer who already has it keeps their id. */
  async function exportedCustomer(customer: Customer): Promise<Customer> {
    const known = (await records.customers.get(customer.id)) ?? (await records.customerByEmail(customer.email));
    const id = known && !isGuest(known.id) ? known.id : customer.id;
    const { email, name = known?.name, tier = known?.tier, address = addressToKeep(known, id) } = customer;
    const { lastOrders, ...kept }: Partial<StoredCustomer> = known ?? {};
    return { ...(isGuest(id) ? known : kept), id, email, name, tier, address };
  }

  async function withAddress(customer: Customer): Promise<Customer> {
    const address = customer.address ?? addressToKeep(await records.customers.get(customer.id), customer.id);
    return address === undefined ? customer : { ...customer, address };
  }

  /** Never writes over a customer. An order stays with one who has since changed their address. */
  async function ownerOf(orderId: string, email: string, name: string | undefined, known?: Order): Promise<string> {
    const owner = await records.customerByEmail(email);
    if (owner && owner.id !== guestId(email)) return owner.id;
    if (!owner && known && !isGuest(known.customerId)) return known.customerId;
    return guestFor(records, email, name || undefined, orderId);
  }

  async function exportedOrder(order: OrderRecord, email?: string, name?: string): Promise<OrderRecord> {
    const known = sameOrderAs(order, (await records.orders.get(order.id))?.order);
    const customerId = email ? await ownerOf(order.id, email, name, known) : (known ?? order).customerId;
    // Variants that share a SKU are stored under their names.
    const items = await Promise.all(
      order.items.map(async (line) => ({
        ...line,
        category: (await categoryOf(line.sku)) ?? (await categoryOf(line.name)),
      })),
    );
    return { ...order, customerId, items };
  }

  return async (record) => {
    if (record.kind === "product") {
      if (record.exported) return { ...record, product: await storeProduct(record.product, record.exported) };
      await records.saveProduct(record.product);
      return record;
    }
    if (record.kind === "customer") {
      const customer = record.exported ? await exportedCustomer(record.customer) : await withAddress(record.customer);
      await records.saveCustomer(customer);
      await adoptGuest(records, customer);
      return { ...record, customer };
    }
    const { exported } = record;
    const order = exported ? await exportedOrder(record.order, exported.email, exported.name) : record.order;
    const complete = exported && completeExport(platform.shop.currency);
    return { ...record, order: await records.saveOrder(order, "shop", complete) };
  };
}
