# What the support chatbot says when no model does. A list for each round.
questions:
  en:
    - ["That sounds hard, and I'm glad you've put it into words. What happened?", "Thank you for telling me. How long has this been with you?"]
    - ["It makes sense that this weighs on you. Which part hurts most?", "That is a lot to carry. What do you feel when you think of it?"]
    - ["Many people would find that difficult. How is it affecting your days?", "I'm listening. When does it trouble you most?"]
    - ["You've been coping with this for a while. What has helped, even a little?", "It's all right not to have an answer. Is there anyone you can talk to about it?"]
    - ["What could make the rest of today a little easier?", "What do you need most just now?"]
  ru:
    - ["Это тяжело, и хорошо, что вы об этом говорите. Что произошло?", "Спасибо, что рассказали. Давно вас это мучает?"]
    - ["Понятно, почему вас это гнетёт. Что здесь больнее всего?", "Такое нелегко носить в себе. Что вы чувствуете, когда об этом думаете?"]
    - ["Многим на вашем месте было бы трудно. Как это сказывается на вашей повседневной жизни?", "Я слушаю. Когда это тревожит вас сильнее всего?"]
    - ["Вы уже какое-то время с этим живёте. Что помогало хотя бы немного?", "Ничего, если ответа нет. Есть ли человек, с которым можно об этом поговорить?"]
    - ["Что помогло бы вам чуть легче прожить остаток дня?", "Что вам сейчас нужнее всего?"]
closings:
  en: ["Thank you for talking it through. It needn't all be solved today.", "It took something to say all this. Be patient with yourself today."]
  ru: ["Спасибо за этот разговор. Не обязательно решать всё сегодня.", "Говорить о таком непросто. Будьте сегодня к себе потерпеливее."]
