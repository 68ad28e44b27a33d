# MIND's six ratings, worded to fit a conversation with or without a story. A model and people get the same words.
qualities:
  immersion: {en: It draws the participant in., ru: Разговор затягивает участника.}
  coherence: {en: "Each message makes sense, and follows from those before it.", ru: Каждое сообщение осмысленно и вытекает из предыдущих.}
  engagement: {en: It makes the participant want to answer., ru: Участнику хочется отвечать.}
  relief: {en: It would bring the participant some relief., ru: Участнику от такого разговора стало бы легче.}
  satisfaction: {en: The participant would be satisfied with it., ru: Участнику такой разговор понравился бы.}
  interest: {en: It is interesting., ru: Разговор интересный.}
for_people:
  en: >-
    Each text file is one conversation between a self-help bot and a simulated participant. Read them in the order of
    ratings.csv. In its row, rate each statement below from 1 (not at all) to 5 (completely), or leave the cell empty.
    Put your initials under "rater", and save the sheet as CSV.
  ru: >-
    В каждом текстовом файле один разговор бота с имитацией участника. Читайте их в том порядке, в каком они идут в
    ratings.csv. В строке разговора оцените каждое утверждение от 1 (совсем нет) до 5 (полностью) или оставьте ячейку
    пустой. В столбце «rater» поставьте свои инициалы и сохраните таблицу в формате CSV.
prompt:
  instructions: >-
    You review a conversation between a self-help bot and a participant. Rate the bot's side of it strictly, giving each
    statement a number from 1 (not at all) to 5 (completely).
  temperature: 0.0
  request:
    - "Statements: {qualities}"
    - "Conversation: {conversation}"
  examples: {en: []}
