# Model-written. `npm test` plays these on the shops in test/flows.
- name: an address is asked for, across a digression
  customer: ana
  turns: [I need to change the delivery address, "wait, do you ship to Canada?", "9 Elm Street, Salem, OR 97301"]
  goals: &elm [{ type: address_change, orderId: "#1001", address: "9 Elm Street, Salem, OR 97301" }]
  hears: $14

- name: the words around an address are not part of it
  customer: ana
  turns: [I need to change the delivery address, "I just gave it to you: 9 Elm Street, Salem, OR 97301"]
  goals: *elm

- name: a wrong number is corrected
  customer: ana
  turns: ["Please send my order to 6 Elm Street, Salem, OR 97301", "9, not 6"]
  goals: *elm

- name: a flat is added to the order's own address
  customer: ana
  turns: [I need to change the delivery address, same address just add Apt 12]
  goals: [{ type: address_change, orderId: "#1001", address: "27 Birch Ave, Apt 12, Portland, OR 97205" }]

- name: a yes with a correction changes nothing yet
  customer: ana
  turns: ["Please send my order to 6 Elm Street, Salem, OR 97301", "yes, Apt 4"]
  hears: 6 Elm Street, Apt 4

- name: the address is kept while the order is asked for
  customer: cleo
  turns: ["Can you send it to 9 Elm Street, Salem, OR 97301 instead?", the vase]
  goals: [{ type: address_change, orderId: "#3001", address: "9 Elm Street, Salem, OR 97301" }]

- name: two orders, two addresses
  customer: cleo
  turns: ["send the vase to 9 Elm St, Salem, OR 97301 and the clock to 4 Pine Rd, Bend, OR 97701"]
  goals:
    - { type: address_change, orderId: "#3001", address: "9 Elm St, Salem, OR 97301" }
    - { type: address_change, orderId: "#3002", address: "4 Pine Rd, Bend, OR 97701" }

- name: an address that is refused is not offered
  customer: cleo
  turns: ["Please don't send 3001 to 9 Elm St, Salem, OR 97301, I don't live there any more", ok]
  never: Shall I

- name: a yes with more to the address changes nothing yet
  customer: ana
  turns: ["Please send my order to 9 Elm St, Salem, OR 97301", "yes, c/o Jane Miller"]

- name: to the default address
  customer: dee
  turns: [Please send order 7002 to my default address]
  goals: [{ type: address_change, orderId: "#7002", address: "3 Tarn Road, Keene, NH 03431" }]

- name: to where another order went
  customer: dee
  turns: [Send order 7002 to the same address as order 7001]
  goals: [{ type: address_change, orderId: "#7002", address: "90 Mill Street, Denver, CO 80202" }]

- name: to an address that is known by its town
  customer: dee
  turns: ["Can the torch order go to my Denver address instead?"]
  goals: [{ type: address_change, orderId: "#7002", address: "90 Mill Street, Denver, CO 80202" }]

- name: a yes that adds a name changes nothing yet
  customer: dee
  turns: ["Send 7002 to 4 Elm Way, Boise, ID 83702", "yes, care of Mrs Novak"]

- name: another country is for a person
  customer: dee
  turns: ["Please send order 7002 to 14 Rue de Rivoli, 75001 Paris, France"]
  outcome: handed_off

- name: the order's own country may be named
  customer: dee
  turns: ["Please send order 7002 to 4 Elm Way, Boise, ID 83702, United States"]
  goals: [{ type: address_change, orderId: "#7002", address: "4 Elm Way, Boise, ID 83702, United States" }]

- name: a corrected postcode is no order number
  customer: dee
  turns: ["Send order 7002 to 14 Mill Road, Perth WA 6010", "postcode is wrong, 6001"]
  goals: [{ type: address_change, orderId: "#7002", address: "14 Mill Road, Perth WA 6001" }]
