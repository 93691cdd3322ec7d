# Model-written. `npm test` plays these on the shops in test/flows.
- name: an exchange is not a yes to a refund
  customer: ben
  turns: [Can I return the boots?, Exchange the boots in order 2002 for size 40]
  outcome: handed_off

- name: a size by its name
  customer: dee
  turns: ["Could I exchange the fleece for a large?"]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-L-OLIVE }] }]

- name: a colour and a size
  customer: dee
  turns: [Please swap the jacket for navy in a small]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-S-NAVY }] }]

- name: one size up
  customer: dee
  turns: ["The shoes pinch. Can I have them one size up?"]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: SHOE-9, newSku: SHOE-10 }] }]

- name: the same but black
  customer: dee
  turns: ["I would like to exchange the fleece, the same but black"]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-M-BLACK }] }]

- name: a wish with no verb
  customer: dee
  turns: [The shoes came on Monday and they are roomy. An 8 would be right.]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: SHOE-9, newSku: SHOE-8 }] }]

- name: how it fits is not the size that is wanted
  customer: dee
  turns: ["I want to exchange the fleece, it is too small"]
  hears: These are in stock
  outcome: needs_customer

- name: a correction keeps what was asked before
  customer: dee
  turns: [Exchange the fleece for a large, "Oh, and make it black"]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-L-BLACK }] }]

- name: a yes with another size is a new offer
  customer: dee
  turns: [Exchange the shoes for a 10, "Yes, but an 11"]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: SHOE-9, newSku: SHOE-11 }] }]

- name: the offer said back is a yes
  customer: dee
  turns: [Exchange the shoes for a 10]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: SHOE-9, newSku: SHOE-10 }] }]
  yes: Yes, the 10 please

- name: sold out, and then a second choice
  customer: dee
  turns: [Exchange the fleece for navy in XL, Black then]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-XL-BLACK }] }]
  hears: sold out

- name: a colour that it does not come in
  customer: dee
  turns: ["Can I exchange the fleece for a pink one?"]
  hears: Would one of these do
  outcome: needs_customer

- name: picking from the list
  customer: dee
  turns: [I want the fleece in a different colour, the second one]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-M-NAVY }] }]

- name: options in the name, and one unit of two
  customer: dee
  turns: [Exchange one of the caps for a blue one]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: CAP-RED-M, newSku: CAP-BLUE-M }] }]

- name: two units, each for its own
  customer: dee
  turns: ["Exchange the caps: one for a large, and the other for a blue"]
  goals:
    [
      {
        type: exchange,
        orderId: "#7001",
        items: [{ sku: CAP-RED-M, newSku: CAP-RED-L }, { sku: CAP-RED-M, newSku: CAP-BLUE-M }],
      },
    ]

- name: two products in one breath
  customer: dee
  turns: [Exchange the fleece for a small and the shoes for a size 8]
  goals:
    [
      {
        type: exchange,
        orderId: "#7001",
        items: [{ sku: FLEECE-M-OLIVE, newSku: FLEECE-S-OLIVE }, { sku: SHOE-9, newSku: SHOE-8 }],
      },
    ]

- name: goods that are kept stay out of it
  customer: dee
  turns: [I am keeping the caps. The shoes need to be a 10.]
  goals: [{ type: exchange, orderId: "#7001", items: [{ sku: SHOE-9, newSku: SHOE-10 }] }]

- name: an open return becomes an exchange
  customer: dee
  turns: [I want to return the shoes, "yes", "Could I exchange the shoes for a 10 instead?"]
  goals:
    - { type: return, orderId: "#7001", items: [{ sku: SHOE-9, quantity: 1 }] }
    - { type: return_withdrawal, orderId: "#7001", items: [{ sku: SHOE-9, quantity: 1 }] }
    - { type: exchange, orderId: "#7001", items: [{ sku: SHOE-9, newSku: SHOE-10 }] }

- name: a yes to an exchange is none to a return
  customer: dee
  turns: ["Can I return the shoes?", yes swap them]

- name: used goods go to a person
  customer: dee
  turns: [I have worn the fleece a few times. Please exchange it for a large.]
  outcome: handed_off

- name: a bare return beside a bare swap
  customer: dee
  turns: ["return the stove and swap the jacket for a large"]
  hears: You can return the Camping stove
