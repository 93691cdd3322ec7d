/** A part of a sum, with where it stood in the message. */
export interface Term {
  expression: string;
  at: number;
}

/** Blanks out what a pattern has explained. Positions stay, and no later pattern can reach across the blank. */
export function consume(
  shape: string,
  pattern: RegExp,
  found: (groups: Record<string, string>, at: number) => void,
): string {
  // `matchAll` copies its pattern, which costs more than a search.
  if (shape.search(pattern) < 0) return shape;
  for (const match of shape.matchAll(pattern)) found({ ...match.groups }, match.index);
  return shape.replace(pattern, (text) => "_".repeat(text.length));
}

/** A number after any other word may be a size or a model: "iPhone 15 at $799". */
const COUNT_LEAD =
  "and|plus|are|is|be|for|of|on|off|to|if|much|what's|whats|total|costs?|price|calculate|buy|buying|bought|get|getting|got|want|need|take|have|has|add|purchase|purchased|purchasing|ordered|ordering|(?:i|we|to) order|like|about|qty|quantity|me|out|then|do|does|would|will";
const MEASURE =
  "k?g|grams?|kilos?|oz|ounces?|lbs?|m?l|lit(?:re|er)s?|[cm]?m|met(?:re|er)s?|inch(?:es)?|ft|feet|[gt]b|pack|piece|days?|weeks?|months?|years?";
const COUNT = String.raw`(?<=^|[^a-z\d] |\b(?:${COUNT_LEAD}) )(?<count>N\d+)`;
const NOT_MEASURED = `(?! (?:- )?(?:${MEASURE})\\b)`;
const NAME = String.raw`(?: (?!(?:and|plus|with|or)\b)[\p{Ll}'-]+){0,5}?`;
const PRICE = String.raw`(?<price>[MN]\d+)`;
const MONEY = String.raw`(?<price>M\d+)`;
const EACH = `(?:each|ea|apiece|a (?:piece|pop|pair|box|bottle|bag)|(?:per|/) (?!${MEASURE}|dozen)[a-z]+|per piece)\\b`;
const UNIT_PRICE = `(?:\\beach (?:[a-z]+ )?(?:is|costs) |(?=M\\d+ ${EACH}))${MONEY}(?: ${EACH})?`;
const BETWEEN = "(?<between>[^NM_]*)";

const LINES = [
  String.raw`${COUNT} (?<unit>[a-z]+?)s?\b${NAME} (?:at|@|for) ${PRICE} (?:per|a|/) \k<unit>\b`,
  `${COUNT}${NOT_MEASURED}${NAME}(?: [,(@:])? ${MONEY} ${EACH}`,
  `${COUNT}${NOT_MEASURED}${NAME} (?:at|@|for|costing|costs?) ${PRICE} ${EACH}`,
  `${COUNT}${NOT_MEASURED}${NAME}(?: ,)? each(?: one)?(?: (?:at|costs?|costing|is|for|priced|worth)){0,2} ${MONEY}`,
  String.raw`${COUNT}${NOT_MEASURED}${NAME} (?:at|@|x|×|\*|times) ${PRICE}(?! (?:per|/|total|in total|for|altogether)\b)`,
  `${COUNT}(?: of (?:the|these|those|your))? ${MONEY}(?= [a-z])`,
  String.raw`${MONEY}(?: ${EACH})?${NAME} (?:x|×|\*|times) (?<count>N\d+)`,
  `${COUNT} (?:items|units|pieces|products) of ${MONEY}`,
  // "They are $12 each and I want 4", and the other way round.
  `${UNIT_PRICE}(?=[^NM]*N\\d+[^NM]*$)${BETWEEN}${COUNT}${NOT_MEASURED}`,
  `(?=N)(?<=^[^NM]*)${COUNT}${NOT_MEASURED}${BETWEEN}${UNIT_PRICE}`,
  `\\bprice(?: is| :)? ${PRICE}(?: ,| and)? (?:qty|quantity)(?: is| :)? (?<count>N\\d+)`,
  `\\b(?:qty|quantity)(?: is| :)? (?<count>N\\d+)(?: ,| and)?(?: unit)? price(?: is| :)? ${PRICE}`,
].map((source) => new RegExp(source, "gu"));

/** Money that the customer holds or hands over is not the price of anything. */
const LONE_PRICE = /(?<!\b(?:have|has|got|gave|give|pay with|paid with|paying with) )(?<price>M\d+)/g;
/** With no sign of money anywhere, as in "25% off 80", a number that counts nothing is the price. */
const BARE_PRICE =
  /(?<=^|_ |\b(?:is|of|on|from|to|costs?|what's|split|total|price) )(?<price>N\d+)(?! (?!with|plus|and|after|at)[a-z])/g;

/** The things being bought, each a price or a count at a price, and the words that are left. */
export function readBasket(shape: string): { lines: Term[]; rest: string } {
  const lines: Term[] = [];
  let passedOver = "";
  const add = ({ count, price = "", between = "" }: Record<string, string>, at: number): void => {
    passedOver += between;
    lines.push({ expression: count ? `${count} × ${price}` : price, at });
  };
  const priced = [...LINES, LONE_PRICE].reduce((text, pattern) => consume(text, pattern, add), shape);
  const rest = lines.length > 0 ? priced : consume(priced, BARE_PRICE, add);
  return { lines: lines.sort((a, b) => a.at - b.at), rest: `${rest} ${passedOver}` };
}

export const subtotalOf = (lines: Term[]): string => lines.map((line) => line.expression).join(" + ");
