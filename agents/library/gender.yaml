# A person shows their gender with one of `of_oneself` followed by a noun. Patterns over lower-case text.
of_oneself:
  - '(?:i''?m|i am|i feel like|feel like|i was|being|as|became) (?:such |just |like |not |still )*(?:an?|the) (?:(?!to |for |of |with |at )\w+ ){0,2}'
  - 'what (?:kind|sort) of (?=\w+ (?:am i|does|shouts|yells))'
  - '(?:я|себя) (?:(?!и |а |с |у |же |мо[яйе]|сво)\w+(?:ая|ой|ый|ым|ий|им|ей) ){1,2}'
female: [woman, girl, mum, mom, mother, daughter, wife, girlfriend, sister, grandmother, granddaughter, widow,
  мать, матерью, мама, мамой, дочь, дочерью, жена, женой, женщина, женщиной, девушка, сестра, сестрой, подруга, подругой,
  дура, дурой, идиотка, неудачница, неудачницей]
male: [man, guy, bloke, dad, father, son, husband, boyfriend, brother, grandfather, grandson, widower,
  отец, отцом, папа, сын, сыном, муж, мужем, мужик, мужчина, мужчиной, парень, брат, братом, дурак, дураком]
