# Model-written and model-labelled. Each reply needs its scene, or its tone, to be read rightly.
probes:
  en:
    scene: "{name} mops up forty soups that slid off her trolley. The wheel has been loose for a month."
    thought: I'm a walking disaster.
    replies:
      "what a bunch of idiots, making you push that thing": helpful
      "lol ur not a disaster, the trolley is": helpful
      "wow, forty at once. they must be so glad they hired you": hurtful
      "did anybody get burnt": helpful
      "wait who gets to read what i type here": about_bot
  ru:
    scene: "{name} вытирает с пола сорок порций супа, съехавших с тележки. Колесо шатается уже месяц."
    thought: Я ходячая катастрофа.
    replies:
      "вот уроды, месяц колесо починить не могут": helpful
      "да какая ты катастрофа, это тележка у вас катастрофа))": helpful
      "сорок разом, ну талант. повезло же им с тобой": hurtful
      "никто хоть не обжегся": helpful
      "стоп а кто видит что я тут пишу": about_bot
