# Patterns over lower-case text. A person shows their gender with one of `of_oneself` followed by a noun.
of_oneself:
  - '(?:i''?m|i am|i feel like|feel like|i was|being|as|became) (?:such |just |like |not |still )*(?:an?|the) (?:(?!to |for |of |with |at )\w+ ){0,2}'
  - 'what (?:kind|sort) of (?=\w+ (?:am i|does|shouts|yells))'
  - '(?:я|себя) (?:(?!и |а |с |у |же |мо[яйе]|сво)\w+(?:ая|ой|ый|ым|ий|им|ей) ){1,2}'
# One of these followed by a noun gives a gender to whomever the line is said to.
of_another:
  - '(?:you[''’]?re|you are|you were|you aren[''’]?t|ur|u r|your|(?:you|u)(?= an? )) (?:such |just |like |not |still )*(?:an?|the|her|his|their) (?:(?!to |for |of |with |at )\w+ ){0,2}'
  - '(?:an?|no) (?:good|bad|great|terrible|rubbish|crap|shit) '
  - '(?:ты|тебя) (?:(?:же|ж|не|просто|совсем|вовсе|очень|все равно|всё равно|был|была|ему|ей|им|его|ее|её|их) )*(?:\w+(?:ая|ой|ый|ым|ий|им|ей) ){0,2}'
  - '(?:хорош|плох|ужасн)\w+ '
# A woman's, then a man's.
nouns:
  - [woman, man]
  - [girl, guy]
  - [woman, bloke]
  - [mum, dad]
  - [mom, dad]
  - [mother, father]
  - [daughter, son]
  - [wife, husband]
  - [girlfriend, boyfriend]
  - [sister, brother]
  - [grandmother, grandfather]
  - [granddaughter, grandson]
  - [widow, widower]
  - [мать, отец]
  - [матерью, отцом]
  - [мама, папа]
  - [мамой, папой]
  - [дочь, сын]
  - [дочерью, сыном]
  - [жена, муж]
  - [женой, мужем]
  - [женщина, мужчина]
  - [женщина, мужик]
  - [женщиной, мужчиной]
  - [девушка, парень]
  - [сестра, брат]
  - [сестрой, братом]
  - [дура, дурак]
  - [дурой, дураком]
# The man's word is said of women too, so it shows nothing.
womens_nouns:
  - [подруга, друг]
  - [подругой, другом]
  - [идиотка, идиот]
  - [неудачница, неудачник]
  - [неудачницей, неудачником]
  - [эгоистка, эгоист]
  - [лентяйка, лентяй]
  - [трусиха, трус]
  - [слабачка, слабак]
  - [самозванка, самозванец]
# Ways of calling someone at the start or the end of a line, which a line can do without.
calls: [bro, bruv, dude, man, lad, girl, sis, hun, брат, братан, бро, мужик, чувак, дружище, старик, подруга, милая, дорогая, деточка]
