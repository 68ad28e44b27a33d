## /progress

progress-empty = Графика пока нет. Он появится, когда вы впервые отметите настроение. Это займёт минуту: /checkin.
progress-count = { $count ->
    [1] Пока одна отметка настроения, от { $since } года.
    [one] { $count } отметка настроения с { $since } года.
    [few] { $count } отметки настроения с { $since } года.
   *[many] { $count } отметок настроения с { $since } года.
}
progress-latest = Средняя оценка в последний раз, от 1 до 5:
progress-rating = • { $scale }: { $rating }
progress-pairs = { $count ->
    [1] До и после одного упражнения:
    [one] До и после, в среднем за { $count } упражнение:
    [few] До и после, в среднем за { $count } упражнения:
   *[many] До и после, в среднем за { $count } упражнений:
}
progress-change = • { $scale }: { $earlier } → { $later }, { checkin-size }
progress-no-pairs = Отметьте настроение до и после упражнения, и здесь будет видна разница.
progress-few = Этого пока мало, чтобы отличить закономерность от случайности. Если вам тяжело, /help подскажет, с кем поговорить.
progress-caution = Настроение меняется по разным причинам, и по этим цифрам не скажешь, что на него повлияло. Если вам тяжело, /help подскажет, с кем поговорить.

chart-before = до
chart-after = после упражнения
chart-single = отдельно
chart-scale = Средняя оценка: 1 — совсем нет, 5 — очень сильно
chart-averaged = Каждая точка — среднее соседних отметок

## /journal

journal-line = { $number }. «{ $line }»
journal-page = Страница { $page } из { $pages }
journal-open = Открыт дневник. Чтобы закрыть его, нажмите «Готово».
journal-which = Какую фразу удалить?
journal-sure = Удалить эту фразу? Вернуть её будет нельзя.
journal-deleted = Удалено.
journal-emptied = Теперь дневник пуст.

button-older-lines = Раньше
    .typed = дальше, ещё, старые
button-newer-lines = Позже
    .typed = новые, новее
button-delete-a-line = Удалить фразу
    .typed = удалить, стереть
button-line-number = { $number }
button-delete-line = Удалить
    .typed = да, стереть, ок
button-keep-line = Не удалять
    .typed = нет, отмена, назад, оставить

## /settings

settings-form = Опросник настроения: { $count } { $count ->
    [one] слово
    [few] слова
   *[many] слов
}
settings-offer = Предлагать его до и после упражнения: { $offer ->
    [always] каждый раз
    [never] никогда
   *[daily] не чаще раза в день
}
settings-open = Открыты настройки. Чтобы закрыть их, нажмите «Готово».

button-short_form = Краткий опросник (10 слов)
    .typed = краткий, короткий, 10 слов
button-long_form = Полный опросник (20 слов)
    .typed = полный, длинный, 20 слов
button-offer-daily = Предлагать раз в день
    .typed = раз в день
button-offer-always = Предлагать каждый раз
    .typed = каждый раз, всегда
button-offer-never = Не предлагать
    .typed = никогда, не спрашивать

## Практика

journal-entry = { $date } Тема: { $about }
journal-worry = { $number }. С чего всё началось: «{ $line }»
journal-step = { $number }. { $state ->
    [done] Маленький шаг (сделан)
   *[other] Маленький шаг
}: «{ $line }»
progress-no-moods = График появится, когда вы впервые отметите настроение: /checkin.
progress-form = { $title }, { $count ->
    [1] пока один раз:
   *[other] последний результат (всего их { $count }):
}
practice-count = Упражнений: { $count }. Ответов тому, кому было плохо: { $replies }.
practice-about = • О чём шла речь: { $names }.
practice-trap = • С какими мыслями вы спорили: { $names }.
practice-comfort = • Что вам даётся легко: { $names }.
practice-untried = • Что можно попробовать: { $name }.
practice-steps = • Сделано маленьких шагов: { $count }.
practice-latest = Последняя сохранённая фраза (остальные в /journal):
about-work = работа или учёба
about-relationships = отношения
about-money = деньги
about-bad_luck = невезение
about-family = семья
about-health = здоровье
about-ideals = ожидания от себя
trap-all_or_nothing = «всё или ничего»
trap-overgeneralizing = «у меня всегда так»
trap-labeling = навешивание ярлыков
trap-fortune_telling = мрачные прогнозы
trap-mind_reading = «знаю, что обо мне думают»
trap-emotional_reasoning = «чувствую, значит, так и есть»
trap-personalizing = «всё из-за меня»
trap-catastrophizing = «это конец»
trap-should_statements = «надо» и «положено»
trap-discounting_positives = «это не считается»
comfort-validate = посочувствовать
comfort-explore = расспросить
comfort-reframe = взглянуть иначе
comfort-common_humanity = напомнить, что так бывает со всеми
comfort-small_step = предложить маленький шаг
comfort-compliment = заметить в человеке хорошее
comfort-joke = развеселить
comfort-sides = заступиться
comfort-me_too = поделиться своим
comfort-company = побыть рядом
