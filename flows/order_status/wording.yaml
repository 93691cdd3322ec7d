# The Spanish, French and German are model-translated.

en:
  order.not_coming: >-
    Order {{ orderId }} has been refunded, and hasn't shipped.
  order.details: >-
    You placed order {{ orderId }} on {{ orderedOn | day }}, and it came to {{ total | money }}{% if shipping %}, including {{ shipping | money }} for shipping{% endif %}.
    {% if address %}The delivery address is {{ address }}.{% endif %}
  order.processing: >-
    Order {{ orderId }} ({{ items | list }}) is being prepared and hasn't shipped yet.
    {% if leavesBy %}It should leave us by {{ leavesBy | weekday }}.{% endif %}
    {% if expectedOn %}It's expected to arrive on {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}I estimate that it will arrive {% if arrives.from == arrives.to %}on {{ arrives.to | weekday }}{% else %}between {{ arrives.from | weekday }} and {{ arrives.to | weekday }}{% endif %}.{% endif %}
  order.partly_shipped: >-
    Part of order {{ orderId }} ({{ items | list }}) has shipped{% if carrier %} with {{ carrier }}{% endif %}, and the rest is still being prepared.
    {% if tracking %}The tracking number is {{ tracking }}.{% endif %}
    {% if expectedOn %}It's expected on {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}I estimate that it will arrive {% if arrives.from == arrives.to %}on {{ arrives.to | weekday }}{% else %}between {{ arrives.from | weekday }} and {{ arrives.to | weekday }}{% endif %}.{% endif %}
    {% if link %}You can track it at {{ link }}{% endif %}
  order.shipped: >-
    Order {{ orderId }} ({{ items | list }}) has shipped{% if carrier %} with {{ carrier }}{% endif %}{% if expectedOn %} and is expected on {{ expectedOn | weekday }}{% endif %}.
    {% if arrives %}I estimate that it will arrive {% if arrives.from == arrives.to %}on {{ arrives.to | weekday }}{% else %}between {{ arrives.from | weekday }} and {{ arrives.to | weekday }}{% endif %}.{% endif %}
    {% if tracking %}The tracking number is {{ tracking }}.{% endif %}
    {% unless expectedOn or arrives %}I don't have a delivery date for it.{% endunless %}
    {% if link %}You can track it at {{ link }}{% endif %}
  order.delivered: >-
    Order {{ orderId }} ({{ items | list }}) was delivered{% if carrier %} by {{ carrier }}{% endif %}{% if deliveredOn %} on {{ deliveredOn | weekday }}{% endif %}.
    {% if tracking %}The tracking number is {{ tracking }}.{% endif %}
    {% unless brief %}If you can't find it, let me know.{% endunless %}
    {% if link %}You can track it at {{ link }}{% endif %}
  order.late: >-
    I'm sorry for the wait. Order {{ orderId }} ({{ items | list }})
    {% if expectedOn %}was expected on {{ expectedOn | weekday }} and {% endif %}hasn't been marked as delivered.
    {% if tracking %}Its {{ carrier }} tracking number is {{ tracking }}.{% endif %}
    {% if link %}You can track it at {{ link }}{% endif %}
  order.missing: >-
    I'm sorry about that. Order {{ orderId }} ({{ items | list }}) is marked as delivered{% if carrier %} by {{ carrier }}{% endif %}{% if deliveredOn %} on {{ deliveredOn | weekday }}{% endif %}{% if tracking %}
    (tracking number {{ tracking }}){% endif %}, so this needs looking into.
  order.held_up: >-
    I'm sorry about this. {% if status == "returning" %}Order {{ orderId }} ({{ items | list }}) is being returned to us by the carrier.
    {% elsif status == "stuck" %}Order {{ orderId }} ({{ items | list }}) is held up with the carrier.
    {% elsif status == "unknown" %}I can't tell from the tracking where order {{ orderId }} ({{ items | list }}) is.
    {% elsif status == "unshipped" %}Order {{ orderId }} ({{ items | list }}) hasn't shipped yet{% if isLate and leavesBy %}, though it should have left us by {{ leavesBy | weekday }}{% endif %}.
    {% elsif reported == "returning" %}If order {{ orderId }} ({{ items | list }}) is going back to the sender, we need to put that right.
    {% else %}From what you say, order {{ orderId }} ({{ items | list }}) is held up, and that needs looking into.{% endif %}
    {% if tracking %}The {{ carrier }} tracking number is {{ tracking }}.{% endif %}
    {% if link %}You can track it at {{ link }}{% endif %}
  order.split: >-
    Here is what has shipped of order {{ orderId }}:{% for parcel in parcels %}

    - Parcel {{ forloop.index }}{% if parcel.items.size > 0 %} ({{ parcel.items | list }}){% endif %}:
    {% case parcel.status %}{% when "delivered" %}delivered{% if parcel.deliveredOn %} on {{ parcel.deliveredOn | weekday }}{% endif %}{% when "returning" %}being returned to us by the carrier{% when "stuck" %}held up with the carrier{% when "unknown" %}I can't tell from the tracking where it is{% else %}{% if parcel.isLate %}overdue, as it was expected on {{ parcel.expectedOn | weekday }}{% else %}shipped{% endif %}{% endcase %}.
    {% if parcel.status == "shipped" and parcel.isLate != true %}{% if parcel.expectedOn %}It's expected on {{ parcel.expectedOn | weekday }}.{% endif %}
    {% if parcel.arrives %}I estimate that it will arrive {% if parcel.arrives.from == parcel.arrives.to %}on {{ parcel.arrives.to | weekday }}{% else %}between {{ parcel.arrives.from | weekday }} and {{ parcel.arrives.to | weekday }}{% endif %}.{% endif %}{% endif %}
    {% if parcel.tracking %}The {{ parcel.carrier }} tracking number is {{ parcel.tracking }}.{% endif %}
    {% if parcel.link %}You can track it at {{ parcel.link }}{% endif %}{% endfor %}{% if more > 0 %}

    There are {{ more }} more parcels.{% endif %}
  order.rest: >-
    Still to ship from order {{ orderId }}: {{ items | list }}.
    {% if isLate %}I'm sorry, that is overdue{% if leavesBy %}: it should have left us by {{ leavesBy | weekday }}{% endif %}.{% else %}
    {% if leavesBy %}It should leave us by {{ leavesBy | weekday }}.{% endif %}
    {% if expectedOn %}It's expected on {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}I estimate that it will arrive {% if arrives.from == arrives.to %}on {{ arrives.to | weekday }}{% else %}between {{ arrives.from | weekday }} and {{ arrives.to | weekday }}{% endif %}.{% endif %}{% endif %}
  order.in_time: >-
    {% case chance %}{% when "likely" %}Order {{ orderId }} is likely to arrive {% if before %}before{% else %}by{% endif %} {{ day | weekday }}, though that's an estimate and not a guarantee.
    {% when "uncertain" %}Order {{ orderId }} may arrive {% if before %}before{% else %}by{% endif %} {{ day | weekday }}, but by my estimate it could also come later, so please don't count on it.
    {% when "unlikely" %}I'm sorry, by my estimate order {{ orderId }} is unlikely to arrive {% if before %}before{% else %}by{% endif %} {{ day | weekday }}.{% endcase %}
  order.no_date: >-
    I can't give you a date for order {{ orderId }} myself.
  order.not_due: >-
    If it hasn't come by then, tell me and we'll look into it.

es:
  order.not_coming: >-
    El pedido {{ orderId }} se ha reembolsado y no se ha enviado.
  order.details: >-
    Hizo el pedido {{ orderId }} el {{ orderedOn | day }}, por un total de {{ total | money }}{% if shipping %}, incluidos {{ shipping | money }} de envío{% endif %}.
    {% if address %}La dirección de entrega es {{ address }}.{% endif %}
  order.processing: >-
    El pedido {{ orderId }} ({{ items | list }}) se está preparando y todavía no se ha enviado.
    {% if leavesBy %}Debería salir a más tardar el {{ leavesBy | weekday }}.{% endif %}
    {% if expectedOn %}Su llegada está prevista para el {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}Calculo que llegará {% if arrives.from == arrives.to %}el {{ arrives.to | weekday }}{% else %}entre el {{ arrives.from | weekday }} y el {{ arrives.to | weekday }}{% endif %}.{% endif %}
  order.partly_shipped: >-
    Parte del pedido {{ orderId }} ({{ items | list }}) se ha enviado{% if carrier %} con {{ carrier }}{% endif %}, y el resto aún se está preparando.
    {% if tracking %}El número de seguimiento es {{ tracking }}.{% endif %}
    {% if expectedOn %}Su llegada está prevista para el {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}Calculo que llegará {% if arrives.from == arrives.to %}el {{ arrives.to | weekday }}{% else %}entre el {{ arrives.from | weekday }} y el {{ arrives.to | weekday }}{% endif %}.{% endif %}
    {% if link %}Puede seguir el envío en {{ link }}{% endif %}
  order.shipped: >-
    El pedido {{ orderId }} ({{ items | list }}) se ha enviado{% if carrier %} con {{ carrier }}{% endif %}{% if expectedOn %} y su llegada está prevista para el {{ expectedOn | weekday }}{% endif %}.
    {% if arrives %}Calculo que llegará {% if arrives.from == arrives.to %}el {{ arrives.to | weekday }}{% else %}entre el {{ arrives.from | weekday }} y el {{ arrives.to | weekday }}{% endif %}.{% endif %}
    {% if tracking %}El número de seguimiento es {{ tracking }}.{% endif %}
    {% unless expectedOn or arrives %}No tengo fecha de entrega.{% endunless %}
    {% if link %}Puede seguir el envío en {{ link }}{% endif %}
  order.delivered: >-
    El pedido {{ orderId }} ({{ items | list }}) fue entregado{% if carrier %} por {{ carrier }}{% endif %}{% if deliveredOn %} el {{ deliveredOn | weekday }}{% endif %}.
    {% if tracking %}El número de seguimiento es {{ tracking }}.{% endif %}
    {% unless brief %}Si no lo encuentra, avíseme.{% endunless %}
    {% if link %}Puede seguir el envío en {{ link }}{% endif %}
  order.late: >-
    Siento la espera. El pedido {{ orderId }} ({{ items | list }})
    {% if expectedOn %}estaba previsto para el {{ expectedOn | weekday }} y {% endif %}no consta como entregado.
    {% if tracking %}Su número de seguimiento{% if carrier %} de {{ carrier }}{% endif %} es {{ tracking }}.{% endif %}
    {% if link %}Puede seguir el envío en {{ link }}{% endif %}
  order.missing: >-
    Lo siento. El pedido {{ orderId }} ({{ items | list }}) consta como entregado{% if carrier %} por {{ carrier }}{% endif %}{% if deliveredOn %} el {{ deliveredOn | weekday }}{% endif %}{% if tracking %}
    (número de seguimiento {{ tracking }}){% endif %}, así que hay que investigarlo.
  order.held_up: >-
    Lo siento. {% if status == "returning" %}El transportista nos está devolviendo el pedido {{ orderId }} ({{ items | list }}).
    {% elsif status == "stuck" %}El pedido {{ orderId }} ({{ items | list }}) está retenido en manos del transportista.
    {% elsif status == "unknown" %}El seguimiento no me permite saber dónde está el pedido {{ orderId }} ({{ items | list }}).
    {% elsif status == "unshipped" %}El pedido {{ orderId }} ({{ items | list }}) todavía no se ha enviado{% if isLate and leavesBy %}, aunque debía salir a más tardar el {{ leavesBy | weekday }}{% endif %}.
    {% elsif reported == "returning" %}Si el pedido {{ orderId }} ({{ items | list }}) está volviendo al remitente, tenemos que solucionarlo.
    {% else %}Por lo que me dice, el pedido {{ orderId }} ({{ items | list }}) está retenido, y hay que investigarlo.{% endif %}
    {% if tracking %}El número de seguimiento{% if carrier %} de {{ carrier }}{% endif %} es {{ tracking }}.{% endif %}
    {% if link %}Puede seguir el envío en {{ link }}{% endif %}
  order.split: >-
    Esto es lo que se ha enviado del pedido {{ orderId }}:{% for parcel in parcels %}

    - Paquete {{ forloop.index }}{% if parcel.items.size > 0 %} ({{ parcel.items | list }}){% endif %}:
    {% case parcel.status %}{% when "delivered" %}entregado{% if parcel.deliveredOn %} el {{ parcel.deliveredOn | weekday }}{% endif %}{% when "returning" %}el transportista nos lo está devolviendo{% when "stuck" %}retenido en manos del transportista{% when "unknown" %}el seguimiento no me permite saber dónde está{% else %}{% if parcel.isLate %}con retraso, pues estaba previsto para el {{ parcel.expectedOn | weekday }}{% else %}enviado{% endif %}{% endcase %}.
    {% if parcel.status == "shipped" and parcel.isLate != true %}{% if parcel.expectedOn %}Su llegada está prevista para el {{ parcel.expectedOn | weekday }}.{% endif %}
    {% if parcel.arrives %}Calculo que llegará {% if parcel.arrives.from == parcel.arrives.to %}el {{ parcel.arrives.to | weekday }}{% else %}entre el {{ parcel.arrives.from | weekday }} y el {{ parcel.arrives.to | weekday }}{% endif %}.{% endif %}{% endif %}
    {% if parcel.tracking %}El número de seguimiento{% if parcel.carrier %} de {{ parcel.carrier }}{% endif %} es {{ parcel.tracking }}.{% endif %}
    {% if parcel.link %}Puede seguir el envío en {{ parcel.link }}{% endif %}{% endfor %}{% if more > 0 %}

    Hay {{ more }} paquetes más.{% endif %}
  order.rest: >-
    Queda por enviar del pedido {{ orderId }}: {{ items | list }}.
    {% if isLate %}Lo siento, lleva retraso{% if leavesBy %}: debía salir a más tardar el {{ leavesBy | weekday }}{% endif %}.{% else %}
    {% if leavesBy %}Debería salir a más tardar el {{ leavesBy | weekday }}.{% endif %}
    {% if expectedOn %}Su llegada está prevista para el {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}Calculo que llegará {% if arrives.from == arrives.to %}el {{ arrives.to | weekday }}{% else %}entre el {{ arrives.from | weekday }} y el {{ arrives.to | weekday }}{% endif %}.{% endif %}{% endif %}
  order.in_time: >-
    {% case chance %}{% when "likely" %}Es probable que el pedido {{ orderId }} llegue {% if before %}antes del{% else %}a más tardar el{% endif %} {{ day | weekday }}, aunque es una estimación y no una garantía.
    {% when "uncertain" %}Puede que el pedido {{ orderId }} llegue {% if before %}antes del{% else %}a más tardar el{% endif %} {{ day | weekday }}, pero según mi estimación también podría llegar más tarde, así que no cuente con ello.
    {% when "unlikely" %}Lo siento, según mi estimación es poco probable que el pedido {{ orderId }} llegue {% if before %}antes del{% else %}a más tardar el{% endif %} {{ day | weekday }}.{% endcase %}
  order.no_date: >-
    No puedo darle yo una fecha para el pedido {{ orderId }}.
  order.not_due: >-
    Si no ha llegado para entonces, avíseme y lo investigaremos.

fr:
  order.not_coming: >-
    La commande {{ orderId }} a été remboursée et n'a pas été expédiée.
  order.details: >-
    Vous avez passé la commande {{ orderId }} le {{ orderedOn | day }}, pour un total de {{ total | money }}{% if shipping %}, dont {{ shipping | money }} de livraison{% endif %}.
    {% if address %}L'adresse de livraison est {{ address }}.{% endif %}
  order.processing: >-
    La commande {{ orderId }} ({{ items | list }}) est en préparation et n'a pas encore été expédiée.
    {% if leavesBy %}Le départ est prévu au plus tard le {{ leavesBy | weekday }}.{% endif %}
    {% if expectedOn %}Son arrivée est prévue le {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}J'estime l'arrivée {% if arrives.from == arrives.to %}au {{ arrives.to | weekday }}{% else %}entre le {{ arrives.from | weekday }} et le {{ arrives.to | weekday }}{% endif %}.{% endif %}
  order.partly_shipped: >-
    Une partie de la commande {{ orderId }} ({{ items | list }}) a été expédiée{% if carrier %} par {{ carrier }}{% endif %}, et le reste est encore en préparation.
    {% if tracking %}Le numéro de suivi est {{ tracking }}.{% endif %}
    {% if expectedOn %}Son arrivée est prévue le {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}J'estime l'arrivée {% if arrives.from == arrives.to %}au {{ arrives.to | weekday }}{% else %}entre le {{ arrives.from | weekday }} et le {{ arrives.to | weekday }}{% endif %}.{% endif %}
    {% if link %}Vous pouvez suivre le colis sur {{ link }}{% endif %}
  order.shipped: >-
    La commande {{ orderId }} ({{ items | list }}) a été expédiée{% if carrier %} par {{ carrier }}{% endif %}{% if expectedOn %} et son arrivée est prévue le {{ expectedOn | weekday }}{% endif %}.
    {% if arrives %}J'estime l'arrivée {% if arrives.from == arrives.to %}au {{ arrives.to | weekday }}{% else %}entre le {{ arrives.from | weekday }} et le {{ arrives.to | weekday }}{% endif %}.{% endif %}
    {% if tracking %}Le numéro de suivi est {{ tracking }}.{% endif %}
    {% unless expectedOn or arrives %}Je n'ai pas de date de livraison.{% endunless %}
    {% if link %}Vous pouvez suivre le colis sur {{ link }}{% endif %}
  order.delivered: >-
    La commande {{ orderId }} ({{ items | list }}) a été livrée{% if carrier %} par {{ carrier }}{% endif %}{% if deliveredOn %} le {{ deliveredOn | weekday }}{% endif %}.
    {% if tracking %}Le numéro de suivi est {{ tracking }}.{% endif %}
    {% unless brief %}Si vous ne la trouvez pas, dites-le-moi.{% endunless %}
    {% if link %}Vous pouvez suivre le colis sur {{ link }}{% endif %}
  order.late: >-
    Je suis désolé pour cette attente. La commande {{ orderId }} ({{ items | list }})
    {% if expectedOn %}était prévue le {{ expectedOn | weekday }} et {% endif %}n'est pas indiquée comme livrée.
    {% if tracking %}Son numéro de suivi {{ carrier }} est {{ tracking }}.{% endif %}
    {% if link %}Vous pouvez suivre le colis sur {{ link }}{% endif %}
  order.missing: >-
    J'en suis désolé. La commande {{ orderId }} ({{ items | list }}) est indiquée comme livrée{% if carrier %} par {{ carrier }}{% endif %}{% if deliveredOn %} le {{ deliveredOn | weekday }}{% endif %}{% if tracking %}
    (numéro de suivi {{ tracking }}){% endif %} ; une vérification s'impose donc.
  order.held_up: >-
    J'en suis désolé. {% if status == "returning" %}Le transporteur nous renvoie la commande {{ orderId }} ({{ items | list }}).
    {% elsif status == "stuck" %}La commande {{ orderId }} ({{ items | list }}) est bloquée chez le transporteur.
    {% elsif status == "unknown" %}Le suivi ne me permet pas de savoir où se trouve la commande {{ orderId }} ({{ items | list }}).
    {% elsif status == "unshipped" %}La commande {{ orderId }} ({{ items | list }}) n'a pas encore été expédiée{% if isLate and leavesBy %}, alors qu'elle devait partir au plus tard le {{ leavesBy | weekday }}{% endif %}.
    {% elsif reported == "returning" %}Si la commande {{ orderId }} ({{ items | list }}) retourne à l'expéditeur, nous devons y remédier.
    {% else %}D'après ce que vous dites, la commande {{ orderId }} ({{ items | list }}) est bloquée, et une vérification s'impose.{% endif %}
    {% if tracking %}Le numéro de suivi {{ carrier }} est {{ tracking }}.{% endif %}
    {% if link %}Vous pouvez suivre le colis sur {{ link }}{% endif %}
  order.split: >-
    Voici ce qui a été expédié de la commande {{ orderId }} :{% for parcel in parcels %}

    - Colis {{ forloop.index }}{% if parcel.items.size > 0 %} ({{ parcel.items | list }}){% endif %} :
    {% case parcel.status %}{% when "delivered" %}livré{% if parcel.deliveredOn %} le {{ parcel.deliveredOn | weekday }}{% endif %}{% when "returning" %}le transporteur nous le renvoie{% when "stuck" %}bloqué chez le transporteur{% when "unknown" %}le suivi ne me permet pas de savoir où il se trouve{% else %}{% if parcel.isLate %}en retard, car il était prévu le {{ parcel.expectedOn | weekday }}{% else %}expédié{% endif %}{% endcase %}.
    {% if parcel.status == "shipped" and parcel.isLate != true %}{% if parcel.expectedOn %}L'arrivée est prévue le {{ parcel.expectedOn | weekday }}.{% endif %}
    {% if parcel.arrives %}J'estime l'arrivée {% if parcel.arrives.from == parcel.arrives.to %}au {{ parcel.arrives.to | weekday }}{% else %}entre le {{ parcel.arrives.from | weekday }} et le {{ parcel.arrives.to | weekday }}{% endif %}.{% endif %}{% endif %}
    {% if parcel.tracking %}Le numéro de suivi {{ parcel.carrier }} est {{ parcel.tracking }}.{% endif %}
    {% if parcel.link %}Vous pouvez suivre le colis sur {{ parcel.link }}{% endif %}{% endfor %}{% if more > 0 %}

    Il y a {{ more }} autres colis.{% endif %}
  order.rest: >-
    Reste à expédier de la commande {{ orderId }} : {{ items | list }}.
    {% if isLate %}Je suis désolé de ce retard{% if leavesBy %} : le départ était prévu au plus tard le {{ leavesBy | weekday }}{% endif %}.{% else %}
    {% if leavesBy %}Le départ est prévu au plus tard le {{ leavesBy | weekday }}.{% endif %}
    {% if expectedOn %}L'arrivée est prévue le {{ expectedOn | weekday }}.{% endif %}
    {% if arrives %}J'estime l'arrivée {% if arrives.from == arrives.to %}au {{ arrives.to | weekday }}{% else %}entre le {{ arrives.from | weekday }} et le {{ arrives.to | weekday }}{% endif %}.{% endif %}{% endif %}
  order.in_time: >-
    {% case chance %}{% when "likely" %}La commande {{ orderId }} arrivera probablement {% if before %}avant le{% else %}au plus tard le{% endif %} {{ day | weekday }}, mais c'est une estimation et non une garantie.
    {% when "uncertain" %}La commande {{ orderId }} peut arriver {% if before %}avant le{% else %}au plus tard le{% endif %} {{ day | weekday }}, mais d'après mon estimation elle pourrait aussi arriver plus tard ; mieux vaut ne pas compter dessus.
    {% when "unlikely" %}Je suis désolé, d'après mon estimation il est peu probable que la commande {{ orderId }} arrive {% if before %}avant le{% else %}au plus tard le{% endif %} {{ day | weekday }}.{% endcase %}
  order.no_date: >-
    Je ne peux pas vous donner moi-même de date pour la commande {{ orderId }}.
  order.not_due: >-
    Si rien n'est arrivé d'ici là, dites-le-moi et nous ferons des recherches.

de:
  order.not_coming: >-
    Die Bestellung {{ orderId }} wurde erstattet und nicht versandt.
  order.details: >-
    Sie haben die Bestellung {{ orderId }} am {{ orderedOn | day }} aufgegeben. Der Gesamtbetrag ist {{ total | money }}{% if shipping %}, davon {{ shipping | money }} für den Versand{% endif %}.
    {% if address %}Die Lieferadresse lautet {{ address }}.{% endif %}
  order.processing: >-
    Die Bestellung {{ orderId }} ({{ items | list }}) wird vorbereitet und wurde noch nicht versandt.
    {% if leavesBy %}Der Versand sollte bis {{ leavesBy | weekday }} erfolgen.{% endif %}
    {% if expectedOn %}Sie kommt voraussichtlich am {{ expectedOn | weekday }} an.{% endif %}
    {% if arrives %}Nach meiner Schätzung kommt die Sendung {% if arrives.from == arrives.to %}am {{ arrives.to | weekday }}{% else %}zwischen {{ arrives.from | weekday }} und {{ arrives.to | weekday }}{% endif %} an.{% endif %}
  order.partly_shipped: >-
    Ein Teil der Bestellung {{ orderId }} ({{ items | list }}) wurde{% if carrier %} mit {{ carrier }}{% endif %} versandt, der Rest wird noch vorbereitet.
    {% if tracking %}Die Sendungsnummer lautet {{ tracking }}.{% endif %}
    {% if expectedOn %}Die Sendung kommt voraussichtlich am {{ expectedOn | weekday }} an.{% endif %}
    {% if arrives %}Nach meiner Schätzung kommt die Sendung {% if arrives.from == arrives.to %}am {{ arrives.to | weekday }}{% else %}zwischen {{ arrives.from | weekday }} und {{ arrives.to | weekday }}{% endif %} an.{% endif %}
    {% if link %}Sendungsverfolgung: {{ link }}{% endif %}
  order.shipped: >-
    Die Bestellung {{ orderId }} ({{ items | list }}) wurde{% if carrier %} mit {{ carrier }}{% endif %} versandt{% if expectedOn %} und kommt voraussichtlich am {{ expectedOn | weekday }} an{% endif %}.
    {% if arrives %}Nach meiner Schätzung kommt die Sendung {% if arrives.from == arrives.to %}am {{ arrives.to | weekday }}{% else %}zwischen {{ arrives.from | weekday }} und {{ arrives.to | weekday }}{% endif %} an.{% endif %}
    {% if tracking %}Die Sendungsnummer lautet {{ tracking }}.{% endif %}
    {% unless expectedOn or arrives %}Ein Lieferdatum liegt mir nicht vor.{% endunless %}
    {% if link %}Sendungsverfolgung: {{ link }}{% endif %}
  order.delivered: >-
    Die Bestellung {{ orderId }} ({{ items | list }}) wurde{% if deliveredOn %} am {{ deliveredOn | weekday }}{% endif %}{% if carrier %} von {{ carrier }}{% endif %} zugestellt.
    {% if tracking %}Die Sendungsnummer lautet {{ tracking }}.{% endif %}
    {% unless brief %}Falls Sie das Paket nicht finden, sagen Sie mir bitte Bescheid.{% endunless %}
    {% if link %}Sendungsverfolgung: {{ link }}{% endif %}
  order.late: >-
    Die Wartezeit tut mir leid. Die Bestellung {{ orderId }} ({{ items | list }})
    {% if expectedOn %}wurde am {{ expectedOn | weekday }} erwartet und {% endif %}ist nicht als zugestellt vermerkt.
    {% if tracking %}Die Sendungsnummer{% if carrier %} bei {{ carrier }}{% endif %} lautet {{ tracking }}.{% endif %}
    {% if link %}Sendungsverfolgung: {{ link }}{% endif %}
  order.missing: >-
    Das tut mir leid. Laut unseren Daten wurde die Bestellung {{ orderId }} ({{ items | list }}){% if deliveredOn %} am {{ deliveredOn | weekday }}{% endif %}{% if carrier %} von {{ carrier }}{% endif %} zugestellt{% if tracking %}
    (Sendungsnummer {{ tracking }}){% endif %}; dem muss also nachgegangen werden.
  order.held_up: >-
    Das tut mir leid. {% if status == "returning" %}Die Bestellung {{ orderId }} ({{ items | list }}) wird vom Paketdienst an uns zurückgeschickt.
    {% elsif status == "stuck" %}Die Bestellung {{ orderId }} ({{ items | list }}) hängt beim Paketdienst fest.
    {% elsif status == "unknown" %}Aus der Sendungsverfolgung geht nicht hervor, wo die Bestellung {{ orderId }} ({{ items | list }}) ist.
    {% elsif status == "unshipped" %}Die Bestellung {{ orderId }} ({{ items | list }}) wurde noch nicht versandt{% if isLate and leavesBy %}, obwohl das bis {{ leavesBy | weekday }} geschehen sollte{% endif %}.
    {% elsif reported == "returning" %}Wenn die Bestellung {{ orderId }} ({{ items | list }}) an den Absender zurückgeht, müssen wir das in Ordnung bringen.
    {% else %}Nach Ihrer Schilderung hängt die Bestellung {{ orderId }} ({{ items | list }}) fest, und dem muss nachgegangen werden.{% endif %}
    {% if tracking %}Die Sendungsnummer{% if carrier %} bei {{ carrier }}{% endif %} lautet {{ tracking }}.{% endif %}
    {% if link %}Sendungsverfolgung: {{ link }}{% endif %}
  order.split: >-
    Von der Bestellung {{ orderId }} wurde Folgendes versandt:{% for parcel in parcels %}

    - Paket {{ forloop.index }}{% if parcel.items.size > 0 %} ({{ parcel.items | list }}){% endif %}:
    {% case parcel.status %}{% when "delivered" %}zugestellt{% if parcel.deliveredOn %} am {{ parcel.deliveredOn | weekday }}{% endif %}{% when "returning" %}wird vom Paketdienst an uns zurückgeschickt{% when "stuck" %}hängt beim Paketdienst fest{% when "unknown" %}aus der Sendungsverfolgung geht nicht hervor, wo es ist{% else %}{% if parcel.isLate %}überfällig, denn es wurde am {{ parcel.expectedOn | weekday }} erwartet{% else %}versandt{% endif %}{% endcase %}.
    {% if parcel.status == "shipped" and parcel.isLate != true %}{% if parcel.expectedOn %}Die Sendung kommt voraussichtlich am {{ parcel.expectedOn | weekday }} an.{% endif %}
    {% if parcel.arrives %}Nach meiner Schätzung kommt die Sendung {% if parcel.arrives.from == parcel.arrives.to %}am {{ parcel.arrives.to | weekday }}{% else %}zwischen {{ parcel.arrives.from | weekday }} und {{ parcel.arrives.to | weekday }}{% endif %} an.{% endif %}{% endif %}
    {% if parcel.tracking %}Die Sendungsnummer{% if parcel.carrier %} bei {{ parcel.carrier }}{% endif %} lautet {{ parcel.tracking }}.{% endif %}
    {% if parcel.link %}Sendungsverfolgung: {{ parcel.link }}{% endif %}{% endfor %}{% if more > 0 %}

    Es gibt {{ more }} weitere Pakete.{% endif %}
  order.rest: >-
    Von der Bestellung {{ orderId }} noch nicht versandt: {{ items | list }}.
    {% if isLate %}Das ist leider überfällig{% if leavesBy %}: Der Versand sollte bis {{ leavesBy | weekday }} erfolgen{% endif %}.{% else %}
    {% if leavesBy %}Der Versand sollte bis {{ leavesBy | weekday }} erfolgen.{% endif %}
    {% if expectedOn %}Die Sendung kommt voraussichtlich am {{ expectedOn | weekday }} an.{% endif %}
    {% if arrives %}Nach meiner Schätzung kommt die Sendung {% if arrives.from == arrives.to %}am {{ arrives.to | weekday }}{% else %}zwischen {{ arrives.from | weekday }} und {{ arrives.to | weekday }}{% endif %} an.{% endif %}{% endif %}
  order.in_time: >-
    {% case chance %}{% when "likely" %}Die Bestellung {{ orderId }} kommt wahrscheinlich {% if before %}vor{% else %}bis{% endif %} {{ day | weekday }} an. Das ist eine Schätzung und keine Garantie.
    {% when "uncertain" %}Die Bestellung {{ orderId }} kann {% if before %}vor{% else %}bis{% endif %} {{ day | weekday }} ankommen, nach meiner Schätzung aber auch später. Bitte verlassen Sie sich nicht darauf.
    {% when "unlikely" %}Nach meiner Schätzung kommt die Bestellung {{ orderId }} leider wohl nicht {% if before %}vor{% else %}bis{% endif %} {{ day | weekday }} an.{% endcase %}
  order.no_date: >-
    Ein Datum für die Bestellung {{ orderId }} kann ich Ihnen selbst nicht nennen.
  order.not_due: >-
    Wenn bis dahin nichts angekommen ist, sagen Sie mir bitte Bescheid, und wir gehen dem nach.
