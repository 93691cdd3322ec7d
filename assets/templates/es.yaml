# The Spanish of en.yaml, model-translated. A shop overrides any sentence in templates/es.yaml.

frame.greeting: "{% unless brief %}Hola{% if name %}, {{ name }}{% endif %}:{% endunless %}"
frame.handoff: He pasado su caso a nuestro equipo, y un compañero le responderá por aquí.
frame.more_items: "{% if count == 1 %}un artículo más{% else %}{{ count | number }} artículos más{% endif %}"
frame.some_items: "{% if count == 1 %}un artículo{% else %}{{ count | number }} artículos{% endif %}"
frame.code_subject: Su código para la atención al cliente de {{ shop.name }}
frame.code_mail: |-
  Su código es {{ code }}.

  Escríbalo en su conversación con {{ shop.name }}{% if orderId %} sobre el pedido {{ orderId }}{% endif %}. Sirve una sola vez, durante {{ minutes }} minutos.

  Si no lo ha pedido, puede ignorar este mensaje: sin el código no cambia nada. No se lo dé a nadie.
frame.sign_off: "Atención al cliente de {{ shop.name }}"

smalltalk.noted: Tomo nota. ¿En qué puedo ayudarle?
memory.again: Veo que también nos escribió sobre el pedido {{ orderId }} el {{ wroteOn | day }}.

message.unclear: Creo que no le he entendido. ¿Se trata de un pedido, una devolución, un producto u otra cosa?
message.no_answer: No tengo respuesta para eso.
message.still_unclear: Lo siento, sigo sin entender qué necesita.
message.unreadable: Lo siento, no puedo leer mensajes en este idioma.
message.too_many_requests: He respondido a sus primeras {{ limit }} consultas; el resto debe verlas un compañero.
message.sensitive: >-
  Por su seguridad, no nos envíe {% if card %}números de tarjeta{% endif %}{% if card and ssn %} ni {% endif %}{% if ssn %}números de la seguridad social{% endif %}.
  He eliminado esos datos de su mensaje.
message.attachments: Gracias por enviarlo. Yo no puedo abrir archivos adjuntos.
message.trimmed: Gracias por el mensaje. Quiero asegurarme de que no se pase nada por alto.
message.failed: Lo siento, algo ha fallado por nuestra parte y no he podido terminar de atender su mensaje.
message.objection: Siento que esto no le haya servido de ayuda.
message.nothing_more: De acuerdo. Vuelva a escribirnos si necesita algo más.

offer.none: Ahora mismo no hay nada pendiente de su confirmación. ¿Qué desea que haga?
offer.expired: Esa propuesta ha caducado, así que no he cambiado nada. Dígame qué desea hacer y lo vuelvo a comprobar.
offer.withdrawn: Sin problema, no he cambiado nada.
offer.lapsed: He dejado de lado mi propuesta anterior, sin llevarla a cabo. Si aún le interesa, vuelva a pedírmelo.
offer.stale: Ese botón es de un mensaje anterior, así que no ha cambiado nada. Esto es lo que está pendiente ahora.
offer.refund_time: >-
  El reembolso se hace al método de pago original.
  {% if shop.refunds.businessDays %}Una vez hecho, puede tardar de {{ shop.refunds.businessDays | join: " a " }} días hábiles en aparecer.{% else %}El tiempo que tarda en aparecer depende de su banco.{% endif %}
offer.no_rush: Tómese su tiempo. No haré nada hasta que usted lo confirme.
offer.as_shown: Solo puedo hacerlo tal como se indica aquí, así que todavía no he hecho nada.

again.chat: Aquí estoy para cuando me necesite.
again.offer: Responda «sí» para continuar o «no» para dejarlo, o dígame qué habría que cambiar.
again.question: Sigo necesitando este dato para continuar, pero puede pedir hablar con una persona si lo prefiere.
again.answer: Es todo lo que sé sobre esto por ahora, pero puede pedir hablar con una persona si necesita algo más.
again.waiting: Todavía no tengo novedades, y no puedo decir cuánto tardará mi compañero.
again.stuck: Lo siento, parece que estamos dando vueltas a lo mismo.

handoff.waiting: Un compañero tiene esta conversación y le responderá por aquí. No hace falta que vuelva a escribir.

guard.injury: Lo siento mucho. Deje de usar el producto y busque atención médica si alguien la necesita.
guard.dispute: Siento que se haya llegado a esto. Debe ocuparse de ello una persona.
guard.abuse: No puedo ayudarle con eso. Si tiene alguna pregunta sobre un pedido o un producto, le ayudo con gusto.
guard.haggling: No puedo negociar precios ni ofrecer descuentos adicionales.
guard.competitor: No puedo opinar sobre otras tiendas, pero respondo con gusto a preguntas sobre los productos y las condiciones de {{ shop.name }}.

customer.unknown: >-
  No encuentro ninguna cuenta suya, así que no puedo consultar pedidos ni datos de la cuenta. Escríbanos desde la
  dirección de correo con la que hizo el pedido, o pida hablar con una persona.
customer.unverified: >-
  Por aquí no puedo confirmar su identidad, así que no puedo facilitar datos de pedidos ni de la cuenta. Inicie sesión,
  escríbanos desde la dirección de correo con la que hizo el pedido, o pida hablar con una persona.

customer.guest: >-
  {% if hasNumber %}Para encontrar ese pedido necesito también el correo electrónico con el que se hizo, o el código postal de entrega.
  {% elsif hasKey %}¿Cuál es el número del pedido? Está en la confirmación.
  {% else %}Envíeme el número del pedido, con el correo electrónico con el que lo hizo o el código postal de entrega.{% endif %}
guest.not_found: >-
  No encuentro ningún pedido con esos datos. Compruebe el número y el correo o el código postal en la confirmación del pedido, o pida hablar con una persona.
guest.too_many: >-
  No puedo permitir más intentos por ahora, y no he cambiado nada.
guest.no_code: >-
  Aquí no puedo confirmar que sea usted el titular de la cuenta, así que no puedo hacerlo yo y no he cambiado nada.
guest.code_sent: >-
  {% case why %}{% when "first" %}Antes tengo que comprobar que es usted, así que he enviado un código de seis cifras al correo que tenemos registrado.
  {% when "expired" %}Ese código ha caducado, así que he enviado otro.
  {% else %}He enviado un código nuevo. Mire también en la carpeta de correo no deseado.{% endcase %}
  Envíemelo aquí en los próximos {{ minutes }} minutos y continuaré.
guest.no_number: >-
  Sin el número del pedido no puedo buscarlo yo.
guest.code_spent: >-
  Ese código ya no sirve, y no he cambiado nada. ¿Qué desea hacer?
guest.code_awaited: >-
  Necesito el código de seis cifras para continuar, de modo que nadie más pueda usar su pedido. Lo envié al correo que tenemos registrado, que no puedo mostrar aquí. Si no le ha llegado, dígamelo.
guest.code_wrong: >-
  Ese no es el último código que envié. Tiene seis cifras: revise el correo más reciente e inténtelo de nuevo.
guest.verified: >-
  Gracias, queda confirmado que es usted.
order.none: No encuentro ningún pedido en su cuenta. Si lo hizo con otra dirección de correo, escríbanos desde ella.
order.not_found: |-
  No encuentro ese pedido en su cuenta. ¿Podría comprobar el número?{% if shop.guests.lookup %} Si se hizo con otro correo electrónico, envíeme esa dirección o el código postal de entrega.{% endif %}{% if orders.size > 0 %} Quizá se refiera a:{% endif %}
  {% for order in orders %}- {{ order.orderId }}: {{ order.items | list }} ({% case order.status %}{% when "processing" %}en preparación{% when "shipped" %}enviado{% when "delivered" %}entregado{% when "cancelled" %}cancelado{% else %}{{ order.status }}{% endcase %})
  {% endfor %}
order.which: |-
  ¿A qué pedido se refiere?
  {% for order in orders %}- {{ order.orderId }}: {{ order.items | list }} ({% case order.status %}{% when "processing" %}en preparación{% when "shipped" %}enviado{% when "delivered" %}entregado{% when "cancelled" %}cancelado{% else %}{{ order.status }}{% endcase %}, del {{ order.orderedOn | day }})
  {% endfor %}{% if more > 0 %}Si es uno más antiguo, basta con que me envíe su número.{% endif %}
order.cancelled: El pedido {{ orderId }} ({{ items | list }}) ya está cancelado.
order.shipped_anyway: Lo siento, el pedido {{ orderId }} debía cancelarse, pero nos consta que se ha enviado.
order.refunded: El pedido {{ orderId }} ({{ items | list }}) se ha reembolsado por completo ({{ amount | money }}) y no se ha enviado.
item.not_found: >-
  No he encontrado {% if words != blank %}«{{ words }}»{% else %}ese artículo{% endif %}
  {% if orderId %}en el pedido {{ orderId }}{% else %}en sus pedidos{% endif %}.
item.which: |-
  ¿A cuál de estos se refiere?
  {% for option in options %}- {{ option.orderId }}: {{ option.items | list }}
  {% endfor %}
item.which_of_order: El pedido {{ orderId }} contiene {{ items | list }}. ¿A qué artículos se refiere?

policy.answer: |-
  {{ text }}
  {% unless chat %}(Fuente: {{ heading | default: source }}){% endunless %}
policy.check: ¿Responde esto a su pregunta? Si no, dígamelo y consultaré a un compañero.
policy.unsure: No estoy seguro de que esto responda a su pregunta, pero es lo más cercano que encuentro.
policy.unknown: No tengo una respuesta fiable a eso, y prefiero no hacer suposiciones.
product.described: "Sobre {{ name }}: {{ text }}"
specialist.answer: "{{ text }}"

return.problem: >-
  {% case topic %}{% when "damaged" %}Siento que algo{% if orderId %} del pedido {{ orderId }}{% endif %} no esté como debería. Conserve por ahora el artículo y su embalaje.
  {% when "wrong_item" %}Siento que haya recibido un artículo equivocado{% if orderId %} en el pedido {{ orderId }}{% endif %}. Consérvelo por ahora, junto con su embalaje.
  {% when "missing" %}Siento que no le haya llegado algo{% if orderId %} del pedido {{ orderId }}{% endif %}.
  {% else %}De un cambio{% if orderId %} en el pedido {{ orderId }}{% endif %} se encarga un compañero.{% endcase %}
return.received: >-
  Hemos recibido la devolución {{ returnId }} del pedido {{ orderId }}{% if inPart %} y hemos aceptado una parte: {{ items | list }}{% else %} ({{ items | list }}){% endif %}.
return.not_accepted: >-
  Hemos aceptado {% for line in lines %}{{ line.accepted }} de {{ line.sent }} × {{ line.name }}{% unless forloop.last %}, {% endunless %}{% endfor %}.
return.deducted: Tras revisar los artículos, hemos descontado {{ amount | money }}.
return.none_accepted: Hemos recibido la devolución {{ returnId }}, pero no hemos podido aceptar los artículos tal como llegaron, así que no se ha hecho ningún reembolso.
return.was_withdrawn: Hemos recibido artículos de la devolución {{ returnId }}, pero esa devolución se había anulado, así que no se ha hecho ningún reembolso.

change.needs_person: Yo no puedo hacer ese cambio{% if orderId %} en el pedido {{ orderId }}{% endif %}.
change.requested: >-
  {% case type %}{% when "cancellation" %}Se ha solicitado la cancelación del pedido {{ orderId }}.
  {% when "address_change" %}Se ha solicitado cambiar la dirección de entrega del pedido {{ orderId }} a: {{ address }}.
  {% when "return" %}Se ha solicitado una devolución para el pedido {{ orderId }}. Por favor, no envíe nada todavía.
  {% else %}Se ha solicitado el cambio en el pedido {{ orderId }}.{% endcase %}
  Nuestro equipo se lo confirmará cuando esté hecho.
change.made: Ya se ha hecho el cambio que pidió{% if orderId %} en el pedido {{ orderId }}{% endif %}.
change.unverified: No puedo confirmar que este mensaje sea del titular de la cuenta, así que no he cambiado nada.

refund.paid: >-
  Hemos reembolsado {{ amount | money }} del pedido {{ orderId }} en su método de pago original.
  {% if shop.refunds.businessDays %}Puede tardar de {{ shop.refunds.businessDays | join: " a " }} días hábiles en aparecer.{% endif %}
refund.requested: Se ha solicitado un reembolso de {{ amount | money }} del pedido {{ orderId }}. Volveremos a escribirle cuando se haya enviado el dinero.
refund.held: >-
  {% if orderChanged %}Nuestros datos del pedido {{ orderId }} han cambiado, así que nuestro equipo revisará su reembolso antes de pagarlo. Le escribiremos con el resultado.
  {% else %}El reembolso de {{ amount | money }} del pedido {{ orderId }} necesita la aprobación de un compañero. La he solicitado, y le escribiremos con el resultado.{% endif %}
refund.rejected: Lo siento, un compañero ha revisado el reembolso de {{ amount | money }} del pedido {{ orderId }} y no ha podido aprobarlo. Si desea comentarlo, pida hablar con una persona.
refund.stuck: No he podido completar el reembolso de {{ amount | money }} del pedido {{ orderId }}.

credit.paid: Le hemos dado {{ amount | money }} de saldo en la tienda por el pedido {{ orderId }}.
credit.requested: Se ha solicitado un saldo en la tienda de {{ amount | money }} por el pedido {{ orderId }}. Volveremos a escribirle cuando pueda usarlo.
credit.held: El saldo en la tienda por el pedido {{ orderId }} necesita la aprobación de un compañero. La he solicitado, y le escribiremos con el resultado.
credit.rejected: Lo siento, un compañero ha revisado el saldo en la tienda de {{ amount | money }} por el pedido {{ orderId }} y no ha podido aprobarlo. Si desea comentarlo, pida hablar con una persona.
credit.stuck: No he podido darle el saldo en la tienda de {{ amount | money }} por el pedido {{ orderId }}.
replacement.paid: Le enviamos un reemplazo de {{ items | list }} del pedido {{ orderId }}, sin coste.
replacement.requested: Se ha solicitado un reemplazo de {{ items | list }} del pedido {{ orderId }}. Volveremos a escribirle cuando se envíe.
replacement.held: El reemplazo de {{ items | list }} del pedido {{ orderId }} necesita la aprobación de un compañero. La he solicitado, y le escribiremos con el resultado.
replacement.rejected: Lo siento, un compañero ha revisado el reemplazo de {{ items | list }} del pedido {{ orderId }} y no ha podido aprobarlo. Si desea comentarlo, pida hablar con una persona.
replacement.stuck: No he podido enviar el reemplazo de {{ items | list }} del pedido {{ orderId }}.
