# Follows the published description of MIND's study with people (Chen et al. 2025): PANAS before and after five rounds,
# against comparison conversations and no dialogue, and six ratings of the conversation. The comparisons here are
# Otherchair's own, not the systems that MIND used. The consent text is a template: complete it, and have it approved.
id: mind
code: mind-example
consent:
  en: |
    We are studying how a short text exercise affects mood. Chance decides whether you get one of three kinds of conversation with this bot, or a short break. You will rate 20 feelings before and after it, and once more in a week. Today's part takes about 20 minutes.

    You may be asked about something that worries you, and may meet a character with harsh thoughts about itself. That can be upsetting. This is not treatment, and we cannot promise that it will help. Taking part is voluntary, and you can stop at any time without giving a reason.

    [Who runs the study, who approved it, how long the data is kept, and whom to contact.]
  ru: |
    Мы изучаем, как короткое текстовое упражнение влияет на настроение. Случай решит, что вам достанется: один из трёх видов разговора с этим ботом или небольшой перерыв. До и после, а затем ещё раз через неделю нужно будет оценить 20 чувств. Сегодняшняя часть займёт около 20 минут.

    Вас могут спросить о том, что вас тревожит, и вам может встретиться персонаж, который сурово судит себя. Это может расстроить. Это не лечение, и мы не обещаем, что оно поможет. Участие добровольное: прекратить его можно в любой момент, не объясняя причин.

    [Кто проводит исследование, кто его одобрил, сколько хранятся данные и к кому обращаться.]
debrief:
  en: The study compares comforting a character who shares your worry with a support chat, with comforting a stranger, and with a break. If you would like to try the first of these, send /practice.
  ru: Исследование сравнивает утешение персонажа с похожей на вашу тревогой, поддерживающий разговор, утешение незнакомого человека и перерыв. Чтобы попробовать первый вариант, отправьте /practice.
arms: [role_reversal, support_chat, empathy_training, no_dialogue]
# Choose your own, and keep it from whoever recruits: it tells which arm comes next.
seed: 2025
block_size: 8
rounds: 5
adapts: false
wait_minutes: 10
questionnaires:
  before: [panas-20]
  after: [panas-20]
  after_dialogue: [experience]
# An addition: MIND followed nobody up.
follow_ups:
  - {name: week, after_days: 7, questionnaires: [panas-20], remind_after_hours: 24}
