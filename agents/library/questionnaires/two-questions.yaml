# Otherchair's own questions. They are not validated.
offered: never
title: {en: "Our own two questions (unvalidated)", ru: "Два наших вопроса (без научной проверки)"}
note:
  en: The questions on belief and kindness are our own, and unvalidated.
  ru: Вопросы о том, верите ли вы тяжёлой мысли и добры ли к себе, мы составили сами, научной проверки они не проходили.
answers:
  - {value: 1, en: not at all, ru: совсем нет, typed: ["no", нет, нисколько]}
  - {value: 2, en: a little, ru: немного, typed: [little, a bit, чуть-чуть, слегка]}
  - {value: 3, en: moderately, ru: умеренно, typed: [moderate, средне]}
  - {value: 4, en: quite a bit, ru: значительно, typed: [a lot, quite a lot, сильно]}
  - {value: 5, en: completely, ru: полностью, typed: [extremely, very much, очень, очень сильно]}
scales:
  belief: {en: Belief in the thought, ru: Вера в тяжёлую мысль, better: lower, small_below: 2}
  kindness: {en: Kindness toward yourself, ru: Доброта к себе, better: higher, small_below: 2}
items:
  - id: belief
    scale: belief
    en: Take the hardest thought in your own worry. How strongly do you believe it right now?
    ru: Вспомните самую тяжёлую мысль о том, что вас гнетёт. Насколько вы верите ей прямо сейчас?
  - id: kindness
    scale: kindness
    en: How kind do you feel toward yourself right now?
    ru: Насколько по-доброму вы сейчас относитесь к себе?
