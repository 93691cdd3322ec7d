name: NovaMart
currency: USD
timeZone: America/New_York

returns:
  windowDays: { Standard: 30, Premium: 60 }
  countFrom: delivery
  categoryWindowDays:
    electronics: { Standard: 15 }
  excludedCategories: [perishable, personalised, digital, final-sale]
  instructions: >-
    Pack everything securely, write the return number on the box and send it to
    NovaMart Returns, 400 Harbor Way, Columbus, OH 43215.
  storeCredit: true
exchanges:
  ship: on_receipt
orderChanges: [cancel_items, change_items, default_address]
claims:
  autoUpTo: "80.00"
  windowDays: 7
  lostAfterDays: 10
  remedies: [replacement, refund, credit]
staff:
  agentUpTo: "100.00"
shipping:
  handlingDays: 1
  deliveryDays: [3, 5]
  trackingUrls:
    UPS: https://www.ups.com/track?tracknum={tracking}
    USPS: https://tools.usps.com/go/TrackConfirmAction?tLabels={tracking}
    FedEx: https://www.fedex.com/fedextrack/?trknbr={tracking}

refunds:
  autoApproveUpTo: "200.00"
  perCustomerPerDay: "500.00"
  perDay: "5000.00"
  businessDays: [5, 7]

loyalty:
  levels:
    Silver: { fromPoints: 0, discountPercent: 0 }
    Gold: { fromPoints: 1000, discountPercent: 10 }
    Platinum:
      fromPoints: 5000
      discountPercent: 15
      benefits: [free same-day shipping, priority support]
  pointValue: "0.01"
  redeemStep: 500
  maxRedeemPercent: 50
  earnRate: 1
  categoryEarnRates: { device: 2, fresh: 5 }

guests:
  lookup: true
  codes: true # once email.send is set

attachments:
  keepDays: 90

chat:
  origins: [https://novamart.example]
  colour: "#0f766e"

guard:
  competitors: [ShopRival]

email:
  address: support@novamart.example
  trustedAuthservId: mx.novamart.example
