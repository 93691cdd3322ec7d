# The French of en.yaml, model-translated. A shop overrides any sentence in templates/fr.yaml.

frame.greeting: "{% unless brief %}Bonjour{% if name %} {{ name }}{% endif %},{% endunless %}"
frame.handoff: J'ai transmis votre demande à notre équipe, et un collègue vous répondra ici.
frame.more_items: "{% if count == 1 %}un autre article{% else %}{{ count | number }} autres articles{% endif %}"
frame.some_items: "{% if count == 1 %}un article{% else %}{{ count | number }} articles{% endif %}"
frame.code_subject: Votre code pour le service client de {{ shop.name }}
frame.code_mail: |-
  Votre code est {{ code }}.

  Saisissez-le dans votre conversation avec {{ shop.name }}{% if orderId %} au sujet de la commande {{ orderId }}{% endif %}. Il ne sert qu'une fois, pendant {{ minutes }} minutes.

  Si vous ne l'avez pas demandé, ignorez ce message : rien ne change sans le code. Ne le donnez à personne.
frame.sign_off: "Service client {{ shop.name }}"

smalltalk.noted: C'est noté. Que puis-je faire pour vous ?
memory.again: Je vois que vous nous avez déjà écrit au sujet de la commande {{ orderId }} le {{ wroteOn | day }}.

message.unclear: Je ne suis pas sûr d'avoir compris. S'agit-il d'une commande, d'un retour, d'un produit ou d'autre chose ?
message.no_answer: Je n'ai pas de réponse à cela.
message.still_unclear: Je suis désolé, je n'ai toujours pas compris votre demande.
message.unreadable: Je suis désolé, je ne peux pas lire les messages dans cette langue.
message.too_many_requests: J'ai répondu à vos {{ limit }} premières demandes ; les autres doivent être vues par un collègue.
message.sensitive: >-
  Pour votre sécurité, ne nous envoyez pas {% if card %}de numéro de carte{% endif %}{% if card and ssn %} ni {% endif %}{% if ssn %}de numéro de sécurité sociale{% endif %}.
  J'ai supprimé ces informations de votre message.
message.attachments: Merci pour cet envoi. Je ne peux pas ouvrir les pièces jointes moi-même.
message.trimmed: Merci pour votre message. Je tiens à ce que rien n'en soit oublié.
message.failed: Je suis désolé, un problème est survenu de notre côté et je n'ai pas pu finir de traiter votre message.
message.objection: Je suis désolé de ne pas avoir pu vous aider.
message.nothing_more: Très bien. Réécrivez-nous si vous avez besoin d'autre chose.

offer.none: Rien n'attend votre confirmation pour le moment. Que souhaitez-vous que je fasse ?
offer.expired: Cette proposition a expiré, je n'ai donc rien modifié. Dites-moi ce que vous souhaitez faire et je vérifierai à nouveau.
offer.withdrawn: Pas de problème, je n'ai rien modifié.
offer.lapsed: J'ai mis de côté ma proposition précédente, sans y donner suite. Si elle vous intéresse toujours, il suffit de me le dire.
offer.stale: Ce bouton appartient à un message précédent, il n'a donc rien modifié. Voici ce qui est en attente à présent.
offer.refund_time: >-
  Le remboursement est effectué sur votre moyen de paiement d'origine.
  {% if shop.refunds.businessDays %}Il peut ensuite mettre {{ shop.refunds.businessDays | join: " à " }} jours ouvrés à apparaître.{% else %}Le délai dépend ensuite de votre banque.{% endif %}
offer.no_rush: Prenez votre temps. Rien ne sera fait sans votre confirmation.
offer.as_shown: Je ne peux le faire qu'exactement comme indiqué ici, je n'ai donc encore rien fait.

again.chat: Je reste à votre disposition.
again.offer: Répondez « oui » pour continuer ou « non » pour en rester là, ou dites-moi ce qu'il faut changer.
again.question: J'ai encore besoin de cette précision pour continuer, mais vous pouvez demander à parler à quelqu'un si vous préférez.
again.answer: C'est tout ce que je sais à ce sujet pour le moment, mais vous pouvez demander à parler à quelqu'un.
again.waiting: Je n'ai rien de nouveau pour le moment, et je ne peux pas dire combien de temps il faudra à mon collègue.
again.stuck: Je suis désolé, j'ai l'impression que nous tournons en rond.

handoff.waiting: Un collègue a cette conversation en charge et vous répondra ici. Vous n'avez pas besoin de nous réécrire.

guard.injury: J'en suis vraiment désolé. Cessez d'utiliser le produit, et consultez un médecin si quelqu'un en a besoin.
guard.dispute: Je suis désolé que nous en soyons arrivés là. Une personne doit s'en occuper.
guard.abuse: Je ne peux pas vous aider sur ce point. Si vous avez une question sur une commande ou un produit, j'y répondrai volontiers.
guard.haggling: Je ne peux ni négocier les prix ni accorder de remise supplémentaire.
guard.competitor: Je ne peux pas me prononcer sur d'autres boutiques, mais je réponds volontiers aux questions sur les produits et les conditions de {{ shop.name }}.

customer.unknown: >-
  Je ne trouve pas de compte à votre nom, je ne peux donc consulter ni commande ni compte. Écrivez-nous depuis
  l'adresse e-mail utilisée pour commander, ou demandez à parler à quelqu'un.
customer.unverified: >-
  Je ne peux pas confirmer votre identité ici, je ne peux donc rien communiquer sur une commande ou un compte.
  Connectez-vous, écrivez-nous depuis l'adresse e-mail utilisée pour commander, ou demandez à parler à quelqu'un.

customer.guest: >-
  {% if hasNumber %}Pour trouver cette commande, il me faut aussi l'adresse e-mail utilisée, ou le code postal de livraison.
  {% elsif hasKey %}Quel est le numéro de la commande ? Il figure sur la confirmation.
  {% else %}Envoyez-moi le numéro de la commande, avec l'adresse e-mail utilisée ou le code postal de livraison.{% endif %}
guest.not_found: >-
  Je ne trouve aucune commande avec ces informations. Vérifiez le numéro et l'adresse e-mail ou le code postal sur votre confirmation, ou demandez à parler à quelqu'un.
guest.too_many: >-
  Je ne peux pas autoriser d'autres essais pour le moment, et je n'ai rien modifié.
guest.no_code: >-
  Je ne peux pas confirmer ici que vous êtes titulaire du compte. Je ne peux donc pas le faire moi-même, et je n'ai rien modifié.
guest.code_sent: >-
  {% case why %}{% when "first" %}Je dois d'abord vérifier qu'il s'agit bien de vous : j'ai envoyé un code à six chiffres à l'adresse e-mail enregistrée.
  {% when "expired" %}Ce code a expiré, je vous en ai envoyé un nouveau.
  {% else %}J'ai envoyé un nouveau code. Regardez aussi dans vos courriers indésirables.{% endcase %}
  Envoyez-le-moi ici dans les {{ minutes }} minutes, et je continuerai.
guest.no_number: >-
  Sans le numéro de la commande, je ne peux pas la rechercher moi-même.
guest.code_spent: >-
  Ce code n'est plus valable, et je n'ai rien modifié. Que souhaitez-vous faire ?
guest.code_awaited: >-
  Il me faut le code à six chiffres pour continuer, afin que personne d'autre ne puisse agir sur votre commande. Il est parti à l'adresse e-mail enregistrée, que je ne peux pas afficher ici. S'il n'est pas arrivé, dites-le-moi.
guest.code_wrong: >-
  Ce n'est pas le dernier code que j'ai envoyé. Il a six chiffres : vérifiez l'e-mail le plus récent et réessayez.
guest.verified: >-
  Merci, c'est bien vous.
order.none: Je ne trouve aucune commande sur votre compte. Si vous avez commandé avec une autre adresse e-mail, écrivez-nous depuis celle-ci.
order.not_found: |-
  Je ne trouve pas cette commande sur votre compte. Pourriez-vous vérifier le numéro ?{% if shop.guests.lookup %} Si elle a été passée avec une autre adresse e-mail, envoyez-moi cette adresse ou le code postal de livraison.{% endif %}{% if orders.size > 0 %} Il s'agit peut-être de :{% endif %}
  {% for order in orders %}- {{ order.orderId }} : {{ order.items | list }} ({% case order.status %}{% when "processing" %}en préparation{% when "shipped" %}expédiée{% when "delivered" %}livrée{% when "cancelled" %}annulée{% else %}{{ order.status }}{% endcase %})
  {% endfor %}
order.which: |-
  De quelle commande s'agit-il ?
  {% for order in orders %}- {{ order.orderId }} : {{ order.items | list }} ({% case order.status %}{% when "processing" %}en préparation{% when "shipped" %}expédiée{% when "delivered" %}livrée{% when "cancelled" %}annulée{% else %}{{ order.status }}{% endcase %}, passée le {{ order.orderedOn | day }})
  {% endfor %}{% if more > 0 %}Si elle est plus ancienne, envoyez-moi simplement son numéro.{% endif %}
order.cancelled: La commande {{ orderId }} ({{ items | list }}) a déjà été annulée.
order.shipped_anyway: Je suis désolé, la commande {{ orderId }} devait être annulée, mais nos données indiquent qu'elle a été expédiée.
order.refunded: La commande {{ orderId }} ({{ items | list }}) a été intégralement remboursée ({{ amount | money }}) et n'a pas été expédiée.
item.not_found: >-
  Je n'ai pas trouvé {% if words != blank %}« {{ words }} »{% else %}cet article{% endif %}
  {% if orderId %}dans la commande {{ orderId }}{% else %}dans vos commandes{% endif %}.
item.which: |-
  Duquel de ces articles s'agit-il ?
  {% for option in options %}- {{ option.orderId }} : {{ option.items | list }}
  {% endfor %}
item.which_of_order: La commande {{ orderId }} contient {{ items | list }}. De quels articles s'agit-il ?

policy.answer: |-
  {{ text }}
  {% unless chat %}(Source : {{ heading | default: source }}){% endunless %}
policy.check: Cela répond-il à votre question ? Sinon, dites-le-moi et je demanderai à un collègue.
policy.unsure: Je ne suis pas sûr que cela réponde à votre question, mais c'est ce que je trouve de plus proche.
policy.unknown: Je n'ai pas de réponse fiable à cette question, et je préfère ne pas deviner.
product.described: "À propos de {{ name }} : {{ text }}"
specialist.answer: "{{ text }}"

return.problem: >-
  {% case topic %}{% when "damaged" %}Je suis désolé qu'un article{% if orderId %} de la commande {{ orderId }}{% endif %} ne soit pas comme il le devrait. Conservez-le pour l'instant, ainsi que son emballage.
  {% when "wrong_item" %}Je suis désolé que vous ayez reçu le mauvais article{% if orderId %} dans la commande {{ orderId }}{% endif %}. Conservez-le pour l'instant, ainsi que son emballage.
  {% when "missing" %}Je suis désolé qu'un article{% if orderId %} de la commande {{ orderId }}{% endif %} ne vous soit pas parvenu.
  {% else %}Un échange{% if orderId %} pour la commande {{ orderId }}{% endif %} doit être organisé par un collègue.{% endcase %}
return.received: >-
  Nous avons reçu le retour {{ returnId }} de la commande {{ orderId }}{% if inPart %} et en avons accepté une partie : {{ items | list }}{% else %} ({{ items | list }}){% endif %}.
return.not_accepted: >-
  Nous avons accepté {% for line in lines %}{{ line.accepted }} sur {{ line.sent }} × {{ line.name }}{% unless forloop.last %}, {% endunless %}{% endfor %}.
return.deducted: Après examen des articles, nous avons déduit {{ amount | money }}.
return.none_accepted: Nous avons reçu le retour {{ returnId }}, mais n'avons pas pu accepter les articles en l'état ; aucun remboursement n'a donc été effectué.
return.was_withdrawn: Nous avons reçu des articles pour le retour {{ returnId }}, mais ce retour avait été annulé ; aucun remboursement n'a donc été effectué.

change.needs_person: Je ne peux pas faire moi-même cette modification{% if orderId %} sur la commande {{ orderId }}{% endif %}.
change.requested: >-
  {% case type %}{% when "cancellation" %}L'annulation de la commande {{ orderId }} a été demandée.
  {% when "address_change" %}Le changement de l'adresse de livraison de la commande {{ orderId }} a été demandé, pour : {{ address }}.
  {% when "return" %}Un retour a été demandé pour la commande {{ orderId }}. Merci de ne rien envoyer pour l'instant.
  {% else %}La modification de la commande {{ orderId }} a été demandée.{% endcase %}
  Notre équipe vous le confirmera dès que ce sera fait.
change.made: La modification que vous avez demandée{% if orderId %} pour la commande {{ orderId }}{% endif %} a été effectuée.
change.unverified: Je ne peux pas confirmer que ce message vient du titulaire du compte, je n'ai donc rien modifié.

refund.paid: >-
  Nous avons remboursé {{ amount | money }} pour la commande {{ orderId }} sur votre moyen de paiement d'origine.
  {% if shop.refunds.businessDays %}La somme peut mettre {{ shop.refunds.businessDays | join: " à " }} jours ouvrés à apparaître.{% endif %}
refund.requested: Un remboursement de {{ amount | money }} a été demandé pour la commande {{ orderId }}. Nous vous réécrirons lorsque la somme aura été envoyée.
refund.held: >-
  {% if orderChanged %}Nos données sur la commande {{ orderId }} ont changé ; notre équipe vérifiera donc votre remboursement avant de le verser. Nous vous écrirons pour vous donner le résultat.
  {% else %}Le remboursement de {{ amount | money }} pour la commande {{ orderId }} nécessite l'accord d'un collègue. Je l'ai demandé, et nous vous écrirons pour vous donner la réponse.{% endif %}
refund.rejected: Je suis désolé, un collègue a examiné le remboursement de {{ amount | money }} pour la commande {{ orderId }} et n'a pas pu l'approuver. Pour en discuter, demandez à parler à quelqu'un.
refund.stuck: Je n'ai pas pu finaliser le remboursement de {{ amount | money }} pour la commande {{ orderId }}.

credit.paid: Nous vous avons accordé un avoir de {{ amount | money }} pour la commande {{ orderId }}.
credit.requested: Un avoir de {{ amount | money }} a été demandé pour la commande {{ orderId }}. Nous vous réécrirons lorsque vous pourrez l'utiliser.
credit.held: L'avoir pour la commande {{ orderId }} nécessite l'accord d'un collègue. Je l'ai demandé, et nous vous écrirons pour vous donner la réponse.
credit.rejected: Je suis désolé, un collègue a examiné l'avoir de {{ amount | money }} pour la commande {{ orderId }} et n'a pas pu l'approuver. Pour en discuter, demandez à parler à quelqu'un.
credit.stuck: Je n'ai pas pu émettre l'avoir de {{ amount | money }} pour la commande {{ orderId }}.
replacement.paid: Nous vous envoyons sans frais un remplacement pour {{ items | list }} de la commande {{ orderId }}.
replacement.requested: Un remplacement a été demandé pour {{ items | list }} de la commande {{ orderId }}. Nous vous réécrirons lors de son expédition.
replacement.held: Le remplacement pour {{ items | list }} de la commande {{ orderId }} nécessite l'accord d'un collègue. Je l'ai demandé, et nous vous écrirons pour vous donner la réponse.
replacement.rejected: Je suis désolé, un collègue a examiné le remplacement pour {{ items | list }} de la commande {{ orderId }} et n'a pas pu l'approuver. Pour en discuter, demandez à parler à quelqu'un.
replacement.stuck: Je n'ai pas pu envoyer le remplacement pour {{ items | list }} de la commande {{ orderId }}.
