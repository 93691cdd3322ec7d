/** Faults of the emulators, mended in place. This reaches into their modules, which is why both are pinned. */
import tables from "dynalite/db/index.js";
import type { Level } from "level";
import { INVALID_MESSAGE_BODY_CHAR } from "./fauxqs.ts";

/** fauxqs tests a body by UTF-16 unit, and so refuses every emoji. SQS takes them. */
export function allowAllOfUnicode(): void {
  INVALID_MESSAGE_BODY_CHAR.test = (body) => /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/u.test(body);
}

/**
 * dynalite deletes an item's old index rows, writes the new ones, and then writes the item. A crash in between could
 * drop an open ticket from the index, where nothing would find it again. Here all three are one LevelDB batch,
 * and dynalite's own write of the item only repeats it.
 */
export function writeItemsWithTheirIndexes(): void {
  tables.updateIndexes = ({ db }, table, before, item, done) => {
    const { puts, deletes } = tables.getIndexActions(table.GlobalSecondaryIndexes ?? [], before, item, table);
    const either = item ?? before;
    if (!either || puts.length + deletes.length === 0) return done();
    const rowOf = (row: { index: string; key: string }): string =>
      `index-global~${table.TableName}~${row.index}~${row.key}`;
    const key = `item-${table.TableName}~${tables.createKey(either, table)}`;
    db.batch(
      [
        ...deletes.map((row) => ({ type: "del", key: rowOf(row) })),
        ...puts.map((row) => ({ type: "put", key: rowOf(row), value: row.item })),
        item ? { type: "put", key, value: item } : { type: "del", key },
      ],
      done,
    );
  };
}

/**
 * dynalite ends a query by calling `return` on LevelDB's iterator, which has only `close`. Each one left open pins
 * every item as it then was, so that nothing overwritten could ever leave the disk.
 */
export function closeIterators(db: Level): void {
  for (const method of ["keys", "values"] as const) {
    const open = db[method].bind(db) as (options: object) => { close(): Promise<void> };
    Object.assign(db, {
      [method](options: object) {
        const iterator = open(options);
        return Object.assign(iterator, { return: () => iterator.close() });
      },
    });
  }
}
