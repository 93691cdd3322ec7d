# Model-written. `npm test` plays these on the shops in test/flows.
- name: goes to a person, with the order found
  customer: ben
  turns: [The camera arrived broken]
  hears: "#2001"
  outcome: handed_off

- name: damage, with its remedy
  customer: dee
  turns: [One of the bowls arrived chipped. Please send a replacement.]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }], remedy: replacement }]

- name: the remedy is asked for
  customer: dee
  turns: [Two of the bowls are dented, store credit is fine]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 2 }], remedy: credit }]
  hears: a replacement, a refund or store credit

- name: a remedy that is turned down is not taken
  customer: dee
  turns: ["A bowl came cracked. I don't want a replacement, I want my money back."]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }] }]

- name: another remedy under the offer
  customer: dee
  turns: ["A bowl came cracked, please refund it", "Actually, a replacement would be better"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }], remedy: replacement }]

- name: short in the parcel
  customer: dee
  turns: ["One bowl was missing from the box, please refund it"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }] }]

- name: a lost parcel
  customer: dee
  turns: [The gloves never arrived. Please send them again.]
  goals: [{ type: claim, orderId: "#7003", items: [{ sku: GLOVES, quantity: 1 }], remedy: replacement }]

- name: a question about a lost parcel leads to its remedy
  customer: dee
  turns: ["Where is order 7003?", A refund please]
  goals: [{ type: claim, orderId: "#7003", items: [{ sku: GLOVES, quantity: 1 }] }]

- name: a refund for a lost parcel, asked for as a sum
  customer: dee
  turns: ["Where is order 7003?", "I want my 22 bucks back"]
  goals: [{ type: claim, orderId: "#7003", items: [{ sku: GLOVES, quantity: 1 }] }]

- name: a refund for a lost parcel, with the complaint again
  customer: dee
  turns: ["Where is order 7003?", "They never came. Refund the gloves."]
  goals: [{ type: claim, orderId: "#7003", items: [{ sku: GLOVES, quantity: 1 }] }]

- name: a refund for a lost parcel, in one breath
  customer: dee
  turns: ["Where is order 7003?", "never arrived, refund it"]
  goals: [{ type: claim, orderId: "#7003", items: [{ sku: GLOVES, quantity: 1 }] }]

- name: past the limit, a person approves
  customer: dee
  turns: ["The stove arrived broken, I would like a refund"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: STOVE, quantity: 1 }] }]
  outcome: handed_off

- name: an injury goes to a person at once
  customer: dee
  turns: [The stove flared up and burned my hand. Refund it.]
  outcome: handed_off

- name: goods that came are not claimed
  customer: dee
  turns: ["I received the jacket but not the bowls", "a refund"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 3 }] }]

- name: goods that are well are not claimed
  customer: dee
  turns: ["The stove made it, the bowls did not. All dented", "refund please"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 3 }] }]

- name: a count of what came leaves the rest to claim
  customer: dee
  turns: ["I paid for 3 bowls and only one arrived", "refund"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 2 }] }]

- name: a count of each kind
  customer: dee
  turns: ["One bowl is dented, the other two are fine", "refund"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }] }]

- name: the variant that came by mistake is not the one to send
  customer: dee
  turns: ["You sent me a black fleece, I ordered olive", "a replacement"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: FLEECE-M-OLIVE }], remedy: replacement }]

- name: damage that the customer did goes to a person
  customer: dee
  turns: ["I knocked a bowl off the counter and it chipped, my fault"]
  outcome: handed_off

- name: a replacement in another size goes to a person
  customer: dee
  turns: ["The fleece came with a torn seam. Send a replacement but in L"]
  outcome: handed_off

- name: a replacement to another address goes to a person
  customer: dee
  turns: ["A bowl is dented, send the replacement to 4 Elm Way, Boise, ID 83702"]
  outcome: handed_off

- name: a remedy that is only spoken of is not chosen
  customer: dee
  turns: ["One bowl arrived dented", "my last replacement took ages so no thanks"]
  never: free replacement

- name: the answer about the remedy adds no goods
  customer: dee
  turns: ["One bowl is dented", "refund it, the rest are fine"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }] }]

- name: all but one
  customer: dee
  turns: ["All but one of the bowls came dented, I don't want more bowls, money back please"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 2 }] }]

- name: the goods that are well are counted
  customer: dee
  turns: ["Two of the bowls are perfect but the third has a dent", "refund"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: BOWL, quantity: 1 }] }]

- name: two remedies go to a person
  customer: dee
  turns: ["Two bowls are dented", "refund one and replace the other"]
  outcome: handed_off

- name: a yes that adds goods settles nothing
  customer: dee
  turns: ["One bowl is dented, replace it please", "yes, and another one is too"]

- name: a return of the rest is not lost beside a claim
  customer: dee
  turns: ["One enamel bowl is chipped. I want to send back the other bowls"]
  outcome: handed_off

- name: goods that are only asked after are not claimed
  customer: dee
  turns: ["The camping stove arrived dented, please refund it", "yes", "what about the jacket"]
  goals: [{ type: claim, orderId: "#7001", items: [{ sku: STOVE }], remedy: refund }]
  never: problem with the Fleece

- name: praise for other goods is no part of it
  customer: dee
  turns: ["The bowls are lovely but the stove came with a cracked knob"]
  hears: problem with the Camping stove

- name: another variant for one damaged unit is no exchange of them all
  customer: dee
  turns: ["One of the caps arrived torn", "replacement pls, but could it be the blue one instead"]
  outcome: handed_off
  never: I can exchange
