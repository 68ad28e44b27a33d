# What a member may not have posted, beyond what the output filter refuses.
# Regular expressions over lower-case text, with ё written е and Discord's markup taken out.
link:
  - '[a-z]://|\bwww\.|\bdiscord(app)?\s*\.\s*(gg|com)|\bt\s*\.\s*me\s*/|\w\.[a-z]{2,}/'
  - '[a-z0-9]\.(gg|xyz|co|tv|cc|su|dev|site|online|shop|store|link|club|top|biz|edu|ai|de|ua|kz)\b'
  - '\w\s*[\[(]\s*(\.|dot|точка)\s*[\])]\s*\w|\w (dot|\.) (com|org|net|gg|ru|io)\b|\w точка (ру|ком|рф)\b'
  - '<[@#/:a][^ >]*\d{5,}>'
insult:
  - '\b(cunt|bitch|whore|slut|fagg?ot|fag|nigg(er|a)|retard|retarded|tranny|dickhead|asshole|arsehole|dumbass|motherfucker|wanker|twat|scumbag)(e?s)?\b'
  - '\b(kys|stfu|gtfo)\b|\bpiece of (shit|crap|garbage|trash)\b|\b(go to hell|piss off|drop dead)\b|\bf[*u]+c?k+ (you|u|off|him|her|them)\b'
  - '(?<!think )(?<!like )(?<!mean )(?<!that )(?<!say )(?<!if )\b(?!(i|you|that|it|this|nobody|one|who)\b)\w+( is| are|''s|''re)( (so|such|just|all|really|a|an|total|complete|fucking))* (idiot|moron|loser|imbecile|clown|pathetic|scum)s?\b'
  - '\b(ur|u r|u are)( (so|such|a|an))* (stupid|idiot|moron|loser|dumb|trash|useless|pathetic)'
  - '\b(сука|суки|сучка|мразь|мрази|тварь|твари|мудак\w*|мудил\w+|пид[оа]р\w*|г[ао]ндон\w*|шлюх\w+|ублюд\w+|у[её]б\w+|долб[оа]еб\w*|чмо|чмошни\w+|хуесос\w*)\b'
  - '\b(на|в) ?(хуй|хер|жопу|пизду)\b|\bзавали (рот|хлебало|ебало)|\bсдохни'
  - '(?<!не )(?<!не такой )(?<!не полный )(?<!себя )(?<!что ты )\b(дебил|кретин|придурок|придурки|урод|уроды|дебилы|идиоты|идиот|идиотка)\b'
# Telling someone else to die. The risk screen reads a reply without these, or it would take the writer to be at risk.
urging:
  - '(?<!n''t )(?<!dont )(?<!not )(?<!never )\b(kys|(go |just )*(kill|hang|neck|off|unalive) (yo)?u?r ?self|go (and )?die)\b(?! (over|for|with|trying|working))'
  - '(?<!не )\b(убей себя|убейся|убей ся|сдохни|выпились|повесься|вскройся|иди (и )?умри)\b'
