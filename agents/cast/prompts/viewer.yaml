# One request a language, with no system message, which small vision models ignore.
request:
  en: >-
    Describe this picture in two short sentences, and quote the words in it that matter. Take in the whole scene, and do
    not identify anyone or judge by a face. Then, on a line of its own, write "Feeling:" and the one that its sender most
    likely has: shame, guilt, anxiety, sadness, anger, loneliness or exhaustion.
  ru: >-
    Опиши эту картинку по-русски двумя короткими предложениями и процитируй важные слова на ней. Учитывай всю сцену,
    никого не опознавай и не суди по лицу. Затем с новой строки напиши «Feeling:» и одно английское слово о том, что скорее
    всего чувствует отправитель: shame, guilt, anxiety, sadness, anger, loneliness или exhaustion.
