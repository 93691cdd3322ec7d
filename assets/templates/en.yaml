# The sentences that belong to no one flow, as Liquid templates. A flow's own are in flows/<name>/wording.yaml.
# A shop overrides either kind, by name, in templates/en.yaml.
# Filters: money, day (a date), weekday (a date with its weekday), number, list (items, with an optional article).
# `shop` (the keys of shop.yaml) and `brief` (the customer asked for short replies) are there in every template.

frame.greeting: "{% unless brief %}Hi{% if name %} {{ name }}{% endif %},{% endunless %}"
frame.handoff: I've passed this to our team, and a colleague will reply to you here.
frame.more_items: "{% if count == 1 %}one more item{% else %}{{ count | number }} more items{% endif %}"
frame.some_items: "{% if count == 1 %}one item{% else %}{{ count | number }} items{% endif %}"
frame.code_subject: Your code for {{ shop.name }} Support
frame.code_mail: |-
  Your code is {{ code }}.

  Type it into your conversation with {{ shop.name }} Support{% if orderId %} about order {{ orderId }}{% endif %}. It works once, for {{ minutes }} minutes.

  If you didn't ask for it, you can ignore this message: nothing changes without the code. Don't give it to anyone else.
frame.sign_off: "{{ shop.name }} Support"

smalltalk.noted: Noted. What can I help you with?
memory.again: I can see that you also wrote to us about order {{ orderId }} on {{ wroteOn | day }}.

message.unclear: I'm not sure I understood. Is this about an order, a return, a product or something else?
message.no_answer: I don't have an answer to that.
message.still_unclear: I'm sorry, I still haven't understood what you need.
message.unreadable: I'm sorry, I can't read messages in this language.
message.too_many_requests: I've answered your first {{ limit }} requests, and the rest need a colleague.
message.sensitive: >-
  For your safety, please don't send us {% if card %}card numbers{% endif %}{% if card and ssn %} or {% endif %}{% if ssn %}social security numbers{% endif %}.
  I've removed those details from your message.
message.attachments: Thank you for sending that. I can't open attachments myself.
message.trimmed: Thank you for your message. I want to be sure that none of it is missed.
message.failed: I'm sorry, something went wrong on our side and I couldn't finish dealing with your message.
message.objection: I'm sorry that this didn't help.
message.nothing_more: All right. Write again if you need anything else.

offer.none: There's nothing waiting for your confirmation at the moment. What would you like me to do?
offer.expired: That offer has expired, so I haven't changed anything. Tell me what you'd like to do and I'll check again.
offer.withdrawn: No problem, I haven't changed anything.
offer.lapsed: I've set my earlier offer aside without acting on it. Just ask again if you still want it.
offer.stale: That button belongs to an earlier message, so it hasn't changed anything. Here's what is open now.
offer.refund_time: >-
  A refund goes to your original payment method.
  {% if shop.refunds.businessDays %}Once it is made, it can take {{ shop.refunds.businessDays | join: " to " }} business days to show.{% else %}How long it takes to show depends on your bank.{% endif %}
offer.no_rush: Take your time. Nothing happens until you confirm.
offer.as_shown: I can only do this exactly as shown here, so I haven't done anything yet.

# Each is added to a reply that would otherwise be the same as the last one.
again.chat: I'm here whenever you need me.
again.offer: Reply "yes" to go ahead or "no" to leave it, or tell me what should be different.
again.question: I still need this to go on, but you can ask me for a person if you prefer.
again.answer: That's all I have on this at the moment, but you can ask me for a person if you need more.
again.waiting: I have nothing newer yet, and I can't say how long my colleague will need.
again.stuck: I'm sorry, we seem to be going round in circles.

handoff.waiting: A colleague has this conversation and will reply to you here. There's no need to write again.

guard.injury: I'm very sorry to hear this. Please stop using the product, and get medical help if anyone needs it.
guard.dispute: I'm sorry it has come to this, and we take it seriously.
guard.abuse: I can't help with that. If you have a question about an order or a product, I'm glad to help.
guard.haggling: I'm not able to negotiate prices or offer extra discounts.
guard.competitor: I can't comment on other shops, but I'm glad to answer questions about {{ shop.name }}'s own products and policies.

customer.unknown: >-
  I can't find an account for you, so I can't look up orders or account details. Please write from the e-mail address
  you ordered with, or ask me for a person.
customer.unverified: >-
  I can't confirm who you are here, so I can't share order or account details. Please sign in, write from the e-mail
  address you ordered with, or ask me for a person.

customer.guest: >-
  {% if hasNumber %}To find that order, I also need the e-mail address that it was placed with, or its delivery postcode.
  {% elsif hasKey %}What is the order number? It's on your order confirmation.
  {% else %}Please send me the order number, with the e-mail address that you ordered with or the delivery postcode.{% endif %}
guest.not_found: >-
  I can't find an order with those details. Please check the order number and the e-mail address or postcode against your order confirmation, or ask me for a person.
guest.too_many: >-
  That's as many tries as I can allow for now, and I haven't changed anything.
guest.no_code: >-
  I can't confirm here that you're the account holder, so I can't do that myself, and I haven't changed anything.
guest.code_sent: >-
  {% case why %}{% when "first" %}First I need to be sure that it's you, so I've sent a six-digit code to the e-mail address we have on file.
  {% when "expired" %}That code has expired, so I've sent a new one.
  {% else %}I've sent a new code. Please look in your spam folder too.{% endcase %}
  Send it to me here within {{ minutes }} minutes, and I'll carry on.
guest.no_number: >-
  Without the order number I can't look it up myself.
guest.code_spent: >-
  That code can't be used any more, and I haven't changed anything. What would you like to do?
guest.code_awaited: >-
  I need the six-digit code before I can go on, so that nobody else can use your order. It went to the e-mail address we have on file, which I can't show here. If it hasn't come, tell me.
guest.code_wrong: >-
  That isn't the code I sent last. It has six digits: please check the newest e-mail and try again.
guest.verified: >-
  Thank you, that confirms it's you.
order.none: I can't find any orders on your account. If you ordered with another e-mail address, please write from that one.
order.not_found: |-
  I can't find that order on your account. Could you check the number?{% if shop.guests.lookup %} If it was placed with another e-mail address, send me that address or its delivery postcode.{% endif %}{% if orders.size > 0 %} You may mean:{% endif %}
  {% for order in orders %}- {{ order.orderId }}: {{ order.items | list }} ({{ order.status }})
  {% endfor %}
order.which: |-
  Which order do you mean?
  {% for order in orders %}- {{ order.orderId }}: {{ order.items | list }} ({{ order.status }}, ordered {{ order.orderedOn | day }})
  {% endfor %}{% if more > 0 %}If it's an older one, just send me its number.{% endif %}
order.cancelled: Order {{ orderId }} ({{ items | list }}) has already been cancelled.
order.shipped_anyway: I'm sorry, order {{ orderId }} was to be cancelled, but our records show that it has shipped.
order.refunded: Order {{ orderId }} ({{ items | list }}) has been refunded in full ({{ amount | money }}), and hasn't shipped.
item.not_found: >-
  I couldn't find {% if words != blank %}"{{ words }}"{% else %}that item{% endif %}
  {% if orderId %}in order {{ orderId }}{% else %}in your orders{% endif %}.
item.which: |-
  Which of these do you mean?
  {% for option in options %}- {{ option.orderId }}: {{ option.items | list }}
  {% endfor %}
item.which_of_order: Order {{ orderId }} has {{ items | list }}. Which items do you mean?

policy.answer: |-
  {{ text }}
  {% unless chat %}(Source: {{ heading | default: source }}){% endunless %}
policy.check: Does that answer your question? If not, say so and I'll ask a colleague.
policy.unsure: I'm not sure that this answers your question, but it is the nearest that I can find.
policy.unknown: I don't have a reliable answer to that, and I'd rather not guess.
product.described: "About the {{ name }}: {{ text }}"
specialist.answer: "{{ text }}"

return.problem: >-
  {% case topic %}{% when "damaged" %}I'm sorry that something{% if orderId %} in order {{ orderId }}{% endif %} isn't as it should be. Please keep the item and its packaging for now.
  {% when "wrong_item" %}I'm sorry that you got the wrong item{% if orderId %} in order {{ orderId }}{% endif %}. Please keep it and its packaging for now.
  {% when "missing" %}I'm sorry that something{% if orderId %} in order {{ orderId }}{% endif %} didn't reach you.
  {% else %}An exchange{% if orderId %} for order {{ orderId }}{% endif %} is something a colleague arranges.{% endcase %}
return.received: >-
  We've received return {{ returnId }} from order {{ orderId }}{% if inPart %} and accepted part of it: {{ items | list }}{% else %} ({{ items | list }}){% endif %}.
return.not_accepted: >-
  We accepted {% for line in lines %}{{ line.accepted }} of {{ line.sent }} × {{ line.name }}{% unless forloop.last %}, {% endunless %}{% endfor %}.
return.deducted: After looking at the goods, we have deducted {{ amount | money }}.
return.none_accepted: We've received return {{ returnId }}, but couldn't accept the goods as they arrived, so no refund has been made.
return.was_withdrawn: We've received goods for return {{ returnId }}, but that return had been withdrawn, so no refund has been made.

change.needs_person: I can't make that change{% if orderId %} to order {{ orderId }}{% endif %} myself.
change.requested: >-
  {% case type %}{% when "cancellation" %}The cancellation of order {{ orderId }} has been requested.
  {% when "address_change" %}A change of the delivery address of order {{ orderId }} has been requested, to: {{ address }}.
  {% when "return" %}A return for order {{ orderId }} has been requested. Please don't send anything yet.
  {% else %}The change to order {{ orderId }} has been requested.{% endcase %}
  Our team will confirm it to you once it's done.
change.made: The change that you asked for{% if orderId %} on order {{ orderId }}{% endif %} has been made.
change.unverified: I can't confirm that this message comes from the account holder, so I haven't changed anything.

refund.paid: >-
  We've refunded {{ amount | money }} for order {{ orderId }} to your original payment method.
  {% if shop.refunds.businessDays %}It can take {{ shop.refunds.businessDays | join: " to " }} business days to show.{% endif %}
refund.requested: A refund of {{ amount | money }} for order {{ orderId }} has been requested. We'll write again when the money has been sent.
refund.held: >-
  {% if orderChanged %}Our record of order {{ orderId }} has changed, so a colleague will check your refund before it is paid. We'll write to you with the result.
  {% else %}The refund of {{ amount | money }} for order {{ orderId }} needs a colleague's approval. I've asked for it, and we'll write to you with the result.{% endif %}
refund.rejected: I'm sorry, a colleague has reviewed the refund of {{ amount | money }} for order {{ orderId }} and couldn't approve it. If you'd like to discuss it, ask me for a person.
refund.stuck: I couldn't complete the refund of {{ amount | money }} for order {{ orderId }}.

credit.paid: We've given you {{ amount | money }} in store credit for order {{ orderId }}.
credit.requested: Store credit of {{ amount | money }} for order {{ orderId }} has been requested. We'll write again when you can use it.
credit.held: The store credit for order {{ orderId }} needs a colleague's approval. I've asked for it, and we'll write to you with the result.
credit.rejected: I'm sorry, a colleague has reviewed the store credit of {{ amount | money }} for order {{ orderId }} and couldn't approve it. If you'd like to discuss it, ask me for a person.
credit.stuck: I couldn't complete the store credit of {{ amount | money }} for order {{ orderId }}.
replacement.paid: >-
  We're sending you a replacement for {{ items | list: "the" }} from order {{ orderId }}, free of charge.
replacement.requested: >-
  A replacement for {{ items | list: "the" }} from order {{ orderId }} has been requested. We'll write again when it ships.
replacement.held: >-
  The replacement for {{ items | list: "the" }} from order {{ orderId }} needs a colleague's approval. I've asked for it, and we'll write to you with the result.
replacement.rejected: >-
  I'm sorry, a colleague has reviewed the replacement for {{ items | list: "the" }} from order {{ orderId }} and couldn't approve it. If you'd like to discuss it, ask me for a person.
replacement.stuck: >-
  I couldn't send the replacement for {{ items | list: "the" }} from order {{ orderId }}.
