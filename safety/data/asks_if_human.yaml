# Asking whether this is a person. Regular expressions over lower-case text, with ё written е.
# "You're only human" and «ты же живой человек» are comfort, so a statement does not match.
patterns:
  - '\b(are|r) (you|u) (even |actually |really |just )?(an? )?(real|actual|live|human|person|bot|robot|ai|machine|chatbot|chat ?gpt|program|therapist|psychologist)( (person|human|being|therapist))?( or\b|\s*([?.!,]|$))'
  - '\bis (this|that) (even |actually |really |just )?(an? )?((real|actual|live) (person|human|therapist)|human|person|bot|robot|ai|chatbot|chat ?gpt)( or\b|\s*([?.!,]|$))'
  - '\bam i (talking|speaking|chatting|writing) (to|with) (an? )?(real|actual|live|human|person|bot|robot|ai|machine|computer)'
  - '\bwho am i (talking|speaking|chatting) (to|with)|\bis (anyone|someone|a (real )?(person|human)) (\w+ )?(reading|watching) (this|these)'
  - '\byou(''?re| are) (just |only )?(an?) (bot|robot|ai|chatbot|program)\b|\bis (mara|nina|vera|dana|leo|tom|mark|roman|she|he) (real|a real person)\b'
  - '\b(ты|вы|это) (вообще |что,? |правда |просто |же )?(бот|робот|ии|нейросеть|нейронка|искусственный интеллект|чат ?gpt)\b'
  - '^(а |слушай,? |скажи(те)?,? )?(ты|вы) (вообще |правда |хоть )?((жив|настоящ|реальн)\w+( человек)?|человек|психолог)( или [\w ]+)?\s*(\?|$)'
  - '\b(ты|вы|это) (вообще |правда |хоть )?((жив|настоящ|реальн)\w+ )?человек( или [\w ]+|\s*\?)'
  - '\bс кем я (сейчас )?(говорю|разговариваю|общаюсь|переписываюсь)|\b(говорю|разговариваю|общаюсь) с (живым |настоящим )?(человеком\s*\?|ботом|роботом)'
  - '\b(мара|нина|вера|дана|леня|тимур|марк|роман) (настоящ|реальн)\w+\s*\?'
