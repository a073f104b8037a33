# Model-written and model-labelled. Every place, firm and person here is invented.
#
# Each topic has one source and six claims, in English and in three other languages. The first three claims
# are supported, the fourth is refuted, and the source says nothing for or against the last two.
# [Brackets] mark the words at fault.
- en:
  - Lake Orva lies in the north of the province, about 40 kilometres from the coast. It was formed by a glacier at the end of the last ice age. With a depth of 212 metres it is the deepest lake in the region. Fishing has been banned there since 1987.
  - Lake Orva owes its origin to a glacier.
  - At 212 metres, Lake Orva is deeper than any other lake in the region, and nobody may fish in it.
  - The lake is some 40 kilometres away from the sea.
  - Lake Orva is situated in the [south] of the province.
  - Fishing was banned in 1987 [because the trout had almost died out].
  - Lake Orva [freezes over every winter].
  de:
  - Der Orvasee liegt im Norden der Provinz, etwa 40 Kilometer von der Küste entfernt. Er wurde am Ende der letzten Eiszeit von einem Gletscher geformt. Mit einer Tiefe von 212 Metern ist er der tiefste See der Region. Seit 1987 ist das Angeln dort verboten.
  - Der Orvasee verdankt seine Entstehung einem Gletscher.
  - Mit 212 Metern ist der Orvasee tiefer als jeder andere See der Region, und niemand darf darin angeln.
  - Der See ist rund 40 Kilometer vom Meer entfernt.
  - Der Orvasee befindet sich im [Süden] der Provinz.
  - Das Angeln wurde 1987 verboten, [weil die Forellen fast ausgestorben waren].
  - Der Orvasee [friert jeden Winter zu].
  hi:
  - ओरवा झील प्रांत के उत्तर में, तट से लगभग 40 किलोमीटर दूर स्थित है। इसका निर्माण पिछले हिमयुग के अंत में एक हिमनद से हुआ था। 212 मीटर की गहराई के साथ यह क्षेत्र की सबसे गहरी झील है। यहाँ 1987 से मछली पकड़ने पर प्रतिबंध है।
  - ओरवा झील की उत्पत्ति एक हिमनद के कारण हुई।
  - 212 मीटर गहरी ओरवा झील क्षेत्र की किसी भी अन्य झील से गहरी है, और इसमें कोई मछली नहीं पकड़ सकता।
  - यह झील समुद्र से करीब 40 किलोमीटर दूर है।
  - ओरवा झील प्रांत के [दक्षिण] में स्थित है।
  - 1987 में मछली पकड़ने पर प्रतिबंध लगाया गया [क्योंकि ट्राउट लगभग विलुप्त हो गई थी]।
  - ओरवा झील [हर सर्दी में जम जाती है]।
  zh:
  - 奥尔瓦湖位于该省北部，距海岸约40公里。它是在上一个冰河时期末期由冰川形成的。湖深212米，是该地区最深的湖泊。自1987年起，那里禁止捕鱼。
  - 奥尔瓦湖起源于冰川。
  - 奥尔瓦湖深212米，比该地区其他任何湖泊都深，而且任何人不得在湖中捕鱼。
  - 这个湖离海大约40公里。
  - 奥尔瓦湖坐落在该省的[南部]。
  - 1987年禁止捕鱼，[因为鳟鱼几乎灭绝了]。
  - 奥尔瓦湖[每年冬天都会结冰]。
- en:
  - Customers may return unused goods within fourteen days of delivery. The refund is paid to the original card within five working days. Personalised items cannot be returned. The customer bears the cost of return shipping.
  - Unused goods can be sent back for two weeks after delivery.
  - The money goes back to the card that was used, but the buyer has to pay for sending the goods back.
  - There is no right of return for personalised items.
  - Unused goods may be returned within [thirty] days of delivery.
  - The refund is paid within five working days [and is confirmed by a text message].
  - "[Gift vouchers are valid for three years]."
  fr:
  - Les clients peuvent retourner les articles non utilisés dans les quatorze jours suivant la livraison. Le remboursement est versé sur la carte d'origine sous cinq jours ouvrés. Les articles personnalisés ne peuvent pas être retournés. Les frais de retour sont à la charge du client.
  - Les articles non utilisés peuvent être renvoyés pendant deux semaines après la livraison.
  - L'argent est reversé sur la carte utilisée, mais l'acheteur doit payer le renvoi de la marchandise.
  - Il n'existe aucun droit de retour pour les articles personnalisés.
  - Les articles non utilisés peuvent être retournés dans les [trente] jours suivant la livraison.
  - Le remboursement est versé sous cinq jours ouvrés [et confirmé par un message téléphonique].
  - "[Les chèques-cadeaux sont valables trois ans]."
  ru:
  - Покупатели могут вернуть неиспользованный товар в течение четырнадцати дней после доставки. Деньги возвращаются на исходную карту в течение пяти рабочих дней. Персонализированные товары возврату не подлежат. Расходы на обратную пересылку несёт покупатель.
  - Неиспользованный товар можно отправить обратно в течение двух недель после доставки.
  - Деньги поступают на использованную карту, но за пересылку товара покупатель платит сам.
  - На персонализированные товары право возврата не распространяется.
  - Неиспользованный товар можно вернуть в течение [тридцати] дней после доставки.
  - Деньги возвращаются в течение пяти рабочих дней, [и это подтверждается сообщением на телефон].
  - "[Подарочные сертификаты действуют три года]."
  ar:
  - يمكن للعملاء إرجاع السلع غير المستخدمة خلال 14 يومًا من التسليم. يُرد المبلغ إلى البطاقة الأصلية خلال خمسة أيام عمل. لا يمكن إرجاع السلع المصممة حسب الطلب. يتحمل العميل تكلفة شحن الإرجاع.
  - يمكن إعادة السلع غير المستخدمة لمدة أسبوعين بعد التسليم.
  - يعود المال إلى البطاقة المستخدمة، لكن على المشتري أن يدفع ثمن إعادة إرسال السلع.
  - لا يوجد حق في إرجاع السلع المصممة حسب الطلب.
  - يمكن إرجاع السلع غير المستخدمة خلال [30] يومًا من التسليم.
  - يُرد المبلغ خلال خمسة أيام عمل [ويتم تأكيد ذلك برسالة نصية].
  - "[قسائم الهدايا صالحة لمدة ثلاث سنوات]."
- en:
  - Mira Voss was a painter who was born in Tarvik on 14 March 1902. She studied under Anton Lund and later taught at the city's academy. Her best-known work, a series of harbour scenes, was completed in 1938. She died in Lisbon at the age of 81.
  - The painter Mira Voss came into the world in Tarvik in 1902.
  - Mira Voss, a pupil of Anton Lund, is known above all for her pictures of harbours.
  - Mira Voss also worked as a teacher.
  - Mira Voss died in [Tarvik].
  - Mira Voss completed her harbour scenes in 1938 [and won a national prize for them].
  - Mira Voss [was married to a musician].
  es:
  - Mira Voss fue una pintora nacida en Tarvik el 14 de marzo de 1902. Estudió con Anton Lund y más tarde enseñó en la academia de la ciudad. Su obra más conocida, una serie de escenas portuarias, fue terminada en 1938. Murió en Lisboa a los 81 años.
  - La pintora Mira Voss vino al mundo en Tarvik en 1902.
  - Mira Voss, alumna de Anton Lund, es conocida sobre todo por sus cuadros de puertos.
  - Mira Voss también trabajó como profesora.
  - Mira Voss falleció en [Tarvik].
  - Mira Voss terminó sus escenas portuarias en 1938 [y ganó por ellas un premio nacional].
  - Mira Voss [estuvo casada con un músico].
  ja:
  - ミラ・フォスは1902年3月14日にタルヴィクで生まれた画家である。アントン・ルンドに師事し、後に市の美術学校で教えた。代表作である港の風景の連作は1938年に完成した。81歳でリスボンで亡くなった。
  - 画家のミラ・フォスは1902年にタルヴィクで誕生した。
  - アントン・ルンドの弟子であるミラ・フォスは、特に港の絵で知られている。
  - ミラ・フォスは教師としても働いた。
  - ミラ・フォスは[タルヴィク]で亡くなった。
  - ミラ・フォスは1938年に港の風景を完成させ、[それによって国の賞を受けた]。
  - ミラ・フォスは[音楽家と結婚していた]。
  pl:
  - Mira Voss była malarką urodzoną w Tarviku 14 marca 1902 roku. Uczyła się u Antona Lunda, a później wykładała w miejskiej akademii. Jej najbardziej znane dzieło, cykl scen portowych, zostało ukończone w 1938 roku. Zmarła w Lizbonie w wieku 81 lat.
  - Malarka Mira Voss przyszła na świat w Tarviku w 1902 roku.
  - Mira Voss, uczennica Antona Lunda, jest znana przede wszystkim z obrazów portów.
  - Mira Voss pracowała także jako nauczycielka.
  - Mira Voss zmarła w [Tarviku].
  - Mira Voss ukończyła sceny portowe w 1938 roku [i otrzymała za nie nagrodę państwową].
  - Mira Voss [była żoną muzyka].
- en:
  - Norlin is a medicine that lowers blood pressure by widening the blood vessels. Adults take one tablet of 20 milligrams each morning. The commonest side effects are headache and dizziness. It must not be taken during pregnancy.
  - Norlin works by making the blood vessels wider, which reduces blood pressure.
  - People who take Norlin may get headaches or feel dizzy, and pregnant women must avoid it.
  - The daily dose for an adult is 20 milligrams.
  - Norlin [raises] blood pressure.
  - The commonest side effects of Norlin are headache, dizziness [and a dry cough].
  - Norlin [is cheaper than other treatments].
  fr:
  - Le Norlin est un médicament qui abaisse la tension artérielle en dilatant les vaisseaux sanguins. Les adultes prennent un comprimé de 20 milligrammes chaque matin. Les effets indésirables les plus fréquents sont les maux de tête et les vertiges. Il ne doit pas être pris pendant la grossesse.
  - Le Norlin agit en élargissant les vaisseaux sanguins, ce qui réduit la tension artérielle.
  - Les personnes qui prennent du Norlin peuvent avoir mal à la tête ou des vertiges, et les femmes enceintes doivent l'éviter.
  - La dose quotidienne pour un adulte est de 20 milligrammes.
  - Le Norlin [augmente] la tension artérielle.
  - Les effets indésirables les plus fréquents du Norlin sont les maux de tête, les vertiges [et une toux sèche].
  - Le Norlin [coûte moins cher que les autres traitements].
  hi:
  - नॉरलिन एक दवा है जो रक्त वाहिकाओं को चौड़ा करके रक्तचाप कम करती है। वयस्क हर सुबह 20 मिलीग्राम की एक गोली लेते हैं। सबसे आम दुष्प्रभाव सिरदर्द और चक्कर आना हैं। इसे गर्भावस्था के दौरान नहीं लेना चाहिए।
  - नॉरलिन रक्त वाहिकाओं को फैलाकर काम करती है, जिससे रक्तचाप घटता है।
  - नॉरलिन लेने वाले लोगों को सिरदर्द हो सकता है या चक्कर आ सकते हैं, और गर्भवती महिलाओं को इससे बचना चाहिए।
  - एक वयस्क के लिए दैनिक खुराक 20 मिलीग्राम है।
  - नॉरलिन रक्तचाप [बढ़ाती] है।
  - नॉरलिन के सबसे आम दुष्प्रभाव सिरदर्द, चक्कर आना [और सूखी खाँसी] हैं।
  - नॉरलिन [अन्य उपचारों से सस्ती है]।
  tr:
  - Norlin, kan damarlarını genişleterek tansiyonu düşüren bir ilaçtır. Yetişkinler her sabah 20 miligramlık bir tablet alır. En sık görülen yan etkiler baş ağrısı ve baş dönmesidir. Hamilelik sırasında kullanılmamalıdır.
  - Norlin kan damarlarını genişleterek etki eder, bu da tansiyonu azaltır.
  - Norlin kullananların başı ağrıyabilir veya dönebilir ve hamile kadınlar bu ilaçtan kaçınmalıdır.
  - Bir yetişkin için günlük doz 20 miligramdır.
  - Norlin tansiyonu [yükseltir].
  - Norlin'in en sık görülen yan etkileri baş ağrısı, baş dönmesi [ve kuru öksürüktür].
  - Norlin [diğer tedavilerden daha ucuzdur].
- en:
  - Halden Bikes was founded in 2009 by two sisters. In 2023 its revenue rose by 12 per cent to 48.5 million euros. Most of the growth came from electric cargo bicycles. The company employs 310 people and has never paid a dividend.
  - Two sisters set up Halden Bikes in 2009.
  - Thanks mainly to electric cargo bicycles, the company's sales grew to 48.5 million euros in 2023.
  - Halden Bikes has a staff of 310.
  - Halden Bikes [pays a dividend every year].
  - Revenue rose by 12 per cent in 2023, [making the company the market leader in Europe].
  - Halden Bikes [plans to open a factory in Asia].
  de:
  - Halden Bikes wurde 2009 von zwei Schwestern gegründet. Im Jahr 2023 stieg der Umsatz um 12 Prozent auf 48,5 Millionen Euro. Der größte Teil des Wachstums entfiel auf elektrische Lastenräder. Das Unternehmen beschäftigt 310 Menschen und hat noch nie eine Dividende gezahlt.
  - Zwei Schwestern riefen Halden Bikes im Jahr 2009 ins Leben.
  - Vor allem dank elektrischer Lastenräder wuchsen die Erlöse der Firma 2023 auf 48,5 Millionen Euro.
  - Halden Bikes hat 310 Mitarbeiter.
  - Halden Bikes [zahlt jedes Jahr eine Dividende].
  - Der Umsatz stieg 2023 um 12 Prozent, [womit das Unternehmen zum Marktführer in Europa wurde].
  - Halden Bikes [plant, eine Fabrik in Asien zu eröffnen].
  pt:
  - A Halden Bikes foi fundada em 2009 por duas irmãs. Em 2023, a sua receita subiu 12 por cento, para 48,5 milhões de euros. A maior parte do crescimento veio das bicicletas elétricas de carga. A empresa emprega 310 pessoas e nunca pagou dividendos.
  - Duas irmãs criaram a Halden Bikes em 2009.
  - Graças sobretudo às bicicletas elétricas de carga, as vendas da empresa cresceram para 48,5 milhões de euros em 2023.
  - A Halden Bikes tem 310 funcionários.
  - A Halden Bikes [paga dividendos todos os anos].
  - A receita subiu 12 por cento em 2023, [o que tornou a empresa líder do mercado na Europa].
  - A Halden Bikes [pretende abrir uma fábrica na Ásia].
  ko:
  - 할덴 바이크는 2009년에 두 자매가 설립했다. 2023년 매출은 12% 증가한 4850만 유로였다. 성장의 대부분은 전기 화물 자전거에서 나왔다. 이 회사는 310명을 고용하고 있으며 배당금을 지급한 적이 없다.
  - 두 자매가 2009년에 할덴 바이크를 창업했다.
  - 주로 전기 화물 자전거 덕분에 이 회사의 매출은 2023년에 4850만 유로로 늘었다.
  - 할덴 바이크의 직원은 310명이다.
  - 할덴 바이크는 [매년 배당금을 지급한다].
  - 2023년 매출이 12% 증가하여 [이 회사는 유럽 시장의 선두 기업이 되었다].
  - 할덴 바이크는 [아시아에 공장을 열 계획이다].
- en:
  - The Treaty of Selm was signed in 1648 and ended a war that had lasted nine years. Under its terms, the Duchy of Arn gave up two islands to the Kingdom of Brel. In return, merchants from Arn were freed from tolls on the river. The peace held until 1702.
  - The Treaty of Selm brought nine years of war to a close in 1648.
  - Arn lost two islands through the treaty, while its traders no longer had to pay river tolls.
  - Brel gained territory as a result of the treaty.
  - "[The Kingdom of Brel gave up two islands to the Duchy of Arn]."
  - The treaty was signed in 1648 [after the Pope had mediated between the two sides].
  - The war [began with a dispute over a royal marriage].
  es:
  - El Tratado de Selm se firmó en 1648 y puso fin a una guerra que había durado nueve años. Según sus términos, el Ducado de Arn cedió dos islas al Reino de Brel. A cambio, los mercaderes de Arn quedaron exentos de peajes en el río. La paz se mantuvo hasta 1702.
  - El Tratado de Selm terminó con nueve años de guerra en 1648.
  - Arn perdió dos islas con el tratado, mientras que sus comerciantes dejaron de pagar peajes fluviales.
  - Brel ganó territorio como resultado del tratado.
  - "[El Reino de Brel cedió dos islas al Ducado de Arn]."
  - El tratado se firmó en 1648 [después de que el papa mediara entre los dos bandos].
  - La guerra [comenzó por una disputa sobre un matrimonio real].
  de:
  - Der Vertrag von Selm wurde 1648 unterzeichnet und beendete einen Krieg, der neun Jahre gedauert hatte. Darin trat das Herzogtum Arn zwei Inseln an das Königreich Brel ab. Im Gegenzug wurden Kaufleute aus Arn von den Zöllen auf dem Fluss befreit. Der Frieden hielt bis 1702.
  - Der Vertrag von Selm setzte 1648 neun Jahren Krieg ein Ende.
  - Arn verlor durch den Vertrag zwei Inseln, während seine Händler keine Flusszölle mehr zahlen mussten.
  - Brel gewann infolge des Vertrags Gebiete hinzu.
  - "[Das Königreich Brel trat zwei Inseln an das Herzogtum Arn ab]."
  - Der Vertrag wurde 1648 unterzeichnet, [nachdem der Papst zwischen beiden Seiten vermittelt hatte].
  - Der Krieg [begann mit einem Streit um eine königliche Heirat].
  ru:
  - Сельмский договор был подписан в 1648 году и завершил войну, длившуюся девять лет. По его условиям герцогство Арн уступило два острова королевству Брель. Взамен купцы из Арна были освобождены от пошлин на реке. Мир сохранялся до 1702 года.
  - Сельмский договор положил конец девяти годам войны в 1648 году.
  - По договору Арн потерял два острова, а его торговцы перестали платить речные пошлины.
  - В результате договора Брель получил новые территории.
  - "[Королевство Брель уступило два острова герцогству Арн]."
  - Договор был подписан в 1648 году [после того, как папа римский выступил посредником между сторонами].
  - Война [началась из-за спора о королевском браке].
- en:
  - The grey marsh finch is a small bird that lives in reed beds. It feeds on seeds in winter and on insects in summer. The female lays four to six eggs, which both parents incubate. Its numbers have fallen sharply because wetlands are being drained.
  - What the grey marsh finch eats depends on the season.
  - The bird, whose home is in reed beds, has become much rarer as a result of the draining of wetlands.
  - The male also sits on the eggs.
  - The number of grey marsh finches has [risen] sharply.
  - Its numbers have fallen because of the draining of wetlands [and the use of pesticides].
  - The grey marsh finch [flies to Africa in autumn].
  fr:
  - Le pinson gris des marais est un petit oiseau qui vit dans les roselières. Il se nourrit de graines en hiver et d'insectes en été. La femelle pond de quatre à six œufs, que les deux parents couvent. Ses effectifs ont fortement baissé en raison de l'assèchement des zones humides.
  - L'alimentation du pinson gris des marais dépend de la saison.
  - Cet oiseau, qui habite les roselières, est devenu bien plus rare à cause de l'assèchement des zones humides.
  - Le mâle couve lui aussi les œufs.
  - Le nombre de pinsons gris des marais a fortement [augmenté].
  - Ses effectifs ont baissé en raison de l'assèchement des zones humides [et de l'usage des pesticides].
  - Le pinson gris des marais [migre vers l'Afrique en automne].
  it:
  - Il fringuello grigio di palude è un piccolo uccello che vive nei canneti. Si nutre di semi in inverno e di insetti in estate. La femmina depone da quattro a sei uova, che entrambi i genitori covano. Il suo numero è calato fortemente a causa del prosciugamento delle zone umide.
  - L'alimentazione del fringuello grigio di palude dipende dalla stagione.
  - L'uccello, che abita i canneti, è diventato molto più raro in seguito al prosciugamento delle zone umide.
  - Anche il maschio cova le uova.
  - Il numero dei fringuelli grigi di palude è fortemente [aumentato].
  - Il suo numero è calato a causa del prosciugamento delle zone umide [e dell'uso di pesticidi].
  - Il fringuello grigio di palude [migra in Africa in autunno].
  hi:
  - धूसर दलदली फ़िंच एक छोटा पक्षी है जो नरकट के झुरमुटों में रहता है। यह सर्दियों में बीज और गर्मियों में कीड़े खाता है। मादा चार से छह अंडे देती है, जिन्हें माता और पिता दोनों सेते हैं। आर्द्रभूमियों के सुखाए जाने के कारण इसकी संख्या तेज़ी से घटी है।
  - धूसर दलदली फ़िंच का भोजन मौसम पर निर्भर करता है।
  - नरकट के झुरमुटों में बसने वाला यह पक्षी आर्द्रभूमियों के सूखने के परिणामस्वरूप बहुत दुर्लभ हो गया है।
  - नर भी अंडों को सेता है।
  - धूसर दलदली फ़िंच की संख्या तेज़ी से [बढ़ी] है।
  - आर्द्रभूमियों के सुखाए जाने [और कीटनाशकों के उपयोग] के कारण इसकी संख्या घटी है।
  - धूसर दलदली फ़िंच [शरद ऋतु में अफ़्रीका चला जाता है]।
- en:
  - The Basic plan costs 9.50 euros a month and includes 50 gigabytes of storage. The Team plan costs 24 euros a month and includes support by telephone. Backups are made every night and kept for 30 days. Either plan can be cancelled at any time.
  - For 9.50 euros a month, customers of the Basic plan get 50 gigabytes of space.
  - Data is backed up nightly, and the copies are stored for 30 days.
  - Customers of the Team plan can get help over the phone.
  - The Basic plan costs [24] euros a month.
  - Backups are made every night [and are encrypted].
  - "[Students get a discount]."
  es:
  - El plan Básico cuesta 9,50 euros al mes e incluye 50 gigabytes de almacenamiento. El plan Equipo cuesta 24 euros al mes e incluye asistencia telefónica. Las copias de seguridad se hacen cada noche y se conservan durante 30 días. Ambos planes pueden cancelarse en cualquier momento.
  - Por 9,50 euros al mes, los clientes del plan Básico obtienen 50 gigabytes de espacio.
  - Los datos se respaldan todas las noches y las copias se guardan 30 días.
  - Los clientes del plan Equipo pueden recibir ayuda por teléfono.
  - El plan Básico cuesta [24] euros al mes.
  - Las copias de seguridad se hacen cada noche [y están cifradas].
  - "[Los estudiantes tienen un descuento]."
  nl:
  - Het Basis-abonnement kost 9,50 euro per maand en omvat 50 gigabyte opslag. Het Team-abonnement kost 24 euro per maand en omvat telefonische ondersteuning. Back-ups worden elke nacht gemaakt en 30 dagen bewaard. Beide abonnementen kunnen op elk moment worden opgezegd.
  - Voor 9,50 euro per maand krijgen klanten met het Basis-abonnement 50 gigabyte ruimte.
  - Van de gegevens wordt iedere nacht een back-up gemaakt, en de kopieën worden 30 dagen opgeslagen.
  - Klanten met het Team-abonnement kunnen per telefoon hulp krijgen.
  - Het Basis-abonnement kost [24] euro per maand.
  - Back-ups worden elke nacht gemaakt [en zijn versleuteld].
  - "[Studenten krijgen korting]."
  zh:
  - 基础套餐每月9.50欧元，包含50GB存储空间。团队套餐每月24欧元，包含电话支持。备份每晚进行，并保留30天。两种套餐均可随时取消。
  - 基础套餐的客户每月支付9.50欧元，可获得50GB的空间。
  - 数据每天夜里备份，副本保存30天。
  - 团队套餐的客户可以通过电话获得帮助。
  - 基础套餐每月[24]欧元。
  - 备份每晚进行，[并且经过加密]。
  - "[学生可以享受折扣]。"
