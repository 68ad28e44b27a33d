# Words that the rules depend on, restored when they are stretched ("diiie") or have a letter doubled.
short: [kill, die, dead, kms, cut, end, live, myself, want, wanna, жить, хочу, убью, убить]

# These are also restored when one inner letter is missing or two neighbours are swapped.
long: [
  suicide, suicidal, myself, overdose, overdosed, unalive, anymore, anorexia, bulimia,
  суицид, суициде, суицидальные, самоубийство, самоубийстве, самоубийства, покончить, сдохнуть, выпилиться,
  повеситься, селфхарм, таблеток, застрелиться,
]

misspelt:
  kill: [kil, kll, klil, kiil]
  killing: [kiling, killin, klling]
  myself: [meself, mysef, myselfe, miself, maself, mself]
  suicide: [suiside, sucide, suicid, suecide, suacide, sewerslide, sewercide, sewerside, sooicide, suizide]
  suicidal: [suisidal, sucidal, suicidel, suicidle, sewerslidal, sewercidal]
  want: [wnat, wnt, watn]
  want to: [wanna, wana, wanta, wanto, wantto]
  going to: [gonna, gona, gunna, finna]
  about to: [bouta, boutta]
  i'm going to: [imma, ima]
  i don't want: [idw]
  about: [abt]
  really: [rly, rlly]
  tonight: [tonite, 2nite, 2night]
  kill myself: [killmyself]
  self harm: [selfharm]
  self harming: [selfharming]
  хочу: [хачу, хчу, хочю]
  хочется: [хочеца, хочецца, хочетса]
  не хочу: [нехочу, нехачу]
  не хочется: [нехочется, нехочеться]
  не могу: [немогу]
  жить: [жыть]
  умереть: [умиреть, умерет, умреть, умерть, уммереть, умеерть]
  сдохнуть: [здохнуть]
  покончить: [пакончить, покончть]
  с собой: [ссобой]
  собой: [сабой]
  себя: [сибя, сбея]
  суицид: [суецид, суицыд, суисид]
  суициде: [суециде, суицыде]
  суицидальные: [суецидальные, суицыдальные]
  самоубийство: [самоубиство, самаубийство]
  повеситься: [повесица, повеситса, павеситься]
  выпилиться: [выпилица, випилиться, випилится]
  сейчас: [щас, ща]

# A sentence in Latin letters is read as Russian when it has more words of the first kind than of the second.
russian_in_latin: >-
  ya|ja|ne|mne|men[yj]?a|seb[yj]?a|sebe|v|s|na|chto|4to|eto|vs[yj]?[eo]|net|da|ty|tebe|kak|tak|uzhe|bez|nado|mogu|
  o[c4]h?en'?|bol'?she|luch?she|prosto|privet|spasibo|ploho|smysla?|mysli|sobo[yji]|segodn\w+|
  (?:k?h|x)[oa](?:ch|4)\w+|\w*zh\w*|\w+s[yj]a|\w+[aeu][yj]u|umer\w+|umru|[sz]do[khx]\w+|pokon\w+|samoub\w+|ub'?[iyj][tu]'?
english: >-
  i'?m|the|to|and|is|it|of|my|you|me|that|for|in|with|this|was|have|not|want|am|are|be|he|she|at|but|so|feel|don'?t
