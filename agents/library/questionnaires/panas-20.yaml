# PANAS (Watson, Clark and Tellegen 1988). Copyright American Psychological Association: commercial use needs its
# permission. The Russian words follow Osin 2012, and stay in their dictionary form.
offered: never
note:
  en: This is the PANAS questionnaire. It describes a moment, and is not a diagnosis.
  ru: Это опросник PANAS. Он описывает состояние в эту минуту и не ставит диагнозов.
title: {en: Mood check, ru: Настроение}
question:
  en: How much do you feel this way right now?
  ru: Насколько это слово описывает ваше состояние прямо сейчас?
answers:
  - value: 1
    en: very slightly or not at all
    ru: почти или совсем нет
    typed: [very slightly, not at all, slightly, "no", none, совсем нет, почти нет, нет]
  - {value: 2, en: a little, ru: немного, typed: [little, a bit, чуть-чуть, слегка]}
  - {value: 3, en: moderately, ru: умеренно, typed: [moderate, средне]}
  - {value: 4, en: quite a bit, ru: значительно, typed: [a lot, quite a lot, сильно]}
  - {value: 5, en: extremely, ru: очень сильно, typed: [very much, очень]}
scales:
  positive: {en: Positive feelings, ru: Приятные чувства, better: higher, small_below: 8}
  negative: {en: Negative feelings, ru: Тяжёлые чувства, better: lower, small_below: 6, concern: 35}
items:
  - {id: interested, scale: positive, en: interested, ru: увлечённый}
  - {id: distressed, scale: negative, en: distressed, ru: подавленный}
  - {id: excited, scale: positive, en: excited, ru: радостный}
  - {id: upset, scale: negative, en: upset, ru: расстроенный}
  - {id: strong, scale: positive, en: strong, ru: полный сил}
  - {id: guilty, scale: negative, en: guilty, ru: виноватый}
  - {id: scared, scale: negative, en: scared, ru: испуганный}
  - {id: hostile, scale: negative, en: hostile, ru: злой}
  - {id: enthusiastic, scale: positive, en: enthusiastic, ru: заинтересованный}
  - {id: proud, scale: positive, en: proud, ru: уверенный}
  - {id: irritable, scale: negative, en: irritable, ru: раздражённый}
  - {id: alert, scale: positive, en: alert, ru: сосредоточенный}
  - {id: ashamed, scale: negative, en: ashamed, ru: стыдящийся}
  - {id: inspired, scale: positive, en: inspired, ru: вдохновлённый}
  - {id: nervous, scale: negative, en: nervous, ru: нервный}
  - {id: determined, scale: positive, en: determined, ru: решительный}
  - {id: attentive, scale: positive, en: attentive, ru: внимательный}
  - {id: jittery, scale: negative, en: jittery, ru: беспокойный}
  - {id: active, scale: positive, en: active, ru: бодрый}
  - {id: afraid, scale: negative, en: afraid, ru: тревожный}
