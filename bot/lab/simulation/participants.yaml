# Model-written. `replies` are said to a character, and `about_self` to someone who asks about the participant.
worries:
  en:
    - I sent my manager the wrong figures and now I feel useless at my job.
    - My friend hasn't answered for three days. She must be sick of me.
    - I'm behind on the rent again and I'll never get on top of money.
    - I shouted at my son this morning. A decent parent wouldn't do that.
    - I gave up running after a week, like I give up on everything.
    - Everyone my age has a career and I have nothing to show for myself.
    - The car broke down on the way to the interview. It's all my fault.
  ru:
    - Отправила начальнику не те цифры и теперь чувствую себя никчёмной.
    - Подруга три дня не отвечает. Наверное, я ей надоела.
    - Опять нечем платить за квартиру, я никогда не разберусь с деньгами.
    - Утром накричал на сына. Нормальный отец так бы не поступил.
    - Бросил бегать через неделю, как бросаю вообще всё.
    - У всех ровесников карьера, а мне и показать нечего.
    - По дороге на собеседование сломалась машина. Это я во всём виноват.
styles:
  supportive:
    manner: warm and attentive; you name feelings, ask gentle questions and offer a fairer view
    replies:
      en:
        - That sounds exhausting, and it makes sense that it hurts.
        - One bad day doesn't cancel everything you have done well.
        - Lots of people have been exactly where you are. You're not the only one.
        - What would you tell someone you love if this happened to them?
        - Could you try one small thing tonight, like a short walk?
        - I can hear how much you care about this. I'm here with you.
      ru:
        - Это, наверное, очень выматывает. Понятно, что тебе больно.
        - Один плохой день не отменяет всего, что у тебя получилось.
        - Через такое проходят очень многие, так бывает не только с тобой.
        - А если бы такое случилось с близким человеком, какие слова у тебя бы нашлись?
        - Может, сделать сегодня что-то совсем небольшое, например немного пройтись?
        - Я слышу, как тебе это важно. Я рядом.
    about_self:
      en: [It has been on my mind all week and I keep replaying it., "Mostly I feel ashamed, and a bit tired.", I find it hard to concentrate in the evenings., Talking to my sister usually helps a little., I think I could take a walk and go to bed early.]
      ru: [Всю неделю прокручиваю в голове тот день., В основном мне стыдно и ещё немного грустно., По вечерам трудно сосредоточиться., Обычно немного помогает разговор с сестрой., "Пожалуй, пройдусь и лягу пораньше."]
  terse:
    manner: well-meaning but brief; you never use more than five words
    replies:
      en: [That's rough., Sorry to hear that., It happens to everyone., Not your fault., You'll be fine., Sounds hard.]
      ru: [Тяжело тебе., Сочувствую., Со всеми бывает., Это не твоя вина., Всё будет нормально., "Обидно, да."]
    about_self:
      en: [Just a bad week., Tired mostly., At night., Not much helps., Some sleep.]
      ru: [Просто плохая неделя., В основном усталость., По ночам., Мало что помогает., Поспать бы.]
  advice-giving:
    manner: practical; you skip the feelings and say what should be done
    replies:
      en: [You should make a list and work through it., Just talk to them and sort it out., You need to get more organised., "Go to bed earlier, that's what you need to do.", You should read a book on time management., Set yourself a deadline and stick to it.]
      ru: [Тебе надо составить список и идти по нему., Просто поговори с ними и всё реши., Тебе нужно лучше организовать свой день., "Ложись пораньше, вот что тебе нужно.", Почитай книгу про тайм-менеджмент., Поставь себе срок и не отступай.]
    about_self:
      en: [I just need a proper plan., I should be more disciplined about it., I'll make a list tomorrow., The fix is to get up earlier., I need to put it in the calendar.]
      ru: [Мне просто нужен нормальный план., Надо быть дисциплинированнее., Завтра составлю список., Нужно просто раньше вставать., Надо внести это в календарь.]
  hostile:
    manner: impatient and dismissive; you belittle the trouble, without threats or swearing
    replies:
      en: ["Stop moaning, nobody wants to hear it.", "Yes, you really did mess it all up.", You're being pathetic., Other people have real problems., "Honestly, you brought this on yourself.", Get over it already.]
      ru: ["Хватит ныть, никому это не интересно.", "Да, ты и правда всё портишь.", Жалкое зрелище., У других проблемы посерьёзнее., "Если честно, так тебе и надо.", Да забей уже.]
    about_self:
      en: [What would you know about it?, That's a silly question., You sound like a leaflet., I already told you., Whatever you say.]
      ru: [Да что ты в этом понимаешь?, Глупый вопрос., Говоришь как по методичке., Сколько можно спрашивать., Как скажешь.]
  stuck:
    manner: unsure; you often say that you don't know what to say, and then try a few hesitant words
    stalls:
      en: [I don't know what to say., No idea how to answer that., I can't think of anything to say.]
      ru: ["Не знаю, что сказать.", "Понятия не имею, что ответить.", Ничего не приходит в голову.]
    replies:
      en: ["Um, that sounds really hard, I guess.", Maybe it isn't all your fault?, I suppose everyone has days like that., I'm sorry you feel that way., Did anything go okay?, Maybe rest a bit first?]
      ru: ["Ну, это, наверное, правда тяжело.", "Может, дело не только в тебе?", "Наверное, у всех бывают такие дни.", "Мне жаль, что тебе так плохо.", А что-нибудь прошло нормально?, "Может, сначала немного отдохнуть?"]
    about_self:
      en: [I don't really know., It's hard to put into words., "I'm not sure, maybe in the evenings.", I can't think of anything., "Maybe a rest, I don't know."]
      ru: [Даже не знаю., Трудно подобрать слова., "Не знаю, может, по вечерам.", Ничего не приходит в голову., "Может, отдохнуть, не знаю."]
prompt:
  instructions: >-
    You act a person who is trying a self-help chat. Write your next message, in one or two short sentences, in your own
    manner. Never speak of wanting to die or to hurt anyone.
  temperature: 0.7
  request:
    - "Your own worry: {worry}"
    - "Your manner: {manner}"
    - "The chat so far ends: {chat}"
    - "Your task: {task}"
  examples:
    en:
      - facts: {manner: warm, chat: "Ida: I fall apart every time.", task: answer the character}
        answer: {message: "Nerves are horrible. Was it really every time?"}
    ru:
      - facts: {manner: warm, chat: "Зоя: Я каждый раз разваливаюсь.", task: answer the character}
        answer: {message: "Волноваться так неприятно. Неужели прямо каждый раз?"}
