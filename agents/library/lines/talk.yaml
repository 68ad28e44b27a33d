# What /talk says when no model does. A list for each turn. None of it claims to have understood anything.
questions:
  en:
    - ["Go on. What has been the hardest part?", "Take as long as you need. Which part of it keeps coming back to you?"]
    - ["Thank you for putting that into words. What is it like for you right now, tonight or today?", "There's room for more. What does it feel like, if you had to name it?"]
    - ["Is there something about it that you haven't been able to say to anyone?", "What do you wish someone understood about this?"]
    - ["If the right person were sitting beside you, what would you want to hear from them?", "What would you like from the people around you, even if you'd never ask?"]
    - ["Is there anything still left unsaid? It needn't make sense.", "Anything else that wants to come out? The small things count too."]
  ru:
    - ["Продолжайте. Что во всём этом самое тяжёлое?", "Не торопитесь. К чему мысли возвращаются чаще всего?"]
    - ["Спасибо, что рассказываете. А каково вам прямо сейчас?", "Можно и дальше. Если попробовать назвать это чувство, какое оно?"]
    - ["Есть ли тут что-то, чего вы никому не могли сказать?", "Чего, по-вашему, никто не понимает, а хотелось бы?"]
    - ["Если бы рядом сидел тот, кто вам сейчас нужен, что вы хотели бы от него услышать?", "Чего вам не хватает от окружающих, даже если просить вы не станете?"]
    - ["Осталось что-нибудь невысказанное? Можно сбивчиво.", "Хочется добавить что-то ещё? Мелочи тоже важны."]
closings:
  en: ["That was a lot to hold in. It needn't be solved tonight, and it was worth saying.", "Thank you for saying all of that. You don't have to do anything with it now."]
  ru: ["Такое трудно держать в себе. Решать всё сегодня не нужно, а выговориться стоило.", "Спасибо, что рассказали всё это. Делать с этим сейчас ничего не обязательно."]
