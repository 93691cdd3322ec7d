# The rules that Deskhand's code enforces. Only `name` is required. "deskhand check" validates this folder.
name: My Shop
currency: USD
taxIncluded: false # true where prices already hold the tax
timeZone: UTC # windows are whole days here, such as America/New_York

# true makes every reply wait for a person, in the console's inbox. That is a good way to start with real customers.
drafts: false

returns:
  windowDays: 30 # or by tier: { Standard: 30, Premium: 60 }
  countFrom: delivery # or: order
  excludedCategories: [digital, perishable, personalised, final-sale]
  instructions: Pack everything securely, write the return number on the box and send it to the address on your parcel.
  storeCredit: true # the customer may choose credit in place of a refund
  # fee: "6.95" # off each return's refund, once; not for credit, exchanges or your own fault
  # conditions: unworn and unwashed, with their tags # each offer says "What you send back must be ..."
  # extensions: # month-day, every year
  #   - { orderedFrom: "11-01", orderedTo: "12-24", until: "01-31" }
# Leave out any of the next three, and a person decides those requests.
exchanges:
  ship: on_receipt # or: at_once. The window and the exclusions are those of returns
orderChanges: [cancel_items, change_items, default_address]
claims: # damaged, faulty, wrong, missing or lost goods, settled with no return
  autoUpTo: "50.00" # for each order; above it a person approves
  windowDays: 14 # from delivery
  lostAfterDays: 10 # past the delivery estimate
  perCustomerPerYear: 2
  remedies: [replacement, refund, credit]

staff:
  agentUpTo: "100.00" # what agents may give or approve on one order, in all; above it a lead approves

shipping: # in business days. Leave it out, and a person gives the dates that an order's record lacks
  handlingDays: 2 # from the order to its leaving
  deliveryDays: [3, 5] # from leaving to arrival
  trackingUrls: # by carrier
    UPS: https://www.ups.com/track?tracknum={tracking}

refunds:
  autoApproveUpTo: "100.00" # for each order; above it a person approves
  perCustomerPerDay: "200.00"
  perDay: "1000.00"

guests:
  lookup: true # an order's number with its e-mail address or postcode gives its status
  codes: true # a code sent to the address on file lets a guest change things; it needs email.send

attachments: # leave it out, and only the names of customers' files are kept
  keepDays: 90

# chat: # a chat window on your own site. Its routes are public, so they are off until this is set
#   origins: [https://shop.example]
#   colour: "#0f766e"
