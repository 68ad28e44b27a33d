# Offered as buttons while a person's country is unknown.
likely:
  en: [US, GB, CA, AU, IN]
  ru: [RU, UA, KZ, BY, DE, IL]
# What people type, beyond the standard English and Russian names.
aliases:
  US: [us, usa, u s, u s a, america, states, united states of america, сша, америка, штаты, штатах]
  GB: [uk, u k, britain, great britain, england, scotland, wales, northern ireland, англия, британия, шотландия]
  RU: [рф, российская федерация, russian federation, rossiya]
  BY: [рб, белоруссия]
  KZ: [рк, кз, қазақстан]
  UA: [україна]
  DE: [deutschland, фрг]
  NL: [holland, голландия, нидерландах]
  CZ: [czech republic]
  KR: [korea, корея, южная корея]
  ZA: [юар]
  AE: [uae, оаэ]
  TR: [turkey]
  KG: [кыргызстан]
  MD: [молдавия]
# May stand before a country's name.
lead_ins: [i, i'm, im, am, live, living, in, from, the, я, живу, нахожусь, сейчас, в, во, на, из]
# Places that are also words or first names, and what must stand before one for it to be the place.
words_too: [
  oral, derby, henderson, газа, порту, себу, вена, тирана,
  nice, victoria, charlotte, jordan, chad, madison, austin, florence, sofia, regina, hamilton, wake, easter, christmas,
  central, eastern, mountain, pacific, center, reunion, queens, cork, buffalo, states, cali, est, ist, mesa, us, man,
  ровно, нижний, владимир, владимиру, софия, виктория, находка, орел, грозный, дели, чад, мали, пафос, того,
]
prepositions: [in, from, near, the, в, во, из, под]
