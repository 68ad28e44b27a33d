# The six things that MIND (Chen et al. 2025) had people rate. The wording is ours. They are impressions, not outcomes.
offered: never
title: {en: How the exercise was, ru: Впечатления от упражнения}
question: {en: "How far do you agree?", ru: "Насколько это верно?"}
answers:
  - {value: 1, en: not at all, ru: совсем нет, typed: ["no", нет]}
  - {value: 2, en: a little, ru: немного, typed: [little, a bit]}
  - {value: 3, en: moderately, ru: отчасти, typed: [partly, умеренно, средне]}
  - {value: 4, en: mostly, ru: в основном, typed: [quite a bit]}
  - {value: 5, en: completely, ru: полностью, typed: [extremely]}
scales:
  immersion: {en: Immersion, ru: Погружение}
  coherence: {en: Coherence, ru: Связность}
  engagement: {en: Engagement, ru: Вовлечённость}
  relief: {en: Emotional relief, ru: Облегчение}
  satisfaction: {en: Satisfaction, ru: Удовлетворённость}
  interest: {en: Interest, ru: Интерес}
items:
  - {id: immersion, scale: immersion, en: I felt I was inside the story., ru: История меня затянула.}
  - {id: coherence, scale: coherence, en: The story hung together., ru: История была связной.}
  - {id: engagement, scale: engagement, en: I wanted to answer the character., ru: Мне хотелось отвечать персонажу.}
  - {id: relief, scale: relief, en: It brought me some relief., ru: Мне стало легче.}
  - {id: satisfaction, scale: satisfaction, en: I am satisfied with how it went., ru: "Мне понравилось, как всё прошло."}
  - {id: interest, scale: interest, en: It was interesting., ru: Мне было интересно.}
