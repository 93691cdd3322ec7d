import type { Overview } from "../../shared/contracts/console.ts";
import type { Outcome } from "../../shared/contracts/reply.ts";
import { useResolution } from "../api/reports.ts";
import { Card } from "../ui/parts.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { count, dollars, duration, number, percent, useFormats } from "../words/format.ts";
import { intentLabel, OUTCOMES } from "../words/labels.ts";
import { DailyChart, Shares } from "./charts.tsx";
import { Resolved, shareResolved } from "./resolved.tsx";

const OUTCOME_NAMES = Object.keys(OUTCOMES) as Outcome[];
const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

function replyBands(replyTimes: Overview["replyTimes"]): { label: string; value: number }[] {
  return replyTimes.map(({ upToMs, replies }, place) => ({
    label: upToMs ? `Up to ${duration(upToMs)}` : `Over ${duration(replyTimes[place - 1]?.upToMs ?? 0)}`,
    value: replies,
  }));
}

/** The band that holds the middle reply. Counters keep no exact times. */
function medianBand(bands: ReturnType<typeof replyBands>): string | undefined {
  const replies = bands.map(({ value }) => value);
  const half = total(replies) / 2;
  return bands.find((_, place) => half > 0 && total(replies.slice(0, place + 1)) >= half)?.label;
}

const Tile = ({ name, value = "–", note }: { name: string; value?: string; note: string }) => (
  <div className="card">
    <dt className="muted">{name}</dt>
    <dd className="amount">{value}</dd>
    <dd className="small muted">{note}</dd>
  </div>
);

function Rating({ helped, notHelped }: NonNullable<Overview["ratings"]>) {
  const ratings = helped + notHelped;
  const value = ratings > 0 ? percent(helped, ratings) : undefined;
  return <Tile name="Chats that helped" value={value} note={`Of ${count(ratings, "rating")}`} />;
}

export function Figures({ overview, period }: { overview: Overview; period: number }) {
  const resolution = useResolution(period);
  const { money, roundMoney } = useFormats();
  const { days, outcomes, intents, refunds, refunded, modelCalls, modelCostUsd } = overview;
  const messages = total(Object.values(outcomes));
  const bands = replyBands(overview.replyTimes);
  const cost = Number(modelCostUsd) > 0 ? `, ${dollars(modelCostUsd)}` : "";

  return (
    <>
      <dl className="tiles">
        <Tile name="Messages" value={number(messages)} note={count(modelCalls, "model call") + cost} />
        <Tile name="Resolved without a person" {...shareResolved(resolution.data)} />
        <Tile name="Typical reply time" value={medianBand(bands)} note="The median" />
        <Tile name="Refunded" value={money(refunded)} note={count(refunds, "refund")} />
        {overview.ratings && <Rating {...overview.ratings} />}
      </dl>
      {messages + refunds === 0 ? (
        <div className="card">
          <Empty icon="chart" title="No messages in this period">
            The charts begin with the first real message.
          </Empty>
        </div>
      ) : (
        <>
          <Loaded query={resolution}>{(found) => <Resolved {...found} />}</Loaded>
          <div className="halves">
            <Card title="Messages a day">
              <DailyChart
                days={days}
                series={OUTCOME_NAMES.map((name) => ({ ...OUTCOMES[name], of: (day) => day.outcomes[name] }))}
                format={number}
              />
            </Card>
            <Card title="Refunded a day">
              <DailyChart
                days={days}
                series={[{ label: "Refunded", tone: "info", of: (day) => Number(day.refunded) }]}
                format={money}
                tick={roundMoney}
              />
            </Card>
          </div>
          <div className="thirds">
            <Card title="Outcomes">
              <Shares rows={OUTCOME_NAMES.map((name) => ({ ...OUTCOMES[name], value: outcomes[name] }))} />
            </Card>
            <Card title="What customers ask">
              <Shares
                rows={Object.entries(intents)
                  .map(([name, value]) => ({ label: intentLabel(name), value }))
                  .filter(({ value }) => value > 0)
                  .sort((a, b) => b.value - a.value)}
              />
            </Card>
            <Card title="Reply time">
              <Shares rows={bands} />
            </Card>
          </div>
        </>
      )}
    </>
  );
}
