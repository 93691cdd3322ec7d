import { useIsMutating } from "@tanstack/react-query";
import { Link } from "wouter";
import { AcceptProposal } from "../act/accept-proposal.tsx";
import type { Case } from "../api/cases.ts";
import { SeenContext } from "../api/seen.ts";
import { inboxLink, ticketLink } from "../tickets/links.ts";
import { Icon } from "../ui/icon.tsx";
import { Ago, Badge, Card } from "../ui/parts.tsx";
import { reasonLabel, reasonTone } from "../words/cases.ts";
import { listed, useFormats } from "../words/format.ts";
import { nameOf } from "../words/labels.ts";
import { Approval } from "./approval.tsx";
import { Composer } from "./composer.tsx";
import { Earlier, Orders } from "./customer.tsx";
import { Drafts } from "./drafts.tsx";
import { Messages } from "./messages.tsx";
import type { Neighbours } from "./neighbours.ts";
import { useReading } from "./reading.ts";
import { Summary } from "./summary.tsx";
import { Toolbar } from "./toolbar.tsx";

const Step = ({ to, shortcut, children }: { to?: string; shortcut: string; children: string }) =>
  to && (
    <Link className="button quiet" href={inboxLink(to)} aria-keyshortcuts={shortcut}>
      {children}
    </Link>
  );

export const CaseBar = ({ previous, next }: Neighbours) => (
  <div className="row end case-bar">
    <Link className="back" href="/inbox">
      <Icon name="back" />
      Inbox
    </Link>
    <Step to={previous} shortcut="K">
      Previous
    </Step>
    <Step to={next} shortcut="J">
      Next
    </Step>
  </div>
);

function Header({ id, kase: { customer, reasons, assignee, snoozedUntil, chat } }: { id: string; kase: Case }) {
  const { time } = useFormats();
  return (
    <header className="case-header">
      <h2 className="title text">{nameOf(customer)}</h2>
      <p className="muted text">
        {listed(
          customer.name && customer.email,
          customer.tier,
          customer.verified === false && "not verified",
          chat?.address && `Left ${chat.address} for your answer, unproved`,
        )}
      </p>
      <div className="row">
        {reasons.map((reason) => (
          <Badge key={reason} tone={reasonTone(reason)}>
            {reasonLabel(reason)}
          </Badge>
        ))}
        {chat && <Badge>Chat</Badge>}
        {chat?.helped === false && <Badge tone="warn">Said it did not help</Badge>}
        {assignee && <Badge tone="good">With {assignee}</Badge>}
        {snoozedUntil && <Badge tone="info">Snoozed until {time(snoozedUntil)}</Badge>}
        <Link className="small" href={ticketLink(id)}>
          See the timeline
        </Link>
      </div>
    </header>
  );
}

function Settled({ kase: { tickets, reasons } }: { kase: Case }) {
  const records = tickets.flatMap(({ casework }) => Object.values(casework.settled));
  const last = records.toSorted((a, b) => b.at.localeCompare(a.at))[0];
  if (!last || reasons.length > 0) return null;
  return (
    <div className="notice good">
      <Icon name="check" />
      <p>
        Dealt with by {last.by}, <Ago time={last.at} />.
      </p>
    </div>
  );
}

const News = ({ kase: { lastBy }, onRead }: { kase: Case; onRead(): void }) => (
  <div className="notice info news" aria-live="polite">
    <p>{lastBy ? `${lastBy} has acted on this case` : "The customer has written"} while you had it open.</p>
    <button type="button" className="button" onClick={onRead}>
      I have read it
    </button>
  </div>
);

export function Casework({ id, kase }: { id: string; kase: Case }) {
  const { tickets, subject, held } = kase;
  const { seen, catchUp } = useReading(id, kase.seen);
  const hasNews = useIsMutating() === 0 && seen !== kase.seen;
  const waiting = tickets.filter(({ casework }) => casework.waitsFor.length > 0);
  const summarised = [...tickets, ...waiting].findLast(({ reply }) => reply?.handoff);
  const isReal = !tickets.some(({ casework }) => casework.dryRun);
  return (
    <SeenContext value={seen}>
      <Header id={id} kase={kase} />
      <Toolbar kase={kase} />
      <Settled kase={kase} />
      {tickets.flatMap(({ casework: { approvals, waitsFor, customer } }) =>
        approvals.map((approval) => (
          <Approval key={approval.id} {...approval} open={waitsFor.includes(approval.id)} customer={nameOf(customer)} />
        )),
      )}
      {waiting.map((ticket) => (
        <AcceptProposal key={ticket.id} {...{ ticket, seen }} />
      ))}
      <div className="columns">
        <Card title={subject ?? "Conversation"} aside={held && <Badge tone="warn">Deskhand is silent here</Badge>}>
          <Messages kase={kase} />
          {hasNews && <News kase={kase} onRead={catchUp} />}
          <Drafts kase={kase} />
          {isReal && <Composer kase={kase} />}
        </Card>
        <div className="stack">
          {summarised && <Summary ticket={summarised} />}
          <Orders kase={kase} />
          <Earlier kase={kase} />
        </div>
      </div>
    </SeenContext>
  );
}
