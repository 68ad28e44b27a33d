# Places and their time zones. Countries, and the cities that zones are named after, come from CLDR and need no entry.
# Model-written. Russian names match in any case, so only irregular forms are listed.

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
    msk, мск, московское, Moskva, Подмосковье, Московская область, Saint Petersburg, St Petersburg, Petersburg, spb,
    Санкт-Петербург, Петербург, Питер, спб, Kazan, Казань, Nizhny Novgorod, Нижний Новгород, Нижний, Veliky Novgorod,
    Novgorod, Великий Новгород, Новгород, Rostov, Rostov-on-Don, Ростов, Ростов-на-Дону, Krasnodar, Краснодар,
    Voronezh, Воронеж, Sochi, Сочи, Yaroslavl, Ярославль, Makhachkala, Махачкала, Ryazan, Рязань, Penza, Пенза,
    Naberezhnye Chelny, Набережные Челны, Челны, Lipetsk, Липецк, Tula, Тула, Cheboksary, Чебоксары, Kursk, Курск,
    Stavropol, Ставрополь, Tver, Тверь, Ivanovo, Иваново, Bryansk, Брянск, Belgorod, Белгород, Vladimir, Владимир,
    Arkhangelsk, Архангельск, Kaluga, Калуга, Smolensk, Смоленск, Saransk, Саранск, Vologda, Вологда, Cherepovets,
    Череповец, Череповце, Oryol, Орёл, Орле, Grozny, Грозный, Vladikavkaz, Владикавказ, Murmansk, Мурманск, Tambov,
    Тамбов, Petrozavodsk, Петрозаводск, Kostroma, Кострома, Novorossiysk, Новороссийск, Yoshkar-Ola, Йошкар-Ола,
    Taganrog, Таганрог, Syktyvkar, Сыктывкар, Nalchik, Нальчик, Pskov, Псков, Балашиха, Химки, Подольск, Мытищи,
    Зеленоград, Пятигорск, Татарстан, Дагестан, Donetsk, Донецк, Luhansk, Луганск, Mariupol, Мариуполь
  Europe/Samara: Tolyatti, Togliatti, Тольятти, Izhevsk, Ижевск, Сызрань
  Asia/Yekaterinburg: >-
    Ekaterinburg, екб, Chelyabinsk, Челябинск, Ufa, Уфа, Perm, Пермь, Tyumen, Тюмень, Orenburg, Оренбург, Surgut,
    Сургут, Magnitogorsk, Магнитогорск, Nizhny Tagil, Нижний Тагил, Kurgan, Курган, Nizhnevartovsk, Нижневартовск,
    Стерлитамак, Орск, Ханты-Мансийск, Новый Уренгой, Салехард, Башкирия
  Asia/Novosibirsk: нск, Новосиб
  Asia/Barnaul: Biysk, Бийск, Горно-Алтайск
  Asia/Novokuznetsk: Kemerovo, Кемерово
  Asia/Krasnoyarsk: Norilsk, Норильск, Abakan, Абакан, Kyzyl, Кызыл
  Asia/Irkutsk: Ulan-Ude, Улан-Удэ, Bratsk, Братск, Ангарск
  Asia/Yakutsk: Blagoveshchensk, Благовещенск
  Asia/Vladivostok: Khabarovsk, Хабаровск, Комсомольск-на-Амуре, Уссурийск, Находка, Биробиджан
  Asia/Sakhalin: Yuzhno-Sakhalinsk, Южно-Сахалинск, Сахалин
  Asia/Kamchatka: Petropavlovsk-Kamchatsky, Petropavlovsk, Петропавловск-Камчатский, Петропавловск, Камчатка
  Europe/Kyiv: >-
    Ukraine, Украина, Україна, Kiev, Київ, киевское, eet, eest, Kharkiv, Kharkov, Харьков, Харків, Odesa, Odessa,
    Одесса, Одеса, Dnipro, Днепр, Дніпро, Днепропетровск, Lviv, Львов, Львів, Zaporizhzhia, Запорожье, Kryvyi Rih,
    Кривой Рог, Mykolaiv, Николаев, Vinnytsia, Винница, Kherson, Херсон, Poltava, Полтава, Chernihiv, Чернигов,
    Cherkasy, Черкассы, Zhytomyr, Житомир, Sumy, Сумы, Khmelnytskyi, Хмельницкий, Chernivtsi, Черновцы, Rivne, Ровно,
    Ivano-Frankivsk, Ивано-Франковск, Ternopil, Тернополь, Lutsk, Луцк, Uzhhorod, Ужгород, Кропивницкий, Кременчуг,
    Donetsk, Донецк, Luhansk, Луганск, Mariupol, Мариуполь
  Europe/Simferopol: Sevastopol, Севастополь, Yalta, Ялта, Crimea, Крым
  Europe/Minsk: Белоруссия, Gomel, Гомель, Mogilev, Могилёв, Vitebsk, Витебск, Grodno, Гродно, Brest, Брест, Бобруйск
  Asia/Almaty: >-
    Алматы, Алма-Ата, Astana, Астана, Nur-Sultan, Нур-Султан, Shymkent, Шымкент, Чимкент, Karaganda, Караганда, Taraz,
    Тараз, Pavlodar, Павлодар, Oskemen, Ust-Kamenogorsk, Усть-Каменогорск, Semey, Семей, Семипалатинск, Kokshetau,
    Кокшетау, Petropavl, Petropavlovsk, Петропавловск, Turkistan, Туркестан, Талдыкорган, Темиртау, Экибастуз,
    Kostanay, Kyzylorda, Aktobe, Актюбинск, Aktau, Uralsk
  Asia/Tashkent: Bukhara, Бухара, Namangan, Наманган, Andijan, Андижан, Fergana, Фергана, Нукус
  Asia/Bishkek: Кыргызстан, Osh, Ош
  Asia/Dushanbe: Khujand, Худжанд
  Asia/Tbilisi: Georgia, Batumi, Батуми, Kutaisi, Кутаиси
  Asia/Yerevan: Gyumri, Гюмри
  Europe/Chisinau: Молдавия, Tiraspol, Тирасполь, Бельцы
  America/New_York: >-
    eastern, est, edt, et, east coast, nyc, ny, New York City, Brooklyn, Бруклин, Manhattan, Queens, Bronx, Boston,
    Бостон, Philadelphia, Philly, Филадельфия, Washington, Washington DC, Washington D C, dc, Вашингтон, Atlanta,
    Атланта, Miami, Майами, Orlando, Орландо, Tampa, Jacksonville, Charlotte, Raleigh, Baltimore, Pittsburgh,
    Cleveland, Columbus, Cincinnati, Buffalo, Newark, Richmond, Virginia Beach, Portland, Портленд, Springfield,
    St Petersburg, Cambridge, Maine, Vermont, New Hampshire, Massachusetts, ma, Rhode Island,
    Connecticut, New Jersey, nj, Нью-Джерси, Pennsylvania, pa, Delaware, Maryland, Virginia, va, West Virginia,
    North Carolina, nc, South Carolina, Georgia, ga, Florida, fl, Флорида, Ohio, oh, Michigan, mi, Indiana, Kentucky,
    Tennessee
  America/Chicago: >-
    central, cst, cdt, ct, Houston, Хьюстон, Dallas, Даллас, Austin, Остин, San Antonio, Fort Worth, Nashville, Memphis,
    New Orleans, Новый Орлеан, Minneapolis, Milwaukee, Madison, Kansas City, St Louis, Saint Louis, Oklahoma City,
    Tulsa, Omaha, Des Moines, Birmingham, Springfield, Texas, tx, Техас, Illinois, il, Wisconsin, Minnesota, Iowa,
    Missouri, Arkansas, Louisiana, Mississippi, Alabama, Oklahoma, Kansas, Nebraska, North Dakota, South Dakota,
    Tennessee, Kentucky, Florida, fl, Флорида
  America/Denver: >-
    mountain, mst, mdt, mt, Salt Lake City, Albuquerque, El Paso, Colorado Springs, Colorado, co, Колорадо, Utah,
    New Mexico, Wyoming, Montana, Idaho, South Dakota
  America/Phoenix: mst, Tucson, Mesa, Scottsdale, Arizona, az, Аризона
  America/Los_Angeles: >-
    pacific, pst, pdt, pt, west coast, la, l a, San Francisco, sf, Сан-Франциско, San Diego, Сан-Диего, San Jose,
    Сан-Хосе, Sacramento, Сакраменто, Oakland, Fresno, Long Beach, Seattle, Сиэтл, Spokane, Portland, Портленд,
    Las Vegas, Vegas, Лас-Вегас, Reno, California, ca, Калифорния, Oregon, or, Nevada, Washington, Washington State,
    wa, Вашингтон, Idaho
  America/Anchorage: Alaska, Аляска
  Pacific/Honolulu: Hawaii, Гавайи
  America/Toronto: Ottawa, Оттава, Montreal, Монреаль, Quebec, Quebec City, Квебек, Mississauga, Hamilton, Ontario
  America/Vancouver: British Columbia, bc, Victoria
  America/Edmonton: Calgary, Калгари, Alberta
  America/Winnipeg: Manitoba
  America/Regina: Saskatoon, Saskatchewan
  America/Halifax: Nova Scotia, New Brunswick
  America/St_Johns: Newfoundland
  America/Mexico_City: Guadalajara, Гвадалахара, Puebla, cdmx
  America/Costa_Rica: San Jose, Сан-Хосе
  America/Bogota: Medellin, Медельин, Cali
  America/Guayaquil: Quito, Кито
  America/Sao_Paulo: Rio, Rio de Janeiro, Рио, Рио-де-Жанейро, Brasilia, Belo Horizonte, Porto Alegre, Curitiba
  America/Argentina/Buenos_Aires: Rosario, Cordoba, Кордова
  Europe/London: >-
    uk, u k, britain, great britain, England, Англия, Британия, Scotland, Шотландия, Wales, Northern Ireland, bst,
    Manchester, Манчестер, Birmingham, Бирмингем, Liverpool, Ливерпуль, Leeds, Sheffield, Bristol, Newcastle,
    Nottingham, Leicester, Brighton, Oxford, Оксфорд, Cambridge, Кембридж, Glasgow, Глазго, Edinburgh, Эдинбург,
    Cardiff, Belfast
  Europe/Dublin: ist, Cork, Galway
  Europe/Lisbon: Porto, Порту, Lisboa
  Europe/Berlin: >-
    cet, cest, central european, Deutschland, Munich, München, Мюнхен, Hamburg, Гамбург, Frankfurt, Франкфурт, Cologne,
    Köln, Кёльн, Stuttgart, Штутгарт, Düsseldorf, Дюссельдорф, Leipzig, Лейпциг, Dresden, Дрезден, Hanover, Hannover,
    Ганновер, Nuremberg, Нюрнберг, Bremen, Бремен, Dortmund, Дортмунд, Bonn, Бонн
  Europe/Paris: Marseille, Марсель, Lyon, Лион, Toulouse, Nice, Ницца, Bordeaux, Strasbourg, Brest, Брест
  Europe/Madrid: Barcelona, Барселона, Valencia, Валенсия, Seville, Malaga, Малага, Alicante, Аликанте, Cordoba, Кордова
  Atlantic/Canary: Tenerife, Тенерифе, Canary Islands, Канары
  Europe/Rome: Roma, Milan, Милан, Naples, Неаполь, Turin, Турин, Florence, Флоренция, Venice, Bologna
  Europe/Amsterdam: Holland, Голландия, Rotterdam, Роттердам, Hague, Гаага, Utrecht, Eindhoven
  Europe/Brussels: Antwerp, Антверпен, Ghent
  Europe/Zurich: Geneva, Женева, Bern, Берн, Basel
  Europe/Warsaw: Krakow, Краков, Wroclaw, Вроцлав, Gdansk, Гданьск, Poznan, Познань, Lodz, Лодзь
  Europe/Prague: Czech Republic, Brno, Брно
  Europe/Belgrade: Novi Sad, Нови-Сад
  Europe/Podgorica: Budva, Будва
  Europe/Stockholm: Gothenburg, Malmö
  Europe/Athens: Thessaloniki, Салоники
  Europe/Sofia: Varna, Варна, Бургас
  Europe/Vilnius: Kaunas, Каунас
  Asia/Nicosia: Limassol, Лимасол, Лимассол, Larnaca, Ларнака, Paphos, Пафос
  Europe/Istanbul: Turkey, Ankara, Анкара, Izmir, Измир, Antalya, Анталья, Анталия, Alanya, Аланья
  Asia/Jerusalem: ist, Tel Aviv, Тель-Авив, Haifa, Хайфа, Netanya, Нетания, Ashdod, Ашдод, Beersheba, Беэр-Шева
  Asia/Dubai: uae, оаэ, Эмираты, Abu Dhabi, Абу-Даби, Sharjah
  Asia/Qatar: Doha, Доха
  Asia/Riyadh: Jeddah, Mecca
  Africa/Cairo: Alexandria, Hurghada, Хургада
  Africa/Casablanca: Rabat, Marrakesh
  Africa/Lagos: Abuja, Ibadan, Kano
  Africa/Nairobi: Mombasa
  Africa/Johannesburg: юар, Cape Town, Кейптаун, Durban, Pretoria
  Asia/Kolkata: >-
    ist, Calcutta, Delhi, New Delhi, Дели, Нью-Дели, Mumbai, Bombay, Мумбаи, Bengaluru, Bangalore, Бангалор, Chennai,
    Madras, Ченнаи, Hyderabad, Хайдарабад, Pune, Ahmedabad, Surat, Jaipur, Lucknow, Kanpur, Nagpur, Indore, Bhopal,
    Patna, Chandigarh, Kochi, Coimbatore, Visakhapatnam, Guwahati, Noida, Gurgaon, Gurugram, Kerala, Goa, Гоа
  Asia/Karachi: Lahore, Islamabad, Исламабад, Rawalpindi, Faisalabad, Hyderabad, Хайдарабад
  Asia/Dhaka: Chittagong
  Asia/Bangkok: Тайланд, Phuket, Пхукет, Pattaya, Паттайя, Chiang Mai, Самуи
  Asia/Ho_Chi_Minh: Saigon, Hanoi, Ханой, Da Nang, Дананг, Nha Trang, Нячанг
  Asia/Jakarta: Surabaya, Bandung
  Asia/Makassar: Bali, Бали, Denpasar
  Asia/Manila: Cebu, Davao, Quezon City
  Asia/Shanghai: cst, Beijing, Пекин, Shenzhen, Шэньчжэнь, Guangzhou, Гуанчжоу, Chengdu, Wuhan, Harbin, Харбин
  Asia/Seoul: kst, Korea, Корея, Южная Корея, Busan, Пусан
  Asia/Tokyo: jst, Osaka, Осака, Kyoto, Киото, Yokohama, Nagoya, Sapporo
  Australia/Sydney: aest, aedt, Canberra, Канберра, Newcastle, New South Wales, nsw
  Australia/Melbourne: Victoria
  Australia/Brisbane: aest, Gold Coast, Cairns, Queensland, qld
  Australia/Adelaide: South Australia
  Australia/Perth: Western Australia, wa
  Australia/Hobart: Tasmania
  Pacific/Auckland: nz, Wellington, Веллингтон, Christchurch, Hamilton
  US: us, usa, u s, u s a, America, States, United States America, сша, Америка, Штаты
  RU: рф, Russian Federation
