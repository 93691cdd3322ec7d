import { Handover } from "../../../shared/store/handover.ts";
import type { MemoryTable } from "../../support/memory-table.ts";
import type { World } from "./world.ts";

export interface Fleet {
  processes: number;
  /** Nothing that is left ever runs out, which shows that no rule rests on that. */
  hoards?: boolean;
}

/** What the processes hold in memory. Any of them may get any message, so a step may find nothing, or a stale copy. */
export class Processes extends Handover {
  private each: Handover[] = [];
  private readonly world: World;
  private readonly table: MemoryTable;
  private readonly fleet: Fleet;

  constructor(world: World, table: MemoryTable, fleet: Fleet) {
    super(world.timeline.clock);
    this.world = world;
    this.table = table;
    this.fleet = fleet;
    this.restart();
  }

  restart(): void {
    const clock = this.fleet.hoards ? () => new Date(0) : this.world.timeline.clock;
    this.each = Array.from({ length: this.fleet.processes }, () => new Handover(clock));
  }

  override leave(key: string, value: object): void {
    this.any().leave(key, value);
  }

  override take<T>(key: string): T | undefined {
    const left = this.any().take<T & { version?: number; value?: { id: string } }>(key);
    if (!left) return undefined;
    const stored = left.value && this.table.items.get(`ticket#${left.value.id}`);
    this.world.network.count(`handed:${!stored ? "orders" : stored.version === left.version ? "ticket" : "stale"}`);
    return left;
  }

  private any(): Handover {
    return this.each.length > 1 ? this.world.random.pick(this.each) : (this.each[0] as Handover);
  }
}
