# Places and their time zones. Countries, and the cities that zones are named after, come from CLDR,
# and other cities from cities.tsv. The rest is model-written: regions, abbreviations, other spellings,
# and cities that should be known in the middle of a sentence although they are small or are words too.
# Russian names match in any case, so only irregular forms are listed.

# Offered as buttons.
likely:
  en: [Europe/London, America/New_York, America/Los_Angeles]
  ru: [Europe/Moscow, Europe/Kyiv, Asia/Almaty]

# Offered to someone who gives an offset, if they are at that offset and their clocks change.
changing: [
  America/Anchorage, America/Los_Angeles, America/Denver, America/Chicago, America/New_York,
  America/Halifax, America/Santiago, America/St_Johns, America/Nuuk, Atlantic/Azores, Europe/London, Europe/Berlin,
  Europe/Kyiv, Africa/Cairo, Asia/Jerusalem, Australia/Adelaide, Australia/Sydney, Pacific/Auckland,
]

# What an offset may be counted from, by its hours ahead of UTC.
bases:
  0: utc, gmt, ютс, гмт, гринвич, гринвичу
  3: msk, мск, москва, москве, москвы, moscow

fillers: >-
  i, i'm, am, live, living, in, near, from, the, my, is, it's, time, zone, timezone, standard, please, of,
  я, живу, нахожусь, сейчас, в, во, на, из, по, под, у, меня, нас, г, город, городе, время, времени, часовой, пояс

# A zone, or a country's code, and its names. A name under two zones makes the bot ask.
# An earlier zone stands for a later one that keeps the same time.
names:
  Europe/Moscow: >-
    msk, мск, московское, Moskva, Подмосковье, Московская область, St Petersburg, Petersburg, spb, Питер, спб, Nizhny
    Novgorod, Нижний, Veliky Novgorod, Novgorod, Rostov, Ростов-на-Дону, Сочи, Naberezhnye Chelny, Челны, Владимир,
    Череповце, Oryol, Орёл, Орле, Грозный, Татарстан, Дагестан, Donetsk, Донецк, Luhansk, Луганск, Mariupol, Мариуполь
  Europe/Samara: Togliatti
  Asia/Yekaterinburg: Ekaterinburg, екб, Ufa, Уфа, Perm, Курган, Салехард, Башкирия
  Asia/Novosibirsk: нск, Новосиб
  Asia/Vladivostok: Комсомольск-на-Амуре, Находка
  Asia/Sakhalin: Сахалин
  Asia/Kamchatka: Petropavlovsk, Петропавловск, Камчатка
  Europe/Kyiv: >-
    Ukraine, Украина, Україна, Kiev, Київ, киевское, eet, eest, Kharkov, Харків, Odessa, Одеса, Дніпро, Львов, Львів,
    Zaporizhzhia, Kryvyi Rih, Mykolaiv, Николаев, Vinnytsia, Сумы, Хмельницкий, Ровно, Кропивницкий, Donetsk, Донецк,
    Luhansk, Луганск, Mariupol, Мариуполь
  Europe/Simferopol: Ялта, Crimea, Крым
  Europe/Minsk: Белоруссия, Gomel, Mogilev, Grodno, Brest, Брест
  Asia/Almaty: Nur-Sultan, Шымкент, Karaganda, Тараз, Oskemen, Семей, Petropavlovsk, Петропавловск, Талдыкорган, Uralsk
  Asia/Tashkent: Andijan
  Asia/Bishkek: Кыргызстан, Osh, Ош
  Asia/Dushanbe: Khujand, Худжанд
  Asia/Tbilisi: Georgia, Batumi, Батуми, Kutaisi, Кутаиси
  Asia/Yerevan: Gyumri, Гюмри
  Europe/Chisinau: Молдавия, Tiraspol, Тирасполь, Бельцы
  America/New_York: >-
    eastern, est, edt, et, east coast, nyc, ny, Bronx, Philly, Washington, Washington DC, Washington D C, dc, Вашингтон,
    Орландо, Richmond, Springfield, St Petersburg, Cambridge, Maine, Vermont, New Hampshire, Massachusetts, ma, Rhode
    Island, Connecticut, New Jersey, nj, Нью-Джерси, Pennsylvania, pa, Delaware, Maryland, Virginia, va, West Virginia,
    North Carolina, nc, South Carolina, Georgia, ga, Florida, fl, Флорида, Ohio, oh, Michigan, mi, Indiana, Kentucky,
    Tennessee
  America/Chicago: >-
    central, cst, cdt, ct, Остин, Saint Louis, Des Moines, Springfield, Texas, tx, Техас, Illinois, il, Wisconsin,
    Minnesota, Iowa, Missouri, Arkansas, Louisiana, Mississippi, Alabama, Oklahoma, Kansas, Nebraska, North Dakota,
    South Dakota, Tennessee, Kentucky, Florida, fl, Флорида
  America/Denver: >-
    mountain, mst, mdt, mt, Salt Lake City, Colorado, co, Колорадо, Utah, New Mexico, Wyoming, Montana, Idaho, South
    Dakota
  America/Phoenix: mst, Scottsdale, Arizona, az, Аризона
  America/Los_Angeles: >-
    pacific, pst, pdt, pt, west coast, la, l a, sf, Сакраменто, Long Beach, Spokane, Vegas, California, ca, Калифорния,
    Oregon, or, Nevada, Washington, Washington State, wa, Вашингтон, Idaho
  America/Anchorage: Alaska, Аляска
  Pacific/Honolulu: Hawaii, Гавайи
  America/Toronto: Quebec City, Ontario
  America/Vancouver: British Columbia, bc, Victoria
  America/Edmonton: Alberta
  America/Winnipeg: Manitoba
  America/Regina: Saskatchewan
  America/Halifax: Nova Scotia, New Brunswick
  America/St_Johns: Newfoundland
  America/Mexico_City: cdmx
  America/Bogota: Медельин
  America/Sao_Paulo: Rio, Рио
  Europe/London: >-
    uk, u k, britain, great britain, England, Англия, Британия, Scotland, Шотландия, Wales, Northern Ireland, bst,
    Newcastle, Oxford, Оксфорд, Cambridge, Кембридж
  Europe/Dublin: ist, Cork, Galway
  Europe/Lisbon: Порту, Lisboa
  Europe/Berlin: cet, cest, central european, Deutschland, München, Frankfurt, Cologne, Hanover
  Europe/Paris: Марсель, Лион, Nice, Brest, Брест
  Europe/Madrid: Seville, Малага
  Atlantic/Canary: Tenerife, Тенерифе, Canary Islands, Канары
  Europe/Rome: Roma, Venice
  Europe/Amsterdam: Holland, Голландия, Hague, Eindhoven
  Europe/Brussels: Ghent
  Europe/Zurich: Geneva, Женева, Bern, Берн, Basel
  Europe/Warsaw: Wroclaw, Lodz
  Europe/Prague: Czech Republic, Брно
  Europe/Belgrade: Novi Sad, Нови-Сад
  Europe/Podgorica: Budva, Будва
  Europe/Sofia: Бургас
  Asia/Nicosia: Limassol, Лимасол, Лимассол, Larnaca, Ларнака, Paphos, Пафос
  Europe/Istanbul: Turkey, Izmir, Анталия, Аланья
  Asia/Jerusalem: ist, Netanya, Нетания, Ashdod, Ашдод, Beersheba, Беэр-Шева
  Asia/Dubai: uae, оаэ, Эмираты
  Asia/Qatar: Доха
  Asia/Riyadh: Mecca
  Africa/Cairo: Hurghada, Хургада
  Africa/Johannesburg: юар
  Asia/Kolkata: ist, Calcutta, Bombay, Мумбаи, Bangalore, Madras, Ченнаи, Gurgaon, Kerala, Goa, Гоа
  Asia/Dhaka: Chittagong
  Asia/Bangkok: Тайланд, Phuket, Пхукет, Pattaya, Паттайя, Chiang Mai, Самуи
  Asia/Ho_Chi_Minh: Saigon
  Asia/Makassar: Bali, Бали
  Asia/Manila: Cebu
  Asia/Shanghai: cst, Шэньчжэнь
  Asia/Seoul: kst, Korea, Корея, Южная Корея
  Asia/Tokyo: jst
  Australia/Sydney: aest, aedt, Newcastle, New South Wales, nsw
  Australia/Melbourne: Victoria
  Australia/Brisbane: aest, Gold Coast, Cairns, Queensland, qld
  Australia/Adelaide: South Australia
  Australia/Perth: Western Australia, wa
  Australia/Hobart: Tasmania
  Pacific/Auckland: nz
  US: us, usa, u s, u s a, America, States, United States America, сша, Америка, Штаты
  RU: рф, Russian Federation
