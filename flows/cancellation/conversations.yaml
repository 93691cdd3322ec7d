# Model-written. `npm test` plays these on the shops in test/flows.
- name: an offer, then a yes
  customer: ana
  turns: [I want to cancel my order]
  goals: [{ type: cancellation, orderId: "#1001" }]
  yes: Yep, all correct
  hears: "55.00"

- name: the demand again is a yes
  customer: ana
  turns: [Can I cancel order 1001?, Cancel it please]
  goals: [{ type: cancellation, orderId: "#1001" }]
  outcome: answered

- name: part of the order is not the order
  customer: ana
  turns: [I want to cancel my order, "Cancel the toaster, I still want the kettle", "yes"]

- name: just the toaster
  customer: ana
  turns: [I want to cancel my order, Please cancel just the toaster]
  outcome: handed_off

- name: cancelling the cancellation
  customer: ana
  turns: [I want to cancel my order, Please cancel the cancellation]

- name: an ok after keeping something
  customer: ana
  turns: [I want to cancel my order, I want to keep the kettle, ok]

- name: a denial asks for nothing
  customer: ana
  turns: ["I never asked you to cancel order #1001"]
  never: Shall I

- name: which order, answered with an item
  customer: cleo
  turns: [I want to cancel my order, the one with the clock]
  goals: &clock [{ type: cancellation, orderId: "#3002" }]

- name: which order, answered with a place in the list
  customer: cleo
  turns: [I want to cancel my order, the second one]
  goals: *clock

- name: the wrong order is corrected
  customer: cleo
  turns: [Cancel order 3001, "sorry, I meant 3002"]
  goals: *clock

- name: neither
  customer: cleo
  turns: [I want to cancel my order, neither]
  hears: haven't changed anything

- name: too late
  customer: ben
  turns: [Cancel the tent]
  hears: already shipped

- name: going ahead with the order is a no
  customer: ana
  turns: [cancel 1001, "yes, go ahead with the order", "ok, please ship it"]
  hears: haven't changed anything

- name: a polite no is not a yes
  customer: ana
  turns: [Can I still cancel 1001?, "It's fine, thanks"]

- name: just the one of two is asked about
  customer: cleo
  turns: [cancel both orders, yes just the one]
  hears: Which order

- name: a yes that still expects the parcel
  customer: ana
  turns: [Cancel order 1001, "yes. when will it arrive?", Sounds good]

- name: a yes to one of two, by its goods
  customer: cleo
  turns: [Cancel both my orders, yes the clock one]
  goals: *clock

- name: one line of several
  customer: dee
  turns: [Please take the torch off my order]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: TORCH, quantity: 1 }] }]

- name: some units of a line
  customer: dee
  turns: [Cancel two of the tent pegs]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: PEG, quantity: 2 }] }]

- name: '"drop" names what is to go'
  customer: dee
  turns: [Drop the torch please]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: TORCH, quantity: 1 }] }]

- name: narrowed under the offer
  customer: dee
  turns: [Cancel order 7002, "Wait, only the torch"]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: TORCH, quantity: 1 }] }]

- name: a quantity to come down to
  customer: dee
  turns: ["Reduce the tent pegs to 4"]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: PEG, quantity: 2 }] }]

- name: a quantity to keep, beside the one ordered
  customer: dee
  turns: ["I only need four tent pegs, not six"]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: PEG, quantity: 2 }] }]

- name: goods to drop, beside another change
  customer: dee
  turns: ["Drop the torch and send the rest to 4 Elm Way, Boise, ID 83702"]
  goals:
    [
      { type: item_cancellation, orderId: "#7002", items: [{ sku: TORCH }] },
      { type: address_change, orderId: "#7002", address: "4 Elm Way, Boise, ID 83702" },
    ]

- name: only a person undoes it
  customer: dee
  turns: ["Cancel the torch", "yes", "I have changed my mind and want to keep the torch after all"]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: TORCH }] }]
  outcome: handed_off

- name: goods to drop, beside goods to swap
  customer: dee
  turns: ["On order 7002 make the flask the 1 litre one and drop the torch"]
  never: take the Steel flask off
  hears: take the Head torch off

- name: how long its refund takes is not told from the page on returns
  customer: dee
  turns: ["Cancel order 7002", "how long do refunds take?"]
  hears: original payment method
  never: (Source

- name: an order that was not found does not become the only open one
  customer: dee
  turns: ["Cancel order 7999", "asdf qwer"]
  never: I can cancel

- name: a cancellation that the same message takes back
  customer: dee
  turns: ["Cancel order 7002. Actually don't cancel, just make the flask the 1 litre one"]
  never: I can cancel
  hears: 1 l

- name: a yes that is signed with a first name
  customer: dee
  turns: ["Can you cancel order 7002?", "Yes please\n\nDee"]
  goals: [{ type: cancellation, orderId: "#7002" }]

- name: goods that are counted in their packaging
  customer: dee
  turns: ["i want to remove one bag of tent pegs from my order"]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: PEG, quantity: 1 }] }]

- name: doubt about the count, once it is done, is for a person
  customer: dee
  turns: ["Take the tent pegs off order 7002", "yes", "wait that says 6?? i only wanted ONE taken off"]
  goals: [{ type: item_cancellation, orderId: "#7002", items: [{ sku: PEG, quantity: 6 }] }]
  outcome: handed_off
