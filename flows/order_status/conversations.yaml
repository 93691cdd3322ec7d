# Model-written. `npm test` plays these on the shops in test/flows.
- name: by the goods
  customer: ben
  turns: [Where is my tent?]
  hears: 1Z555

- name: and then another order
  customer: ana
  turns: [Where is order 1001?, what about 1002?]
  hears: ["#1001", "#1002"]

- name: someone else's order
  customer: ana
  turns: [Where is order 2003?]
  never: [1Z555, Tent]

- name: two open orders are both told
  customer: cleo
  turns: [Where is my order?]
  hears: [Glass vase, Wall clock]
  outcome: answered

- name: both orders, though one has come
  customer: ana
  turns: [Where are both of my orders?]
  hears: [being prepared, was delivered]

- name: by a day
  customer: ben
  turns: [Will the tent be here by tomorrow?]
  hears: unlikely to arrive by

- name: going back, by the customer's word
  customer: ben
  turns: ["Tracking says return to sender. I still want the tent"]
  hears: going back to the sender
  outcome: handed_off

- name: a hold-up that is given as the reason for a cancellation
  customer: ben
  turns: ["The tracking hasn't moved for a week. Please cancel order 2003."]
  hears: held up
  outcome: handed_off

- name: a refund if it does not come in time
  customer: ben
  turns: ["If it isn't here by Friday I want my money back"]
  never: [open a return]

- name: a question about other goods than the request before it
  customer: dee
  turns: ["Can I return the stove? Also has my torch shipped yet"]
  hears: "#7002"
