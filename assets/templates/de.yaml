# The German of en.yaml, model-translated. A shop overrides any sentence in templates/de.yaml.

frame.greeting: "{% unless brief %}Guten Tag{% if name %}, {{ name }}{% endif %}!{% endunless %}"
frame.handoff: Ich habe Ihr Anliegen an unser Team weitergegeben; jemand wird Ihnen hier antworten.
frame.more_items: "{% if count == 1 %}1 Artikel mehr{% else %}{{ count | number }} weitere Artikel{% endif %}"
frame.some_items: "{{ count | number }} Artikel"
frame.code_subject: Ihr Code für den Kundenservice von {{ shop.name }}
frame.code_mail: |-
  Ihr Code lautet {{ code }}.

  Geben Sie ihn in Ihrem Gespräch mit {{ shop.name }}{% if orderId %} zur Bestellung {{ orderId }}{% endif %} ein. Er gilt einmal und {{ minutes }} Minuten lang.

  Falls Sie ihn nicht angefordert haben, können Sie diese Nachricht ignorieren: Ohne den Code ändert sich nichts. Geben Sie ihn nicht weiter.
frame.sign_off: "{{ shop.name }} Kundenservice"

smalltalk.noted: Ist notiert. Was kann ich für Sie tun?
memory.again: Ich sehe, dass Sie uns schon am {{ wroteOn | day }} zur Bestellung {{ orderId }} geschrieben haben.

message.unclear: Ich bin nicht sicher, ob ich Sie verstanden habe. Geht es um eine Bestellung, eine Rücksendung, ein Produkt oder etwas anderes?
message.no_answer: Darauf habe ich leider keine Antwort.
message.still_unclear: Es tut mir leid, ich habe Ihr Anliegen noch immer nicht verstanden.
message.unreadable: Es tut mir leid, Nachrichten in dieser Sprache kann ich nicht lesen.
message.too_many_requests: Ich habe Ihre ersten {{ limit }} Anliegen beantwortet; um die übrigen muss sich jemand aus unserem Team kümmern.
message.sensitive: >-
  Bitte senden Sie uns zu Ihrer Sicherheit keine {% if card %}Kartennummern{% endif %}{% if card and ssn %} oder {% endif %}{% if ssn %}Sozialversicherungsnummern{% endif %}.
  Ich habe diese Angaben aus Ihrer Nachricht entfernt.
message.attachments: Danke für die Zusendung. Anhänge kann ich selbst nicht öffnen.
message.trimmed: Danke für die Nachricht. Ich möchte sichergehen, dass nichts davon übersehen wird.
message.failed: Es tut mir leid, bei uns ist ein Fehler aufgetreten, und ich konnte Ihre Nachricht nicht fertig bearbeiten.
message.objection: Es tut mir leid, dass Ihnen das nicht geholfen hat.
message.nothing_more: In Ordnung. Schreiben Sie uns wieder, wenn Sie noch etwas brauchen.

offer.none: Im Moment wartet nichts auf Ihre Bestätigung. Was soll ich für Sie tun?
offer.expired: Dieses Angebot ist abgelaufen, daher habe ich nichts geändert. Sagen Sie mir, was Sie tun möchten, dann prüfe ich es erneut.
offer.withdrawn: Kein Problem, ich habe nichts geändert.
offer.lapsed: Mein früheres Angebot habe ich zurückgestellt und nicht ausgeführt. Fragen Sie einfach noch einmal, wenn Sie es doch möchten.
offer.stale: Diese Schaltfläche gehört zu einer früheren Nachricht und hat daher nichts geändert. Offen ist jetzt Folgendes.
offer.refund_time: >-
  Die Erstattung geht an Ihr ursprüngliches Zahlungsmittel.
  {% if shop.refunds.businessDays %}Danach kann es {{ shop.refunds.businessDays | join: " bis " }} Werktage dauern, bis sie sichtbar ist.{% else %}Wie lange es dauert, hängt von Ihrer Bank ab.{% endif %}
offer.no_rush: Lassen Sie sich Zeit. Ohne Ihre Bestätigung geschieht nichts.
offer.as_shown: Ich kann das nur genau so ausführen, wie es hier steht, und habe daher noch nichts unternommen.

again.chat: Ich bin da, wann immer Sie mich brauchen.
again.offer: Antworten Sie mit „ja“, um fortzufahren, oder mit „nein“, um es zu lassen, oder sagen Sie mir, was anders sein soll.
again.question: Diese Angabe brauche ich noch, um weiterzumachen; Sie können aber auch nach einem Menschen fragen.
again.answer: Mehr liegt mir dazu im Moment nicht vor; Sie können aber gern nach einem Menschen fragen.
again.waiting: Ich habe noch nichts Neues und kann nicht sagen, wie lange das Team braucht.
again.stuck: Es tut mir leid, wir scheinen uns im Kreis zu drehen.

handoff.waiting: Ihr Anliegen liegt bei unserem Team, und jemand wird Ihnen hier antworten. Sie brauchen nicht noch einmal zu schreiben.

guard.injury: Das tut mir sehr leid. Bitte verwenden Sie das Produkt nicht weiter, und holen Sie ärztliche Hilfe, falls jemand sie braucht.
guard.dispute: Es tut mir leid, dass es so weit gekommen ist. Darum muss sich ein Mensch kümmern.
guard.abuse: Dabei kann ich nicht helfen. Fragen zu einer Bestellung oder einem Produkt beantworte ich gern.
guard.haggling: Ich kann weder über Preise verhandeln noch zusätzliche Rabatte anbieten.
guard.competitor: Zu anderen Shops kann ich nichts sagen, aber Fragen zu den Produkten und Bedingungen von {{ shop.name }} beantworte ich gern.

customer.unknown: >-
  Ich finde kein Konto für Sie und kann daher keine Bestellungen oder Kontodaten nachsehen. Bitte schreiben Sie von
  der E-Mail-Adresse, mit der Sie bestellt haben, oder fragen Sie nach einem Menschen.
customer.unverified: >-
  Ich kann hier nicht prüfen, wer Sie sind, und daher keine Bestell- oder Kontodaten nennen. Bitte melden Sie sich an,
  schreiben Sie von der E-Mail-Adresse, mit der Sie bestellt haben, oder fragen Sie nach einem Menschen.

customer.guest: >-
  {% if hasNumber %}Um diese Bestellung zu finden, brauche ich noch die dafür verwendete E-Mail-Adresse oder die Postleitzahl der Lieferadresse.
  {% elsif hasKey %}Wie lautet die Bestellnummer? Sie steht in der Bestellbestätigung.
  {% else %}Bitte senden Sie mir die Bestellnummer und dazu die verwendete E-Mail-Adresse oder die Postleitzahl der Lieferadresse.{% endif %}
guest.not_found: >-
  Mit diesen Angaben finde ich keine Bestellung. Bitte vergleichen Sie Nummer und E-Mail-Adresse oder Postleitzahl mit Ihrer Bestellbestätigung, oder fragen Sie nach einem Menschen.
guest.too_many: >-
  Weitere Versuche kann ich vorerst nicht zulassen. Ich habe nichts geändert.
guest.no_code: >-
  Ich kann hier nicht bestätigen, dass das Konto Ihnen gehört. Deshalb kann ich das nicht selbst tun und habe nichts geändert.
guest.code_sent: >-
  {% case why %}{% when "first" %}Zuerst muss ich sicher sein, dass Sie es sind. Ich habe einen sechsstelligen Code an die hinterlegte E-Mail-Adresse geschickt.
  {% when "expired" %}Dieser Code ist abgelaufen, deshalb habe ich einen neuen geschickt.
  {% else %}Ich habe einen neuen Code geschickt. Bitte sehen Sie auch im Spam-Ordner nach.{% endcase %}
  Senden Sie ihn mir hier innerhalb von {{ minutes }} Minuten, dann mache ich weiter.
guest.no_number: >-
  Ohne die Bestellnummer kann ich selbst nicht nachsehen.
guest.code_spent: >-
  Dieser Code gilt nicht mehr, und ich habe nichts geändert. Was möchten Sie tun?
guest.code_awaited: >-
  Ich brauche den sechsstelligen Code, damit niemand sonst über Ihre Bestellung verfügen kann. Er ging an die hinterlegte E-Mail-Adresse, die ich hier nicht zeigen kann. Falls er nicht angekommen ist, sagen Sie Bescheid.
guest.code_wrong: >-
  Das ist nicht der Code, den ich zuletzt geschickt habe. Er hat sechs Ziffern: Bitte sehen Sie in der neuesten E-Mail nach.
guest.verified: >-
  Danke, damit sind Sie bestätigt.
order.none: Ich finde in Ihrem Konto keine Bestellungen. Falls Sie mit einer anderen E-Mail-Adresse bestellt haben, schreiben Sie bitte von dieser.
order.not_found: |-
  Ich finde diese Bestellung nicht in Ihrem Konto. Könnten Sie die Nummer prüfen?{% if shop.guests.lookup %} Falls sie mit einer anderen E-Mail-Adresse aufgegeben wurde, senden Sie mir diese Adresse oder die Postleitzahl der Lieferadresse.{% endif %}{% if orders.size > 0 %} Vielleicht meinen Sie:{% endif %}
  {% for order in orders %}- {{ order.orderId }}: {{ order.items | list }} ({% case order.status %}{% when "processing" %}in Vorbereitung{% when "shipped" %}versandt{% when "delivered" %}zugestellt{% when "cancelled" %}storniert{% else %}{{ order.status }}{% endcase %})
  {% endfor %}
order.which: |-
  Welche Bestellung meinen Sie?
  {% for order in orders %}- {{ order.orderId }}: {{ order.items | list }} ({% case order.status %}{% when "processing" %}in Vorbereitung{% when "shipped" %}versandt{% when "delivered" %}zugestellt{% when "cancelled" %}storniert{% else %}{{ order.status }}{% endcase %}, bestellt am {{ order.orderedOn | day }})
  {% endfor %}{% if more > 0 %}Falls es eine ältere ist, senden Sie mir einfach die Nummer.{% endif %}
order.cancelled: Die Bestellung {{ orderId }} ({{ items | list }}) wurde bereits storniert.
order.shipped_anyway: Es tut mir leid, die Bestellung {{ orderId }} sollte storniert werden, wurde laut unseren Unterlagen aber versandt.
order.refunded: Die Bestellung {{ orderId }} ({{ items | list }}) wurde vollständig erstattet ({{ amount | money }}) und nicht versandt.
item.not_found: >-
  Ich finde {% if words != blank %}„{{ words }}“{% else %}diesen Artikel{% endif %} nicht
  {% if orderId %}in der Bestellung {{ orderId }}{% else %}in Ihren Bestellungen{% endif %}.
item.which: |-
  Welchen dieser Artikel meinen Sie?
  {% for option in options %}- {{ option.orderId }}: {{ option.items | list }}
  {% endfor %}
item.which_of_order: Die Bestellung {{ orderId }} enthält {{ items | list }}. Welche Artikel meinen Sie?

policy.answer: |-
  {{ text }}
  {% unless chat %}(Quelle: {{ heading | default: source }}){% endunless %}
policy.check: Beantwortet das Ihre Frage? Falls nicht, sagen Sie es mir, und ich frage im Team nach.
policy.unsure: Ich bin nicht sicher, ob das Ihre Frage beantwortet, aber es kommt ihr am nächsten.
policy.unknown: Darauf habe ich keine verlässliche Antwort, und ich möchte nicht raten.
product.described: "Zu {{ name }}: {{ text }}"
specialist.answer: "{{ text }}"

return.problem: >-
  {% case topic %}{% when "damaged" %}Es tut mir leid, dass etwas{% if orderId %} aus der Bestellung {{ orderId }}{% endif %} nicht in Ordnung ist. Bitte bewahren Sie den Artikel und die Verpackung vorerst auf.
  {% when "wrong_item" %}Es tut mir leid, dass Sie{% if orderId %} mit der Bestellung {{ orderId }}{% endif %} den falschen Artikel erhalten haben. Bitte bewahren Sie ihn und die Verpackung vorerst auf.
  {% when "missing" %}Es tut mir leid, dass etwas{% if orderId %} aus der Bestellung {{ orderId }}{% endif %} nicht bei Ihnen angekommen ist.
  {% else %}Um einen Umtausch{% if orderId %} zur Bestellung {{ orderId }}{% endif %} kümmert sich jemand aus unserem Team.{% endcase %}
return.received: >-
  Wir haben die Rücksendung {{ returnId }} zur Bestellung {{ orderId }} erhalten{% if inPart %} und einen Teil davon angenommen: {{ items | list }}{% else %} ({{ items | list }}){% endif %}.
return.not_accepted: >-
  Angenommen haben wir {% for line in lines %}{{ line.accepted }} von {{ line.sent }} × {{ line.name }}{% unless forloop.last %}, {% endunless %}{% endfor %}.
return.deducted: Nach Prüfung der Ware haben wir {{ amount | money }} abgezogen.
return.none_accepted: Wir haben die Rücksendung {{ returnId }} erhalten, konnten die Ware in diesem Zustand aber nicht annehmen; daher wurde nichts erstattet.
return.was_withdrawn: Wir haben Ware zur Rücksendung {{ returnId }} erhalten, die aber zurückgezogen worden war; daher wurde nichts erstattet.

change.needs_person: Diese Änderung{% if orderId %} an der Bestellung {{ orderId }}{% endif %} kann ich nicht selbst vornehmen.
change.requested: >-
  {% case type %}{% when "cancellation" %}Die Stornierung der Bestellung {{ orderId }} wurde angefordert.
  {% when "address_change" %}Für die Bestellung {{ orderId }} wurde diese neue Lieferadresse angefordert: {{ address }}.
  {% when "return" %}Für die Bestellung {{ orderId }} wurde eine Rücksendung angefordert. Bitte schicken Sie noch nichts ab.
  {% else %}Die Änderung an der Bestellung {{ orderId }} wurde angefordert.{% endcase %}
  Unser Team bestätigt es Ihnen, sobald es erledigt ist.
change.made: Die gewünschte Änderung{% if orderId %} an der Bestellung {{ orderId }}{% endif %} ist erledigt.
change.unverified: Ich kann nicht prüfen, ob diese Nachricht von der Person stammt, der das Konto gehört, daher habe ich nichts geändert.

refund.paid: >-
  Wir haben {{ amount | money }} für die Bestellung {{ orderId }} auf Ihr ursprüngliches Zahlungsmittel erstattet.
  {% if shop.refunds.businessDays %}Es kann {{ shop.refunds.businessDays | join: " bis " }} Werktage dauern, bis der Betrag zu sehen ist.{% endif %}
refund.requested: Eine Erstattung von {{ amount | money }} für die Bestellung {{ orderId }} wurde angefordert. Wir schreiben Ihnen wieder, sobald das Geld angewiesen ist.
refund.held: >-
  {% if orderChanged %}Unsere Angaben zur Bestellung {{ orderId }} haben sich geändert, daher prüft unser Team Ihre Erstattung vor der Auszahlung. Wir teilen Ihnen das Ergebnis mit.
  {% else %}Die Erstattung von {{ amount | money }} für die Bestellung {{ orderId }} muss von unserem Team freigegeben werden. Ich habe darum gebeten, und wir teilen Ihnen das Ergebnis mit.{% endif %}
refund.rejected: Es tut mir leid, unser Team hat die Erstattung von {{ amount | money }} für die Bestellung {{ orderId }} geprüft und konnte sie nicht freigeben. Wenn Sie darüber sprechen möchten, fragen Sie nach einem Menschen.
refund.stuck: Ich konnte die Erstattung von {{ amount | money }} für die Bestellung {{ orderId }} nicht abschließen.

credit.paid: Wir haben Ihnen für die Bestellung {{ orderId }} ein Guthaben von {{ amount | money }} gutgeschrieben.
credit.requested: Ein Guthaben von {{ amount | money }} für die Bestellung {{ orderId }} wurde angefordert. Wir schreiben Ihnen wieder, sobald Sie es nutzen können.
credit.held: Das Guthaben für die Bestellung {{ orderId }} muss von unserem Team freigegeben werden. Ich habe darum gebeten, und wir teilen Ihnen das Ergebnis mit.
credit.rejected: Es tut mir leid, unser Team hat das Guthaben von {{ amount | money }} für die Bestellung {{ orderId }} geprüft und konnte es nicht freigeben. Wenn Sie darüber sprechen möchten, fragen Sie nach einem Menschen.
credit.stuck: Ich konnte das Guthaben von {{ amount | money }} für die Bestellung {{ orderId }} nicht gutschreiben.
replacement.paid: Wir senden Ihnen kostenlos Ersatz für {{ items | list }} aus der Bestellung {{ orderId }}.
replacement.requested: Ersatz für {{ items | list }} aus der Bestellung {{ orderId }} wurde angefordert. Wir schreiben Ihnen wieder, sobald er versandt wird.
replacement.held: Der Ersatz für {{ items | list }} aus der Bestellung {{ orderId }} muss von unserem Team freigegeben werden. Ich habe darum gebeten, und wir teilen Ihnen das Ergebnis mit.
replacement.rejected: Es tut mir leid, unser Team hat den Ersatz für {{ items | list }} aus der Bestellung {{ orderId }} geprüft und konnte ihn nicht freigeben. Wenn Sie darüber sprechen möchten, fragen Sie nach einem Menschen.
replacement.stuck: Ich konnte den Ersatz für {{ items | list }} aus der Bestellung {{ orderId }} nicht versenden.
