# The PANAS short form (Thompson 2007). Copyright in the PANAS is the American Psychological Association's: commercial
# use needs its permission. The Russian is our adaptation: the same ten places in Osin's 2012 list. It is not validated.
offered: never
note:
  en: This is the short form of the PANAS questionnaire. It describes a moment, and is not a diagnosis.
  ru: Это наша адаптация краткого опросника PANAS, научной проверки она не проходила. Это не диагноз.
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
  positive: {en: Positive feelings, ru: Приятные чувства, better: higher, small_below: 6}
  negative: {en: Negative feelings, ru: Тяжёлые чувства, better: lower, small_below: 5, concern: 18}
items:
  - {id: upset, scale: negative, en: upset, ru: расстроенный(-ая)}
  - {id: hostile, scale: negative, en: hostile, ru: злой(-ая)}
  - {id: alert, scale: positive, en: alert, ru: сосредоточенный(-ая)}
  - {id: ashamed, scale: negative, en: ashamed, ru: стыдящийся(-аяся)}
  - {id: inspired, scale: positive, en: inspired, ru: вдохновлённый(-ая)}
  - {id: nervous, scale: negative, en: nervous, ru: нервный(-ая)}
  - {id: determined, scale: positive, en: determined, ru: решительный(-ая)}
  - {id: attentive, scale: positive, en: attentive, ru: внимательный(-ая)}
  - {id: afraid, scale: negative, en: afraid, ru: тревожный(-ая)}
  - {id: active, scale: positive, en: active, ru: бодрый(-ая)}
