# Russian names list their cases: nominative, genitive, dative, accusative, instrumental, prepositional.
characters:
  - {id: mara, gender: female, en: Mara, ru: [Мара, Мары, Маре, Мару, Марой, Маре]}
  - {id: nina, gender: female, en: Nina, ru: [Нина, Нины, Нине, Нину, Ниной, Нине]}
  - {id: vera, gender: female, en: Vera, ru: [Вера, Веры, Вере, Веру, Верой, Вере]}
  - {id: dana, gender: female, en: Dana, ru: [Дана, Даны, Дане, Дану, Даной, Дане]}
  - {id: leo, gender: male, en: Leo, ru: [Лёня, Лёни, Лёне, Лёню, Лёней, Лёне]}
  - {id: tom, gender: male, en: Tom, ru: [Тимур, Тимура, Тимуру, Тимура, Тимуром, Тимуре]}
  - {id: mark, gender: male, en: Mark, ru: [Марк, Марка, Марку, Марка, Марком, Марке]}
  - {id: roman, gender: male, en: Roman, ru: [Роман, Романа, Роману, Романа, Романом, Романе]}
  - {id: alice, gender: female, en: Alice, ru: [Алиса, Алисы, Алисе, Алису, Алисой, Алисе]}
  - {id: lara, gender: female, en: Lara, ru: [Лара, Лары, Ларе, Лару, Ларой, Ларе]}
  - {id: eva, gender: female, en: Eva, ru: [Ева, Евы, Еве, Еву, Евой, Еве]}
  - {id: thea, gender: female, en: Thea, ru: [Тая, Таи, Тае, Таю, Таей, Тае]}
  - {id: felix, gender: male, en: Felix, ru: [Феликс, Феликса, Феликсу, Феликса, Феликсом, Феликсе]}
  - {id: martin, gender: male, en: Martin, ru: [Мирон, Мирона, Мирону, Мирона, Мироном, Мироне]}
  - {id: adrian, gender: male, en: Adrian, ru: [Арсен, Арсена, Арсену, Арсена, Арсеном, Арсене]}
  - {id: philip, gender: male, en: Philip, ru: [Филипп, Филиппа, Филиппу, Филиппа, Филиппом, Филиппе]}
