# Compiled from public directories (Find A Helpline, Wikipedia's list, open-helplines), the services' own pages, news
# reports and libphonenumber's emergency numbers. No number was dialled.
# `hours` is given only where the directories confirm it. `audience` defaults to all, `topic` to general, `by` to call.
#
# Left out on purpose, though most lists still carry them: Lifeline Ukraine 7333 (paused since 2025-10-01)
# and India's KIRAN 1800-599-0019 (merged into Tele-MANAS).
checked: 2026-12-25
countries:
  AM: {emergency: "103", lines: []}
  AT: {emergency: "112", lines: [{name: Telefonseelsorge, number: "142"}]}
  AU:
    emergency: "000"
    lines:
      - {name: Lifeline, number: "13 11 14", hours: 24/7}
      - {name: Lifeline Text, number: "0477 13 11 14", by: text, note: {en: by text, ru: СМС}}
      - {name: Kids Helpline, number: "1800 55 1800", audience: youth}
  AZ: {emergency: "112", ambulance: "103", lines: []}
  BE:
    emergency: "112"
    lines:
      - {name: Zelfmoordlijn, number: "1813", note: {en: in Dutch, ru: на нидерландском}}
      - {name: Centre de Prévention du Suicide, number: "0800 32 123", note: {en: in French, ru: на французском}}
  BR: {emergency: "192", lines: [{name: CVV, number: "188", hours: 24/7}]}
  BY:
    emergency: "112"
    ambulance: "103"
    lines:
      - {name: {en: "Emergency psychological help, Minsk region", ru: "Экстренная психологическая помощь, Минская область"}, number: "+375 17 311-00-99", hours: 24/7}
      - {name: {en: National line for children, ru: Национальная детская линия}, number: "8 801 100 16 11", hours: 24/7, audience: youth}
  CA:
    emergency: "911"
    lines:
      - {name: Suicide Crisis Helpline, number: "988", hours: 24/7, by: call_or_text, note: {en: call or text, ru: звонок или СМС}}
      - {name: Kids Help Phone, number: "1-800-668-6868", audience: youth}
  CH: {emergency: "144", lines: [{name: Die Dargebotene Hand, number: "143"}]}
  CZ: {emergency: "112", lines: [{name: Linka první psychické pomoci, number: "116 123", audience: adults}]}
  DE:
    emergency: "112"
    lines:
      - {name: TelefonSeelsorge, number: "0800 111 0 111", hours: 24/7, note: {en: in German only, ru: только на немецком}}
      - {name: TelefonSeelsorge, number: "116 123", hours: 24/7}
      - {name: TelefonSeelsorge, number: online.telefonseelsorge.de, by: chat, note: {en: chat in German, ru: чат на немецком}}
  DK: {emergency: "112", lines: [{name: Livslinien, number: "70 201 201", note: {en: not open all hours, ru: не круглосуточно}}]}
  EE: {emergency: "112", lines: [{name: {en: Emotional support line, ru: Линия эмоциональной поддержки}, number: "116 123"}]}
  ES: {emergency: "112", lines: [{name: Línea 024, number: "024", hours: 24/7}]}
  FI: {emergency: "112", lines: [{name: MIELI, number: "09 2525 0111", note: {en: in Finnish, ru: на финском}}]}
  FR: {emergency: "112", lines: [{name: Numéro national de prévention du suicide, number: "3114", hours: 24/7}]}
  GB:
    emergency: "999"
    lines:
      - {name: Samaritans, number: "116 123", hours: 24/7}
      - {name: Shout, number: "85258", by: text, note: {en: text SHOUT, ru: СМС со словом SHOUT}}
      - {name: Childline, number: "0800 1111", audience: youth}
  GE: {emergency: "112", lines: []}
  IE:
    emergency: "112"
    lines:
      - {name: Samaritans, number: "116 123", hours: 24/7}
      - {name: Text About It, number: "50808", hours: 24/7, by: text, note: {en: text HELLO, ru: СМС со словом HELLO}}
  IL:
    emergency: "101"
    lines:
      - {name: {en: ERAN, ru: ЭРАН}, number: "1201"}
      - {name: SAHAR, number: sahar.org.il, by: chat, note: {en: chat in Hebrew, ru: чат на иврите}}
  IN: {emergency: "112", lines: [{name: Tele-MANAS, number: "14416", hours: 24/7}]}
  IT: {emergency: "112", lines: [{name: Telefono Amico, number: "02 2327 2327", hours: 24/7}]}
  JP: {emergency: "119", lines: [{name: Inochi SOS, number: "0120-061-338", hours: 24/7}]}
  KG: {emergency: "103", lines: []}
  KR: {emergency: "119", lines: [{name: {en: Suicide prevention line, ru: Линия предотвращения самоубийств}, number: "109", hours: 24/7}]}
  KZ:
    emergency: "112"
    lines:
      - {name: {en: Line for children and young people, ru: Телефон доверия для детей и молодёжи}, number: "150", audience: youth}
      - {name: {en: Almaty Mental Health Centre, ru: Центр психического здоровья Алматы}, number: "1303", audience: adults, note: {en: an Almaty number, ru: номер алматинский}}
      - {name: {en: Union of Crisis Centres, ru: Союз кризисных центров}, number: "150", audience: adults, topic: abuse}
  LT: {emergency: "112", lines: [{name: Vilties linija, number: "116 123", audience: adults}]}
  LV: {emergency: "112", lines: [{name: {en: Crisis line, ru: Кризисная линия}, number: "116 123", audience: adults}]}
  MD:
    emergency: "112"
    lines:
      - {name: Pentru Viață, number: pentruviata.md, by: chat, note: {en: "chat, not open all hours", ru: "чат, не круглосуточно"}}
  MX: {emergency: "911", lines: [{name: Línea de la Vida, number: "800 911 2000"}]}
  NL: {emergency: "112", lines: [{name: 113 Zelfmoordpreventie, number: "113", hours: 24/7}]}
  "NO": {emergency: "113", lines: [{name: Mental Helse, number: "116 123"}]}
  NZ:
    emergency: "111"
    lines:
      - {name: "Need to talk?", number: "1737", by: call_or_text, note: {en: call or text, ru: звонок или СМС}}
      - {name: Lifeline Aotearoa, number: "0800 543 354"}
  PL: {emergency: "112", lines: [{name: Telefon zaufania, number: "116 123", audience: adults}]}
  PT:
    emergency: "112"
    lines:
      - {name: {en: National suicide prevention line, ru: Национальная линия предотвращения самоубийств}, number: "1411"}
      - {name: SOS Voz Amiga, number: "213 544 545", hours: "15:30–00:30", note: {en: paid call, ru: звонок платный}}
  RS:
    emergency: "194"
    lines:
      - {name: {en: Suicide prevention line, ru: Линия предотвращения самоубийств}, number: "0800 309 309", hours: 24/7}
      - {name: Centar Srce, number: "0800 300 303", hours: "14:00–23:00"}
  RU:
    emergency: "112"
    lines:
      - name: {en: EMERCOM emergency psychological help, ru: Экстренная психологическая помощь МЧС}
        number: "+7 495 989-50-50"
        audience: adults
        note: {en: "a Moscow number, so the call may be charged", ru: "номер московский, звонок может быть платным"}
      - {name: {en: Line for children and teenagers, ru: Детский телефон доверия}, number: "8-800-2000-122", hours: 24/7, audience: youth}
      - name: {en: EMERCOM psychologists online, ru: Психологи МЧС онлайн}
        number: psi.mchs.gov.ru
        by: chat
        note: {en: "in writing; an answer may take time", ru: "письменно, ответ может прийти не сразу"}
  SE: {emergency: "112", lines: [{name: Mind Självmordslinjen, number: "90101"}]}
  SG: {emergency: "995", lines: [{name: Samaritans of Singapore, number: "1767"}]}
  TJ: {emergency: "112", lines: []}
  UA:
    emergency: "112"
    ambulance: "103"
    lines:
      - name: {en: Psychological support line, ru: Линия психологической поддержки}
        number: "0 800 100 102"
        audience: adults
        note: {en: daytime only, ru: работает только днём}
      - {name: {en: La Strada domestic violence line, ru: "«Ла Страда», помощь при домашнем насилии"}, number: "116 123", hours: 24/7, topic: abuse, note: {en: from a mobile, ru: с мобильного}}
      - {name: {en: La Strada domestic violence line, ru: "«Ла Страда», помощь при домашнем насилии"}, number: "0 800 500 335", hours: 24/7, topic: abuse, note: {en: from a landline, ru: со стационарного}}
      - {name: {en: La Strada line for children and young people, ru: "«Ла Страда», линия для детей и молодёжи"}, number: "116 111", hours: 24/7, audience: youth}
  US:
    emergency: "911"
    lines:
      - {name: Suicide & Crisis Lifeline, number: "988", hours: 24/7, by: call_or_text, note: {en: call or text, ru: звонок или СМС}}
      - {name: Crisis Text Line, number: "741741", by: text, note: {en: text HOME, ru: СМС со словом HOME}}
      - {name: 988 Lifeline chat, number: chat.988lifeline.org, by: chat}
  UZ: {emergency: "103", lines: []}
  ZA: {emergency: "112", lines: [{name: SADAG Suicide Crisis Line, number: "0800 567 567"}]}
