# PANAS (Watson, Clark and Tellegen 1988). Copyright American Psychological Association: commercial use needs its
# permission. The Russian words follow Osin 2012, with the feminine ending added in brackets.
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
  - {id: interested, scale: positive, en: interested, ru: увлечённый(-ая)}
  - {id: distressed, scale: negative, en: distressed, ru: подавленный(-ая)}
  - {id: excited, scale: positive, en: excited, ru: радостный(-ая)}
  - {id: upset, scale: negative, en: upset, ru: расстроенный(-ая)}
  - {id: strong, scale: positive, en: strong, ru: полный(-ая) сил}
  - {id: guilty, scale: negative, en: guilty, ru: виноватый(-ая)}
  - {id: scared, scale: negative, en: scared, ru: испуганный(-ая)}
  - {id: hostile, scale: negative, en: hostile, ru: злой(-ая)}
  - {id: enthusiastic, scale: positive, en: enthusiastic, ru: заинтересованный(-ая)}
  - {id: proud, scale: positive, en: proud, ru: уверенный(-ая)}
  - {id: irritable, scale: negative, en: irritable, ru: раздражённый(-ая)}
  - {id: alert, scale: positive, en: alert, ru: сосредоточенный(-ая)}
  - {id: ashamed, scale: negative, en: ashamed, ru: стыдящийся(-аяся)}
  - {id: inspired, scale: positive, en: inspired, ru: вдохновлённый(-ая)}
  - {id: nervous, scale: negative, en: nervous, ru: нервный(-ая)}
  - {id: determined, scale: positive, en: determined, ru: решительный(-ая)}
  - {id: attentive, scale: positive, en: attentive, ru: внимательный(-ая)}
  - {id: jittery, scale: negative, en: jittery, ru: беспокойный(-ая)}
  - {id: active, scale: positive, en: active, ru: бодрый(-ая)}
  - {id: afraid, scale: negative, en: afraid, ru: тревожный(-ая)}
